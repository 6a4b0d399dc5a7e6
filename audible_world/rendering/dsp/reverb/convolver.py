"""Renders the late field by partitioned convolution with noise that all sources share.

Each segment of time has a burst of noise. Each source is sent to each burst at its simulated level, band by band. The
sends are summed before the convolution, so a long tail costs the same for one source as for many, and each source keeps
its own decay. There is one frame for each acoustic state. Frames cross-fade, so every gain changes in a straight ramp.
"""

import math
from collections.abc import Mapping

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, LEAD_FRAMES
from audible_world.rendering.dsp.delay import FASTEST, MARGIN, SINC, SLOWEST, emitted_from, resample
from audible_world.rendering.dsp.dry_copies import DecorrelatedCopy, read_copy
from audible_world.rendering.dsp.reverb.decorrelation import Decorrelator, all_pass, decorrelator
from audible_world.rendering.dsp.reverb.noise import (
    FADE_FRAMES,
    FFT_FRAMES,
    TILES,
    NoiseSettings,
    TailNoise,
    tail_noise,
)
from audible_world.rendering.dsp.reverb.sends import Sends, convolve, sends_of
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.output_formats import INTENSITY_CHANNELS
from audible_world.rendering.dsp.voice_culling import audible_tails, share_tails
from audible_world.rendering.state import PARTITION_FRAMES, SEGMENT_EDGES, AcousticState
from audible_world.support.jit.decorators import in_place, kernel
from audible_world.support.jit.simd import LANES, aligned_zeros, load, on_stack, splat, store
from audible_world.world.air import Air
from audible_world.world.units import SAMPLE_RATE, Array

HOP_FRAMES = PARTITION_FRAMES

_RISE = (np.arange(FADE_FRAMES) / FADE_FRAMES).astype(np.float32)
_NO_RISE = np.ones_like(_RISE)
_GLIDE_FRAMES = 0.15 * HOP_FRAMES


