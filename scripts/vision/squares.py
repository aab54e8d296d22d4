"""Empty boards: plain, textured, or hatched as in a book."""

import numpy as np
from numpy.random import Generator

from vision.art import Art
from vision.pixels import LUMA, Array, filled, in_color, paint, resize, smooth_noise, tint

_FAMILIAR = [(0xF0D9B5, 0xB58863), (0xEEEED2, 0x769656), (0xDEE3E6, 0x8CA2AD), (0xFFFFFF, 0xC8C8C8)]


def _rgb(code: int) -> Array:
    return np.array([code >> 16, code >> 8 & 255, code & 255], np.float32) / 255


def dark_squares(rng: Generator, side: int, square: int, origin: int) -> Array:
    """Return 1 where a square is dark, and 0 where it is light."""
    is_odd = (np.arange(side) - origin) // square % 2 == 1
    return (is_odd[:, None] ^ is_odd ^ (rng.random() < 0.5)).astype(np.float32)


def on_screen(rng: Generator, art: Art, dark: Array, square: int) -> Array:
    """Colour a board as a site or a program does."""
    side, kind = len(dark), rng.random()
    bright = rng.uniform(0.55, 1) if kind < 0.9 else rng.uniform(0.3, 0.6)
    colors = [tint(rng, bright, rng.uniform(0, 0.2))]
    colors.append(tint(rng, bright * rng.uniform(0.3, 0.88), rng.uniform(0, 0.3)))
    if kind < 0.25:
        colors = [_rgb(code) for code in _FAMILIAR[rng.integers(len(_FAMILIAR))]]
    elif kind < 0.5:
        tile, repeats = int(square * rng.choice([1, 1, 1.7])), side // square + 1
        pair = art.textures[rng.integers(len(art.textures))]
        turned = [np.rot90(resize(one, tile), rng.integers(4)) for one in pair]
        gain = rng.uniform(0.7, 2)
        means = [one.mean((0, 1)) for one in turned]
        bases = means if rng.random() < 0.6 and means[0] @ LUMA > 0.4 else colors
        colors = [
            np.tile(base + (one - mean) * gain, (repeats, repeats, 1))[:side, :side]
            for one, mean, base in zip(turned, means, bases)
        ]
    picture = colors[0].copy() if colors[0].ndim == 3 else filled(dark.shape, colors[0])
    paint(picture, dark, colors[1])
    return picture


def in_print(rng: Generator, dark: Array, square: int) -> Array:
    """Shade the dark squares with lines, dots or grey, on white."""
    side, kind = len(dark), rng.random()
    y, x = np.mgrid[0:side, 0:side].astype(np.float32)
    period = max(square / rng.uniform(4, 13), 3.5)
    slant = 1 if rng.random() < 0.85 else -1

    def lines(across: Array, width: float) -> Array:
        return np.clip(0.5 + (width / 2 - np.abs(across / period % 1 - 0.5)) * period / 1.4, 0, 1)

    if kind < 0.72:
        ink = lines(x + slant * y, rng.uniform(0.08, 0.48))
    elif kind < 0.76:
        ink = np.maximum(lines(x + y, 0.18), lines(x - y, 0.18))
    elif kind < 0.84:
        ink = lines(x + y, rng.uniform(0.4, 0.7)) * lines(x - y, 0.6)
    else:
        ink = np.float32(rng.uniform(0.12, 0.5))
    if rng.random() < 0.4:
        worn = smooth_noise(rng, side, int(rng.choice([20, side // 3])))
        ink = ink * np.clip(1 + worn * rng.uniform(0.1, 0.6), 0, 1.3)
    return in_color(1 - np.clip(ink * dark, 0, 1))
