#!/usr/bin/env python3
"""Train the network that reads real boards. docs/real-boards.md says what it needs."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from vision import art, meshes, network
from vision.real_boards import OUTPUTS, SIDE, UNKNOWN, Teacher

# From 24 pixels a square to three cells, and then to one.
LAYERS = [(16, 4, 2, 1), (32, 4, 2, 1), (48, 4, 2, 1), (56, 3, 1, 1), (64, 3, 1, 1)]
LAYERS += [(96, 3, 3, 0), (80, 3, 1, 1), (80, 3, 1, 1), (64, 3, 1, 1)]
BATCH = 6


def _loss(output: Tensor, truth: Tensor) -> Tensor:
    cells, truth = output.view(-1, OUTPUTS), truth.view(-1, 3)
    loss = functional.cross_entropy(
        cells[:, :3], truth[:, 0], ignore_index=UNKNOWN, reduction="sum"
    )
    answers = truth[:, 1:]
    others = functional.binary_cross_entropy_with_logits(
        cells[:, 3:], answers.clamp(min=0).float(), (answers != UNKNOWN) * 0.3, reduction="sum"
    )
    return (loss + others) / (BATCH * 64)


def _batch_loss(model: nn.Sequential, teacher: Teacher) -> Tensor:
    lessons = zip(*(teacher.lesson() for _ in range(BATCH)))
    pictures, truth = (torch.from_numpy(np.stack(part)) for part in lessons)
    with torch.autocast("cpu", torch.bfloat16):
        output = network.run(model, pictures)
    return _loss(output.float(), truth)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="has meshes/, photos/train/ and pieces/")
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=13_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    cv2.setNumThreads(0)
    rng, corpus = np.random.default_rng(arguments.seed), arguments.corpus
    sets = meshes.for_training(rng, corpus / "meshes")
    teacher = Teacher(rng, sets, corpus / "photos/train", art.load(corpus / "pieces"))
    model = network.build(LAYERS, OUTPUTS)
    losses = (_batch_loss(model, teacher) for _ in range(arguments.steps))
    network.train(model, losses, arguments.steps, arguments.out, SIDE)


if __name__ == "__main__":
    main()
