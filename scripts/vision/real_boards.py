"""Lessons for the network that reads real boards. crates/chesscode-vision/src/real.rs uses it.

It sees a board drawn straight, with a square of margin, since tall men lean over their neighbours.
"""

import csv
import re
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from vision import camera, scene, solids, tables, tiles
from vision.art import Art
from vision.cast import choose
from vision.meshes import ChessSet
from vision.pixels import Array, resize, smooth_noise

SQUARE = 24
CELLS = 10
SIDE = SQUARE * CELLS
# For each cell: empty, light or dark; whether it is on the board; whether its man is solid.
OUTPUTS = 5
UNKNOWN = -1
_ALL = 8 + 2 * tables.MARGIN
_SET = [0] * 8 + [1, 1, 2, 2, 3, 3, 4, 5]

Lesson = tuple[Array, Array]


def _squares(rng: Generator) -> dict[int, tuple[int, bool]]:
    """Choose men and their squares: scattered, or massed on two sides as in a game."""
    counts = rng.integers(13, 17, 2) if rng.random() < 0.55 else rng.integers(1, 15, 2)
    free = np.ones(64)
    chosen: dict[int, tuple[int, bool]] = {}
    rank = np.arange(64) // 8 if rng.random() < 0.5 else np.arange(64) % 8
    pull = rng.choice([0, 0, 0, 0.5, -0.5, 2, -2])
    for is_dark, count in zip((False, True), counts):
        odds = free * np.exp((rank - 3.5) * pull * (1 if is_dark else -1))
        places = rng.choice(64, count, replace=False, p=odds / odds.sum())
        free[places] = 0
        chosen |= {int(at): (kind, is_dark) for at, kind in zip(places, rng.permutation(_SET))}
    return chosen


@dataclass
class _Setup:
    """What takes long to draw, and comes back several times in other colours."""

    states: Array
    layers: Array
    shadows: Array


def _truth(states: Array, solid: int) -> Array:
    """Return the three answers for each cell of a board and its margin."""
    answers = [states, np.ones((8, 8)), np.where(states > 0, solid, UNKNOWN)]
    outside = (UNKNOWN, 0, UNKNOWN)
    padded = [np.pad(one, tables.MARGIN, constant_values=out) for one, out in zip(answers, outside)]
    return np.stack(padded, 2).astype(np.int64)


