"""A fractional delay line with windowed-sinc interpolation. A changing delay gives the Doppler shift."""

import math

import numpy as np

from audible_world.rendering.state import NEAREST_M
from audible_world.support.jit.decorators import in_place, inlined
from audible_world.support.jit.simd import LANES, aligned_zeros, load, pair_sums, splat, store
from audible_world.world.units import Array

_PHASE_BITS = 10
_FRACTION_BITS = 32
_KAISER_BETA = 8.0
_RUN = 4 * LANES
_RUN_OFFSETS = (np.arange(_RUN) - (_RUN - 1) / 2).astype(np.float32)
_SLOW_DRIFT, _FINE_SLOW_DRIFT = 0.006, 0.0015
"""How far from 1 a rate may be for `_drift`. At 8 kHz its error is then −53 dB; or −70 dB, as the table's is."""

MARGIN = 16
"""Samples that must lie before and after those that are read."""
SLOWEST, FASTEST = 0.125, 2.5
"""The bounds of the rate at which a signal is read."""


def _sinc_table(taps: int) -> Array:
    """Return (2, phases, taps): the filter for each fraction of a sample, and its rate of change with the fraction."""
    offsets = np.arange(taps) - (taps // 2 - 1) - np.arange(2**_PHASE_BITS)[:, None] / 2**_PHASE_BITS
    filters = np.sinc(offsets) * np.i0(_KAISER_BETA * np.sqrt(1 - (2 * offsets / taps) ** 2))
    table = aligned_zeros(2, *offsets.shape)
    filters /= filters.sum(axis=1, keepdims=True)
    table[0], table[1] = filters, np.gradient(filters, 2.0**-_PHASE_BITS, axis=0, edge_order=2)
    return table


SINC = _sinc_table(16)
"""Flat to 16 kHz."""
FINE_SINC = _sinc_table(32)
"""Flat to 20 kHz."""


@inlined
def _products(signal: Array, position: int, table: Array, taps: int):  # type: ignore[no-untyped-def]  # lanes
    first = (position >> _FRACTION_BITS) - (taps // 2 - 1)
    phase = (position >> (_FRACTION_BITS - _PHASE_BITS)) & (2**_PHASE_BITS - 1)
    total = load(signal, (first,)) * load(table, (0, phase, 0))
    for tap in range(LANES, taps, LANES):
        total += load(signal, (first + tap,)) * load(table, (0, phase, tap))
    return total


@inlined
def _four(signal: Array, at: int, step: int, table: Array, taps: int):  # type: ignore[no-untyped-def]  # lanes
    return pair_sums(
        pair_sums(_products(signal, at, table, taps), _products(signal, at + step, table, taps)),
        pair_sums(_products(signal, at + 2 * step, table, taps), _products(signal, at + 3 * step, table, taps)),
    )


@inlined
def _sweep(signal: Array, at: int, step: int, table: Array, taps: int, out: Array) -> None:
    for frame in range(0, len(out), LANES):
        early, late = _four(signal, at, step, table, taps), _four(signal, at + 4 * step, step, table, taps)
        store(out, (frame,), pair_sums(early, late))
        at += LANES * step


@inlined
def _drift(signal: Array, at: int, step: int, table: Array, out: Array) -> None:
    """Read at a rate near 1. A run of samples shares one filter, with a first-order correction (Farrow, 1988)."""
    drift = splat(step / 2**_FRACTION_BITS - 1)
    for frame in range(0, len(out), _RUN):
        middle = at + frame * step + (_RUN - 1) * (step - 2**_FRACTION_BITS) // 2
        first = (middle >> _FRACTION_BITS) - (table.shape[2] // 2 - 1)
        phase = (middle >> (_FRACTION_BITS - _PHASE_BITS)) & (2**_PHASE_BITS - 1)
        a = b = c = d = slope_a = slope_b = slope_c = slope_d = splat(0)
        for tap in range(table.shape[2]):
            gain, slope = splat(table[0, phase, tap]), splat(table[1, phase, tap])
            w, x = load(signal, (first + tap,)), load(signal, (first + tap + LANES,))
            y, z = load(signal, (first + tap + 2 * LANES,)), load(signal, (first + tap + 3 * LANES,))
            a, b, c, d = a + gain * w, b + gain * x, c + gain * y, d + gain * z
            slope_a, slope_b = slope_a + slope * w, slope_b + slope * x
            slope_c, slope_d = slope_c + slope * y, slope_d + slope * z
        values, slopes = (a, b, c, d), (slope_a, slope_b, slope_c, slope_d)
        for part in range(4):
            store(
                out, (frame + part * LANES,), values[part] + slopes[part] * drift * load(_RUN_OFFSETS, (part * LANES,))
            )


@in_place
def resample(signal: Array, start: float, end: float, table: Array, out: Array) -> None:
    """Fill `out`, whose length is a multiple of eight, with `signal` from position `start` up to `end`."""
    at = round(start * 2**_FRACTION_BITS) + 2 ** (_FRACTION_BITS - _PHASE_BITS - 1)
    step = round((end - start) / len(out) * 2**_FRACTION_BITS)
    drift = abs((end - start) / len(out) - 1)
    if drift <= (_SLOW_DRIFT if table.shape[2] == 16 else _FINE_SLOW_DRIFT) and len(out) % _RUN == 0:
        _drift(signal, at, step, table, out)
    elif table.shape[2] == 16:  # a literal length lets the compiler unroll the sums
        _sweep(signal, at, step, table, 16, out)
    else:
        _sweep(signal, at, step, table, 32, out)


@inlined
def emitted_from(shape: Array, listener: Array, time_s: float, speed_of_sound: float) -> tuple[float, float, float]:
    """Return the vector from the listener to where a moving origin was when it made the sound that arrives now.

    `shape` starts with the ORIGIN and VELOCITY of a path.
    """
    vx, vy, vz = shape[3], shape[4], shape[5]
    x = shape[0] + vx * time_s - listener[0]
    y = shape[1] + vy * time_s - listener[1]
    z = shape[2] + vz * time_s - listener[2]
    along, slack = x * vx + y * vy + z * vz, speed_of_sound**2 - (vx * vx + vy * vy + vz * vz)
    travel_s = (math.sqrt(along * along + slack * (x * x + y * y + z * z)) - along) / slack
    return x - vx * travel_s, y - vy * travel_s, z - vz * travel_s


@inlined
def spreading(length_m: float) -> float:
    """Return the amplitude of a spherical wave, which is 1 at 1 m."""
    return 1 / max(length_m, NEAREST_M)
