"""A look-ahead peak limiter, with one gain for all channels."""

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, LIMITER_LAG
from audible_world.support.jit.decorators import in_place
from audible_world.world.units import SAMPLE_RATE, Array

CEILING = 10 ** (-1 / 20)
_RELEASE = 1 / (0.15 * SAMPLE_RATE)


class Limiter:
    """Gives the gains that keep a signal, delayed by LIMITER_LAG frames, under the ceiling."""

    def __init__(self) -> None:
        self._allowed = np.ones(LIMITER_LAG + BLOCK_FRAMES)
        self._envelope = np.ones(LIMITER_LAG + BLOCK_FRAMES)

    def gains(self, signal: Array) -> Array:
        """Take the next (channels, frames), in whole blocks, and return the (frames,) gains for the delayed signal."""
        gains = np.ones(signal.shape[1], np.float32)
        _limit(np.abs(signal).max(axis=0), self._allowed, self._envelope, gains)
        return gains


@in_place
def _limit(peaks: Array, allowed: Array, envelope: Array, gains: Array) -> None:
    for first in range(0, len(peaks), BLOCK_FRAMES):
        total, is_idle = 0.0, True
        for frame in range(LIMITER_LAG):
            allowed[frame], envelope[frame] = allowed[BLOCK_FRAMES + frame], envelope[BLOCK_FRAMES + frame]
            total, is_idle = total + envelope[frame], is_idle and allowed[frame] == 1 and envelope[frame] > 1 - 1e-6
        for frame in range(BLOCK_FRAMES):
            allowed[LIMITER_LAG + frame] = CEILING / peaks[first + frame] if peaks[first + frame] > CEILING else 1.0
            envelope[LIMITER_LAG + frame], is_idle = 1.0, is_idle and allowed[LIMITER_LAG + frame] == 1
        # Every value of the envelope in the window is low enough for its first frame, and so is their smooth mean.
        lowest = -1
        for frame in range(0 if is_idle else BLOCK_FRAMES):
            now = LIMITER_LAG + frame
            for other in range(frame if lowest < frame else now, now + 1):
                if lowest < frame or allowed[other] <= allowed[lowest]:
                    lowest = other
            envelope[now] = min(allowed[lowest], envelope[now - 1] + (1 - envelope[now - 1]) * _RELEASE)
            gains[first + frame] = (total + envelope[now]) / (LIMITER_LAG + 1)
            total += envelope[now] - envelope[frame]
