"""Gives each source a tail of its own, although all are convolved with the same noise.

A source is sent to each burst with a random sign, through a cascade of Schroeder all-pass filters with random delays.
Neither changes its level in any band. The filters make the tail about 5 ms later.
"""

from typing import NamedTuple

import numpy as np

from audible_world.rendering.state import SEGMENT_COUNT
from audible_world.support.cache import key_of
from audible_world.support.jit.decorators import subroutine
from audible_world.support.jit.simd import LANES, load, on_stack, splat, store
from audible_world.world.units import Array

_SECTIONS = 4
_DELAY_FRAMES = (24, 96)
_FEEDBACK = 0.6


class Decorrelator(NamedTuple):
    signs: Array
    """(SEGMENT_COUNT,)."""
    delays: Array
    """In frames, for each section."""
    history: Array
    """The filters' state."""


def decorrelator(source_id: str) -> Decorrelator:
    rng = np.random.default_rng(int(key_of(source_id), 16))
    signs, delays = rng.choice([-1.0, 1.0], SEGMENT_COUNT), rng.integers(*_DELAY_FRAMES, _SECTIONS)
    return Decorrelator(signs, delays, np.zeros((_SECTIONS, _DELAY_FRAMES[1]), np.float32))


@subroutine
def all_pass(signal: Array, delays: Array, history: Array) -> None:
    """Filter a float32 signal in place. Its length is a multiple of eight."""
    held, feedback = history.shape[1], splat(_FEEDBACK)
    lines = on_stack((_SECTIONS, held + len(signal)), np.float32)
    for section in range(_SECTIONS):
        for frame in range(0, held, LANES):
            store(lines, (section, frame), load(history, (section, frame)))
    for frame in range(0, len(signal), LANES):
        value = load(signal, (frame,))
        for section in range(_SECTIONS):
            delayed = load(lines, (section, held + frame - delays[section]))
            fed = value + feedback * delayed
            store(lines, (section, held + frame), fed)
            value = delayed - feedback * fed
        store(signal, (frame,), value)
    for section in range(_SECTIONS):
        for frame in range(held):
            last = lines[section, len(signal) + frame]
            history[section, frame] = last if abs(last) > 1e-12 else 0  # subnormal numbers are slow
