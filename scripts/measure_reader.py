#!/usr/bin/env python3
"""Measure the picture reader through the command. It needs what train_reader.py does."""

import argparse
import csv
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from vision import art, camera
from vision.pixels import Array, filled, resize, tint

LETTERS = "PNBRQKpnbrqk"
THEMES = ["studio", "xboard", "cburnett", "magnetic", "motif"]
PRINT = "l=FFFFFF&d=C8C8C8&w=FFFFFF&b=202020&border=1"
COLORS = ["", "", PRINT, PRINT, "l=EEF0D8&d=7A9B5E", "l=E3E8EC&d=8CA2B4", "l=EFE6F0&d=A48BB3"]


def random_board(rng: Generator) -> str:
    """Return 64 squares with 8 to 48 men of any kind."""
    men = rng.choice(list(LETTERS), rng.integers(8, 49)).tolist()
    return "".join(rng.permutation(men + ["."] * (64 - len(men))))


def fen(squares: str) -> str:
    """Return the board field of 64 squares."""
    rows = "/".join(squares[start : start + 8] for start in range(0, 64, 8))
    return re.sub(r"\.+", lambda run: str(len(run[0])), rows)


def save(path: Path, picture: Array) -> None:
    """Write a PNG or a JPEG."""
    pixels = (np.clip(picture[..., ::-1], 0, 1) * 255 + 0.5).astype(np.uint8)
    cv2.imwrite(str(path), pixels, [cv2.IMWRITE_JPEG_QUALITY, 70] if path.suffix == ".jpg" else [])


def photographed(rng: Generator, board: Array) -> Array:
    """Lay a board on paper, and view it at an angle, in uneven light and a little out of focus."""
    side, span = 1000, rng.uniform(380, 720)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
    angle = rng.normal(0, 0.15)
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    placed = (corners + rng.uniform(-0.13, 0.13, (4, 2))) @ turn * span / 2 + side / 2
    source = (corners + 1) / 2 * np.array(board.shape[1::-1], np.float32)
    matrix = cv2.getPerspectiveTransform(source, placed.astype(np.float32))
    page = cv2.warpPerspective(board, matrix, (side, side), borderValue=(0.95, 0.95, 0.93))
    return camera.photograph(rng, page, int(span / 8))


@dataclass
class Bench:
    """The command, and a folder for pictures."""

    command: Path
    themes: Path
    folder: Path
    rng: Generator

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        """Run the command."""
        words = [str(word) for word in (self.command, *arguments)]
        return subprocess.run(words, capture_output=True, encoding="utf-8", check=False)

    def report(self, title: str, cases: list[tuple[Path, str]], view: str) -> None:
        """Read pictures, and compare them with their boards."""
        done = self.run("read", "--view", view, *(path for path, _ in cases))
        exact = sure = wrong_and_sure = 0
        for (path, board), line in zip(cases, done.stdout.split("\n")):
            is_sure = bool(line) and f"{path}: unsure" not in done.stderr
            exact, sure = exact + (line == board), sure + is_sure
            wrong_and_sure += is_sure and line != board
            if line != board:
                print(f"  {path.name}: {'sure' if is_sure else 'unsure'} {line}, not {board}")
        print(
            f"{title}: {exact} of {len(cases)} exact; {sure} sure, of which {wrong_and_sure} wrong"
        )

    def export(self, board: str, name: str, square: int) -> Path:
        """Draw a board in a random theme and colours."""
        theme, colors = self.rng.choice(THEMES), self.rng.choice(COLORS)
        query = f"f={board}&t={theme}&s={square}&coords={self.rng.integers(2)}&{colors}"
        path = self.folder / f"{name}-{theme}.png"
        self.run("render", query, "--themes", self.themes, "-o", path).check_returncode()
        return path

    def exports(self, count: int) -> None:
        """Read this project's own diagrams of random boards."""
        boards = [fen(random_board(self.rng)) for _ in range(count)]
        cases = [
            (self.export(board, f"export{number}", self.rng.integers(30, 81)), board)
            for number, board in enumerate(boards)
        ]
        self.report("Own exports", cases, "auto")

    def _drawn(self, pieces: art.PieceSet, count: int) -> Iterator[tuple[Path, str]]:
        for number in range(count):
            squares, side = random_board(self.rng), int(self.rng.integers(36, 73))
            colors = [tint(self.rng, 0.87, 0.1), tint(self.rng, 0.57, 0.15)]
            picture = filled((8 * side, 8 * side), colors[0])
            for index, letter in enumerate(squares):
                row, column = divmod(index, 8)
                part = picture[row * side :, column * side :][:side, :side]
                part[:] = colors[(row + column) % 2]
                if letter != ".":
                    man = resize(pieces.men[LETTERS.index(letter)], side)
                    part += man[..., :3] - part * man[..., 3:]
            path = self.folder / f"{pieces.name}{number}.png"
            save(path, picture)
            yield path, fen(squares)

    def strange_sets(self, corpus: Path, count: int) -> None:
        """Read clean random boards in the sets that were kept out of training."""
        sets = art.load(corpus / "pieces").held_out
        cases = [case for pieces in sets for case in self._drawn(pieces, count // len(sets))]
        self.report("Sets never trained on", cases, "white")

    def messages(self, corpus: Path, count: int) -> None:
        """Read messages of one board from simulated photos."""
        sentences = (corpus / "sentences.txt").read_text(encoding="utf-8").splitlines()
        right = wrong = 0
        for number in range(count):
            scheme, length = [("classic", 20), ("dense", 30), ("natural", 12)][number % 3]
            boards: list[str] = []
            while len(boards) != 1:
                text = re.sub(r"[^\w ]|_", "", self.rng.choice(sentences))[:length].strip()
                text = text.upper() if scheme == "classic" else text
                encoded = self.run("encode", "--scheme", scheme, "--", text)
                boards = encoded.stdout.splitlines() if len(text) > 5 else []
            drawn = cv2.imread(str(self.export(boards[0].split()[0], "message", 80)))
            path = self.folder / f"photo{number}.jpg"
            save(path, photographed(self.rng, drawn[..., ::-1].astype(np.float32) / 255))
            done = self.run("decode", "--file", path)
            right += done.stdout == f"{text}\n"
            wrong += done.stdout not in ("", f"{text}\n") and "unsure" not in done.stderr
            if done.stdout != f"{text}\n":
                print(f"  {path.name}: {done.stdout!r}, not {text!r}; {done.stderr!r}")
        print(f"Messages from photos: {right} of {count} read; {wrong} wrong without a warning")

    def public(self, corpus: Path) -> None:
        """Read the pictures that labels.tsv lists."""
        with (corpus / "pictures/labels.tsv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        cases = [(corpus / "pictures" / row["file"], row["board"]) for row in rows]
        self.report("Public pictures", cases, "white")


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path, help="the chesscode program")
    parser.add_argument("corpus", type=Path, help="with pictures/, pieces/ and sentences.txt")
    parser.add_argument("themes", type=Path, help="the site's theme packs, as in dist/themes")
    parser.add_argument("--exports", type=int, default=1000)
    parser.add_argument("--strange", type=int, default=210)
    parser.add_argument("--photos", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which the pictures stay")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        bench = Bench(given.command, given.themes, folder, np.random.default_rng(given.seed))
        bench.public(given.corpus)
        if given.strange:
            bench.strange_sets(given.corpus, given.strange)
        if given.exports:
            bench.exports(given.exports)
        if given.photos:
            bench.messages(given.corpus, given.photos)


if __name__ == "__main__":
    main()
