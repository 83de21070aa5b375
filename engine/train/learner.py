"""Gradient steps on the network, and all the state that resuming needs."""

import copy
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from data import Batch
from model import Network

# The weights that play are an average over about this many steps.
AVERAGED_STEPS = 250


def losses(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    """The policy's divergence from its target at each depth, and the value's cross-entropy."""
    logits, value = network(batch.planes)
    log_shares = logits.masked_fill(~batch.empty_cells(), -1e4).log_softmax(2)
    divergence = torch.xlogy(batch.policy, batch.policy) - batch.policy * log_shares
    surprise = functional.binary_cross_entropy_with_logits(2 * value, (1 + batch.value) / 2)
    return divergence.sum(2).mean(1), surprise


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
        policies, value = losses(self.network, batch)
        self.network.zero_grad()
        torch.autograd.backward(policies.sum() + 1.5 * value)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.steps += 1
        share = max(1 / AVERAGED_STEPS, 8 / (self.steps + 8))
        with torch.no_grad():
            for mean, now in zip(self.average.parameters(), self.network.parameters(), strict=True):
                mean.lerp_(now, share)
        return policies[-1].item(), value.item()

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
