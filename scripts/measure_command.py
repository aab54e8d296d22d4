"""Measures the command on Linux: speed against python-chess, growth, and the service under load.

    pip install chess
    python3 scripts/measure_command.py path/to/chesscode POSITIONS GAMES

POSITIONS has one FEN a line, and GAMES one game in UCI moves. They are repeated to the lengths
needed. Nothing is asserted.
"""

from __future__ import annotations

import http.client
import importlib
import itertools
import math
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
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
            time.sleep(0.002)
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
    print(f"python-chess packs {LINES} lines in {slow:.1f} s")
    for name, *jobs in (("one core", "--jobs=1"), ("all cores",)):
        arguments = [command, "convert", *jobs, "--from", "fen", "--to", "lichess", str(file)]
        is_same = subprocess.check_output(arguments, text=True).split() == theirs
        fast = min(run(arguments)[0] for _ in range(3))
        print(f"{name}: {fast:.3f} s, {slow / fast:.1f}x, the same output: {is_same}")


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


def growth(command: str, fens: list[str], games: list[str], folder: Path) -> None:
    """Run each job at a usual size, and at ten times that."""

    def repeated(lines: list[str], count: int) -> list[str]:
        file = folder / "lines.txt"
        file.write_text("".join(itertools.islice(itertools.cycle(lines), count)))
        return [str(file)]

    def picture(square: int) -> str:
        file = str(folder / "board.png")
        subprocess.run([command, "render", f"f={START}&s={square}", "-o", file], check=True)
        return file

    def pgn(count: int) -> list[str]:
        file = folder / "games.pgn"
        with file.open("w") as output:
            arguments = [command, "convert", "--to", "pgn", *repeated(games, count)]
            subprocess.run(arguments, stdout=output, check=True)
        return [str(file)]

    jobs: list[tuple[str, str, int, Callable[[int], list[str]]]] = [
        ("convert --to lichess", "lines", LINES, lambda count: repeated(fens, count)),
        ("sizes", "lines", 2500, lambda count: repeated(fens, count)),
        ("convert --to uci", "games", 5000, pgn),
        ("convert --to predicted-game", "games", 200, pgn),
        ("read", "pictures", 5, lambda count: [picture(50)] * count),
        ("read", "pixels", 1_000_000, lambda count: [picture(math.isqrt(count // 64))]),
        (f"sheet -o {folder}/sheet.pdf", "diagrams", 50, lambda count: repeated(fens, count)),
    ]
    for job, unit, usual, files in jobs:
        for count in (usual, usual * 10):
            seconds, peak = run([command, *job.split(), *files(count)])
            print(f"{job.split(' -o')[0]}, {count} {unit}: {seconds:.2f} s, {peak:.1f} MB")


def main(command: str, positions: str, games: str) -> None:
    """Print every figure."""
    fens = Path(positions).read_text().splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "positions.fen")
        file.write_text("".join(itertools.islice(itertools.cycle(fens), LINES)))
        against_python_chess(command, file)
        growth(command, fens, Path(games).read_text().splitlines(keepends=True), Path(folder))
    load(command)


if __name__ == "__main__":
    try:
        command, positions, games = sys.argv[1:]
    except ValueError:
        sys.exit(__doc__)
    main(command, positions, games)
