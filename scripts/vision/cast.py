"""The men of one simulated board."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from vision import shapes, sprites
from vision.art import COMMON, IN_BOOKS, Art, PieceSet
from vision.pixels import Array

# Class 0 is an empty square, and 1 to 12 are the men in the order of a set.
STRANGER = 13
# Queens and kings are mistaken most, so they are shown most.
_SHARES = np.array([2, 2, 3, 2, 5, 4] * 2) / 36


@dataclass
class Man:
    """A drawing, and its class."""

    sprite: Array
    label: int


class _Army:
    """One set, in one look."""

    def __init__(self, rng: Generator, art: Art, *, printed: bool) -> None:
        favored = IN_BOOKS if printed else COMMON
        weights = np.array([favored.get(one.name, 1) for one in art.sets], float)
        self.rng, self.set = rng, art.sets[rng.choice(len(weights), p=weights / weights.sum())]
        if rng.random() < (0.1 if printed else 0.26):
            self.set = PieceSet("invented", shapes.invent(rng))
        redrawn = len(self.set.men) == 6 or rng.random() < (0.1 if printed else 0.3)
        self.redrawing = sprites.Redrawing(rng, printed=printed) if redrawn else None
        self.recoloring = sprites.Recoloring(rng) if rng.random() < 0.3 and not printed else None
        self.source = rng.integers(3)
        self.strength = rng.choice([0.15, 0.6, 1, 1.3])
        self.scale = rng.uniform(0.76, 1.1) if self.strength > 0.5 else rng.uniform(0.9, 1.04)

    def man(self, index: int) -> Array:
        army, shape = divmod(index, 6)
        if self.redrawing:
            source = shape + 6 * (army, 0, 1)[self.source]
            sprite = self.set.men[source % len(self.set.men)]
            return self.redrawing(self.warped(sprite), army)
        sprite = self.warped(self.set.men[index])
        return self.recoloring(sprite, army) if self.recoloring else sprite

    def warped(self, sprite: Array) -> Array:
        return sprites.warp(self.rng, sprite, self.scale, self.strength)


def choose(rng: Generator, art: Art, *, printed: bool) -> list[Man]:
    """Choose the men of one board.

    Some boards mix sets, so that "these two look alike" is learned apart from "these two have
    one name". That is what carries over to art that the network has never seen.
    """
    armies = [_Army(rng, art, printed=printed) for _ in range(rng.choice([1, 1, 3]))]
    indices = rng.choice(12, 9 // len(armies), replace=False, p=_SHARES)
    cast = [Man(army.man(index), 1 + index) for army in armies for index in indices]
    cast = [man for man in cast if man.sprite[..., 3].sum() > 100]
    if rng.random() < 0.36 or not cast:
        stranger = art.strangers[rng.integers(len(art.strangers))]
        cast.append(Man(armies[0].warped(stranger), STRANGER))
    if printed and rng.random() < 0.45:
        amount = rng.uniform(0.2, 1)
        cast = [Man(sprites.with_heavy_ink(man.sprite, amount), man.label) for man in cast]
    if printed and rng.random() < 0.8:
        radius = rng.uniform(0.5, 4)
        cast = [Man(sprites.with_backing(man.sprite, radius), man.label) for man in cast]
    elif not printed and rng.random() < 0.2:
        offset, softness = int(rng.integers(0, 4)), rng.uniform(0.5, 3)
        cast = [Man(sprites.with_shadow(man.sprite, offset, softness), man.label) for man in cast]
    return cast
