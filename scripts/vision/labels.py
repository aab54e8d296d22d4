"""Lessons for the network that reads the coordinates along a board's edges."""

import numpy as np
from numpy.random import Generator

from vision import marks, scene, tiles
from vision.art import Art
from vision.pixels import LUMA, Array, tint

# Class 0 is no label.
_NAMES = " 12345678abcdefgh"
# The reader sums its outputs in runs of eight, so some are spare.
OUTPUTS = 24
_BORDER = 27
# The network answers for so many places across a tile.
_PLACES = 10


def _write(rng: Generator, art: Art, marker: marks.Marker, labels: Array, points: Array) -> None:
    """Write the labels of the left, right, top and bottom edge, and note where they stand."""
    font, square = art.fonts[rng.integers(len(art.fonts))], marker.square
    is_inside, is_upper = rng.random() < 0.7, rng.random() < 0.15
    size = square * (rng.uniform(0.18, 0.32) if is_inside else rng.uniform(0.24, 0.58))
    outwards = -size * rng.uniform(0.4, 0.75) if is_inside else square * rng.uniform(0.2, 0.46)
    edges = (marker.origin - outwards, marker.origin + scene.FILES * square + outwards)
    contrast = rng.uniform(0.25, 0.9)
    for side, row in enumerate(labels):
        aside = rng.choice([-1, 1]) * (square / 2 - size * 0.6) if is_inside else 0
        for index in np.nonzero(row)[0]:
            at = (edges[side % 2], marker.origin + (index + 0.5) * square + aside)
            x, y = at if side < 2 else at[::-1]
            points[side, index] = np.array([x, y]) / len(marker.picture)
            ground = marker.picture[int(y), int(x)] @ LUMA
            color = tint(rng, np.clip(ground + contrast * np.sign(0.62 - ground), 0, 1), 0.1)
            name = _NAMES[row[index]]
            marks.write(
                marker.picture, name.upper() if is_upper else name, (x, y), (font, size), color
            )


def _targets(label: int, x: float, y: float) -> Array:
    """Return the class of each place in a tile: the label's near it, and -1 where that is moot."""
    centres = (np.arange(_PLACES) + 0.25) * tiles.TILE / _PLACES
    distance = np.hypot(centres[:, None] - y, centres - x)
    return np.select([distance < 4, distance < 9], [label, -1 if label else 0], 0)


def lesson(rng: Generator, art: Art) -> tuple[Array, Array]:
    """Return the tiles along the four edges of one board, and the classes of their places."""
    labels = rng.integers(1, 9, (4, scene.FILES)) + np.array([[0], [0], [8], [8]])
    labels[rng.random(labels.shape) < 0.1] = 0
    points = np.zeros((*labels.shape, 2))
    picture, _, _ = scene.draw(
        rng, art, _BORDER, lambda marker: _write(rng, art, marker, labels, points)
    )
    starts = _BORDER - tiles.MARGIN + np.arange(scene.FILES) * tiles.SQUARE
    edges = (0, len(picture) - tiles.TILE)
    corners = [(x, y) for x in edges for y in starts] + [(x, y) for y in edges for x in starts]
    cut = [picture[y : y + tiles.TILE, x : x + tiles.TILE] for x, y in corners]
    within = points.reshape(-1, 2) * len(picture) - corners
    return np.stack(cut), np.stack([_targets(one, *at) for one, at in zip(labels.flat, within)])


def variation(rng: Generator, cut: Array, targets: Array) -> tuple[Array, Array]:
    """Return a lesson again with another contrast, and perhaps in negative."""
    return cut * float(rng.choice([-1, 1]) * rng.uniform(0.7, 1.3)), targets
