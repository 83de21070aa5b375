"""Gradient steps on the network, and all the state that resuming needs."""

import copy
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import weights
from convolution import CHANNELS
from data import Batch
from model import Network

# The weights that play are an average over about this many steps.
AVERAGED_STEPS = 250
# The engine skips zeros, so a little accuracy is traded for more of them.
DENSITY_WEIGHT = 1.0
# Below this a pair earns nothing more, or it would pay to kill it.
DENSITY_FLOOR = 0.35
# The engine's levels end at 8, and its sums wrap at 16 (the stem's at 8). Sums past this cost.
LARGEST_SUM = 5.0
EXCESS_WEIGHT = 0.002
# The penalties and the early policies need only this many positions of a batch.
SIDE_SAMPLE = 12
# A channel whose mean sum is more deviations than this below zero is dying, and is pulled back.
DEEPEST_MEAN = 1.5
DYING_WEIGHT = 0.02
# The layers that read the whole board have large inputs, and at the full rate they kill channels.
POOLED_RATE = 0.25


def divergence(logits: Tensor, batch: Batch) -> Tensor:
    log_shares = logits.masked_fill(~batch.empty_cells(), -1e4).log_softmax(-1)
    return (torch.xlogy(batch.policy, batch.policy) - batch.policy * log_shares).sum(-1).mean(-1)


def losses(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """The policy's divergence, and the value's cross-entropy."""
    logits, value = network(batch.planes, batch.chains)
    surprise = functional.binary_cross_entropy_with_logits(2 * value, (1 + batch.value) / 2)
    return divergence(logits, batch), surprise


def density(levels: Tensor) -> Tensor:
    """A smooth stand-in for the share of channel pairs that are not zero, whatever their scale."""
    pairs = levels[..., ::2] + levels[..., 1::2]
    return (pairs.mean(1) / (pairs.square().mean(1) + 1e-4).sqrt()).clamp(DENSITY_FLOOR).mean()


def side_losses(network: Network, batch: Batch) -> Tensor:
    """What keeps the channels sparse, alive and in range, and the early policies' divergence."""
    sums = network.layers(batch.planes, batch.chains)
    layers = torch.stack(sums).flatten(1, 3)
    spread = (layers - layers.mean(1, keepdim=True)).square().mean(1).add(1e-4).sqrt()
    dying = (-layers.mean(1) / spread - DEEPEST_MEAN).relu().square().mean(1).sum()
    excess = functional.softshrink(layers, LARGEST_SUM).square().sum() / len(batch.value)
    # The early policies serve the weaker steps, and must not bend the trunk to their needs.
    pairs = zip(network.policies[:-1], sums[::2], strict=False)
    early = torch.stack([policy(trunk.detach().relu()).flatten(1) for policy, trunk in pairs])
    penalties = (
        DENSITY_WEIGHT * density(layers[:-1].relu()) + EXCESS_WEIGHT * excess + DYING_WEIGHT * dying
    )
    return penalties + divergence(early, batch).sum()


class Learner:
    def __init__(self, seed: int, device: torch.device) -> None:
        torch.manual_seed(seed)
        self.rounds = 0
        self.steps = 0
        self.device = device
        self.network = Network().to(device)
        self.average = copy.deepcopy(self.network)
        tensors = list(self.network.parameters())
        matrices = [each for each in tensors if each.ndim == 2 and len(each) > 1]
        others = [each for each in tensors if each.ndim == 1 or len(each) == 1]
        groups = [
            {"params": [each for each in matrices if each.shape[1] != 2 * CHANNELS]},
            {
                "params": [each for each in matrices if each.shape[1] == 2 * CHANNELS],
                "share": POOLED_RATE,
            },
        ]
        self.optimisers = [
            torch.optim.Muon(groups, weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=0.0),
        ]

    @property
    def rate(self) -> float:
        """The learning rate. The optimisers hold it, so it is part of a checkpoint."""
        return self.optimisers[0].param_groups[0]["lr"]

    @rate.setter
    def rate(self, rate: float) -> None:
        for optimiser in self.optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * group.get("share", 1)

    def step(self, batch: Batch) -> tuple[float, float]:
        """Learns from a batch, and returns its policy and value losses."""
        batch = batch.to(self.device)
        policy, value = losses(self.network, batch)
        side = side_losses(self.network, batch.first(SIDE_SAMPLE))
        self.network.zero_grad()
        torch.autograd.backward(policy + 1.5 * value + side)
        for optimiser in self.optimisers:
            optimiser.step()
        weights.limit(self.network)
        self.steps += 1
        share = max(1 / AVERAGED_STEPS, 8 / (self.steps + 8))
        with torch.no_grad():
            for mean, now in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(now, share)
        return policy.item(), value.item()

    def start_from(self, file: bytes, rounds: int) -> None:
        """Goes on from a weights file, as if after some rounds."""
        state = weights.from_bytes(file).state_dict()
        for network in (self.network, self.average):
            network.load_state_dict(state)
        self.rounds, self.steps = rounds, 8 * AVERAGED_STEPS

    def save(self, path: Path) -> None:
        parts = [part.state_dict() for part in self._parts()]
        # Renamed into place, so that a run stopped at any moment can be resumed.
        torch.save((self.rounds, self.steps, parts), path.with_suffix(".new"))
        path.with_suffix(".new").replace(path)

    def load(self, path: Path) -> None:
        self.rounds, self.steps, parts = torch.load(path, map_location="cpu")
        for part, state in zip(self._parts(), parts, strict=True):
            part.load_state_dict(state)

    def _parts(self) -> list[Network | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimisers]
