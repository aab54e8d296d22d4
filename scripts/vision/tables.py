"""A worn board on a table, as seen from above, and the colours of the men on it."""

import colorsys
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.pixels import LUMA, Array, blur, filled, in_color, paint, smooth_noise, tint

# Squares of table round the board.
MARGIN = 2


@dataclass
class Colors:
    """Of the squares and the men."""

    light: Array
    dark: Array
    light_men: Array
    dark_men: Array

    def is_held_out(self) -> bool:
        """Whether the squares are purple or the men blue, which is kept for measuring."""
        (squares, _, of_squares), (men, _, of_men) = (
            colorsys.rgb_to_hls(*color) for color in (self.dark, self.dark_men)
        )
        is_purple, is_blue = 0.75 < squares < 0.88, 0.55 < men < 0.7
        return bool((is_purple and of_squares > 0.2) or (is_blue and of_men > 0.4))


def _wood(rng: Generator, luma: float) -> Array:
    warmth = rng.uniform(0.05, 0.55)
    color = np.array([1 + warmth, 1 - warmth * rng.uniform(0, 0.35), 1 - warmth * 1.2])
    return np.clip(color * luma / (color @ LUMA), 0, 1).astype(np.float32)


def _any(rng: Generator, luma: float, saturation: float) -> Array:
    return _wood(rng, luma) if rng.random() < 0.5 else tint(rng, luma, rng.uniform(0, saturation))


def colors(rng: Generator, *, held_out: bool = False) -> Colors:
    """Return colours in which the men are often those of the squares."""
    while True:
        high = rng.uniform(0.5, 0.92)
        light, dark = _any(rng, high, 0.2), _any(rng, rng.uniform(0.06, high - 0.2), 0.35)
        men = rng.uniform(0.5, 1)
        low = rng.uniform(0.03, 0.14) if rng.random() < 0.55 else rng.uniform(0.1, men * 0.48)
        light_men = light * rng.uniform(0.85, 1.2) if rng.random() < 0.3 else _any(rng, men, 0.12)
        dark_men = _any(rng, low, low * 1.2)
        if rng.random() < 0.15 and dark @ LUMA < 0.5 * (light_men @ LUMA):
            dark_men = dark * rng.uniform(0.7, 1.1)
        chosen = Colors(light, dark, light_men, dark_men)
        if chosen.is_held_out() == held_out and dark_men @ LUMA < 0.6 * (light_men @ LUMA):
            return chosen


def _streaks(rng: Generator, side: int) -> Array:
    shape = (int(np.exp(rng.uniform(3.8, 5.4))), int(rng.uniform(6, 26)))
    return cv2.resize(rng.standard_normal(shape, dtype=np.float32), (side, side))


def _scribble(rng: Generator, picture: Array, spot: Array, reach: float, ink: float) -> None:
    """Draw a few strokes round a place, as a letter or an emblem has."""
    strokes = spot + rng.uniform(-reach, reach, (int(3 + reach), 2))
    cv2.polylines(picture, [strokes.astype(np.int32)], False, [ink] * 3)


def _surroundings(rng: Generator, picture: Array, square: int, chosen: Colors) -> None:
    """Draw the table, things that lie on it, and the board's frame with its letters."""
    side = len(picture)
    for _ in range(rng.choice([0, 3, 10])):
        corners = rng.integers(side, size=2) + rng.normal(0, square * 2, (4, 2))
        cv2.fillPoly(picture, [corners.astype(np.int32)], _any(rng, rng.random(), 0.3).tolist())
    bands = [rng.uniform(0.1, 1.2), rng.uniform(0, 0.8), rng.uniform(0, 0.15), rng.uniform(0, 0.06)]
    for width in sorted(rng.permutation(bands)[: rng.choice([0, 1, 2, 3, 3, 4])], reverse=True):
        color = [chosen.light, chosen.dark, _any(rng, rng.random(), 0.2)][rng.integers(3)]
        start = round((MARGIN - width) * square)
        cv2.rectangle(picture, (start, start), (side - start,) * 2, color.tolist(), -1)
    if rng.random() < 0.5:
        ink, out = rng.choice([0.1, 0.9]), rng.uniform(0.25, 0.6)
        for place in range(8):
            along, near, far = (MARGIN + place + 0.5, MARGIN - out, MARGIN + 8 + out)
            for spot in ((along, near), (along, far), (near, along), (far, along)):
                _scribble(rng, picture, np.array(spot) * square, square * 0.13, ink)


