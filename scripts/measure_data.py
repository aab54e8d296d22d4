"""Measures what data sets need: the models' speed, the Python package, and packed files.

    pip install chess path/to/chesscode-*.whl
    python3 scripts/measure_data.py NEW OLD HUFFMAN GAMES PGN...

NEW and OLD are two builds of the command, and HUFFMAN is the program in scripts/peers/huffman.
GAMES has one game a line in UCI moves; only every twentieth, which the models never learnt from, is
used. Each PGN has games with their tags. It needs xz and zstd. Nothing is asserted.
"""

from __future__ import annotations

import importlib
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure_command import lichess_hex, run

HELD_OUT = 20
ROUNDS = 9


def output(*words: object, source: Path | None = None) -> bytes:
    """Return what a program prints."""
    given = source.read_bytes() if source else b""
    return subprocess.run(
        list(map(str, words)), input=given, capture_output=True, check=True
    ).stdout


def race(name: str, count: int, jobs: dict[str, Callable[[], object]]) -> None:
    """Run the jobs in turns, and print each one's median rate and its ratio to the first."""
    times: dict[str, list[float]] = {label: [] for label in jobs}
    for _ in range(ROUNDS):
        for label, job in jobs.items():
            start = time.perf_counter()
            job()
            times[label].append(time.perf_counter() - start)
    yardstick = next(iter(times.values()))
    for label, own in times.items():
        ratio = statistics.median(theirs / ours for theirs, ours in zip(yardstick, own))
        print(f"{name}, {label}: {count / statistics.median(own):,.0f} a second, {ratio:.2f}x")


def models(new: str, old: str, huffman: str, positions: Path, games: Path) -> None:
    """Time both codes in both directions, on one core."""
    for code, text, source in (("predicted", "fen", positions), ("predicted-game", "pgn", games)):
        count, codes = len(source.read_bytes().splitlines()), source.with_suffix(".hex")
        codes.write_bytes(output(old, "convert", "--to", code, source))
        for name, file, *options in (
            (f"write {code}", source, "--to", code),
            (f"read {code}", codes, "--from", code, "--to", text),
        ):
            jobs: dict[str, Callable[[], object]] = {
                label: partial(output, command, "convert", "--jobs=1", *options, file)
                for label, command in (("old", old), ("new", new))
            }
            print(f"{name}: the same output: {jobs['old']() == jobs['new']()}")
            if file == games:
                jobs["chess-huffman"] = partial(output, huffman, source=games)
            race(name, count, jobs)


def python(positions: Path) -> None:
    """Time a list of FENs to Lichess's bytes."""
    chess, chesscode = map(importlib.import_module, ("chess", "chesscode"))
    fens = positions.read_text().splitlines()
    jobs: dict[str, Callable[[], object]] = {
        "python-chess": lambda: [bytes.fromhex(lichess_hex(chess, fen)) for fen in fens],
        "one core": partial(chesscode.to_bytes, fens, "lichess", jobs=1),
        "all cores": partial(chesscode.to_bytes, fens, "lichess"),
    }
    print(f"Python: the same output: {jobs['python-chess']() == jobs['all cores']()}")
    race("Python", len(fens), jobs)


def sizes(command: str, source: Path, text: str, packed: Path) -> None:
    """Compare a packed file with xz and zstd."""
    output(command, "pack", source, "-o", packed)
    count = len(output(command, "unpack", "--to", "fen", packed).splitlines())
    is_same = output(command, "unpack", packed) == output(command, "convert", "--to", text, source)
    lengths = {
        "text": source.stat().st_size,
        "packed": packed.stat().st_size,
        "xz -9": len(output("xz", "-9", source=source)),
        "zstd -19": len(output("zstd", "-19", source=source)),
    }
    each = ", ".join(f"{name} {length / count:.2f}" for name, length in lengths.items())
    print(f"{source.name}: {count} records, the same unpacked: {is_same}; bytes each: {each}")


def growth(command: str, source: Path, times: int, packed: Path) -> None:
    """Pack and unpack a file that is repeated so often, and ten times as often."""
    for copies in (times, times * 10):
        long = packed.with_suffix(".txt")
        long.write_bytes((source.read_bytes() + b"\n") * copies)
        for job in (["pack", str(long), "-o", str(packed)], ["unpack", str(packed)]):
            seconds, peak = run([command, *job])
            print(f"{job[0]}, {copies} x {source.name}: {seconds:.1f} s, {peak:.0f} MB")


def main(new: str, old: str, huffman: str, games_file: str, *pgns: str) -> None:
    """Print every figure."""
    with tempfile.TemporaryDirectory() as folder:
        games, positions, packed = (Path(folder, name) for name in ("g.uci", "p.fen", "o.parquet"))
        games.write_text(
            "".join(Path(games_file).read_text().splitlines(keepends=True)[::HELD_OUT])
        )
        fens = output(new, "convert", "--to", "fen", "--at", "every", games).splitlines(True)
        random.Random(1).shuffle(fens)
        positions.write_bytes(b"".join(fens))
        models(new, old, huffman, positions, games)
        python(positions)
        sizes(new, positions, "fen", packed)
        for pgn in pgns:
            sizes(new, Path(pgn), "pgn", packed)
        growth(new, positions, 10, packed)
        for pgn in pgns[:1]:
            growth(new, Path(pgn), 20, packed)


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
