"""A stack of convolutions, its training, and the file that network.rs reads."""

import struct
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from vision.pixels import Array

# Channels, kernel, stride and padding.
Layer = tuple[int, int, int, int]


def build(layers: Sequence[Layer], outputs: int) -> nn.Sequential:
    """Return a network from a tile of three channels to `outputs` numbers."""
    parts: list[nn.Module] = []
    before = 3
    for channels, kernel, stride, padding in layers:
        parts.append(nn.Conv2d(before, channels, kernel, stride, padding, bias=False))
        parts += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    parts.append(nn.Conv2d(before, outputs, 1))
    return nn.Sequential(*parts).to(memory_format=torch.channels_last)


def run(network: nn.Sequential, tiles: Tensor) -> Tensor:
    """Apply a network to tiles that have their channels last, as the result has."""
    return network(tiles.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).flatten(1)


class Optimizer:
    """Muon for the hidden kernels, which learns more from each tile, and Adam for the rest."""

    def __init__(self, network: nn.Sequential) -> None:
        """Divide the parameters."""
        kernels = [part.weight for part in network if isinstance(part, nn.Conv2d)][1:-1]
        self.kernels = [(kernel, torch.zeros_like(kernel)) for kernel in kernels]
        rest = [one for one in network.parameters() if all(one is not k for k in kernels)]
        self.adam = torch.optim.AdamW(rest, weight_decay=0.01, fused=True)

    def step(self, pace: float) -> None:
        """Follow the gradients, at `pace` times the highest learning rate, and clear them."""
        self.adam.param_groups[0]["lr"] = 3e-3 * pace
        self.adam.step()
        self.adam.zero_grad()
        with torch.no_grad():
            for kernel, momentum in self.kernels:
                momentum.lerp_(kernel.grad, 0.05)
                update = _orthogonal(kernel.grad.lerp(momentum, 0.95).flatten(1))
                kernel.mul_(1 - 2.5e-4 * pace).sub_(update.view(kernel.shape), alpha=0.01 * pace)
                kernel.grad = None


def train(
    network: nn.Sequential, losses: Iterator[Tensor], steps: int, out: Path, tile: int
) -> None:
    """Take a step for each loss, computed when asked for, and save the network as it learns."""
    optimizer, started, seen = Optimizer(network), time.monotonic(), []
    for step, loss in enumerate(losses, 1):
        loss.backward()
        optimizer.step(min(step / 100, 1, (1 - step / steps) / 0.8 + 0.005))
        seen.append(loss.item())
        if step % 250 == 0 or step == steps:
            minutes = (time.monotonic() - started) / 60
            print(f"step {step}: loss {np.mean(seen[-250:]):.4f}, {minutes:.1f} min", flush=True)
            out.write_bytes(export(network, tile))
            network.train()


def _orthogonal(matrix: Tensor) -> Tensor:
    """Bring all singular values near 1, by Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def export(network: nn.Sequential, tile: int) -> bytes:
    """Return the network with 8-bit weights, and last its answer to `probe`."""
    parts, folded = list(network.eval()), []
    for part, following in zip(parts, parts[1:]):
        if isinstance(following, nn.BatchNorm2d):
            folded += [nn.utils.fuse_conv_bn_eval(part, following), nn.ReLU()]
    folded.append(nn.Conv2d(parts[-1].in_channels, parts[-1].out_channels, 1))
    folded[-1].load_state_dict(parts[-1].state_dict())
    data = bytes([len(folded[::2])])
    with torch.no_grad():
        for layer in folded[::2]:
            scale = layer.weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / 127
            whole = (layer.weight / scale).round()
            layer.weight.copy_(whole * scale)
            shape = (layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0])
            data += struct.pack("4B", *shape) + _floats(scale) + _floats(layer.bias)
            data += whole.permute(2, 3, 1, 0).to(torch.int8).numpy().tobytes()
        return data + _floats(run(nn.Sequential(*folded), torch.from_numpy(probe(tile))))


def probe(tile: int) -> Array:
    """Return the input by which a test compares the two implementations."""
    pattern = np.arange(tile * tile * 3) * 7 % 61 / 30 - 1
    return pattern.astype(np.float32).reshape(1, tile, tile, 3)


def _floats(values: Tensor) -> bytes:
    return bytes(values.numpy().astype("<f4").tobytes())
