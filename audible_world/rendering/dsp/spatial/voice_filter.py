"""The filter of a focused voice: its HRTF or panning, its fraction of a delay, and the air's absorption."""

import functools
import math

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, FILTER_HZ, FILTER_LAG
from audible_world.rendering.dsp.spatial.ambisonics import HARMONICS, fill_harmonics
from audible_world.rendering.dsp.spatial.hrtf import surrounding
from audible_world.rendering.dsp.spatial.near_field import NEAR_FIELD_M, apply_near_field
from audible_world.rendering.dsp.spatial.output_formats import Format
from audible_world.support.jit.decorators import Record, inlined, subroutine
from audible_world.support.jit.simd import LANES, complex_product, lane, load, on_stack, splat, store, zipped
from audible_world.world.air import Air
from audible_world.world.units import Array

_BINS = len(FILTER_HZ)
_LAST_BIN, _BINS_PER_LANES = _BINS - 1, LANES // 2
_AIR_ROWS = 512
_AIR_FIRST_M = 8.0
_AIR_ROWS_PER_E = 64.0
"""Row i of the table of air absorption is for _AIR_FIRST_M × (exp(i / this) − 1) metres."""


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
def fill_gains(direction: Array, speakers: Array, out: Array) -> None:
    """Write a direction's 16 harmonics; or if there are `speakers`, its gain in each of them."""
    if len(speakers) == 0:
        fill_harmonics(direction, out)
    else:
        (a, b, c, d), (wa, wb, wc, wd) = surrounding(direction)
        for at in range(HARMONICS):
            out[at] = 0
        for at in range(speakers.shape[1]):
            out[at] = wa * speakers[a, at] + wb * speakers[b, at] + wc * speakers[c, at] + wd * speakers[d, at]


@inlined
def add_product(total: Array, first: Array, second: Array) -> None:
    for index in range(0, _LAST_BIN, _BINS_PER_LANES):
        store(total, (index,), load(total, (index,)) + complex_product(load(first, (index,)), load(second, (index,))))
    total[_LAST_BIN] += first[_LAST_BIN] * second[_LAST_BIN]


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
        fill_gains(moment.direction, speakers, gains)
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