def _as_found(rng: Generator, picture: Array, truth: Array) -> Lesson:
    """Cut out what a grid would show that is a little off, or off by a whole square."""
    if rng.random() < 0.5:
        picture, truth = cv2.flip(picture, 1), truth[:, ::-1]
    if rng.random() < 0.08:
        turns = rng.integers(1, 4)
        picture, truth = np.rot90(picture, turns).copy(), np.rot90(truth, turns)
    first = 1 + rng.integers(-1, 2, 2) * (rng.random() < 0.25)
    corners = np.array([(0, 0), (CELLS, 0), (CELLS, CELLS), (0, CELLS)], np.float32)
    moved = corners + first + rng.normal(0, rng.choice([0.03, 0.07, 0.13]), (4, 2))
    seen = (moved * len(picture) / _ALL).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(seen, corners * SQUARE)
    picture = cv2.warpPerspective(picture, matrix, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    if rng.random() < 0.25:
        # The photo ends here, and its edge goes on outwards.
        view, edge = np.rot90(picture, rng.integers(4)), rng.integers(4, SQUARE + 4)
        view[:edge] = view[edge]
    levels = tiles.levels(picture[SQUARE:-SQUARE, SQUARE:-SQUARE])
    cut = truth[first[1] : first[1] + CELLS, first[0] : first[0] + CELLS]
    return tiles.normalized(picture, *levels), cut.copy()


def photographed(rng: Generator, picture: Array, square: int) -> Array:
    """Add what a room's light and a phone do."""
    side = len(picture)
    light = np.exp(smooth_noise(rng, side, rng.integers(2, 6)) * rng.uniform(0, 0.18))
    light += smooth_noise(rng, side, side // 2) * rng.uniform(0, 0.03)
    cast = np.exp(rng.normal(0, 0.06, 3)) * rng.uniform(0.55, 1.1)
    picture = np.clip(picture * cv2.merge([light * float(one) for one in cast]), 0, 1)
    picture += picture * (1 - picture) * rng.uniform(-0.6, 0.7)
    picture = cv2.GaussianBlur(picture, (0, 0), square * rng.uniform(0.1, 0.22) ** 2)
    return resize(camera.save(rng, picture, 40), side)


def labelled_photos(folder: Path) -> list[tuple[Path, Array, Array]]:
    """Return each photo of a folder's labels.tsv, its corners, and its squares as 0, 1 and 2."""
    photos = []
    with (folder / "labels.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            corners = [pair.split(",") for pair in row["corners"].split()]
            photos.append((folder / row["file"], np.float32(corners), states_of(row["board"])))
    return photos


def states_of(board: str) -> Array:
    """Return the board field of a FEN as 0, 1 and 2."""
    cells = re.sub(r"\d", lambda run: "." * int(run[0]), board).replace("/", "")
    return np.array([0 if one == "." else 1 + one.islower() for one in cells]).reshape(8, 8)


class Teacher:
    """Gives rendered boards, a few photos, and flat diagrams to tell from both."""

    def __init__(self, rng: Generator, sets: list[ChessSet], photos: Path, art: Art) -> None:
        """Straighten the photos."""
        self.rng, self.sets, self.art, self.painter = rng, sets, art, solids.Painter()
        self.setups: deque[_Setup] = deque(maxlen=1500)
        self.photos = []
        inner = (np.float32([(0, 0), (8, 0), (8, 8), (0, 8)]) + tables.MARGIN) * SQUARE * 2
        for path, corners, states in labelled_photos(photos):
            matrix, size = cv2.getPerspectiveTransform(corners, inner), (_ALL * SQUARE * 2,) * 2
            straight = cv2.warpPerspective(cv2.imread(str(path)), matrix, size, borderMode=1)
            picture = resize(straight[..., ::-1].astype(np.float32) / 255, _ALL * SQUARE)
            self.photos.append((picture, _truth(states, 1)))

    def _set_up(self) -> _Setup:
        rng, squares, states = self.rng, _squares(self.rng), np.zeros(64, int)
        states[list(squares)] = [1 + is_dark for _, is_dark in squares.values()]
        staging = solids.stage(rng, self.sets[rng.integers(len(self.sets))], squares)
        elevation = rng.uniform(40, 62) if rng.random() < 0.45 else rng.uniform(55, 90)
        towards = solids.direction(elevation, rng.normal(0, rng.choice([6, 28])))
        eye = np.array([4, 4, 0]) + towards * np.exp(rng.uniform(2.2, 3.2))
        view = np.array([[2 / _ALL, 0, -8 / _ALL], [0, 2 / _ALL, -8 / _ALL], [0, 0, 1]])
        layers = self.painter.men(rng, staging, eye, view, _ALL * SQUARE)
        return _Setup(states.reshape(8, 8), layers, solids.shadows(staging, SQUARE, tables.MARGIN))

    def _rendered(self) -> Lesson:
        rng = self.rng
        if rng.random() < 0.25 or len(self.setups) < 100:
            self.setups.append(self._set_up())
        setup, colors = self.setups[rng.integers(len(self.setups))], tables.colors(rng)
        layers, states = setup.layers, setup.states
        if rng.random() < 0.5:
            layers, states = layers[..., [1, 0, 2, 3]], -states % 3
        board = tables.shaded(rng, tables.board(rng, SQUARE, colors), setup.shadows, SQUARE)
        picture = photographed(rng, tables.with_men(rng, board, layers, colors), SQUARE)
        return _as_found(rng, picture, _truth(states, 1))

    def _photo(self) -> Lesson:
        picture, truth = self.photos[self.rng.integers(len(self.photos))]
        grey = picture.mean(2, keepdims=True)
        picture = grey + (picture - grey) @ self.rng.normal(0, 0.7, (3, 3)).astype(np.float32)
        return _as_found(self.rng, photographed(self.rng, picture, SQUARE), truth)

    def _flat_on_a_table(self) -> Lesson:
        """Flat men on a rendered board, so that only the men tell the two kinds apart."""
        rng, states = self.rng, np.zeros((8, 8), int)
        picture = tables.board(rng, SQUARE, tables.colors(rng))
        sprites = [resize(man.sprite, SQUARE) for man in choose(rng, self.art, printed=False)]
        for square in _squares(rng):
            y, x = (np.array(divmod(square, 8)) + tables.MARGIN) * SQUARE
            part, man = picture[y : y + SQUARE, x : x + SQUARE], sprites[rng.integers(len(sprites))]
            part += man[..., :3] - part * man[..., 3:]
            states.flat[square] = 1
        truth = _truth(states, 0)
        truth[..., 0] = UNKNOWN
        return _as_found(rng, photographed(rng, picture, SQUARE), truth)

    def _diagram(self) -> Lesson:
        """Four of the small boards that the reader of diagrams learns from."""
        picture, classes, _ = scene.draw(self.rng, self.art, 9)
        picture = np.tile(resize(picture[9:-9, 9:-9], SIDE // 2), (2, 2, 1))
        truth = np.full((CELLS, CELLS, 3), UNKNOWN)
        truth[..., 2] = np.tile(np.where(classes > 0, 0, UNKNOWN).reshape(5, 5), (2, 2))
        return picture, truth

    def lesson(self) -> Lesson:
        """Return a picture as the network's input, and the answers for each cell."""
        kinds = [self._rendered, self._photo, self._flat_on_a_table, self._diagram]
        return kinds[int(self.rng.choice(4, p=[0.86, 0.04, 0.05, 0.05]))]()
