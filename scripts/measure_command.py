"""Measures the command on Linux: speed against python-chess, growth, and the service under load.

    pip install chess
    python3 scripts/measure_command.py path/to/chesscode POSITIONS

POSITIONS has one FEN a line, and is repeated to the lengths needed. Nothing is asserted.
"""

from __future__ import annotations

import http.client
import importlib
import itertools
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType

LINES = 250_000
CONNECTIONS = 64
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
FULL = "/".join(["(wlion-bdragon)Q" * 18] * 36)
QUERIES = {
    "good": (f"f={START}", 200),
    "svg": (f"f={START}&format=svg&coords=1", 200),
    "piece": ("p=%3Cwknight&s=512", 200),
    "bad": ("f=8/7/8", 400),
    "oversized": ("f=" + "K" * 200_000, 400),
    "largest": (f"f={FULL}&s=157", 200),
}


def peak_megabytes(pid: int) -> float:
    """Return the most memory that a running process has held."""
    status = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) / 1000 for line in status if line.startswith("VmHWM")), 0.0)


def run(arguments: list[str]) -> tuple[float, float]:
    """Seconds taken and peak memory. A child's rusage would include this script's own memory."""
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            peak = max(peak, peak_megabytes(child.pid))
            time.sleep(0.005)
    return time.perf_counter() - start, peak


def leb128(number: int) -> bytes:
    """Write seven bits a byte, lowest first."""
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + leb128(number >> 7)


def lichess_hex(chess: ModuleType, fen: str) -> str:
    """Do what `convert --to lichess` does, with python-chess."""
    board = chess.Board(fen)
    passed = board.ep_square ^ 8 if board.has_legal_en_passant() else None
    rooks, nibbles = board.clean_castling_rights(), []
    for square in chess.scan_forward(board.occupied):
        piece = board.piece_at(square)
        nibble = (piece.piece_type - 1) * 2 + (not piece.color)
        if square == passed:
            nibble = 12
        elif rooks >> square & 1:
            nibble += 7
        elif nibble == 11 and not board.turn:
            nibble = 15
        nibbles.append(nibble)
    pairs = itertools.zip_longest(nibbles[::2], nibbles[1::2], fillvalue=0)
    packed: bytes = board.occupied.to_bytes(8, "big") + bytes(a | b << 4 for a, b in pairs)
    if board.halfmove_clock or board.ply() > 1:
        packed += leb128(board.halfmove_clock) + (leb128(board.ply()) if board.ply() > 1 else b"")
    return packed.hex()


def against_python_chess(command: str, file: Path) -> None:
    """Time both on one file, and compare what they write."""
    chess = importlib.import_module("chess")
    start = time.perf_counter()
    with file.open() as lines:
        theirs = [lichess_hex(chess, line) for line in lines]
    slow = time.perf_counter() - start
    arguments = [command, "convert", "--from", "fen", "--to", "lichess", str(file)]
    fast = min(run(arguments)[0] for _ in range(3))
    same = subprocess.check_output(arguments, text=True).split() == theirs
    print(f"convert, {LINES} lines: {fast:.2f} s; python-chess {slow:.1f} s; {slow / fast:.0f}x")
    print(f"  the same output: {same}")


def load(command: str) -> None:
    """Each connection asks for every kind once, each starting at another."""
    arguments = [command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as service:
        assert service.stdout is not None
        address = service.stdout.readline().split("/")[2]

        def ask(first: int) -> list[tuple[str, bool]]:
            connection, answers = http.client.HTTPConnection(address, timeout=600), []
            for kind in itertools.islice(itertools.cycle(QUERIES), first, first + len(QUERIES)):
                connection.request("GET", f"/fen2.php?{QUERIES[kind][0]}")
                reply = connection.getresponse()
                answers.append((kind, bool(reply.read()) and reply.status == QUERIES[kind][1]))
            return answers

        try:
            start = time.perf_counter()
            with ThreadPoolExecutor(CONNECTIONS) as pool:
                answers = list(itertools.chain.from_iterable(pool.map(ask, range(CONNECTIONS))))
            seconds, peak = time.perf_counter() - start, peak_megabytes(service.pid)
        finally:
            service.terminate()
    right = Counter(kind for kind, is_right in answers if is_right)
    print(f"serve: {sum(right.values())} of {len(answers)} answered rightly {dict(right)}")
    print(f"  in {seconds:.0f} s, with at most {peak:.0f} MB")


def worksheet(command: str, fens: list[str], folder: Path) -> None:
    """Make the longest sheet, and one a tenth as long."""
    for count in (50, 500):
        file = folder / "tasks.fen"
        file.write_text("".join(fens[:count]))
        seconds, peak = run([command, "sheet", str(file), "-o", str(folder / "sheet.pdf")])
        print(f"sheet, {count} diagrams: {seconds:.2f} s, {peak:.1f} MB")


def main(command: str, positions: str) -> None:
    """Print every figure."""
    fens = Path(positions).read_text().splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as folder:
        files = {count: Path(folder, f"{count}.fen") for count in (LINES // 10, LINES)}
        for count, file in files.items():
            file.write_text("".join(itertools.islice(itertools.cycle(fens), count)))
        against_python_chess(command, files[LINES])
        for job in (["convert", "--to", "lichess"], ["sizes"]):
            for count, file in files.items():
                seconds, peak = run([command, *job, str(file)])
                print(f"{job[0]}, {count} lines: {seconds:.2f} s, {peak:.1f} MB")
        worksheet(command, fens, Path(folder))
    load(command)


if __name__ == "__main__":
    if len(sys.argv[1:]) != 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
