"""Invented piece sets: a turned body under the head by which each man is known."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from vision import sprites
from vision.pixels import Array, blur, resize

_CANVAS = 216
Points = Sequence[tuple[float, float]]


class _Man:
    """A drawing in which x runs from -0.5 to 0.5, and y from 0 at the top to 1."""

    def __init__(self, rounding: float, seams: bool) -> None:
        self.body = np.zeros((_CANVAS, _CANVAS), np.uint8)
        self.ink = self.body.copy()
        self.rounding, self.seams = rounding, seams

    @staticmethod
    def _pixels(points: Points) -> Array:
        return ((np.array(points) + np.array([0.5, 0])) * _CANVAS).round().astype(np.int32)

    def polygon(self, points: Points) -> None:
        corners = [self._pixels(points)]
        cv2.fillPoly(self.body, corners, 255)
        cv2.fillPoly(self.ink, corners, 0)
        if self.seams:
            cv2.polylines(self.ink, corners, True, 255, 5)

    def mirrored(self, right: Points) -> None:
        self.polygon([*right, *[(-x, y) for x, y in reversed(right)]])

    def oval(self, x: float, y: float, wide: float, tall: float) -> None:
        turn = np.linspace(0, 2 * np.pi, 24)
        self.polygon(list(zip(x + wide * np.cos(turn), y + tall * np.sin(turn))))

    def cross(self, y: float, arm: float, bar: float) -> None:
        upright = [(bar, y - arm), (bar, y - bar), (arm, y - bar)]
        self.mirrored([*upright, (arm, y + bar), (bar, y + bar), (bar, y + arm * 1.5)])

    def line(self, points: Points, width: int, *, cut: bool = False) -> None:
        target, value = (self.body, 0) if cut else (self.ink, 255)
        cv2.polylines(target, [self._pixels(points)], False, value, width)

    def sprite(self) -> Array:
        rounded = blur(self.body.astype(np.float32) / 255, self.rounding) > 0.45
        alpha = resize(rounded.astype(np.float32), sprites.SIDE)
        ink = resize(self.ink.astype(np.float32) / 255, sprites.SIDE)
        return sprites.of(np.dstack([1 - ink] * 3), alpha)


class _Set:
    """What the men of one set have in common."""

    def __init__(self, rng: Generator) -> None:
        self.rng, self.between = rng, rng.uniform
        self.rounding, self.seams = rng.uniform(0.3, 3.2), rng.random() < 0.55
        self.floor, self.foot = rng.uniform(0.85, 0.93), rng.uniform(0.2, 0.35)
        self.plinth, self.waist = rng.uniform(0.03, 0.13), rng.uniform(0.06, 0.15)
        self.collar = rng.uniform(0.015, 0.035) if rng.random() < 0.65 else 0
        self.curve, self.gap = rng.uniform(1, 3), rng.choice([0, 0, 0, 0.035])
        # Tall men stand on a stem; the crowns of a diagram font sit on their base.
        self.tall = rng.random() < 0.55
        self.neck = rng.uniform(0.38, 0.52) if self.tall else rng.uniform(0.66, 0.78)
        self.head = rng.uniform(0.17, 0.28) if self.tall else rng.uniform(0.3, 0.42)
        self.throat = self.waist if self.tall else rng.uniform(0.16, 0.26)

    def stand(self, neck: float, waist: float, foot: float) -> _Man:
        man, low = _Man(self.rounding, self.seams), self.floor - self.plinth
        hem, bottom = max(waist, foot * 0.75), max(neck, low - self.gap)
        steps = np.linspace(0, 1, 8)
        man.mirrored(
            [(waist + (hem - waist) * t**self.curve, neck + (bottom - neck) * t) for t in steps]
        )
        man.mirrored([(foot * 0.88, low), (foot, low + self.plinth / 2), (foot, self.floor)])
        return man

    def ring(self, man: _Man, y: float, waist: float) -> _Man:
        if self.collar:
            reach = waist + self.between(0.03, 0.09)
            man.mirrored([(reach, y - self.collar), (reach, y + self.collar)])
        return man

    def pawn(self) -> _Man:
        top, ball = self.between(0.16, 0.34), self.between(0.085, 0.16)
        neck, waist = top + ball * 1.9, min(self.waist, ball) * 0.7
        man = self.stand(neck, waist, self.foot * self.between(0.7, 0.95))
        if self.rng.random() < 0.2:
            man.oval(0, neck + 0.07, ball * 1.25, 0.09)
        man.oval(0, top + ball, ball, ball)
        return self.ring(man, neck + 0.01, waist)

    def rook(self) -> _Man:
        top, waist = self.between(0.12, 0.26), self.between(0.11, 0.22)
        wide, deep = waist + self.between(0.02, 0.11), self.between(0.05, 0.11)
        neck = top + deep + self.between(0.06, 0.16)
        man = self.stand(neck, waist, max(self.foot, waist + 0.05))
        teeth = int(self.rng.choice([2, 3, 3, 3, 3, 4, 4]))
        pitch, notch = 2 * wide / teeth, self.between(0.15, 0.45) * wide / teeth
        edge = [(-waist, neck), (-wide, neck - self.between(0, 0.06)), (-wide, top)]
        for x in np.arange(1, teeth) * pitch - wide:
            edge += [(x - notch, top), (x - notch, top + deep)]
            edge += [(x + notch, top + deep), (x + notch, top)]
        man.polygon([*edge, (wide, top), (wide, edge[1][1]), (waist, neck)])
        return man

    def bishop(self) -> _Man:
        top, wide = self.between(0.12, 0.22), self.between(0.12, 0.17 if self.tall else 0.25)
        neck, belly = min(self.neck + 0.06, 0.76), self.between(0.8, 1.5)
        waist = min(self.throat, wide * 0.7)
        man = self.stand(neck, waist, self.foot * 0.95)
        steps = np.linspace(0, 0.84, 12)
        man.mirrored(
            [(wide * np.sin(np.pi * t**belly), top + (neck - top) * t / 0.84) for t in steps]
        )
        if self.rng.random() < 0.7:
            ball = self.between(0.03, 0.06)
            man.oval(0, top - 0.01, ball, ball)
        middle, mark = (top + neck) / 2 + 0.03, self.rng.random()
        if mark < 0.62:
            slit = [(0.0, middle), (wide * self.between(0.5, 1), top + 0.03)]
            man.line(slit, int(self.between(6, 14)), cut=mark < 0.5)
        elif mark < 0.9:
            man.line([(-0.06, middle), (0.06, middle)], 7)
            man.line([(0, middle - 0.07), (0, middle + 0.07)], 7)
        return self.ring(man, neck, waist)

    def queen(self) -> _Man:
        top, spikes = self.between(0.1, 0.22), int(self.rng.choice([3, 3, 4, 4, 5, 5, 5]))
        man = self.stand(self.neck, self.throat, self.foot)
        dip, arch = (self.neck - top) * self.between(0.3, 0.7), self.between(0, 0.12)
        across = np.linspace(-1, 1, 2 * spikes - 1)
        edge = [
            (x * self.head * (0.8 if i % 2 else 1), top + arch * x * x + dip * (i % 2))
            for i, x in enumerate(across)
        ]
        man.polygon([(-self.throat, self.neck), *edge, (self.throat, self.neck)])
        ball, which = self.between(0.025, 0.06 if spikes < 5 else 0.045), self.rng.random()
        for x, y in edge[::2] if which < 0.6 else [(0, top - 0.02)] if which < 0.8 else []:
            man.oval(x, y, ball, ball)
        return self.ring(man, self.neck, self.throat)

    def king(self) -> _Man:
        arm = self.between(0.06, 0.125)
        centre = self.between(0.05, 0.1) + arm
        top = min(centre + arm * 1.3, self.neck - 0.11)
        man, wide = self.stand(self.neck, self.throat, self.foot), self.head * 0.95
        man.cross(centre, arm, arm * self.between(0.2, 0.42))
        form, tall = self.rng.random(), self.neck - top
        if form < (0.25 if self.tall else 0.6):
            man.oval(0, top + tall * 0.3, wide * 0.3, tall * 0.35)
            for sign in (-1, 1):
                man.oval(sign * wide * 0.5, top + tall * 0.58, wide * 0.52, tall * 0.42)
                if form < 0.2:
                    x, y = sign * wide * 0.5, top + tall * 0.55
                    man.line([(x, y), (x * 0.7, y + 0.04)], int(wide * 70), cut=True)
        else:
            shoulder = top + tall * self.between(0, 0.35)
            valley = (top + shoulder) / 2 + tall * self.rng.choice([-0.08, 0, 0, 0.3])
            edge = [(0.02, top), (wide / 2, valley), (wide, shoulder), (self.throat, self.neck)]
            man.mirrored(edge)
        return self.ring(man, self.neck, self.throat)

    def knight(self) -> _Man:
        low = self.floor - self.plinth
        man, top = self.stand(low - 0.01, 0.15, self.foot), self.between(0.1, 0.2)
        nose, droop = self.between(0.24, 0.38), self.between(0.2, 0.4)
        back, chest = self.between(0.2, 0.34), self.between(0.12, 0.26)
        outline = [(-0.1, top + 0.08), (-nose, top + droop), (-nose + 0.05, top + droop + 0.1)]
        outline += [(-0.15, top + droop * 0.6 + 0.17), (-0.01, top + self.between(0.24, 0.36))]
        outline += [(-chest * 0.7, low - 0.14), (-chest, low), (self.between(0.18, 0.3), low)]
        outline += [(back, top + 0.4), (back * 0.8, top + 0.19), (0.09, top + 0.07)]
        outline += [
            (0.02, top + 0.06),
            (self.between(-0.12, 0.03), top - self.between(-0.04, 0.04)),
        ]
        man.polygon([(x + self.between(-0.02, 0.02), y) for x, y in outline])
        if self.rng.random() < 0.6:
            man.line([(-0.1, top + 0.18), (-0.09, top + 0.17)], 11)
        if self.rng.random() < 0.4:
            man.line([(x - 0.07, y + 0.02) for x, y in outline[7:11]], 6)
        return man


def invent(rng: Generator) -> list[Array]:
    """Return a pawn, knight, bishop, rook, queen and king, white and without outlines."""
    style = _Set(rng)
    men = [style.pawn, style.knight, style.bishop, style.rook, style.queen, style.king]
    return [draw().sprite() for draw in men]
