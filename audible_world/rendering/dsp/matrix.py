"""Mixing signals by a sparse matrix. Unlike BLAS, it starts no threads, and its rounding is always the same."""

from typing import Any

from audible_world.support.jit.decorators import inlined
from audible_world.support.jit.simd import LANES, load, splat
from audible_world.world.units import Array

OUTPUTS = 4
"""The mixes that are made at once. With sixteen frames of each, their sums fill half of the registers."""


@inlined
def four_mixes(signals: Array, frame: int, inputs: Array, gains: Array, first: int, last: int) -> Any:
    """Return four mixes of sixteen frames, each as two sets of lanes.

    Each entry from `first` up to `last` names a row of `signals` in `inputs`, and has its four `gains`.
    """
    a0 = a1 = b0 = b1 = c0 = c1 = d0 = d1 = splat(0)
    for entry in range(max(first, 0), last):  # an index that cannot be negative needs no check
        x0, x1 = load(signals, (inputs[entry], frame)), load(signals, (inputs[entry], frame + LANES))
        a, b, c, d = splat(gains[entry, 0]), splat(gains[entry, 1]), splat(gains[entry, 2]), splat(gains[entry, 3])
        a0, a1, b0, b1 = a0 + a * x0, a1 + a * x1, b0 + b * x0, b1 + b * x1
        c0, c1, d0, d1 = c0 + c * x0, c1 + c * x1, d0 + d * x0, d1 + d * x1
    return (a0, a1), (b0, b1), (c0, c1), (d0, d1)
