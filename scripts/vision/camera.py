"""What presses, scanners, cameras and codecs do to a picture."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.pixels import LUMA, Array, blur, in_color, resize, smooth_noise, tint


def press(rng: Generator, picture: Array, square: int) -> Array:
    """Let the ink spread or starve, and print on paper."""
    grey, side = picture @ LUMA, len(picture)
    if rng.random() < 0.65:
        grey = blur(grey, square * rng.uniform(0.004, 0.018))
        grey += smooth_noise(rng, side, side // 2) * rng.uniform(0, 0.1)
        grey += smooth_noise(rng, side, 12) * rng.uniform(0, 0.05)
        grey = np.clip((grey - rng.uniform(0.45, 0.68)) * rng.uniform(1.2, 4.5) + 0.5, 0, 1)
    if rng.random() < 0.2:
        # Solid ink that did not take.
        grey = np.maximum(grey, smooth_noise(rng, side, side // 2) * 0.25 + rng.uniform(-0.2, 0.15))
    paper = tint(rng, rng.uniform(0.75, 1), rng.choice([0, 0, 0, 0.06, 0.15]))
    ink = np.float32(rng.uniform(0, 0.25))
    return in_color(grey, paper - ink) + ink


def photograph(rng: Generator, picture: Array, square: int) -> Array:
    """Add uneven light, glare, moiré, a colour cast, blur and noise."""
    side = len(picture)
    light = np.exp(smooth_noise(rng, side, 3) * rng.uniform(0, 0.16))
    if rng.random() < 0.35:
        y, x = np.mgrid[0:side, 0:side].astype(np.float32)
        angle, period = rng.uniform(0, np.pi), square * np.exp(rng.uniform(-2.8, 0))
        phase = (x * np.cos(angle) + y * np.sin(angle)) * (2 * np.pi / period)
        phase += smooth_noise(rng, side, 3) * rng.uniform(0, 8)
        light *= 1 + np.sin(phase) * rng.uniform(0.14, 0.5) ** 2
    picture = picture + picture * (1 - picture) * rng.uniform(-0.6, 0.6)
    picture *= in_color(light, tint(rng, rng.uniform(0.7, 1.05), rng.uniform(0, 0.1)))
    if rng.random() < 0.35:
        glare = np.clip(smooth_noise(rng, side, 3) + 0.5, 0, 2) * rng.uniform(0, 0.16)
        picture += in_color(glare)
    picture = blur(picture, square * rng.uniform(0.07, 0.19) ** 2)
    if rng.random() < 0.15:
        picture = cv2.blur(picture, tuple(rng.permutation([1, square // 12]).tolist()))
    grain = smooth_noise(rng, side, int(side / rng.uniform(1, 2.5)))
    return picture + in_color(grain * rng.uniform(0, 0.045))


def save(rng: Generator, picture: Array, square: int) -> Array:
    """Store the picture as people do: smaller, sharpened, grey, or as a poor JPEG."""
    if rng.random() < 0.33:
        picture = resize(picture, int(len(picture) * rng.uniform(17, 40) / square))
    if rng.random() < 0.2:
        picture = picture + (picture - blur(picture, 1.2)) * rng.uniform(0.3, 1.5)
    if rng.random() < 0.08:
        picture = in_color(picture @ LUMA)
    stored = (np.clip(picture, 0, 1) * 255 + 0.5).astype(np.uint8)
    if rng.random() < 0.5:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.uniform(25, 95))]
        stored = cv2.imdecode(cv2.imencode(".jpg", stored[..., ::-1], quality)[1], 1)[..., ::-1]
    return stored.astype(np.float32) / 255
