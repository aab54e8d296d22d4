"""What sites and books draw on a board besides men: highlights, arrows, labels, a pointer."""

import functools
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from vision.pixels import BLACK, WHITE, Array, blur, paint, tint

_POINTER = np.array([(0, 0), (0, 16), (4, 12), (7, 19), (10, 18), (7, 11), (12, 11)]) / 19
_HAND = np.array([(0, 0), (0, 11), (-4, 9), (1, 19), (10, 19), (12, 8), (3, 6), (3, 0)]) / 19


@functools.cache
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def write(
    picture: Array, text: str, at: tuple[float, float], font: tuple[Path, float], color: Array
) -> None:
    """Write text, centred on a point."""
    face = _font(font[0], max(int(font[1]), 5))
    page = Image.new("L", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(page).text(at, text, 255, face, "mm")
    _paint_part(picture, np.asarray(page), color, 1)


def _paint_part(picture: Array, mask: Array, color: Array, opacity: float) -> None:
    x, y, wide, tall = cv2.boundingRect(mask)
    part = np.s_[y : y + tall, x : x + wide]
    paint(picture[part], mask[part] * np.float32(opacity / 255), color)


class Marker:
    """Draws on a board whose squares are `square` pixels wide, from `origin` on."""

    def __init__(
        self, rng: Generator, picture: Array, square: int, origin: int, files: int
    ) -> None:
        """Take hold of the picture."""
        self.rng, self.picture = rng, picture
        self.square, self.origin, self.files = square, origin, files

    def _centre(self) -> Array:
        return self.origin + (self.rng.integers(0, self.files, 2) + 0.5) * self.square

    def _blank(self) -> Array:
        return np.zeros(self.picture.shape[:2], np.uint8)

    def _color(self) -> Array:
        return tint(self.rng, self.rng.uniform(0.25, 0.9), self.rng.uniform(0.1, 0.8))

    def _disc(self, at: Array, radius: float, line: int = -1) -> Array:
        centre = (int(at[0]), int(at[1]))
        return cv2.circle(self._blank(), centre, int(radius * self.square), 255, line, cv2.LINE_AA)

    def highlight(self) -> None:
        """Tint a square, frame it, or let it glow as a king in check does."""
        at, kind = self._centre(), self.rng.random()
        if kind < 0.15:
            glow = blur(self._disc(at, 0.36), self.square / 9)
            _paint_part(self.picture, glow, np.array([1, 0.05, 0.05], np.float32), 1)
            return
        low, high = (tuple(map(int, at + sign * self.square / 2)) for sign in (-1, 1))
        line = -1 if kind < 0.8 else int(self.rng.integers(2, 5))
        mask = cv2.rectangle(self._blank(), low, high, 255, line)
        _paint_part(self.picture, mask, self._color(), self.rng.uniform(0.35, 1))

    def ring(self) -> None:
        """Draw a ring round a square, or the dot of a possible move."""
        line = max(int(self.square * self.rng.uniform(0.03, 0.11)), 1)
        mask = self._disc(self._centre(), self.rng.uniform(0.38, 0.48), line)
        opacity = self.rng.uniform(0.4, 1)
        if self.rng.random() < 0.4:
            mask = self._disc(self._centre(), self.rng.uniform(0.07, 0.19))
            opacity *= 0.6
        _paint_part(self.picture, mask, self._color() * self.rng.choice([0, 0.6, 1]), opacity)

    def arrow(self, *, inked: bool = False) -> None:
        """Draw a site's broad arrow, or a book's thin or dashed one."""
        start, end = self._centre(), self._centre()
        length = np.linalg.norm(end - start)
        if length == 0:
            return
        along = (end - start) / length
        across = np.array([-along[1], along[0]])
        half = self.square * self.rng.uniform(*((0.012, 0.04) if inked else (0.04, 0.15)))
        head = half * 2 + self.square * self.rng.uniform(0.05, 0.13)
        start = start + along * self.square * self.rng.choice([0, 0.3])
        neck = end - along * head * self.rng.uniform(1.2, 2)
        side = [(start, half), (neck, half), (neck, head)]
        outline = [at + across * out for at, out in side] + [end]
        outline += [at - across * out for at, out in reversed(side)]
        mask = cv2.fillPoly(self._blank(), [np.array(outline, np.int32)], 255, cv2.LINE_AA)
        if inked and self.rng.random() < 0.5:
            for step in np.arange(0, length, self.square / 5):
                cv2.circle(mask, tuple(map(int, start + along * step)), self.square // 18, 0, -1)
        color, opacity = (BLACK, 1.0) if inked else (self._color(), self.rng.uniform(0.4, 0.95))
        _paint_part(self.picture, mask, color, opacity)

    def pointer(self) -> None:
        """Draw the mouse pointer."""
        at = self._centre() + self.rng.uniform(-0.5, 0.3, 2) * self.square
        shape = _POINTER if self.rng.random() < 0.7 else _HAND
        outline = [(at + shape * self.square * self.rng.uniform(0.2, 0.62)).astype(np.int32)]
        fill, edge = (WHITE, BLACK) if self.rng.random() < 0.65 else (BLACK, WHITE)
        _paint_part(self.picture, cv2.fillPoly(self._blank(), outline, 255, cv2.LINE_AA), fill, 1)
        rim = cv2.polylines(self._blank(), outline, True, 255, 1, cv2.LINE_AA)
        _paint_part(self.picture, rim, edge, 1)

    def badge(self, font: Path) -> None:
        """Draw the disc with which sites judge a move."""
        at = self._centre() + np.array([1, -1]) * self.square * self.rng.uniform(0.3, 0.48)
        _paint_part(self.picture, self._disc(at, self.rng.uniform(0.14, 0.23)), self._color(), 1)
        text = self.rng.choice(["!", "?", "!!", "??", "*"])
        write(self.picture, text, tuple(at), (font, self.square * 0.3), WHITE)

    def sign(self, font: Path) -> None:
        """Draw a small cross, star or number in a square."""
        size = self.square * self.rng.uniform(0.3, 0.65)
        text = self.rng.choice(list("+++xx*•123"))
        write(self.picture, text, tuple(self._centre()), (font, size), BLACK)

    def coordinates(self, font: Path) -> None:
        """Name a file and a rank in the corners of their squares."""
        size = self.square * self.rng.uniform(0.17, 0.32)
        color = tint(self.rng, self.rng.random(), 0.2)
        for names, upright in (("12345678", -1), ("abcdefgh", 1)):
            corner = np.array([self.rng.choice([-1, 1]), upright]) * (self.square / 2 - size * 0.55)
            for _ in range(self.files):
                at = tuple(self._centre() + corner)
                write(self.picture, self.rng.choice(list(names)), at, (font, size), color)