def _scuffs(rng: Generator, picture: Array, square: int, chosen: Colors) -> None:
    """Add stains, scratches, folds and makers' marks, none of which is a man."""
    side, mask = len(picture), np.zeros(picture.shape[:2], np.float32)
    for _ in range(rng.choice([2, 8, 30])):
        spot, strength = rng.integers(side, size=2), rng.uniform(0.1, 0.6)
        if rng.random() < 0.5:
            axes = (rng.uniform(0.03, [0.15, 0.4]) * square + 1).astype(int).tolist()
            cv2.ellipse(mask, spot.tolist(), axes, rng.uniform(0, 180), 0, 360, strength * 0.7, -1)
        else:
            end = (spot + rng.normal(0, square * 0.6, 2)).astype(int).tolist()
            cv2.line(mask, spot.tolist(), end, strength, 1)
    if rng.random() < 0.35:
        cv2.line(mask, (0, side // 2), (side, side // 2), rng.uniform(0.3, 1), rng.integers(1, 3))
    if rng.random() < 0.2:
        _scribble(rng, mask, (rng.choice([0, 7], 2) + MARGIN + 0.5) * square, square * 0.3, 0.9)
    color = [chosen.light, chosen.dark, np.full(3, rng.random(), np.float32)][rng.integers(3)]
    paint(picture, blur(mask.T.copy() if rng.random() < 0.5 else mask, rng.uniform(0.3, 1)), color)


def board(rng: Generator, square: int, chosen: Colors) -> Array:
    """Return an empty board with `MARGIN` squares round it."""
    side, start = (8 + 2 * MARGIN) * square, MARGIN * square
    picture = filled((side, side), _any(rng, rng.uniform(0.05, 0.95), 0.25))
    _surroundings(rng, picture, square, chosen)
    is_dark = (np.indices((8, 8)).sum(0) + rng.integers(2)) % 2 == 1
    is_wood = rng.random() < 0.55
    tones = np.exp(rng.normal(0, rng.uniform(0, 0.11 if is_wood else 0.02), (8, 8, 1)))
    small = (np.where(is_dark[..., None], chosen.dark, chosen.light) * tones).astype(np.float32)
    squares = picture[start:-start, start:-start]
    squares[:] = cv2.resize(small, (8 * square,) * 2, interpolation=cv2.INTER_NEAREST)
    if rng.random() < 0.2:
        squares[::square] = squares[:, ::square] = rng.choice([0.1, rng.random()])
    if is_wood:
        grain = _streaks(rng, side) + smooth_noise(rng, side, 30) * rng.uniform(0, 0.6)
        crossed = np.kron(np.pad(is_dark, MARGIN), np.ones((square, square), bool))
        grain = np.where(crossed & (rng.random() < 0.5), grain.T, grain)
        grain = grain.T.copy() if rng.random() < 0.5 else grain
        picture *= in_color(1 + grain * rng.uniform(0.02, 0.15))
    if rng.random() < 0.7:
        _scuffs(rng, picture, square, chosen)
    return picture


def shaded(rng: Generator, picture: Array, shadows: Array, square: int) -> Array:
    """Lay the men's shadows and the lamps' glare on a board."""
    side = len(picture)
    light = np.ones((side, side), np.float32)
    for layer, most in zip(shadows, (0.6, 0.25, 0.4)):
        soft = cv2.blur(layer, (int(square * rng.uniform(0.06, 0.4)) + 1,) * 2)
        light *= 1 - soft * np.float32(rng.uniform(0, most) / 255)
    picture = picture * in_color(light)
    if rng.random() < 0.4:
        glare = np.clip(smooth_noise(rng, side, rng.integers(3, 8)), 0, 2) * rng.uniform(0, 0.25)
        picture += in_color(glare * light)
    return picture


def with_men(rng: Generator, picture: Array, layers: Array, chosen: Colors) -> Array:
    """Lay the layers of `Painter.men` over a picture of the same size."""
    layers = layers.astype(np.float32) / 255
    gain, shine = rng.uniform(1, 1.3), rng.uniform(0.03, 0.6)
    mix = np.stack([chosen.light_men * gain, chosen.dark_men * gain, [shine] * 3, [0] * 3], 1)
    men = cv2.transform(layers, mix)
    if rng.random() < 0.35:
        men *= in_color(1 + _streaks(rng, len(men)).T * rng.uniform(0, 0.1))
    return picture * in_color(1 - layers[..., 3]) + men
