"""A block by `src/lib.rs`, which skips zeros. On a CPU it is much quicker than PyTorch's layers."""

import ctypes
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from convolution import CHANNELS, TAPS, plain_block


class Boards(ctypes.Structure):
    """The struct of that name in `src/lib.rs`."""

    _fields_ = (
        ("shape", ctypes.c_size_t * 3),
        ("threads", ctypes.c_size_t),
        ("tensors", ctypes.c_void_p * 2),
    )


class SparseBlock(torch.autograd.Function):
    """The same as `plain_block`."""

    library: ctypes.CDLL

    @classmethod
    def load(cls, folder: Path) -> None:
        """Loads the kernel, and checks its results and gradients against PyTorch's."""
        paths = [folder / f"libhex_learning.{ending}" for ending in ("so", "dylib")]
        cls.library = ctypes.CDLL(str(next(filter(Path.exists, paths), paths[0])))
        shapes = [(3, 4, 6, CHANNELS), (2, CHANNELS, TAPS * CHANNELS), (3, 2, CHANNELS)]
        # Seeded, since a sum that is zero but for rounding would fail the check.
        generator = torch.Generator().manual_seed(1)
        leaves = [(torch.randn(each, generator=generator) / 8).requires_grad_() for each in shapes]
        chains = torch.randint(4, shapes[0][:3], dtype=torch.uint8, generator=generator)
        slopes = [torch.randn(shapes[0], generator=generator) for _ in range(2)]
        for first in range(2):
            sums = [block(leaves[0], chains, *leaves[1:]) for block in (cls.apply, plain_block)]
            results = [
                (*each, *torch.autograd.grad(each[first:], leaves, slopes[first:])) for each in sums
            ]
            torch.testing.assert_close(*results, rtol=1e-4, atol=1e-4)

    @classmethod
    def call(cls, name: str, input: Tensor, chains: Tensor, *others: Tensor | None) -> None:
        assert chains.is_contiguous() and chains.shape == input.shape[:3]
        for each in (input, *others):
            assert each is None or (
                each.dtype == torch.float32 and each.is_contiguous() and each.data_ptr() % 64 == 0
            )
        boards = Boards(
            tuple(input.shape[:3]), torch.get_num_threads(), (input.data_ptr(), chains.data_ptr())
        )
        addresses = [ctypes.c_void_p(None if each is None else each.data_ptr()) for each in others]
        cls.library[name](ctypes.byref(boards), *addresses)

    @staticmethod
    def forward(
        context: Any,  # noqa: ANN401 (PyTorch gives it no usable type)
        input: Tensor,
        chains: Tensor,
        weights: Tensor,
        biases: Tensor,
    ) -> tuple[Tensor, Tensor]:
        inner, outer = torch.empty_like(input), torch.empty_like(input)
        fans = weights.view(2, CHANNELS, TAPS, CHANNELS).transpose(1, 3).contiguous()
        SparseBlock.call("forward", input, chains, fans, biases, inner, outer)
        context.save_for_backward(input, chains, fans, inner)
        context.set_materialize_grads(False)
        return inner, outer

    @staticmethod
    def backward(
        context: Any,  # noqa: ANN401
        by_inner: Tensor | None,
        by_outer: Tensor,
    ) -> tuple[Tensor, None, Tensor, Tensor]:
        input, chains, fans, inner = context.saved_tensors
        slopes = (None if by_inner is None else by_inner.contiguous(), by_outer.contiguous())
        by_input, by_fans = torch.empty_like(input), torch.zeros_like(fans)
        by_biases = input.new_empty(len(input), 2, CHANNELS)
        results = (by_input, by_biases, by_fans)
        SparseBlock.call("backward", input, chains, fans, inner, *slopes, *results)
        return by_input, None, by_fans.transpose(1, 3).flatten(2), by_biases
