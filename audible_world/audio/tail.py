"""The late field, by convolution with noise that all sources share.

Each source is sent to each segment's burst at the level that the simulation found for it, band by band. The sends are
summed before the convolution, so a long tail costs the same for one source as for many, and each keeps its own decay.
Frames overlap under triangular windows, which makes every gain a straight ramp.
"""

import math
from collections.abc import Mapping

import numpy as np
import scipy.fft

from audible_world.audio.delay import FASTEST, MARGIN, SINC, SLOWEST, emitted_from, resample
from audible_world.audio.dry import Dry, Strand
from audible_world.audio.formats import FLOW_CHANNELS
from audible_world.audio.matrix import mix, rows_for
from audible_world.audio.tail_noise import FFT_FRAMES, TAIL_HZ, TILES, TailNoise, tail_noise
from audible_world.audio.timing import BLOCK_FRAMES, LEAD_FRAMES
from audible_world.compiled.kernel import inlined, kernel
from audible_world.compiled.lanes import LANES, load, splat, store
from audible_world.world.acoustic_state import PARTITION_FRAMES, SEGMENT_EDGES, AcousticState
from audible_world.world.air import Air
from audible_world.world.units import BAND_COUNT, BANDS_HZ, SAMPLE_RATE, Array

HOP_FRAMES = PARTITION_FRAMES // 2

_RISE = (np.arange(HOP_FRAMES) / HOP_FRAMES).astype(np.float32)
# Each tile lies between the centres of two bands, and `_UPPER_SHARE` fades from the lower to the upper.
_CENTRE_TILES = np.rint(BANDS_HZ / TAIL_HZ[LANES])
_PLACE = np.interp(np.arange(TILES * LANES) / LANES, _CENTRE_TILES, np.arange(BAND_COUNT)).reshape(TILES, LANES)
_LOWER_BAND = _PLACE[:, 0].astype(np.int64)
_UPPER_SHARE = (np.sin(np.pi / 2 * (_PLACE - _LOWER_BAND[:, None])) ** 2).astype(np.float32)
_GLIDE_FRAMES = 0.15 * HOP_FRAMES


