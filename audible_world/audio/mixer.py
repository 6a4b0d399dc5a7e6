"""The whole of the signal processing for one set of sources."""

from collections.abc import Mapping

from audible_world.audio.dry import Dry
from audible_world.audio.formats import Format
from audible_world.audio.spatial import Spatialiser
from audible_world.audio.tail import HOP_FRAMES, Tail
from audible_world.audio.voices import Voices
from audible_world.world.acoustic_state import AcousticState
from audible_world.world.air import Air
from audible_world.world.units import Array


class Mixer:
    """Acoustic states and head poses in, blocks of pascals out. It plays the sources whose signals it is given."""

    def __init__(self, format: Format, air: Air):
        self._voices = Voices(air)
        self._tail = Tail(format.channels, air)
        self._spatialiser = Spatialiser(format, air)

    def follow(self, state: AcousticState, signals: Mapping[str, Dry], *, cut: bool = False) -> None:
        """Move smoothly to `state`; or for a `cut`, cross-fade to it within a block."""
        self._voices.follow(state, signals, cut=cut)
        self._tail.follow(state, signals)

    def fill_tail(self, frame: int, listener: Array, *, sounding: bool) -> None:
        """Prepare to `render` from `frame` on: as if the sources had long been `sounding`, or were about to."""
        first_hop = (frame - self._tail.length_frames * sounding) // HOP_FRAMES - 2
        for start in range(first_hop * HOP_FRAMES, frame, HOP_FRAMES):
            self._tail.advance(start, listener)

    def render(self, frame: int, head: Array) -> Array:
        """Return the (channels, BLOCK_FRAMES) from `frame` on, LIMITER_LAG early. `head` is as in `Voices.read`."""
        signals = self._voices.read(frame, head)
        return self._spatialiser.render(self._voices, signals, self._tail.read(frame, head[1, 3]), head)
