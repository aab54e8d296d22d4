"""Lessons for the network that names men."""

import numpy as np
from numpy.random import Generator

from vision import scene, tiles
from vision.art import Art
from vision.cast import STRANGER
from vision.pixels import Array

# The classes of a man that is turned anticlockwise by one, two or three quarters.
TURNED = (14, 15, 16)
CLASSES = 17
_BORDER = 9


def lesson(rng: Generator, art: Art) -> tuple[Array, Array, Array]:
    """Return the tiles of one board, their classes, and which sprite each shows (-1 for none)."""
    picture, labels, looks = scene.draw(rng, art, _BORDER)
    starts = _BORDER - tiles.MARGIN + np.arange(scene.FILES) * tiles.SQUARE
    cut = np.stack(
        [picture[y : y + tiles.TILE, x : x + tiles.TILE] for y in starts for x in starts]
    )
    for index in np.nonzero(rng.random(len(looks)) < 0.035)[0]:
        turns = rng.integers(3)
        cut[index], looks[index] = np.rot90(cut[index], turns + 1), -1
        if 0 < labels[index] < STRANGER:
            labels[index] = TURNED[turns]
    return cut, labels, looks


def variation(rng: Generator, cut: Array, labels: Array, looks: Array) -> tuple[Array, ...]:
    """Return a lesson again in other colours, and perhaps mirrored or shifted."""
    if rng.random() < 0.4:
        mirror = np.array([*range(TURNED[0]), *reversed(TURNED)])
        cut, labels = cut[:, :, ::-1], mirror[labels]
    cut = np.roll(cut, rng.integers(-1, 2, 2), (1, 2))
    colors = np.diag([rng.uniform(0.85, 1.1), 0, 0])
    colors[1:, 1:] = rng.normal(0, 0.4, (2, 2)) + np.eye(2) * rng.choice([0, 1])
    return cut @ colors.astype(np.float32), labels, looks
