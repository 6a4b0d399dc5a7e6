"""What the sounds stage hands back, and what its backends have in common."""

from dataclasses import dataclass, field

import numpy as np

from audible_world.world.errors import number
from audible_world.world.units import SAMPLE_RATE, Array

SHORTEST_S, LONGEST_S = 0.01, 3600.0
_PEAK, _RMS = 0.89, 0.1  # −1 and −20 dB of full scale


@dataclass(frozen=True, eq=False)
class Sound:
    """A dry sound whose end joins its start."""

    samples: Array = field(repr=False)
    """float32 at 48 kHz: (frames,) or (frames, channels)."""
    credit: str | None = None
    """Where a recording came from. A synthesised sound has none."""


@dataclass(frozen=True)
class Wish:
    """The arguments of our backends' `make`."""

    label: str
    prompt: str
    seed: int
    duration_s: float | None = None


def frame_count(duration_s: float) -> int:
    """Return the frames in an asked duration, or refuse it."""
    return round(number("duration", duration_s, SHORTEST_S, LONGEST_S) * SAMPLE_RATE)


def rms(samples: Array) -> float:
    flat = samples.reshape(-1)
    return float(np.sqrt(np.einsum("i,i->", flat, flat, dtype=np.float64) / flat.size))


def levelled(samples: Array) -> Array:
    """Return float32 samples at an RMS of −20 dB of full scale, or lower if the peak would pass −1 dB."""
    peak = max(float(samples.max()), -float(samples.min()))
    gain = min(_PEAK / peak, _RMS / rms(samples)) if peak else 1.0
    return np.asarray(samples * gain, np.float32)
