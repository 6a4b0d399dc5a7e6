"""Mixes one set of sources for a receiver: with one mixer, or with a mono one at each microphone of an array."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from audible_world.rendering.dsp.mixer import Mixer
from audible_world.rendering.dsp.reverb.noise import NoiseSettings
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.microphones import MicrophoneArray
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.state import ASIDE, DISTANT, EXTRA, AcousticState
from audible_world.world.air import Air
from audible_world.world.units import Array


class HeadMixer:
    """The mixer of a format whose channels all stand at the head. A `head` is the `heads` of a single block."""

    def __init__(self, receiver: Receiver, air: Air, noise: NoiseSettings):
        self._mixer = Mixer(receiver.decoding, air, replace(noise, channels=receiver.channels))

    def follow(self, states: Sequence[AcousticState], signals: Mapping[str, DrySignal], head: Array, cut: bool) -> None:
        """Move to the states of the receiver's listening points."""
        self._mixer.follow(states[0], signals, cut=cut)

    def fill_tail(self, frame: int, head: Array) -> None:
        self._mixer.fill_tail(frame, head[1])

    def refresh(self, dry: DrySignal, *, is_late: bool) -> None:
        self._mixer.refresh(dry, is_late=is_late)

    def render(self, frame: int, heads: Array) -> Array:
        """As `Mixer.render`."""
        return self._mixer.render(frame, heads)


class ArrayMixer:
    """Each microphone plays every path from its own position, so delays, levels and Doppler shifts are exact.

    The tail is taken as diffuse. Its noises have a diffuse field's coherence, and are timed from their group's centre.
    """

    def __init__(self, receiver: Receiver, air: Air, noise: NoiseSettings):
        array = receiver.array
        assert array
        self._offsets = np.array(array.positions)
        self._state_of = array.group_of(array.state_groups)
        self._tail_offsets = array.centres(array.tail_groups)[array.group_of(array.tail_groups)]
        self._mixers = [Mixer(receiver.decoding, air, each) for each in _microphone_noises(array, noise)]

    def follow(self, states: Sequence[AcousticState], signals: Mapping[str, DrySignal], head: Array, cut: bool) -> None:
        for mixer, group, offset in zip(self._mixers, self._state_of, self._offsets @ head[1, :3], strict=True):
            mixer.follow(_at_microphone(states[group], offset), signals, cut=cut)

    def fill_tail(self, frame: int, head: Array) -> None:
        for mixer, centre in zip(self._mixers, self._tail_heads(head[1]), strict=True):
            mixer.fill_tail(frame, centre)

    def refresh(self, dry: DrySignal, *, is_late: bool) -> None:
        for mixer in self._mixers:
            mixer.refresh(dry, is_late=is_late)

    def render(self, frame: int, heads: Array) -> Array:
        microphones = np.repeat(heads[None], len(self._mixers), axis=0)
        microphones[:, :, 3] += np.einsum("ma,tax->mtx", self._offsets, heads[:, :3])
        each = zip(self._mixers, microphones, self._tail_heads(heads[1]), strict=True)
        return np.concatenate([mixer.render(frame, own, centre) for mixer, own, centre in each])

    def _tail_heads(self, head: Array) -> Array:
        """Return for each microphone the head, moved to the centre of its group."""
        heads = np.repeat(head[None], len(self._mixers), axis=0)
        heads[:, 3] += self._tail_offsets @ head[:3]
        return heads


def mixer_for(receiver: Receiver, air: Air, noise: NoiseSettings) -> HeadMixer | ArrayMixer:
    return (ArrayMixer if receiver.array else HeadMixer)(receiver, air, noise)


def _microphone_noises(array: MicrophoneArray, noise: NoiseSettings) -> list[NoiseSettings]:
    """Return the noise of each microphone's tail."""
    noises = {}
    for index, group in enumerate(array.tail_groups):
        positions = tuple(array.positions[microphone] for microphone in group)
        shared = replace(noise, channels=len(group), positions=positions, stream=index)
        noises.update({microphone: replace(shared, only=row) for row, microphone in enumerate(group)})
    return [noises[microphone] for microphone in range(len(array.positions))]


def _at_microphone(state: AcousticState, offset: Array) -> AcousticState:
    """Return the state with a diffuse tail, and with distant sounds as plane waves at an offset from the listener."""
    shape, is_distant = state.paths.shape.copy(), state.paths.kind == DISTANT
    shape[is_distant, EXTRA] = -shape[is_distant, ASIDE] @ offset
    late = replace(state.late, intensity=np.zeros_like(state.late.intensity))
    return replace(state, paths=replace(state.paths, shape=shape), late=late)
