"""The convolution over a cell and its six neighbours, and a block of two, in plain PyTorch."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

TAPS = 7
CHANNELS = 32
# How many channels a chain of stones shares.
SHARED = 8

Activation = Callable[[Tensor], Tensor]


def convolve(input: Tensor, weights: Tensor, padding: int) -> Tensor:
    """Boards go by row, column and channel. `weights` has a row for each output."""
    taps = functional.pad(weights.view(CHANNELS, TAPS, -1), (0, 0, 1, 1))
    kernel = taps.view(CHANNELS, 3, 3, -1).permute(0, 3, 1, 2)
    output = functional.conv2d(input.permute(0, 3, 1, 2), kernel, padding=padding)
    return output.permute(0, 2, 3, 1).contiguous()


def share(input: Tensor, chains: Tensor) -> Tensor:
    """Gives each stone its chain's maximum, in the first few channels."""
    own, numbers = input[..., :SHARED].flatten(1, 2), chains.flatten(1)[..., None].long()
    numbers = numbers.expand_as(own)
    peaks = own.new_zeros(len(own), 256, SHARED).scatter_reduce(1, numbers, own, "amax")
    shared = torch.where(numbers > 0, peaks.gather(1, numbers), own)
    return torch.cat([shared.unflatten(1, input.shape[1:3]), input[..., SHARED:]], 3)


def plain_block(
    input: Tensor, chains: Tensor, weights: Tensor, biases: Tensor, fire: Activation = torch.relu
) -> tuple[Tensor, Tensor]:
    """The sums of a block's two layers, from those of the layer before.

    `weights` has a matrix for each layer, and `biases` a row for each board and layer.
    """
    trunk = fire(input)
    inner = convolve(trunk, weights[0], 1) + biases[:, None, None, 0]
    outer = convolve(share(fire(inner), chains), weights[1], 1) + biases[:, None, None, 1]
    return inner, outer + trunk
