"""Gradient steps on the network, and all the state that resuming needs."""

import copy
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from data import Batch
from model import Block, Network

# The weights that play are an average over about this many steps.
AVERAGED_STEPS = 250
# The engine skips zeros, so a little accuracy is traded for more of them.
DENSITY_WEIGHT = 0.5
# Below this a pair earns nothing more, or it would pay to kill it.
DENSITY_FLOOR = 0.42
DENSITY_SAMPLE = 16
# A channel that fires in fewer cells than this is dead, and starts again at the second share.
DEAD_SHARE = 0.002
REVIVED_SHARE = 0.15


def density(trunks: list[Tensor]) -> Tensor:
    """A smooth stand-in for the share of channel pairs that are not zero, whatever their scale."""
    sample = torch.stack([trunk[:DENSITY_SAMPLE].permute(0, 2, 3, 1) for trunk in trunks])
    pairs = sample.flatten(1, 3).unflatten(2, (-1, 2)).sum(3)
    return (pairs.mean(1) / (pairs.square().mean(1) + 1e-4).sqrt()).clamp(DENSITY_FLOOR).mean()


def losses(network: Network, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """The policy's divergence at each depth, the value's cross-entropy, and the trunk's density."""
    trunks = network.trunks(batch.planes)
    logits, value = network.heads(trunks)
    log_shares = logits.masked_fill(~batch.empty_cells(), -1e4).log_softmax(2)
    divergence = torch.xlogy(batch.policy, batch.policy) - batch.policy * log_shares
    surprise = functional.binary_cross_entropy_with_logits(2 * value, (1 + batch.value) / 2)
    return divergence.sum(2).mean(1), surprise, density(trunks[:-1])


def revive_block(block: Block, mean: Block, trunk: Tensor) -> None:
    """`mean` is the block's moving average, and `trunk` a sample of its input."""
    dead = (block.inner(trunk) > 0).float().mean((0, 2, 3)) < DEAD_SHARE
    if dead.any():
        block.restart(dead, 0.04 * torch.randn_like(block.first.weight))
        levels = block.inner(trunk).transpose(0, 1).flatten(1)[dead]
        block.first.bias[dead] -= levels.quantile(1 - REVIVED_SHARE, 1)
        mean.restart(dead, block.first.weight)
        mean.first.bias[dead] = block.first.bias[dead]
    # The trunk's channels carry too much to be drawn again, so they are only lifted.
    levels = (block.second(block.inner(trunk).relu()) + trunk).transpose(0, 1).flatten(1)
    lift = -levels.quantile(1 - 5 * DEAD_SHARE, 1)
    block.second.bias += lift * ((levels > 0).float().mean(1) < DEAD_SHARE)


class Learner:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.rounds = 0
        self.steps = 0
        self.network = Network()
        self.average = copy.deepcopy(self.network)
        weights = list(self.network.parameters())
        matrices = [each for each in weights if each.ndim == 2 and len(each) > 1]
        others = [each for each in weights if each.ndim == 1 or len(each) == 1]
        self.optimisers = [
            torch.optim.Muon(matrices, weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=0.0),
        ]

    def step(self, batch: Batch, rate: float) -> tuple[float, float]:
        """Learns from a batch, and returns its policy and value losses."""
        policies, value, dense = losses(self.network, batch)
        self.network.zero_grad()
        torch.autograd.backward(policies.sum() + 1.5 * value + DENSITY_WEIGHT * dense)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.steps += 1
        share = max(1 / AVERAGED_STEPS, 8 / (self.steps + 8))
        with torch.no_grad():
            for mean, now in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(now, share)
        return policies[-1].item(), value.item()

    def revive(self, batch: Batch) -> None:
        """Brings back each block's dead channels, which no gradient can reach."""
        with torch.no_grad():
            trunks = self.network.trunks(batch.planes)
            for block, mean, trunk in zip(
                self.network.blocks, self.average.blocks, trunks[:-1], strict=True
            ):
                assert isinstance(block, Block) and isinstance(mean, Block)
                revive_block(block, mean, trunk)

    def start_from(self, weights: bytes, rounds: int) -> None:
        """Goes on from a weights file, as if after some rounds."""
        for network in (self.network, self.average):
            network.load_bytes(weights)
        self.rounds, self.steps = rounds, 8 * AVERAGED_STEPS

    def save(self, path: Path) -> None:
        parts = [part.state_dict() for part in self._parts()]
        # Renamed into place, so that a run stopped at any moment can be resumed.
        torch.save((self.rounds, self.steps, parts), path.with_suffix(".new"))
        path.with_suffix(".new").replace(path)

    def load(self, path: Path) -> None:
        self.rounds, self.steps, parts = torch.load(path)
        for part, state in zip(self._parts(), parts, strict=True):
            part.load_state_dict(state)

    def _parts(self) -> list[Network | torch.optim.Optimizer]:
        return [self.network, self.average, *self.optimisers]
