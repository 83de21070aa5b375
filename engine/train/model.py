"""The network in PyTorch. `engine/src/network` runs the same one in whole numbers.

Out of training mode it rounds its levels as the engine does, and uses PyTorch's convolution alone.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from convolution import CHANNELS, TAPS, convolve, plain_block
from kernel import SparseBlock

PLANES = 20
BLOCKS = 9
LEVEL_UNIT = 32
BIAS_UNIT = 2048


class Convolution(nn.Linear):
    """Kept as a matrix, which is the shape that Muon and the weights file want."""

    def __init__(self, inputs: int, unit: int) -> None:
        super().__init__(TAPS * inputs, CHANNELS)
        # What a weight of 1 is in the engine. No weight may be much larger.
        self.unit = unit


def rounded_levels(sums: Tensor) -> Tensor:
    return (sums * LEVEL_UNIT + 0.5).floor().clamp(0, 255) / LEVEL_UNIT


def rounded_biases(biases: Tensor) -> Tensor:
    half = 0.5 / LEVEL_UNIT
    return ((biases + half) * BIAS_UNIT).trunc() / BIAS_UNIT - half


def fired(sums: Tensor, training: bool) -> Tensor:
    return sums.relu() if training else rounded_levels(sums)


def pooled(trunk: Tensor) -> Tensor:
    """Each channel's mean over the board, then each channel's maximum."""
    peaks = functional.max_pool2d(trunk.permute(0, 3, 1, 2), trunk.shape[1:3])
    return torch.cat([trunk.sum((1, 2)) / trunk[0, ..., 0].numel(), peaks.flatten(1)], 1)


class Block(nn.Module):
    def __init__(self, with_overview: bool) -> None:
        super().__init__()
        self.overview = nn.Linear(2 * CHANNELS, CHANNELS) if with_overview else None
        self.first = Convolution(CHANNELS, 64)
        self.second = Convolution(CHANNELS, 64)

    def forward(self, sums: Tensor, chains: Tensor) -> tuple[Tensor, Tensor]:
        """The sums of both layers, from those of the layer before."""
        first, second = (layer.bias.expand(len(sums), -1) for layer in (self.first, self.second))
        if self.overview is not None:
            first = first + self.overview(pooled(fired(sums, self.training)))
        weights = torch.stack([self.first.weight, self.second.weight])
        biases = torch.stack([first, second], 1)
        if not self.training:
            return plain_block(sums, chains, weights, rounded_biases(biases), rounded_levels)
        return (SparseBlock.apply if sums.is_cpu else plain_block)(sums, chains, weights, biases)


class Network(nn.Module):
    """The layers are declared in the order that the weights file holds them."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = Convolution(PLANES, 128)
        self.blocks = nn.ModuleList(Block(index % 2 == 1) for index in range(BLOCKS))
        self.policies = nn.ModuleList(nn.Linear(CHANNELS, 1) for _ in range(BLOCKS + 1))
        self.hidden = nn.Linear(2 * CHANNELS, CHANNELS)
        self.value = nn.Linear(CHANNELS, 1)

    def layers(self, planes: Tensor, chains: Tensor) -> list[Tensor]:
        """Every convolution's sums. Those of the trunk have the even places."""
        sums = [convolve(planes, self.stem.weight, 0).add_(self.stem.bias)]
        for block in self.blocks:
            sums += block(sums[-1], chains)
        return sums

    def forward(self, planes: Tensor, chains: Tensor) -> tuple[Tensor, Tensor]:
        """Each cell's logit, and the value before its tanh."""
        trunk = fired(self.layers(planes, chains)[-1], self.training)
        value = self.value(self.hidden(pooled(trunk)).relu())
        return self.policies[-1](trunk).flatten(1), value.squeeze(1)
