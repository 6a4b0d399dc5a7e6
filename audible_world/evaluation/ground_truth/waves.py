"""The reference for early sound: the wave equation, solved by finite differences in time (FDTD).

It is the seven-point scheme with locally reacting walls, in its finite-volume form. Occlusion, diffraction and
reflection all follow from the equation, with none of the renderer's approximations. The grid reaches so far that no
echo of its own sides arrives in time to be counted, so it needs no absorbing layer.
"""

import numpy as np

from audible_world.evaluation.ground_truth.solids import Solids
from audible_world.evaluation.metrics.responses import EARLY_S, LEAD_S, PULSE_HALF_S, pulse
from audible_world.support.jit.decorators import fast_math
from audible_world.world.units import Array

_CELL_M = 0.125
"""Eleven cells to a wavelength at 250 Hz."""
_BAND = 1
_COURANT_SQUARED = 0.333
"""The scheme is stable up to a third."""
_REST = 1e-12
"""A constant pressure everywhere keeps the numbers ahead of the wave from being subnormal, which is slow."""
_IMPEDANCES = np.geomspace(2000, 1.57, 200)
_PARIS_ABSORPTION = 8 / _IMPEDANCES**2 * (1 + _IMPEDANCES - 1 / (1 + _IMPEDANCES) - 2 * np.log1p(_IMPEDANCES))
"""The random-incidence absorption of each real impedance, by Paris's formula."""


def early_waves(solids: Solids, source: Array, receivers: Array, speed_of_sound: float) -> tuple[Array, float]:
    """Return what each of (n, 3) receivers hears of `pulse`, and its sample rate in hertz.

    It is (n, 4, frames): the pressure, and the particle velocity in the same units, pointing to where the sound comes
    from. It runs from LEAD_S before the straight line's arrival to EARLY_S after. In a free field its gain is 1/r.
    """
    low, high = _bounds(solids, source, receivers, speed_of_sound * (EARLY_S + PULSE_HALF_S))
    source_cell = np.ceil((source - low) / _CELL_M).astype(int)
    corner = source - source_cell * _CELL_M
    shape = tuple(np.ceil((high - corner) / _CELL_M).astype(int) + 1)
    strides = np.array([shape[1] * shape[2], shape[2], 1])
    neighbours = np.r_[strides, -strides]
    rate_hz = speed_of_sound / _CELL_M / _COURANT_SQUARED**0.5
    lead, frames = round(LEAD_S * rate_hz), round((LEAD_S + EARLY_S) * rate_hz)
    cells = np.rint((receivers - corner) / _CELL_M).astype(int)
    arrivals_s = np.linalg.norm(cells - source_cell, axis=1) * _CELL_M / speed_of_sound + PULSE_HALF_S
    firsts = np.rint(arrivals_s * rate_hz).astype(int)
    steps = firsts.max() + frames - lead
    drive = pulse(np.arange(1, steps + 1) / rate_hz - PULSE_HALF_S) * 4 * np.pi * _COURANT_SQUARED / _CELL_M
    watched = (cells @ strides)[:, None] + np.r_[0, neighbours]
    walls = _walls(solids, corner, shape, strides)
    fields = np.full((2, *shape), _REST, np.float32)
    heard = _solve(fields, neighbours, *walls, source_cell @ strides, drive, watched.ravel())
    heard = np.pad(heard.T.reshape(len(cells), 7, steps), ((0, 0), (0, 0), (lead, 0)))
    gradient = (heard[:, 1:4] - heard[:, 4:]) / (2 * _CELL_M)
    velocity = (np.cumsum(gradient, axis=2) - gradient / 2) * speed_of_sound / rate_hz
    waves = np.concatenate([heard[:, :1], velocity], axis=1)
    return np.array([wave[:, first : first + frames] for wave, first in zip(waves, firsts, strict=True)]), rate_hz


