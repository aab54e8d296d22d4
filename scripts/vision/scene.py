"""A small board with men on random squares, as the reader gets to see it."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from vision import camera, squares, tiles
from vision.art import Art
from vision.cast import choose
from vision.marks import Marker
from vision.pixels import Array, resize, tint

FILES = 5
# The share of a board that is empty, and how often. Empty squares are quickly learned.
_EMPTY, _SPARSENESS = [0.05, 0.1, 0.2, 0.5, 0.97], [0.3, 0.33, 0.25, 0.09, 0.03]


def _frame(rng: Generator, picture: Array, origin: int, share: float) -> None:
    """Let the board end on this share of its sides."""
    outside, line = tint(rng, rng.choice([1, rng.random()]), 0.1), rng.choice([0, 1, 2, 4])
    gap = rng.choice([0, 0, 2])
    for turns in np.nonzero(rng.random(4) < share)[0]:
        view = np.rot90(picture, turns)
        view[:origin] = outside
        view[max(origin - gap - line, 0) : origin - gap] = 0


def _overlays(rng: Generator, art: Art, marker: Marker, *, printed: bool) -> None:
    font = art.fonts[rng.integers(len(art.fonts))]
    for _ in range(rng.choice([0, 0, 0, 1, 3]) if not printed or rng.random() < 0.4 else 0):
        marker.arrow(inked=printed)
    if printed:
        return
    for _ in range(rng.choice([0, 0, 0, 2, 4])):
        marker.ring()
    for _ in range(rng.choice([0, 0, 0, 2])):
        marker.pointer()
    if rng.random() < 0.1:
        marker.badge(font)


def _underlays(rng: Generator, art: Art, marker: Marker, *, printed: bool) -> None:
    font = art.fonts[rng.integers(len(art.fonts))]
    for _ in range(0 if printed else rng.choice([0, 0, 2, 5])):
        marker.highlight()
    for _ in range(4 if rng.random() < 0.12 else 0):
        marker.sign(font)


def _straightened(rng: Generator, picture: Array, squares_across: float) -> Array:
    """Scale to the networks' size, with the error of a grid that was found or dragged."""
    side = round(squares_across * tiles.SQUARE)
    picture = resize(picture, side)
    corners = np.array([(0, 0), (side, 0), (side, side), (0, side)], np.float32)
    moved = corners + rng.normal(0, rng.choice([0.3, 1, 2, 3]), (4, 2)).astype(np.float32)
    matrix = cv2.getPerspectiveTransform(corners, moved)
    flags = cv2.INTER_NEAREST if rng.random() < 0.35 else cv2.INTER_LINEAR
    return cv2.warpPerspective(picture, matrix, (side, side), None, flags, cv2.BORDER_REPLICATE)


def draw(
    rng: Generator, art: Art, border: int, decorate: Callable[[Marker], None] | None = None
) -> tuple[Array, Array, Array]:
    """Return a board with `border` pixels round it, and its squares' classes and sprites.

    With `decorate`, the board ends on every side, and the function draws its coordinates.
    """
    printed, square = rng.random() < 0.36, int(rng.choice([36, 40, 48, 56]))
    origin = round(square * border / tiles.SQUARE)
    side = FILES * square + 2 * origin
    dark = squares.dark_squares(rng, side, square, origin)
    picture = (
        squares.in_print(rng, dark, square)
        if printed
        else squares.on_screen(rng, art, dark, square)
    )
    if rng.random() < 0.12:
        picture[origin::square] = picture[:, origin::square] = rng.choice([0, rng.random()])
    _frame(rng, picture, origin, 1 if decorate else 0.6)
    marker = Marker(rng, picture, square, origin, FILES)
    _underlays(rng, art, marker, printed=printed)
    if decorate:
        decorate(marker)
    elif not printed and rng.random() < 0.3:
        marker.coordinates(art.fonts[rng.integers(len(art.fonts))])

    cast = choose(rng, art, printed=printed)
    drawn = [resize(man.sprite, square) for man in cast]
    looks = rng.integers(len(cast), size=FILES * FILES)
    looks[rng.random(len(looks)) < rng.choice(_EMPTY, p=_SPARSENESS)] = -1
    wobble = 2 if printed and rng.random() < 0.4 else 0
    for index in np.nonzero(looks >= 0)[0]:
        y, x = origin + np.array(divmod(index, FILES)) * square
        y, x = np.array([y, x]) + rng.integers(-wobble, wobble + 1, 2)
        part, man = picture[y : y + square, x : x + square], drawn[looks[index]]
        part += man[..., :3] - part * man[..., 3:]
    _overlays(rng, art, marker, printed=printed)

    if printed:
        picture = camera.press(rng, picture, square)
    if rng.random() < 0.38:
        picture = camera.photograph(rng, picture, square)
    if rng.random() < 0.85:
        picture = camera.save(rng, picture, square)
    picture = _straightened(rng, picture, side / square)
    low, high = tiles.levels(picture[border:-border, border:-border])
    # A whole board has more extremes of light than this part of one.
    low, high = np.array([low, high]) + np.array([-1, 1]) * rng.exponential(0.04, 2) * (high - low)
    picture = tiles.normalized(picture, low, high)
    return picture, np.array([cast[look].label if look >= 0 else 0 for look in looks]), looks
