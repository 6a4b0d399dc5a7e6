"""Light measured at a grid of pixels, and spread to the others without crossing the edges of things.

Each probe of a 4×4 tile takes different samples, and smoothing over one tile unites them, so that no noise is left
(interleaved sampling: Keller and Heidrich, 2001).
"""

import math
from typing import NamedTuple

import numpy as np

from audible_world.graphics.raytracer.gbuffer import GBuffer
from audible_world.graphics.raytracer.vectors import add, formula, row, store
from audible_world.support.jit.decorators import kernel
from audible_world.support.jit.vec3 import dot, times
from audible_world.support.threads import in_batches
from audible_world.world.units import Array, Vector

TILE = 16
_TILE_ORDER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)


class Probes(NamedTuple):
    """Every `stride`th pixel of every `stride`th row."""

    stride: int
    rows: int
    columns: int
    wraps: bool
    """Whether the last column adjoins the first."""
    turn: Array
    """Each probe's index within its tile, which selects its samples."""
    distance: Array
    position: Array
    normal: Array


def probes_of(surfaces: GBuffer, shape: tuple[int, int], stride: int, wraps: bool) -> Probes:
    rows, columns = (math.ceil(size / stride) for size in shape)
    turn = np.tile(_TILE_ORDER, (rows // 4 + 1, columns // 4 + 1))[:rows, :columns].flatten()
    fields = [
        np.ascontiguousarray(field.reshape(*shape, -1)[::stride, ::stride]).reshape(-1, *field.shape[1:])
        for field in (surfaces.distance, surfaces.position, surfaces.normal)
    ]
    return Probes(stride, rows, columns, wraps, turn, *fields)


@formula
def disc_point(index: int, count: int) -> tuple[float, float]:
    """Return one of `count` points spread evenly over the unit disc."""
    radius, angle = math.sqrt((index + 0.5) / count), 2.399963229728653 * index
    return radius * math.cos(angle), radius * math.sin(angle)


def smoothed(probes: Probes, values: Array, passes: int = 1) -> Array:
    """Return (n, 3) values averaged over a tile of like surface."""
    for step_row, step_column in [(0, 1), (1, 0)] * passes:
        values = _smoothed_along(probes, values, step_row, step_column)
    return values


def _smoothed_along(probes: Probes, values: Array, step_row: int, step_column: int) -> Array:
    out = np.empty_like(values)
    in_batches(lambda rows: _smooth(probes, values, step_row, step_column, rows.start, rows.stop, out), probes.rows, 64)
    return out


@kernel
def _smooth(probes: Probes, values: Array, step_row: int, step_column: int, first: int, last: int, out: Array) -> None:
    distances, positions, normals = probes.distance, probes.position, probes.normal
    rows, columns, wraps = probes.rows, probes.columns, probes.wraps
    for y in range(first, last):
        for x in range(columns):
            probe = y * columns + x
            own, change, weights = row(values, probe), (0.0, 0.0, 0.0), 1.0
            for step in (-2, -1, 1, 2):
                other = _index(y + step * step_row, x + step * step_column, rows, columns, wraps)
                weight = 0.5 if abs(step) == 2 else 1.0  # the two ends took the same samples
                if row(values, other) != own:
                    offset = add(row(positions, other), row(positions, probe), -1.0)
                    weight *= _likeness(offset, row(normals, probe), row(normals, other), distances[probe])
                    change = add(change, add(row(values, other), own, -1.0), weight)
                weights += weight
            store(out, probe, add(own, change, 1.0 / weights))


def spread(probes: Probes, values: Array, surfaces: GBuffer, rows: Array, columns: Array) -> Array:
    """Return the probes' (n, 3) values at surfaces seen at these places in the picture."""
    out = np.ones((len(rows), 3), np.float32)
    _spread(probes, values, surfaces, rows / probes.stride, columns / probes.stride, out)
    return out


@kernel
def _spread(probes: Probes, values: Array, surfaces: GBuffer, ys: Array, xs: Array, out: Array) -> None:
    positions, normals, rows, columns, wraps = probes.position, probes.normal, probes.rows, probes.columns, probes.wraps
    for ray in range(len(ys)):
        distance, position, normal = surfaces.distance[ray], row(surfaces.position, ray), row(surfaces.normal, ray)
        if distance == np.inf:
            continue
        top, left = math.floor(ys[ray]), math.floor(xs[ray])
        total, weights = (1e-6, 1e-6, 1e-6), 1e-6
        for reach in (1, 2):  # the wider search is for thin things, which fall between probes
            for y in range(top + 1 - reach, top + 1 + reach):
                for x in range(left + 1 - reach, left + 1 + reach):
                    probe = _index(y, x, rows, columns, wraps)
                    weight = (1.0 - abs(y - ys[ray]) / reach) * (1.0 - abs(x - xs[ray]) / reach) / reach**2
                    weight *= _likeness(
                        add(row(positions, probe), position, -1.0), normal, row(normals, probe), distance
                    )
                    total, weights = add(total, row(values, probe), weight), weights + weight
            if weights > 0.3:
                break
        store(out, ray, times(total, 1.0 / weights))


@formula
def _index(y: int, x: int, rows: int, columns: int, wraps: bool) -> int:
    """Return the probe at a place. Past the picture's edge it is the one a tile back, which took the same samples."""
    if not 0 <= x < columns:
        x = x % columns if wraps else min(max(x + 4 if x < 0 else x - 4, 0), columns - 1)
    if not 0 <= y < rows:
        y = min(max(y + 4 if y < 0 else y - 4, 0), rows - 1)
    return y * columns + x


@formula
def _likeness(offset: Vector, normal: Vector, other_normal: Vector, distance: float) -> float:
    """Return 1 for a neighbour on the same plane, falling towards 0 for one on another, and 0 for the sky."""
    if dot(other_normal, other_normal) == 0.0:
        return 0.0
    off_plane = dot(offset, normal) / (0.01 + 0.012 * distance)
    facing = min(max(dot(normal, other_normal) + 0.08, 0.0), 1.0) ** 4
    return (0.01 + 0.99 * facing) / (1.0 + (off_plane * off_plane) ** 2)
