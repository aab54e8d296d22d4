"""A sprite is one man as premultiplied RGBA. This makes them from ink, and redraws them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from vision.pixels import BLACK, LUMA, WHITE, Array, blur, filled, grow, paint, smooth_noise, tint

SIDE = 72
_ROWS, _COLUMNS = np.mgrid[0:SIDE, 0:SIDE].astype(np.float32)


def of(color: Array, alpha: Array) -> Array:
    """Join colours and an opacity."""
    return np.dstack([color * alpha[..., None], alpha]).astype(np.float32)


def silhouette(ink: Array) -> Array:
    """Return all that the ink encloses."""
    closed = cv2.morphologyEx(np.pad(ink, 4), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    walls = (closed > 0.3).astype(np.uint8)
    cv2.floodFill(walls, None, (0, 0), 2)
    return np.maximum(ink, grow((walls != 2).astype(np.float32), -1)[4:-4, 4:-4])


def from_ink(ink: Array) -> Array:
    """Return a glyph in black ink on a white body."""
    alpha = silhouette(ink)
    return np.dstack([alpha - ink] * 3 + [alpha])


def _lines(sprite: Array) -> Array:
    """Return the details drawn inside a man, whichever its colour."""
    inner = grow(sprite[..., 3], -2.5)
    luma = sprite[..., :3] @ LUMA
    core = luma[inner > 0.9]
    if core.size < 20:
        return inner * 0
    return np.clip(np.abs(luma - np.median(core)) * 2 - 0.3, 0, 1) * inner


@dataclass
class Side:
    """The colours of one army."""

    body: Array
    edge: Array
    detail: Array


class Redrawing:
    """A new look for a set: only its outlines and details are kept."""

    def __init__(self, rng: Generator, *, printed: bool) -> None:
        """Choose the look."""
        self.outline = rng.uniform(1.0, 3.6) if printed or rng.random() < 0.78 else 0.0
        self.inset = rng.uniform(0, 1)
        self.details = rng.choice([0, 0.5, 1, 1, 1])
        self.shading = 0 if printed else rng.choice([0, 0, 0.1, 0.2, 0.35])
        self.light_from = int(rng.integers(4))
        light = tint(rng, rng.choice([1, rng.uniform(0.72, 1)]), rng.uniform(0, 0.6) ** 2)
        dark = tint(
            rng,
            rng.choice([0.03, 0.3, rng.uniform(0, 0.55) * light @ LUMA]),
            rng.uniform(0, 0.55) ** 2,
        )
        edge = tint(rng, rng.uniform(0, 0.3), rng.uniform(0, 0.1))
        rim = light if rng.random() < 0.2 else np.minimum(edge, dark * 0.6)
        self.sides = [Side(light, edge, edge), Side(dark, rim, [light, rim][rng.integers(2)])]
        if printed:
            self.sides = [Side(WHITE, BLACK, BLACK), Side(BLACK, BLACK, WHITE)]

    def __call__(self, sprite: Array, army: int) -> Array:
        """Draw this shape for White (0) or Black (1)."""
        side, shape = self.sides[army], sprite[..., 3]
        inner = grow(shape, -self.outline * self.inset) if self.outline else shape
        alpha = grow(shape, self.outline * (1 - self.inset)) if self.outline else shape
        color = filled(shape.shape, side.body)
        if self.shading:
            shifted = np.roll(inner, -5, axis=1)
            light = [0.5 - _COLUMNS / 36 + 0.5, (_COLUMNS < 36) - 0.7, shifted - 0.9]
            light.append(blur(np.roll(inner, (-2, -3), (0, 1)), 4) * 2 - 1.6)
            color += (light[self.light_from] * self.shading)[..., None]
        if self.details:
            paint(color, _lines(sprite) * self.details, side.detail)
        if self.outline:
            paint(color, 1 - inner, side.edge)
        return of(np.clip(color, 0, 1), alpha)


class Recoloring:
    """Other inks for a set as it was drawn."""

    def __init__(self, rng: Generator) -> None:
        """Choose what black and white become, for each army."""
        hue = rng.uniform(0, 0.5) ** 2
        light = tint(rng, rng.uniform(0.78, 1), hue)
        self.ends = [
            (tint(rng, rng.uniform(0, 0.3), hue / 2), light),
            (tint(rng, rng.uniform(0, 0.33), hue), light * rng.uniform(0.6, 1)),
        ]

    def __call__(self, sprite: Array, army: int) -> Array:
        """Recolour a man of White (0) or Black (1)."""
        (dark, light), alpha = self.ends[army], sprite[..., 3:]
        luma = (sprite[..., :3] @ LUMA)[..., None]
        return np.dstack([dark * alpha + (light - dark) * luma, alpha]).astype(np.float32)


def warp(rng: Generator, sprite: Array, scale: float, strength: float) -> Array:
    """Give a man other proportions, and perhaps let it face the other way."""
    wide, tall = scale * np.exp(rng.normal(0, [0.11 * strength, 0.05 * strength]))
    girth = np.exp(smooth_noise(rng, SIDE, 4)[:, :1] * 0.11 * strength)
    rise = smooth_noise(rng, SIDE, 4)[:, :1] * 1.8 * strength
    facing = -1 if rng.random() < 0.15 * strength else 1
    shift = rng.normal(0, 1.2, 2) * strength
    middle = (SIDE - 1) / 2
    x = (_COLUMNS - middle) * facing / min(wide, 1.12) / girth + middle + shift[0]
    y = (_ROWS - middle) / min(tall, 1.08) + middle + rise + shift[1]
    return cv2.remap(sprite, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)


def with_heavy_ink(sprite: Array, amount: float) -> Array:
    """Thicken the lines, as old presses do until a white queen is nearly black."""
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    ink = sprite[..., 3] - sprite[..., :3] @ LUMA
    ink += (cv2.dilate(ink, cross) - ink) * amount
    alpha = np.maximum(sprite[..., 3], ink)
    return np.dstack([alpha - ink] * 3 + [alpha])


def with_backing(sprite: Array, radius: float) -> Array:
    """Add the white margin that keeps a book's hatching away from a man."""
    behind = grow(sprite[..., 3], radius) - sprite[..., 3]
    return sprite + behind[..., None]


def with_shadow(sprite: Array, offset: int, softness: float) -> Array:
    """Add a drop shadow."""
    shadow = blur(np.roll(sprite[..., 3], (offset, offset), (0, 1)), softness) * 0.5
    return np.dstack([sprite[..., :3], sprite[..., 3] + shadow * (1 - sprite[..., 3])])
