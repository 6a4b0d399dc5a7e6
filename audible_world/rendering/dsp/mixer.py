"""The signal chain for one set of sources: voices and reverberation, then the spatialiser."""

import functools
from collections.abc import Mapping

import numpy as np

from audible_world.rendering.dsp.reverb.convolver import HOP_FRAMES, Tail
from audible_world.rendering.dsp.reverb.noise import NoiseSettings, tail_noise
from audible_world.rendering.dsp.source_signals import DrySignal, impulse
from audible_world.rendering.dsp.spatial.output_formats import Format
from audible_world.rendering.dsp.spatial.spatialiser import Spatialiser
from audible_world.rendering.dsp.voices import Voices
from audible_world.rendering.state import DIRECT, SEGMENT_COUNT, AcousticState, LateField, Paths
from audible_world.world.air import Air
from audible_world.world.media import Clip
from audible_world.world.source import Source
from audible_world.world.units import BAND_COUNT, Array


class Mixer:
    """Turns acoustic states and head poses into blocks of samples in pascals."""

    def __init__(self, format: Format, air: Air, noise: NoiseSettings):
        self._voices = Voices(air)
        self._tail = Tail(noise, air)
        self._spatialiser = Spatialiser(format, air)

    def follow(self, state: AcousticState, signals: Mapping[str, DrySignal], *, cut: bool = False) -> None:
        """Move smoothly to `state`; or for a `cut`, cross-fade to it within a block."""
        self._voices.follow(state, signals, cut=cut)
        self._tail.follow(state, signals)

    def fill_tail(self, frame: int, head: Array) -> None:
        """Prepare the reverberation for `frame`, as if the sources had long been sounding."""
        first_hop = (frame - self._tail.length_frames) // HOP_FRAMES - 2
        for start in range(first_hop * HOP_FRAMES, frame, HOP_FRAMES):
            self._tail.advance(start, head)

    def refresh(self, dry: DrySignal, *, is_late: bool) -> None:
        """Read a signal again, since a play has been added. One that `is_late` starts in what the tail has read."""
        self._voices.refresh(dry)
        if is_late:
            self._tail.catch_up(dry.dry_copies[0])

    def render(self, frame: int, heads: Array, tail_head: Array | None = None) -> Array:
        """Return the (channels, frames) of the blocks from `frame` on, LIMITER_LAG early. They lie in one state.

        `heads` is as in `Voices.advance`. The tail is made for `tail_head`, which is by default the first block's.
        """
        late = self._tail.read(frame, len(heads) - 1, heads[1] if tail_head is None else tail_head)
        return self._spatialiser.render(self._voices, frame, late, heads)


def warm_up(format: Format, air: Air, state: AcousticState) -> None:
    """Load kernels and make noise now, so that a mixer on the audio thread can follow `state` without a delay."""
    _load_kernels(format, air)
    tail_noise(state.late.segments, NoiseSettings(format.channels), air)


@functools.lru_cache(maxsize=1)
def _load_kernels(format: Format, air: Air) -> None:
    energy = np.zeros((1, SEGMENT_COUNT, BAND_COUNT), np.float32)
    energy[0, 0] = 1
    late = LateField(energy, np.zeros((1, SEGMENT_COUNT, 3), np.float32), np.zeros((1, 6)))
    state = AcousticState(np.zeros(3), 0.0, ("click",), Paths.of(DIRECT, 0, np.ones((1, BAND_COUNT))), late)
    source = Source(id="click", points=((0, 0, 0),), audio=Clip.from_samples(np.ones(1)), level_db=0)
    mixer = Mixer(format, air, NoiseSettings(format.channels))
    mixer.follow(state, {"click": impulse(source, (0, 0, 0))})
    mixer.render(0, np.zeros((2, 4, 3)))
