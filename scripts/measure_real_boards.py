#!/usr/bin/env python3
"""Read rendered photos of tabletop messages, and pictures without any, through the command."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from vision import meshes, real_boards, solids, tables
from vision.pixels import Array, filled, tint

SIDE = 720
SQUARE = 48


def view_from(rng: Generator, eye: Array) -> Array:
    """Return the view of a camera that has the whole board in its picture, a little off centre."""
    ahead = np.array([*rng.normal(4, 0.25, 2), 0]) - eye
    ahead /= np.linalg.norm(ahead)
    right = np.cross([0, -1, 0] if abs(ahead[2]) > 0.999 else [0, 0, 1], ahead)
    right /= np.linalg.norm(right)
    axes = np.array([right, np.cross(right, ahead), ahead])
    view = axes @ np.array([[1, 0, -eye[0]], [0, 1, -eye[1]], [0, 0, -eye[2]]])
    corners = view @ np.array([(x, y, 1) for x in (-0.5, 8.5) for y in (-1, 8.5)]).T
    zoom = rng.uniform(0.8, 1) / np.abs(corners[:2] / corners[2]).max()
    return np.diag([zoom, zoom, 1]) @ view / eye[2]


def seen(rng: Generator, ground: Array, view: Array) -> Array:
    """Put a board and its table into perspective."""
    to_squares = np.array([[1, 0, 0], [0, 1, 0], [0, 0, SQUARE]]) / SQUARE
    to_squares[:2, 2] = -tables.MARGIN
    to_pixels = np.array([[SIDE / 2, 0, SIDE / 2], [0, SIDE / 2, SIDE / 2], [0, 0, 1]])
    matrix, outside = to_pixels @ view @ to_squares, tint(rng, rng.random(), 0.2).tolist()
    return cv2.warpPerspective(ground, matrix, (SIDE, SIDE), borderValue=outside)


def random_eye(rng: Generator) -> Array:
    """Return a place for a camera, from 45 to 90 degrees above the board."""
    towards = solids.direction(rng.uniform(45, 90), rng.normal(0, 10))
    return np.array([4, 4, 0]) + towards * rng.uniform(11, 20)


def photo(rng: Generator, painter: solids.Painter, chess_set: meshes.ChessSet, board: str) -> Array:
    """Return a photo of a board from any of its sides, in colours that are kept out of training."""
    cells = np.array(list(re.sub(r"\d", lambda run: "." * int(run[0]), board).replace("/", "")))
    cells = np.rot90(cells.reshape(8, 8), rng.integers(4)).flatten()
    men = {at: one for at, one in enumerate(cells) if one != "."}
    squares = {at: ("pnbrqk".index(one.lower()), one.islower()) for at, one in men.items()}
    staging, colors = solids.stage(rng, chess_set, squares), tables.colors(rng, held_out=True)
    eye = random_eye(rng)
    view, shadows = view_from(rng, eye), solids.shadows(staging, SQUARE, tables.MARGIN)
    ground = tables.shaded(rng, tables.board(rng, SQUARE, colors), shadows, SQUARE)
    layers = painter.men(rng, staging, eye, view, SIDE)
    picture = tables.with_men(rng, seen(rng, ground, view), layers, colors)
    return real_boards.photographed(rng, picture, SQUARE)


def no_board(rng: Generator) -> Array:
    """Return a tiled floor, or a ruled sheet with scribbles."""
    side, colors, step = 12 * SQUARE, tables.colors(rng), int(rng.uniform(20, 44))
    ground = filled((side, side), colors.light)
    if rng.random() < 0.5:
        ground[(np.indices((side, side)) // step).sum(0) % 2 == 1] = colors.dark
    else:
        ground[::step] = ground[:, :: step * int(rng.integers(1, 4))] = 0.1
        for start in rng.integers(side, size=(80, 1, 2)):
            strokes = start + rng.integers(step, size=(6, 2))
            cv2.polylines(ground, [strokes.astype(np.int32)], False, (0.1, 0.1, 0.3))
    return real_boards.photographed(rng, seen(rng, ground, view_from(rng, random_eye(rng))), SQUARE)


def is_full(boards: str) -> bool:
    """Whether it is one board, with 28 men or more."""
    return "\n" not in boards and sum(map(str.isalpha, boards)) >= 28


def save(path: Path, picture: Array) -> None:
    """Write a JPEG."""
    cv2.imwrite(str(path), (np.clip(picture[..., ::-1], 0, 1) * 255 + 0.5).astype(np.uint8))


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("sentences", type=Path)
    parser.add_argument("--messages", type=int, default=200)
    parser.add_argument("--others", type=int, default=1000, help="pictures without a message")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that fail")
    arguments = parser.parse_args()
    rng, painter = np.random.default_rng(arguments.seed), solids.Painter()
    chess_set = meshes.held_out()

    def run(*words: str) -> str:
        result = subprocess.run([arguments.command, *words], capture_output=True, text=True)
        return result.stdout.removesuffix("\n")

    lines = rng.permutation(arguments.sentences.read_text().split("\n"))
    texts = (line[:20].strip() for line in lines)
    written = ((text, run("encode", "--scheme", "tabletop", "--", text)) for text in texts)
    full = ((text, board) for text, board in written if is_full(board))
    right = wrong = taken = empty = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "photo.jpg")
        for number, (text, board) in zip(range(arguments.messages), full):
            save(path, photo(rng, painter, chess_set, board))
            read = run("decode", "--file", str(path))
            right, wrong = right + (read == text), wrong + (read not in ("", text))
            if read != text and arguments.keep:
                (arguments.keep / f"message-{number}.jpg").write_bytes(path.read_bytes())
        print(f"{right} of {arguments.messages} messages read, and {wrong} gave a wrong text")
        for number in range(arguments.others):
            men = [*rng.choice(list("PPPNBRQK"), 16), *rng.choice(list("pppnbrqk"), 16)]
            men = rng.permutation(men)[: rng.integers(8, 33)].tolist()
            board = "".join(rng.permutation(men + ["."] * (64 - len(men))))
            save(path, photo(rng, painter, chess_set, board) if number % 4 else no_board(rng))
            if number % 4 == 0 and run("read", "--colors", str(path)) == "":
                empty += 1
            elif run("decode", "--file", str(path)):
                taken += 1
    print(f"{taken} of {arguments.others} pictures without a message gave a text")
    print(f"{empty} of {(arguments.others + 3) // 4} floors and ruled sheets gave no board")


if __name__ == "__main__":
    main()
