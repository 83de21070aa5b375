"""The network in PyTorch. `engine/src/network` runs the same one in whole numbers."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 20
CHANNELS = 32
BLOCKS = 5
WEIGHT_UNIT = 2048
HEADER = b"HEXN" + bytes([1, BLOCKS])


class HexConvolution(nn.Linear):
    """Kept as a matrix, which is the shape that Muon and the weights file want."""

    def __init__(self, inputs: int, padding: int) -> None:
        super().__init__(7 * inputs, CHANNELS)
        self.padding = padding

    def forward(self, input: Tensor) -> Tensor:
        taps = functional.pad(self.weight.view(CHANNELS, 7, -1), (0, 0, 1, 1))
        kernel = taps.view(CHANNELS, 3, 3, -1).permute(0, 3, 1, 2)
        return functional.conv2d(input, kernel, self.bias, padding=self.padding)


def pooled(trunk: Tensor) -> Tensor:
    """Each channel's mean over the board, then each channel's maximum."""
    peaks = functional.max_pool2d(trunk, trunk.shape[2:])
    return torch.cat([trunk.mean((2, 3)), peaks.flatten(1)], 1)


class Block(nn.Module):
    def __init__(self, with_overview: bool) -> None:
        super().__init__()
        self.overview = nn.Linear(2 * CHANNELS, CHANNELS) if with_overview else None
        self.first = HexConvolution(CHANNELS, 1)
        self.second = HexConvolution(CHANNELS, 1)

    def inner(self, trunk: Tensor) -> Tensor:
        """The middle layer, before what is negative is zeroed."""
        inner: Tensor = self.first(trunk)
        if self.overview is not None:
            inner = inner.add_(self.overview(pooled(trunk))[:, :, None, None])
        return inner

    def forward(self, trunk: Tensor) -> Tensor:
        change: Tensor = self.second(self.inner(trunk).relu_())
        return change.add_(trunk).relu_()

    def restart(self, channels: Tensor, weights: Tensor) -> None:
        """Gives some middle channels new inputs and no outputs, so that the result is unchanged."""
        self.first.weight[channels] = weights[channels]
        self.second.weight.view(CHANNELS, 7, -1)[:, :, channels] = 0
        if self.overview is not None:
            self.overview.weight[channels] = 0
            self.overview.bias[channels] = 0


class Network(nn.Module):
    """The layers are declared in the order that the weights file holds them."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = HexConvolution(PLANES, 0)
        self.blocks = nn.ModuleList(Block(index % 2 == 1) for index in range(BLOCKS))
        self.policies = nn.ModuleList(nn.Linear(CHANNELS, 1) for _ in range(BLOCKS + 1))
        self.hidden = nn.Linear(2 * CHANNELS, CHANNELS)
        self.value = nn.Linear(CHANNELS, 1)

    def trunks(self, planes: Tensor) -> list[Tensor]:
        """The activations after the stem and after each block."""
        trunks = [self.stem(planes).relu_()]
        for block in self.blocks:
            trunks.append(block(trunks[-1]))
        return trunks

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        return self.heads(self.trunks(planes))

    def heads(self, trunks: list[Tensor]) -> tuple[Tensor, Tensor]:
        """Each cell's logit at each depth, and the value before its tanh."""
        # The early policies serve the weaker steps, and must not bend the trunk to their needs.
        seen = [trunk.detach() for trunk in trunks[:-1]] + trunks[-1:]
        logits = [
            policy(trunk.permute(0, 2, 3, 1)).flatten(1)
            for policy, trunk in zip(self.policies, seen, strict=True)
        ]
        value = self.value(self.hidden(pooled(trunks[-1])).relu())
        return torch.stack(logits), value.squeeze(1)

    def to_bytes(self) -> bytes:
        """The weights file."""
        numbers = torch.cat([weights.detach().t().flatten() for weights in self.parameters()])
        whole = (numbers * WEIGHT_UNIT).round().clamp(-32767, 32767)
        return HEADER + whole.numpy().astype("<i2").tobytes()

    def load_bytes(self, file: bytes) -> None:
        """Takes the weights of a file, as rounded there."""
        if not file.startswith(HEADER) or len(file) != len(self.to_bytes()):
            raise SystemExit("the weights are not those of this network")
        numbers = torch.from_numpy(np.frombuffer(file, "<i2", offset=len(HEADER)) / WEIGHT_UNIT)
        parts = numbers.split([weights.numel() for weights in self.parameters()])
        for weights, part in zip(self.parameters(), parts, strict=True):
            weights.data.copy_(part.view(weights.t().shape).t())