def _bounds(solids: Solids, source: Array, receivers: Array, detour_m: float) -> tuple[Array, Array]:
    """Return the box round every path to a receiver that is at most `detour_m` longer than the straight line."""
    middles, halves = (receivers + source) / 2, (receivers - source) / 2
    focus_m = np.linalg.norm(halves, axis=1, keepdims=True)
    reach_m = np.sqrt((focus_m + detour_m / 2) ** 2 - focus_m**2 + halves**2)  # of an ellipsoid, along each axis
    low, high = (middles - reach_m).min(axis=0), (middles + reach_m).max(axis=0)
    x, z = np.meshgrid(*(np.arange(low[axis], high[axis], 4 * _CELL_M) for axis in (0, 2)))
    below = np.column_stack([x.ravel(), np.full(x.size, low[1]), z.ravel()])
    up_m = solids.caster.cast(below, np.array([0.0, 1.0, 0.0])).distance
    if np.isfinite(up_m).all():  # no sound gets under the ground
        low[1] = min(low[1] + up_m.min(), source[1], receivers[:, 1].min()) - 3 * _CELL_M
    return low, high


def _walls(solids: Solids, corner: Array, shape: tuple[int, ...], strides: Array) -> tuple[Array, Array, Array]:
    """Return the cells beside a face, (n, 6) whether each is open to each neighbour, and its walls' admittance."""
    admittance = np.interp(solids.absorption[:, _BAND], _PARIS_ABSORPTION, 1 / _IMPEDANCES)
    found = []
    for axis, step in enumerate(np.eye(3)):
        inner = [np.arange(1, size - 1) if other != axis else [0] for other, size in enumerate(shape)]
        cells = np.stack(np.meshgrid(*inner), axis=-1).reshape(-1, 3)
        while len(cells):  # each line of cells is followed from face to face
            hits = solids.caster.cast(corner + cells * _CELL_M, step * _CELL_M)
            inside = cells[:, axis] + hits.distance < shape[axis] - 1
            cells = cells[inside]
            cells[:, axis] += hits.distance[inside].astype(int)
            # A slanted face becomes a staircase, whose area the cosine brings back to its own.
            wall = admittance[hits.face[inside]] * np.abs(hits.normal[inside, axis])
            for side, is_inner in ((axis, cells[:, axis] > 0), (axis + 3, cells[:, axis] < shape[axis] - 2)):
                flat = cells[is_inner] @ strides + strides[axis] * (side > 2)
                found.append((flat, np.full(len(flat), side), wall[is_inner]))
            cells[:, axis] += 1
    flat, sides, wall = (np.concatenate(column) for column in zip(*found, strict=True))
    cells, row = np.unique(flat, return_inverse=True)
    is_open = np.ones((len(cells), 6), np.float32)
    is_open[row, sides] = 0
    return cells, is_open, np.bincount(row, wall, len(cells)).astype(np.float32)


@fast_math
def _solve(
    fields: Array,
    neighbours: Array,
    walls: Array,
    is_open: Array,
    admittance: Array,
    source: int,
    drive: Array,
    watched: Array,
) -> Array:
    """Return the (steps, watched) pressure. `fields` holds two time steps, and the next is written over the older."""
    heard, beside = np.empty((len(drive), len(watched))), np.empty(len(walls), np.float32)
    for step in range(len(drive)):
        now, other = fields[step % 2], fields[1 - step % 2]
        flat, other_flat = now.reshape(-1), other.reshape(-1)
        for row in range(len(walls)):
            cell, loss, pull = walls[row], _COURANT_SQUARED**0.5 / 2 * admittance[row], 0.0
            for side in range(6):
                pull += is_open[row, side] * (flat[cell + neighbours[side]] - flat[cell])
            beside[row] = (2 * flat[cell] + _COURANT_SQUARED * pull - (1 - loss) * other_flat[cell]) / (1 + loss)
        _advance(now, other)
        other_flat[walls] = beside
        other_flat[source] += drive[step]
        heard[step] = flat[watched]
    return heard


@fast_math
def _advance(now: Array, other: Array) -> None:
    own, each = np.float32(2 - 6 * _COURANT_SQUARED), np.float32(_COURANT_SQUARED)
    for x in range(1, now.shape[0] - 1):
        for y in range(1, now.shape[1] - 1):
            row, out = now[x, y], other[x, y]
            left, right, below, above = now[x - 1, y], now[x + 1, y], now[x, y - 1], now[x, y + 1]
            for z in range(len(row) - 2):
                around = row[z] + row[z + 2] + left[z + 1] + right[z + 1] + below[z + 1] + above[z + 1]
                out[z + 1] = own * row[z + 1] + each * around - out[z + 1]
