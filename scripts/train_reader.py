#!/usr/bin/env python3
"""Train one of the picture reader's networks. docs/pictures.md says what it needs."""

import argparse
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from vision import art, labels, men, network, tiles
from vision.pixels import Array

LOOK = 23


def _labels_loss(output: Tensor, classes: Tensor) -> Tensor:
    """Name the label at each place. Most places have none, and count for little."""
    weights = torch.tensor([0.08] + [1.0] * (labels.OUTPUTS - 1))
    places = output.view(-1, labels.OUTPUTS)
    return functional.cross_entropy(places, classes.flatten(), weights, ignore_index=-1)


def _men_loss(output: Tensor, classes: Tensor, looks: Tensor) -> Tensor:
    """Name each man, and tell for each two on a board whether they are the same sprite."""
    naming = functional.cross_entropy(output[:, : men.CLASSES], classes.flatten())
    look = functional.normalize(output[:, men.CLASSES :], dim=1).view(*looks.shape, LOOK)
    odds = (look @ look.transpose(1, 2) - 0.75) * 24
    pairs = torch.triu((looks[:, :, None] >= 0) & (looks[:, None] >= 0), diagonal=1)
    same = (looks[:, :, None] == looks[:, None]).float()
    pairing = functional.binary_cross_entropy_with_logits(odds, same, pairs * (1 + 2 * same))
    return naming + 4 * pairing


@dataclass
class Course:
    """A network and what it learns from."""

    layers: Sequence[network.Layer]
    outputs: int
    lesson: Callable[[Generator, art.Art], tuple[Array, ...]]
    variation: Callable[..., tuple[Array, ...]]
    loss: Callable[..., Tensor]
    steps: int


_MEN = [(24, 4, 2, 1), (48, 3, 2, 1), (48, 3, 1, 1), (80, 3, 2, 1), (80, 3, 1, 1), (96, 3, 1, 0)]
_LABELS = [(16, 4, 2, 1), (32, 3, 2, 1), (48, 3, 1, 1), (48, 1, 1, 0)]
COURSES = {
    "men": Course(
        [*_MEN, (128, 3, 1, 0)], men.CLASSES + LOOK, men.lesson, men.variation, _men_loss, 21_000
    ),
    "labels": Course(_LABELS, labels.OUTPUTS, labels.lesson, labels.variation, _labels_loss, 2500),
}
# Drawing a board takes as long as learning from it, so each comes back about three times, varied.
NEW_BOARDS, OLD_BOARDS, BOARDS_KEPT = 2, 6, 1500


@dataclass
class _Lessons(torch.utils.data.IterableDataset):  # type: ignore[misc]
    """The boards of each step, which follow from the seed."""

    course: Course
    art: art.Art
    seed: int
    steps: int

    def __iter__(self) -> Iterator[list[Array]]:
        rng = np.random.default_rng(self.seed)
        kept: deque[tuple[Array, ...]] = deque(maxlen=BOARDS_KEPT)
        for _ in range(self.steps):
            boards = [self.course.lesson(rng, self.art) for _ in range(NEW_BOARDS)]
            kept.extend(boards)
            for index in rng.integers(len(kept), size=OLD_BOARDS):
                boards.append(self.course.variation(rng, *kept[index]))
            yield [np.stack(part) for part in zip(*boards)]


def train(lessons: _Lessons, out: Path) -> None:
    """Train, and write the network now and then and at the end."""
    torch.manual_seed(lessons.seed)
    model = network.build(lessons.course.layers, lessons.course.outputs)
    loader = torch.utils.data.DataLoader(lessons, None, num_workers=1, prefetch_factor=32)
    losses = (
        lessons.course.loss(network.run(model, pictures.flatten(0, 1)), *truth)
        for pictures, *truth in loader
    )
    network.train(model, losses, lessons.steps, out, tiles.TILE)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("pieces", type=Path, help="a folder of piece sets, each wK to bP")
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    course = COURSES[arguments.network]
    steps = arguments.steps or course.steps
    train(_Lessons(course, art.load(arguments.pieces), arguments.seed, steps), arguments.out)


if __name__ == "__main__":
    main()
