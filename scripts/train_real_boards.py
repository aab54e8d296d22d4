#!/usr/bin/env python3
"""Train the network that reads real boards. docs/real-boards.md says what it needs."""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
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
    optimizer, started, losses = network.Optimizer(model), time.monotonic(), []
    for step in range(1, arguments.steps + 1):
        lessons = zip(*(teacher.lesson() for _ in range(BATCH)))
        pictures, truth = (torch.from_numpy(np.stack(part)) for part in lessons)
        with torch.autocast("cpu", torch.bfloat16):
            output = network.run(model, pictures)
        loss = _loss(output.float(), truth)
        loss.backward()
        optimizer.step(min(step / 100, 1, (1 - step / arguments.steps) / 0.8 + 0.005))
        losses.append(loss.item())
        if step % 250 == 0 or step == arguments.steps:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step}: loss {np.mean(losses[-250:]):.4f}, {minutes:.1f} min", flush=True)
            arguments.out.write_bytes(network.export(model, SIDE))
            model.train()


if __name__ == "__main__":
    main()
