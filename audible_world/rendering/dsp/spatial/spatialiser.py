"""Pans voices and the late field to the output's channels, for the head's present orientation."""

from typing import Any

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, BLOCK_RAMP, FILTER_HZ
from audible_world.rendering.dsp.delay import FINE_SINC, SINC
from audible_world.rendering.dsp.matrix import OUTPUTS, four_mixes
from audible_world.rendering.dsp.spatial.ambisonics import HARMONICS
from audible_world.rendering.dsp.spatial.output_formats import INTENSITY_CHANNELS, Format
from audible_world.rendering.dsp.spatial.voice_filter import add_product, air_gains, design_filter, ears_of, fill_gains
from audible_world.rendering.dsp.voice import play
from audible_world.rendering.dsp.voices import Voices
from audible_world.support.jit.decorators import in_place, inlined, kernel
from audible_world.support.jit.simd import LANES, load, on_stack, splat, store
from audible_world.world.air import Air
from audible_world.world.units import Array

_GROUP_VOICES = 24
"""So many voices are played at a time, so that their block stays in the processor's fastest cache."""


class Spatialiser:
    """Focused voices each get a filter; the others are encoded on a bus. All are then filtered by overlap-save."""

    def __init__(self, format: Format, air: Air):
        self._format = format
        self._buses = format.filters.shape[1]
        self._used = np.abs(format.filters).max(axis=2) > 0
        self._ears = ears_of(format)
        self._air = air_gains(air)
        self._bus_past = np.zeros((self._buses, BLOCK_FRAMES), np.float32)
        self._voice_past = np.zeros((0, BLOCK_FRAMES), np.float32)
        self._voice_filters = np.zeros((0, format.channels, len(FILTER_HZ)), np.complex64)

    def render(self, voices: Voices, frame: int, late: Array, heads: Array) -> Array:
        """Return the (channels, frames) of some blocks. `late` is the tail's; `heads` is as in `Voices.advance`."""
        if (more := len(voices.table) - len(self._voice_past)) > 0:
            self._voice_past = np.pad(self._voice_past, ((0, more), (0, 0)))
            self._voice_filters = np.pad(self._voice_filters, ((0, more), (0, 0), (0, 0)))
        moments, chunks = voices.advance(frame, heads)
        count, buses, paths = voices.focused_count, self._buses, self._format.path_channels
        table, focused, speakers = voices.table, voices.active[:count], self._format.speaker_gains
        # The buses and then the focused voices, each after its previous block.
        signals = np.zeros((buses + count, len(heads) * BLOCK_FRAMES), np.float32)
        _encode(table, voices.active[count:], moments[count:], chunks, SINC, speakers, signals[:paths])
        _rotate_late_field(late, heads, signals[paths:buses])
        signals[:buses, :BLOCK_FRAMES], self._bus_past = self._bus_past, signals[:buses, -BLOCK_FRAMES:]
        _play_focused(table, focused, moments, chunks, FINE_SINC, self._voice_past, signals[buses:])
        shape, strides = (len(heads) - 1, len(signals), 2 * BLOCK_FRAMES), (4 * BLOCK_FRAMES, *signals.strides)
        spectra = scipy.fft.rfft(np.ndarray(shape, np.float32, signals, strides=strides))
        # Made once with the filters of each block's start and once with those of its end, to be cross-faded.
        sums = _decode(self._format.filters, self._used, spectra)
        sums[:, 1] = sums[:, 0]
        filtering = (*self._ears, self._format.panning, speakers, self._air, self._voice_filters)
        _add_focused(table, focused, moments, spectra, *filtering, sums)
        return _cross_fade(scipy.fft.irfft(sums))


