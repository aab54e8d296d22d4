"""Pictures as arrays of floats from 0 to 1, and the few operations that all steps share."""

from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
WHITE = np.ones(3, np.float32)
BLACK = np.zeros(3, np.float32)


def blur(picture: Array, sigma: float) -> Array:
    """Apply a Gaussian blur."""
    return cv2.GaussianBlur(picture, (0, 0), max(sigma, 0.05))


def resize(picture: Array, side: int) -> Array:
    """Scale to a square, averaging when it shrinks."""
    method = cv2.INTER_AREA if side < picture.shape[0] else cv2.INTER_LINEAR
    return cv2.resize(picture, (side, side), interpolation=method)


def grow(mask: Array, radius: float) -> Array:
    """Move a mask's edge outwards, or inwards by a negative radius."""
    inside = (mask > 0.5).astype(np.uint8)
    if radius >= 0:
        reach = radius + 1 - cv2.distanceTransform(1 - inside, cv2.DIST_L2, 5)
        return np.maximum(mask, np.clip(reach, 0, 1))
    return np.minimum(mask, np.clip(cv2.distanceTransform(inside, cv2.DIST_L2, 5) + radius, 0, 1))


def filled(shape: tuple[int, ...], color: Array) -> Array:
    """Return a picture of one colour."""
    return cv2.merge([np.full(shape[:2], value, np.float32) for value in color])


def in_color(grey: Array, color: Array = WHITE) -> Array:
    """Multiply a colour by a picture of one channel."""
    return cv2.merge([(grey * float(value)).astype(np.float32) for value in color])


def paint(picture: Array, mask: Array, color: Array) -> None:
    """Lay a colour, or another picture, over a picture through a mask."""
    if picture.size:
        # OpenCV is many times as fast as NumPy is at broadcasting over three channels.
        over = color if color.ndim == 3 else filled(picture.shape, color)
        mask = mask.astype(np.float32)
        picture[:] = cv2.blendLinear(picture, over.astype(np.float32), 1 - mask, mask)


def smooth_noise(rng: Generator, side: int, cells: int) -> Array:
    """Return noise that varies about `cells` times across the picture."""
    coarse = rng.standard_normal((cells, cells), dtype=np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def tint(rng: Generator, luma: float, saturation: float) -> Array:
    """Return a colour of random hue and about this brightness."""
    offset = rng.uniform(-1, 1, 3)
    if rng.random() < 0.5:
        # Wood, cream and brown are the commonest hues.
        offset = -np.sort(-offset)
    offset -= offset @ LUMA
    return np.clip(luma + offset * saturation, 0, 1).astype(np.float32)
