"""The mono signals that voices read: a recording that runs for ever, or one that follows a schedule of plays."""

import itertools
import math
from dataclasses import dataclass, field

import numpy as np

from audible_world.rendering.dsp.delay import FINE_SINC, MARGIN, resample
from audible_world.rendering.dsp.plays import NEVER, Play, Schedule
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.simd import LANES
from audible_world.world.units import Array

_serials = itertools.count()
_AS_IT_IS = np.ones(1, np.float32)


@dataclass(frozen=True, eq=False)
class DecorrelatedCopy:
    """A mono signal over all time. At t = 0 it is `offset` frames into `samples`."""

    samples: Array
    """float32 (frames, channels)."""
    weights: Array
    """float32 (channels,): how they are mixed."""
    loop: bool
    offset: int
    serial: int = field(default_factory=_serials.__next__)

    def read(self, first_frame: int, out: Array) -> None:
        """Fill `out` with the signal from `first_frame` on."""
        read_copy(self.samples, self.weights, self.loop, first_frame + self.offset, out)

    def fields(self, first_frame: int, last_frame: int) -> tuple[Array, Array, bool, int]:
        """Return the arguments with which `read_copy` gives the signal between these frames."""
        return self.samples, self.weights, self.loop, self.offset


@dataclass(frozen=True, eq=False, kw_only=True)
class ScheduledCopy(DecorrelatedCopy):
    """The sum of a schedule's plays. Each starts `offset` frames into its take, and `samples` is the first take."""

    takes: tuple[Array, ...]
    schedule: Schedule
    fade_frames: int
    stop_frame: int = NEVER

    def read(self, first_frame: int, out: Array) -> None:
        out[:] = 0
        for play in self.schedule.between(first_frame, first_frame + len(out)):
            first, last = max(play.onset, first_frame), min(play.end, first_frame + len(out))
            played = self._played(play, first, last - first)
            if self.loop and first < play.onset + self.fade_frames:
                played *= self._fade(np.arange(first, last) - play.onset)
            if last > self.stop_frame - self.fade_frames:
                played *= self._fade(self.stop_frame - np.arange(first, last))
            out[first - first_frame : last - first_frame] += played

    def fields(self, first_frame: int, last_frame: int) -> tuple[Array, Array, bool, int]:
        self.read(first_frame, signal := np.empty(last_frame - first_frame, np.float32))
        return signal.reshape(-1, 1), _AS_IT_IS, False, -first_frame

    def _played(self, play: Play, first: int, frames: int) -> Array:
        start = self.offset + (first - (play.onset if play.onset > -NEVER else 0)) * play.rate
        weights = self.weights * np.float32(play.gain)
        return read_at_rate(self.takes[play.take], weights, self.loop, start, play.rate, frames)

    def _fade(self, frames: Array) -> Array:
        return np.square(np.sin(np.pi / 2 * np.minimum(frames / self.fade_frames, 1))).astype(np.float32)


def read_at_rate(samples: Array, weights: Array, loop: bool, start: float, rate: float, frames: int) -> Array:
    """Return `frames` of a mix of the samples' channels, from position `start` on, at `rate` times their speed."""
    if rate == 1:
        read_copy(samples, weights, loop, round(start), out := np.empty(frames, np.float32))
        return out
    out, first = np.empty(-(-frames // LANES) * LANES, np.float32), math.floor(start) - MARGIN
    read_copy(samples, weights, loop, first, stretch := np.empty(int(len(out) * rate) + 2 * MARGIN + 3, np.float32))
    resample(stretch, start - first, start - first + len(out) * rate, FINE_SINC, out)
    return out[:frames]


@in_place
def read_copy(samples: Array, weights: Array, loop: bool, first: int, out: Array) -> None:
    for frame in range(0 if loop and len(weights) == 1 else len(out)):  # a mono loop overwrites it all
        out[frame] = 0
    done = 0 if loop else max(0, -first)
    while done < len(out) and (loop or first + done < len(samples)):
        at = (first + done) % len(samples)
        count = min(len(out) - done, len(samples) - at)
        target, run = out[done : done + count], samples[at : at + count]
        if len(weights) == 1:  # kept apart so that it is vectorised
            for frame in range(count):
                target[frame] = weights[0] * run.flat[frame]
        else:
            for frame in range(count):
                for channel in range(len(weights)):
                    target[frame] += weights[channel] * run[frame, channel]
        done += count