@in_place
def _encode(
    table: Array, slots: Array, moments: Array, chunks: Array, sinc: Array, speakers: Array, bus: Array
) -> None:
    """Play voices, and add them to the path bus, which starts a block before them."""
    played = on_stack((_GROUP_VOICES, BLOCK_FRAMES), np.float32)
    # For each pair of channels and each voice: one channel's gain and its change over the block, and then the other's.
    gains = on_stack((HARMONICS // 2, _GROUP_VOICES, OUTPUTS), np.float32)
    harmonics, rows = on_stack((2, _GROUP_VOICES, HARMONICS), np.float64), on_stack((_GROUP_VOICES,), np.int64)
    for first in range(0, len(slots), _GROUP_VOICES):
        count = min(_GROUP_VOICES, len(slots) - first)
        for row in range(count):
            table[slots[first + row]].fresh, rows[row] = False, row
            fill_gains(moments[first + row, 0].direction, speakers, harmonics[0, row])
        for block in range(1, moments.shape[1]):
            for row in range(count):
                start, end = moments[first + row, block - 1], moments[first + row, block]
                play(table[slots[first + row]], start, end, chunks, sinc, played[row])
                before, after = harmonics[1 - block % 2, row], harmonics[block % 2, row]
                fill_gains(end.direction, speakers, after)
                for pair in range(HARMONICS // 2):
                    for side in range(2):
                        gains[pair, row, 2 * side] = before[2 * pair + side]
                        gains[pair, row, 2 * side + 1] = after[2 * pair + side] - before[2 * pair + side]
            for frame in range(0, BLOCK_FRAMES, 2 * LANES):
                for channel in range(0, len(bus), 2):
                    mixes = four_mixes(played, frame, rows, gains[channel // 2], 0, count)
                    _add_ramped(mixes[0], mixes[1], frame, bus, channel, block)
                    if channel + 1 < len(bus):
                        _add_ramped(mixes[2], mixes[3], frame, bus, channel + 1, block)


@inlined
def _add_ramped(start: Any, change: Any, frame: int, bus: Array, channel: int, block: int) -> None:
    for half in range(2):
        at = (channel, block * BLOCK_FRAMES + frame + half * LANES)
        store(bus, at, load(bus, at) + (start[half] + change[half] * load(BLOCK_RAMP, (frame + half * LANES,))))


@in_place
def _rotate_late_field(late: Array, heads: Array, buses: Array) -> None:
    """Write the late field into its buses, which start a block before it, rotated into the head's axes."""
    for channel in range(len(late)):
        for frame in range(0, late.shape[1], LANES):
            block, total = frame // BLOCK_FRAMES, load(late, (channel, frame))
            if 0 < channel < INTENSITY_CHANNELS:
                sign = 1 if channel == 2 else -1  # AmbiX's Y, Z and X are the head's left, up and ahead
                ramp, total = load(BLOCK_RAMP, (frame % BLOCK_FRAMES,)), splat(0)
                for axis in range(3):
                    before, after = sign * heads[block, channel - 1, axis], sign * heads[block + 1, channel - 1, axis]
                    total += (splat(before) + splat(after - before) * ramp) * load(late, (1 + axis, frame))
            store(buses, (channel, BLOCK_FRAMES + frame), total)


@in_place
def _play_focused(
    table: Array, slots: Array, moments: Array, chunks: Array, sinc: Array, past: Array, signals: Array
) -> None:
    """Write each voice's previous block, which is kept in `past`, and then its new ones."""
    for row in range(len(slots)):
        voice = table[slots[row]]
        for block in range(1, moments.shape[1]):
            out = signals[row, block * BLOCK_FRAMES : (block + 1) * BLOCK_FRAMES]
            play(voice, moments[row, block - 1], moments[row, block], chunks, sinc, out)
        for frame in range(0, BLOCK_FRAMES, LANES):
            if not voice.fresh:
                store(signals, (row, frame), load(past, (slots[row], frame)))
            store(past, (slots[row], frame), load(signals, (row, signals.shape[1] - BLOCK_FRAMES + frame)))


@kernel
def _cross_fade(filtered: Array) -> Array:
    """Return the (channels, frames) that fade from the start's filter to the end's, in (blocks, 2, channels, 512)."""
    out = np.empty((filtered.shape[2], len(filtered) * BLOCK_FRAMES), np.float32)
    for channel in range(len(out)):
        for frame in range(0, out.shape[1], LANES):
            block, at = divmod(frame, BLOCK_FRAMES)
            before = load(filtered, (block, 0, channel, BLOCK_FRAMES + at))
            after = load(filtered, (block, 1, channel, BLOCK_FRAMES + at))
            store(out, (channel, frame), before + (after - before) * load(BLOCK_RAMP, (at,)))
    return out


@kernel
def _decode(filters: Array, used: Array, spectra: Array) -> Array:
    """Return (blocks, 2, channels, bins), whose first half is the output of the buses: the first rows of `spectra`."""
    sums = np.zeros((len(spectra), 2, len(filters), len(FILTER_HZ)), np.complex64)
    for block in range(len(spectra)):
        for channel in range(len(filters)):
            for bus in range(filters.shape[1]):
                if used[channel, bus]:
                    add_product(sums[block, 0, channel], filters[channel, bus], spectra[block, bus])
    return sums


@in_place
def _add_focused(
    table: Array,
    slots: Array,
    moments: Array,
    signals: Array,
    spectra: Array,
    delays: Array,
    near_field: Array,
    panning: Array,
    speakers: Array,
    air: Array,
    filters: Array,
    sums: Array,
) -> None:
    """Filter the focused voices, which are the last rows of each block's `signals`, and add them to `sums`."""
    for row in range(len(slots)):
        voice, own = table[slots[row]], filters[slots[row]]
        for block in range(len(signals)):
            signal = signals[block, signals.shape[1] - len(slots) + row]
            for side in range(2):
                if side or voice.fresh:
                    moment = moments[row, block + side]
                    design_filter(moment, spectra, delays, near_field, panning, speakers, air, own)
                for channel in range(len(own)):
                    add_product(sums[block, side, channel], own[channel], signal)
            voice.fresh = False
