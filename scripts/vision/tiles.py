"""From a picture to the networks' input. crates/chesscode-vision/src/tiles.rs does the same."""

import cv2
import numpy as np

from vision.pixels import LUMA, Array

SQUARE = 36
MARGIN = 2
TILE = SQUARE + 2 * MARGIN


def levels(picture: Array) -> tuple[float, float]:
    """Return the darkest and lightest brightness, leaving out stray pixels."""
    low, high = np.percentile(picture[::2, ::2] @ LUMA, [0.3, 99.7])
    return float(low), float(high)


def normalized(picture: Array, low: float, high: float) -> Array:
    """Return brightness, stretched over -1 to 1, and two differences of colour."""
    red, _, blue = np.eye(3)
    rows = [[*LUMA, -(low + high) / 2], [*(blue - LUMA) / 2, 0], [*(red - LUMA) / 2, 0]]
    return cv2.transform(picture, np.array(rows) * 2 / max(high - low, 0.15))
