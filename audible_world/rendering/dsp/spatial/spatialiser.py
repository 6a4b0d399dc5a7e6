"""Pans voices and the late field to the output's channels, for the head's present orientation."""

import functools
import math
from typing import Any

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, BLOCK_RAMP, FILTER_HZ, FILTER_LAG
from audible_world.rendering.dsp.delay import FINE_SINC, SINC
from audible_world.rendering.dsp.matrix import OUTPUTS, four_mixes
from audible_world.rendering.dsp.spatial.ambisonics import HARMONICS, fill_harmonics
from audible_world.rendering.dsp.spatial.hrtf import surrounding
from audible_world.rendering.dsp.spatial.near_field import NEAR_FIELD_M, apply_near_field
from audible_world.rendering.dsp.spatial.output_formats import INTENSITY_CHANNELS, Format
from audible_world.rendering.dsp.voice import play
from audible_world.rendering.dsp.voices import Voices
from audible_world.support.jit.decorators import Record, in_place, inlined, kernel, subroutine
from audible_world.support.jit.simd import LANES, complex_product, lane, load, on_stack, splat, store, zipped
from audible_world.world.air import Air
from audible_world.world.units import Array

_BINS = len(FILTER_HZ)
_LAST_BIN, _BINS_PER_LANES = _BINS - 1, LANES // 2
_GROUP_VOICES = 24
"""So many voices are played at a time, so that their block stays in the processor's fastest cache."""
_AIR_ROWS = 512
_AIR_FIRST_M = 8.0
_AIR_ROWS_PER_E = 64.0
"""Row i of the table of air absorption is for _AIR_FIRST_M × (exp(i / this) − 1) metres."""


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
        self._voice_filters = np.zeros((0, format.channels, _BINS), np.complex64)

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


def ears_of(format: Format) -> tuple[Array, Array, Array]:
    """Return the HRTF's spectra, delays and near-field gains, which are empty if the format has none."""
    if hrtf := format.hrtf:
        return hrtf.spectra, hrtf.delays, hrtf.near_field
    return np.zeros((0, 2, _BINS), np.complex64), np.zeros((0, 2)), np.zeros((0, 0, _BINS), np.float32)


@functools.lru_cache(maxsize=4)
def air_gains(air: Air) -> Array:
    """Return the table of air absorption, by length and by bin."""
    lengths_m = _AIR_FIRST_M * np.expm1(np.arange(_AIR_ROWS) / _AIR_ROWS_PER_E)
    loss_db = np.outer(lengths_m, air.absorption_db_per_m(FILTER_HZ))
    return (10 ** (-np.minimum(loss_db, 200) / 20)).astype(np.float32)


@inlined
def _fill_gains(direction: Array, speakers: Array, out: Array) -> None:
    """Write a direction's 16 harmonics; or if there are `speakers`, its gain in each of them."""
    if len(speakers) == 0:
        fill_harmonics(direction, out)
    else:
        (a, b, c, d), (wa, wb, wc, wd) = surrounding(direction)
        for at in range(HARMONICS):
            out[at] = 0
        for at in range(speakers.shape[1]):
            out[at] = wa * speakers[a, at] + wb * speakers[b, at] + wc * speakers[c, at] + wd * speakers[d, at]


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
            _fill_gains(moments[first + row, 0].direction, speakers, harmonics[0, row])
        for block in range(1, moments.shape[1]):
            for row in range(count):
                start, end = moments[first + row, block - 1], moments[first + row, block]
                play(table[slots[first + row]], start, end, chunks, sinc, played[row])
                before, after = harmonics[1 - block % 2, row], harmonics[block % 2, row]
                _fill_gains(end.direction, speakers, after)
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


@inlined
def _add_product(total: Array, first: Array, second: Array) -> None:
    for index in range(0, _LAST_BIN, _BINS_PER_LANES):
        store(total, (index,), load(total, (index,)) + complex_product(load(first, (index,)), load(second, (index,))))
    total[_LAST_BIN] += first[_LAST_BIN] * second[_LAST_BIN]