class Tail:
    """Its output is the flow (pressure, and the world's x, y and z), then `channels` independent diffuse signals."""

    def __init__(self, channels: int, air: Air):
        self._channels, self._air = channels, air
        self._noise: TailNoise | None = None
        self._strands: list[Strand] = []
        self._origins = np.zeros((0, 6))
        self._diffuse = self._flow = np.zeros((BAND_COUNT, 0, 0), np.float32)
        self._flowing = np.zeros(0, np.int64)
        self._segments = 0
        self._reading: dict[int, tuple[float, Array]] = {}
        self._pending = np.zeros((TILES, 0, FLOW_CHANNELS + channels, 2 * LANES), np.float32)
        self._hop = self._busy_hops = 0
        self._overlap = np.zeros((FLOW_CHANNELS + channels, FFT_FRAMES), np.float32)
        self._blocks = self._split()

    @property
    def length_frames(self) -> int:
        """How long the sound that is being sent now will go on for."""
        return int(SEGMENT_EDGES[self._segments])

    def follow(self, state: AcousticState, signals: Mapping[str, Dry]) -> None:
        """Use the late field of `state` from the next frame on."""
        late = state.late
        heard = [index for index, id in enumerate(state.source_ids) if id in signals and late.energy[index].any()]
        playing = [signals[state.source_ids[index]] for index in heard]
        self._strands, self._origins = [dry.strands[0] for dry in playing], late.origin[heard]
        self._segments = int(np.flatnonzero(late.energy[heard].any(axis=(0, 2)))[-1]) + 1 if heard else 0
        if not heard:
            return
        if self._noise is None or self._segments > self._noise.segment[-1] + 1:
            self._lengthen(self._segments)
        flow = late.flow[heard, : self._segments]
        self._flowing = np.flatnonzero(flow.any(axis=(1, 2)))
        pascals = np.array([dry.pascals for dry in playing])
        energy = late.energy[heard, : self._segments]
        self._diffuse, self._flow = _send_gains(energy, flow, pascals, self._flowing, rows_for(self._segments))

    def _lengthen(self, segments: int) -> None:
        self._noise = tail_noise(segments, 1 + self._channels, self._air)
        held, hops = self._pending, 2 * int(self._noise.partition[-1]) + 1
        self._pending = np.zeros((TILES, hops, *held.shape[2:]), np.float32)
        self._pending[:, : held.shape[1]] = np.roll(held, -self._hop, axis=1)
        self._hop = 0

    def read(self, frame: int, listener: Array) -> Array:
        """Return the block that starts at `frame`. Blocks are read in order, from a multiple of HOP_FRAMES."""
        if frame % HOP_FRAMES == 0:
            self.advance(frame, listener)
        return self._blocks[frame % HOP_FRAMES // BLOCK_FRAMES]

    def advance(self, frame: int, listener: Array) -> None:
        """Make the HOP_FRAMES from `frame` on."""
        if self._strands and self._noise:
            sends = scipy.fft.rfft(self._windowed(frame, listener)).view(np.float32)
            noise = (self._noise.spectra, self._noise.segment, self._noise.partition)
            segments = np.minimum(self._noise.tile_segments, self._segments)
            gains = (self._diffuse, self._flow, self._flowing, _LOWER_BAND, _UPPER_SHARE)
            _convolve(sends, *gains, *noise, segments, self._hop, self._pending)
            self._busy_hops = max(self._busy_hops, self.length_frames // HOP_FRAMES + 6)
        else:
            self._reading = {}
        if self._busy_hops:
            self._busy_hops -= 1
            output = scipy.fft.irfft(_take(self._pending, self._hop))
            output[:, :-HOP_FRAMES] += self._overlap[:, HOP_FRAMES:]
            self._overlap = output if self._busy_hops else np.zeros_like(output)
            self._hop = (self._hop + 1) % self._pending.shape[1]
            self._blocks = self._split()

    def _split(self) -> Array:
        return np.ascontiguousarray(
            self._overlap[:, :HOP_FRAMES].reshape(len(self._overlap), -1, BLOCK_FRAMES).swapaxes(0, 1)
        )

    def _windowed(self, frame: int, listener: Array) -> Array:
        """Return each strand's next frame, delayed as its straight line is, so that the tail has its Doppler shift."""
        frames = np.zeros((len(self._strands), FFT_FRAMES), np.float32)
        stretch = np.empty(int(FASTEST * HOP_FRAMES) + 2 * MARGIN + 2, np.float32)
        before, self._reading = self._reading, {}

        def read(strand: Strand, start: float, end: float) -> Array:
            first, out = math.floor(start) - MARGIN, np.empty(HOP_FRAMES, np.float32)
            strand.read(first, stretch[: int(end - start) + 2 * MARGIN + 2])
            resample(stretch, start - first, end - first, SINC, out)
            return out

        ends = _emission_frames(
            self._origins, listener, frame + PARTITION_FRAMES + LEAD_FRAMES, self._air.speed_of_sound
        )
        gliding = _GLIDE_FRAMES + HOP_FRAMES * (FASTEST - 1.15) * (np.nan_to_num(self._origins[:, 3:]) != 0).any(axis=1)
        for row, (strand, end) in enumerate(zip(self._strands, ends.tolist(), strict=True)):
            start, earlier = before.get(strand.serial, (math.inf, _RISE))
            if abs(end - start - HOP_FRAMES) > gliding[row] or end - start < SLOWEST * HOP_FRAMES:
                start = end - HOP_FRAMES  # new, or the listener has jumped: the windows cross-fade
                earlier = read(strand, start - HOP_FRAMES, start)
            later = read(strand, start, end)
            _window(earlier, later, _RISE, frames[row])
            self._reading[strand.serial] = end, later
        return frames


@kernel
def _window(earlier: Array, later: Array, rise: Array, out: Array) -> None:
    for frame in range(HOP_FRAMES):
        out[frame] = earlier[frame] * rise[frame]
    for frame in range(HOP_FRAMES):
        out[HOP_FRAMES + frame] = later[frame] - later[frame] * rise[frame]


@kernel
def _emission_frames(origins: Array, listener: Array, frame: int, speed_of_sound: float) -> Array:
    emitted = np.full(len(origins), float(frame))
    for row, origin in enumerate(origins):
        if not math.isnan(origin[0]):
            x, y, z = emitted_from(origin, listener, frame / SAMPLE_RATE, speed_of_sound)
            emitted[row] -= math.sqrt(x * x + y * y + z * z) / speed_of_sound * SAMPLE_RATE
    return emitted


@kernel
def _send_gains(energy: Array, flow: Array, pascals: Array, flowing: Array, rows: int) -> tuple[Array, Array]:
    """Return the diffuse and the flowing sends: (band, rows, the sources in that band and then in the next)."""
    sources, segments = energy.shape[:2]
    diffuse = np.zeros((BAND_COUNT, rows, 2 * sources), np.float32)
    flows = np.zeros((BAND_COUNT, FLOW_CHANNELS * segments, 2 * len(flowing)), np.float32)
    for source in range(sources):
        column = np.searchsorted(flowing, source)
        for segment in range(segments):
            x, y, z = flow[source, segment]
            share = math.sqrt(x * x + y * y + z * z)
            for band in range(BAND_COUNT):
                amplitude = math.sqrt(energy[source, segment, band]) * pascals[source]
                for side in range(min(band + 1, 2)):
                    diffuse[band - side, segment, side * sources + source] = amplitude * math.sqrt(max(1 - share, 0))
                    for channel, part in enumerate((share, float(x), float(y), float(z))):
                        if share > 0:
                            row = FLOW_CHANNELS * segment + channel
                            flows[band - side, row, side * len(flowing) + column] = amplitude * part / math.sqrt(share)
    return diffuse, flows


@inlined
def _shape_tile(sends: Array, rows: Array, tile: int, upper_share: Array, out: Array) -> None:
    """Write one tile of some sends, real parts first: its share in the lower band, then its share in the upper."""
    for index, row in enumerate(rows):
        for lane in range(LANES):
            out[index, lane] = sends[row, 2 * (tile * LANES + lane)]
            out[index, LANES + lane] = sends[row, 2 * (tile * LANES + lane) + 1]
        for part in (0, LANES):
            whole = load(out, (index, part))
            upper = whole * load(upper_share, (tile, 0))
            store(out, (index, part), whole - upper)
            store(out, (len(rows) + index, part), upper)


@inlined
def _add_product(
    sent: Array, row: int, noise: Array, place: tuple[int, int, int], out: Array, at: tuple[int, int, int]
) -> None:
    a, b = load(sent, (row, 0)), load(sent, (row, LANES))
    c, d = load(noise, (*place, 0)), load(noise, (*place, LANES))
    store(out, (*at, 0), load(out, (*at, 0)) + a * c - b * d)
    store(out, (*at, LANES), load(out, (*at, LANES)) + a * d + b * c)


@kernel
def _convolve(
    sends: Array,
    diffuse_gains: Array,
    flow_gains: Array,
    flowing: Array,
    lower_band: Array,
    upper_share: Array,
    noise: Array,
    piece_segment: Array,
    piece_partition: Array,
    tile_segments: Array,
    hop: int,
    pending: Array,
) -> None:
    """Add one frame of every send, through every burst, to the `pending` spectra of the hops to come."""
    every = np.arange(len(sends))
    shaped = np.empty((2 * len(sends), 2 * LANES), np.float32)
    diffuse = np.empty((diffuse_gains.shape[1], 2 * LANES), np.float32)
    flow = np.empty((flow_gains.shape[1], 2 * LANES), np.float32)
    for tile in range(TILES):
        band, segments = lower_band[tile], tile_segments[tile]
        sides = 1 if band == BAND_COUNT - 1 else 2
        _shape_tile(sends, every, tile, upper_share, shaped)
        mix(diffuse_gains[band], shaped, diffuse, segments, sides * len(every))
        _shape_tile(sends, flowing, tile, upper_share, shaped)
        mix(flow_gains[band], shaped, flow, FLOW_CHANNELS * segments, sides * len(flowing))
        for piece, segment in enumerate(piece_segment):
            if segment >= segments:
                break
            due = hop + 2 * piece_partition[piece]
            due -= pending.shape[1] if due >= pending.shape[1] else 0
            for channel in range(FLOW_CHANNELS if len(flowing) else 0):
                _add_product(
                    flow, FLOW_CHANNELS * segment + channel, noise, (tile, piece, 0), pending, (tile, due, channel)
                )
            for channel in range(noise.shape[2] - 1):
                _add_product(
                    diffuse, segment, noise, (tile, piece, 1 + channel), pending, (tile, due, FLOW_CHANNELS + channel)
                )


@kernel
def _take(pending: Array, hop: int) -> Array:
    """Return the complex spectra that are due, and clear their place."""
    spectra = np.zeros((pending.shape[2], FFT_FRAMES // 2 + 1), np.complex64)
    for tile in range(TILES):
        for channel in range(pending.shape[2]):
            for lane in range(LANES):
                parts = pending[tile, hop, channel, lane], pending[tile, hop, channel, LANES + lane]
                spectra[channel, tile * LANES + lane] = complex(*parts)
            store(pending, (tile, hop, channel, 0), splat(0))
            store(pending, (tile, hop, channel, LANES), splat(0))
    return spectra