class Tail:
    """The reverberation of one mix.

    Its output is the directional part (pressure, and the world's x, y and z), then a diffuse signal for each
    of the noise's channels.
    """

    def __init__(self, settings: NoiseSettings, air: Air):
        self._settings, self._air, channels = settings, air, settings.outputs
        self._decorrelators: dict[int, Decorrelator] = {}
        self._noise: TailNoise | None = None
        self._dry_copies: list[DecorrelatedCopy] = []
        self._origins = np.zeros((0, 6))
        self._followed: tuple[Array | None, list[DrySignal | None]] = None, []
        """The energy and the signals that the sends were made from. Most states bring no new ones."""
        self._heard: list[int] = []
        self._inputs: list[tuple[int, float]] = []
        """For each copy: the send that it goes to, and its gain there."""
        self._sends: Sends | None = None
        self._segments = 0
        self._reading: dict[int, tuple[float, Array]] = {}
        """By each copy's serial: how far it has been read, and the last of that, which the next frame starts with."""
        self._pending = aligned_zeros(TILES, 0, INTENSITY_CHANNELS + channels, 2 * LANES)
        self._frames = aligned_zeros(0, FFT_FRAMES)
        self._hop = self._busy_hops = 0
        self._phase = 0.0
        self._overlap = np.zeros((INTENSITY_CHANNELS + channels, FFT_FRAMES), np.float32)

    @property
    def length_frames(self) -> int:
        """How long the sound that is being sent now will go on for."""
        return int(SEGMENT_EDGES[self._segments])

    def follow(self, state: AcousticState, signals: Mapping[str, DrySignal]) -> None:
        """Use the late field of `state` from the next frame on."""
        late, every = state.late, [signals.get(id) for id in state.source_ids]
        if late.energy is self._followed[0] and every == self._followed[1]:
            self._origins = late.origin[self._heard]
            return
        self._followed, lasting = (late.energy, every), late.source_segments
        pascals = np.array([dry.first_copy_pascals if dry else 0.0 for dry in every])
        self._heard = heard = [index for index in audible_tails(state, pascals) if lasting[index]]
        playing = [signals[state.source_ids[index]] for index in heard]
        self._dry_copies, self._origins = [dry.dry_copies[0] for dry in playing], late.origin[heard]
        self._segments = max((lasting[index] for index in heard), default=0)
        if not heard:
            return
        self._decorrelators = {
            copy.serial: self._decorrelators.get(copy.serial) or decorrelator(dry.source.id)
            for dry, copy in zip(playing, self._dry_copies, strict=True)
        }
        if self._noise is None or self._segments > self._noise.segment[-1] + 1:
            self._grow(self._segments)
        energy, intensity = late.energy[heard, : self._segments], late.intensity[heard, : self._segments]
        leaders, rows, gains = share_tails(energy, intensity, pascals[heard])
        self._inputs = list(zip(rows.tolist(), gains.tolist(), strict=True))
        signs = np.array([self._decorrelators[self._dry_copies[index].serial].signs for index in leaders.tolist()])
        self._sends = sends_of(energy[leaders], intensity[leaders], signs)
        if len(leaders) != len(self._frames):
            self._frames = aligned_zeros(len(leaders), FFT_FRAMES)

    def _grow(self, segments: int) -> None:
        self._noise, held = tail_noise(segments, self._settings, self._air), self._pending
        self._pending = aligned_zeros(TILES, int(self._noise.partition[-1]) + 1, *held.shape[2:])
        self._pending[:, : held.shape[1]], self._hop = np.roll(held, -self._hop, axis=1), 0

    def read(self, frame: int, blocks: int, head: Array) -> Array:
        """Return (channels, frames) of some blocks of one hop. Blocks are read in order, from the start of a hop."""
        if (first := frame % HOP_FRAMES) == 0:
            self.advance(frame, head)
        return self._overlap[:, first : first + blocks * BLOCK_FRAMES].copy()

    def advance(self, frame: int, head: Array) -> None:
        """Make the HOP_FRAMES from `frame` on, for a head's (4, 3) axes and position."""
        frames = self._windowed(frame, head[3])
        # At any one pitch, the noises make one ear louder. As in a real room, turning about must swap them.
        self._phase = math.atan2(head[0, 2], head[0, 0])
        if len(frames):
            self._busy_hops = max(self._busy_hops, self.length_frames // HOP_FRAMES + 4)
        if self._busy_hops:
            self._busy_hops -= 1
            output = self._convolved(frames, self._hop)
            output[:, :-HOP_FRAMES] += self._overlap[:, HOP_FRAMES:]
            self._overlap = output if self._busy_hops else np.zeros_like(output)
            self._hop = (self._hop + 1) % self._pending.shape[1]

    def catch_up(self, dry_copy: DecorrelatedCopy) -> None:
        """Send what this hop lacks of a copy that was silent when it was read."""
        if dry_copy not in self._dry_copies or dry_copy.serial not in self._reading:
            return
        row, gain = self._inputs[self._dry_copies.index(dry_copy)]
        end, held = self._reading[dry_copy.serial]
        self._frames[:] = 0
        self._add_hop(dry_copy, end - 2 * HOP_FRAMES, end - HOP_FRAMES, 0.0, held, row)
        # The frame before, which fades out as this one fades in, lacked it too.
        self._add_hop(dry_copy, end - HOP_FRAMES, end, gain, held, row, _NO_RISE)
        self._overlap += self._convolved(self._frames, (self._hop - 1) % self._pending.shape[1])

    def _convolved(self, frames: Array, hop: int) -> Array:
        assert self._noise and self._sends
        return scipy.fft.irfft(
            convolve(scipy.fft.rfft(frames), self._sends, self._noise, self._phase, hop, self._pending)
        )

    def _windowed(self, frame: int, listener: Array) -> Array:
        """Return each send's next frame: its sources, with the delay and Doppler shift of their direct sound."""
        frames, before, self._reading = self._frames, self._reading, {}
        if not self._dry_copies:
            return frames[:0]
        frames[:, : HOP_FRAMES + FADE_FRAMES] = 0
        last_frame = frame + HOP_FRAMES + FADE_FRAMES + LEAD_FRAMES
        ends = _emission_frames(self._origins, listener, last_frame, self._air.speed_of_sound)
        moves = np.abs(self._origins[:, 3:]).max(axis=1) > 0
        gliding = np.where(moves, (FASTEST - 1) * HOP_FRAMES, _GLIDE_FRAMES)
        for dry_copy, (row, gain), end, glide in zip(
            self._dry_copies, self._inputs, ends.tolist(), gliding.tolist(), strict=True
        ):
            start, held = before.get(dry_copy.serial, (math.inf, _RISE))
            if abs(end - start - HOP_FRAMES) > glide or end - start < SLOWEST * HOP_FRAMES:
                start = end - HOP_FRAMES  # new, or the listener has jumped: the frames cross-fade
                held = np.zeros_like(_RISE)
                self._add_hop(dry_copy, start - HOP_FRAMES, start, 0.0, held, row)
            self._add_hop(dry_copy, start, end, gain, held, row)
            self._reading[dry_copy.serial] = end, held
        return frames

    def _add_hop(
        self, copy: DecorrelatedCopy, start: float, end: float, gain: float, held: Array, row: int, rise: Array = _RISE
    ) -> None:
        _, delays, history = self._decorrelators[copy.serial]
        fields = copy.fields(math.floor(start) - MARGIN, math.ceil(end) + MARGIN + 2)
        _window(*fields, delays, history, start, end, SINC, rise, gain, held, self._frames[row])


@in_place
def _window(
    samples: Array,
    weights: Array,
    loop: bool,
    offset: int,
    delays: Array,
    history: Array,
    start: float,
    end: float,
    sinc: Array,
    rise: Array,
    gain: float,
    held: Array,
    out: Array,
) -> None:
    """Add what is `held`, fading in, and then the next hop. The hop's second half fades out, and is held in turn."""
    first, stretch = math.floor(start) - MARGIN, on_stack((int(end - start) + 2 * MARGIN + 2,), np.float32)
    hop, level = on_stack((HOP_FRAMES,), np.float32), splat(gain)
    read_copy(samples, weights, loop, first + offset, stretch)
    resample(stretch, start - first, end - first, sinc, hop)
    all_pass(hop, delays, history)
    for frame in range(0, FADE_FRAMES, LANES):
        last = load(hop, (FADE_FRAMES + frame,))
        parts = load(held, (frame,)) * load(rise, (frame,)), load(hop, (frame,)), last - last * load(_RISE, (frame,))
        for part in range(3):
            at = (part * FADE_FRAMES + frame,)
            store(out, at, load(out, at) + level * parts[part])
        store(held, (frame,), last)


@kernel
def _emission_frames(origins: Array, listener: Array, frame: int, speed_of_sound: float) -> Array:
    emitted = np.empty(len(origins), np.float64)
    for row in range(len(origins)):
        emitted[row] = frame
        if not math.isnan(origins[row, 0]):
            x, y, z = emitted_from(origins[row], listener, frame / SAMPLE_RATE, speed_of_sound)
            emitted[row] -= math.sqrt(x * x + y * y + z * z) / speed_of_sound * SAMPLE_RATE
    return emitted