@kernel
def _decode(filters: Array, used: Array, spectra: Array) -> Array:
    """Return (blocks, 2, channels, bins), whose first half is the output of the buses: the first rows of `spectra`."""
    sums = np.zeros((len(spectra), 2, len(filters), _BINS), np.complex64)
    for block in range(len(spectra)):
        for channel in range(len(filters)):
            for bus in range(filters.shape[1]):
                if used[channel, bus]:
                    _add_product(sums[block, 0, channel], filters[channel, bus], spectra[block, bus])
    return sums


@inlined
def _delay_and_air(delay: float, length_m: float, air: Array, out: Array) -> None:
    """Write the spectrum of a delay in frames, times the air absorption of a length."""
    place = min(_AIR_ROWS_PER_E * math.log1p(max(length_m, 0.0) / _AIR_FIRST_M), _AIR_ROWS - 1.001)
    row, share, angle = int(place), place - int(place), -math.pi * delay / BLOCK_FRAMES
    turn, phasor = complex(math.cos(angle), math.sin(angle)), 1 + 0j
    for index in range(LANES):
        out[index], phasor = phasor, phasor * turn
    for index in range(_BINS_PER_LANES):
        out[LANES + index] = phasor
    phasors, stride = (load(out, (0,)), load(out, (_BINS_PER_LANES,))), load(out, (LANES,))
    for index in range(0, _LAST_BIN, LANES):
        gains = load(air, (row, index)) + (load(air, (row + 1, index)) - load(air, (row, index))) * splat(share)
        low, high = zipped(gains, gains)
        store(out, (index,), phasors[0] * low)
        store(out, (index + _BINS_PER_LANES,), phasors[1] * high)
        phasors = complex_product(stride, phasors[0]), complex_product(stride, phasors[1])
    out[_LAST_BIN] = lane(phasors[0], 0) * (air[row, _LAST_BIN] * (1 - share) + air[row + 1, _LAST_BIN] * share)


@subroutine
def design_filter(
    moment: Record,
    spectra: Array,
    delays: Array,
    near_field: Array,
    panning: Array,
    speakers: Array,
    air: Array,
    out: Array,
) -> None:
    """Write a focused voice's (channels, bins) filter."""
    gains, travel = on_stack((HARMONICS,), np.float64), on_stack((_BINS,), np.complex64)
    if len(spectra) == 0:
        _fill_gains(moment.direction, speakers, gains)
        _delay_and_air(FILTER_LAG, moment.length_m, air, travel)
        for channel in range(len(out)):
            gain = np.float32(0)
            for harmonic in range(HARMONICS):
                gain += np.float32(panning[channel, harmonic] * gains[harmonic])
            for index in range(0, _LAST_BIN, _BINS_PER_LANES):
                store(out, (channel, index), load(travel, (index,)) * splat(gain))
            out[channel, _LAST_BIN] = travel[_LAST_BIN] * gain
        return
    (a, b, c, d), (wa, wb, wc, wd) = surrounding(moment.direction)
    for ear in range(2):
        delay = wa * delays[a, ear] + wb * delays[b, ear] + wc * delays[c, ear] + wd * delays[d, ear]
        _delay_and_air(delay, moment.length_m, air, travel)
        for index in range(0, _LAST_BIN, _BINS_PER_LANES):
            blend = load(spectra, (a, ear, index)) * splat(wa) + load(spectra, (b, ear, index)) * splat(wb)
            blend += load(spectra, (c, ear, index)) * splat(wc) + load(spectra, (d, ear, index)) * splat(wd)
            store(out, (ear, index), complex_product(blend, load(travel, (index,))))
        out[ear, _LAST_BIN] = 0  # as in the HRTF
        if moment.length_m < NEAR_FIELD_M:
            apply_near_field(near_field, moment.direction[0] * (2 * ear - 1), moment.length_m, out[ear])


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
                    _add_product(sums[block, side, channel], own[channel], signal)
            voice.fresh = False
