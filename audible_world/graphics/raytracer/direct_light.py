"""Direct light from the sun and lamps, with soft shadows."""

import math
from typing import NamedTuple

import numpy as np

from audible_world.graphics.raytracer.irradiance_cache import TILE, Probes, disc_point, smoothed
from audible_world.graphics.raytracer.scene import Meshes, shadowed
from audible_world.graphics.raytracer.sky import Sky
from audible_world.graphics.raytracer.vectors import about, add, formula, grey, row, smoothstep, store
from audible_world.support.jit.decorators import kernel
from audible_world.support.jit.vec3 import dot, times
from audible_world.support.threads import in_batches
from audible_world.world.lighting import Lighting
from audible_world.world.units import Array, Vector

_LAMP_RADIUS_M = 0.07
_LAMP_CLEARANCE_M = 0.2
"""Nothing this near a lamp shades it, so that it can sit in its own fitting."""
_FAINTEST_LAMP = 0.004
"""A lamp's share of all the light on a surface, below which its shadow is not worth a ray."""


class Lamps(NamedTuple):
    positions: Array
    colours: Array


def lamps_of(lighting: Lighting) -> Lamps:
    positions, colours = ([getattr(lamp, name) for lamp in lighting.lamps] for name in ("position", "colour"))
    return Lamps(np.array(positions, float).reshape(-1, 3), np.array(colours, float).reshape(-1, 3))


@formula
def lamp_share(offset: Vector, normal: Vector) -> float:
    """Return how much of its colour a lamp at `offset` puts on a surface: the inverse square, softened close up."""
    squared = dot(offset, offset)
    distance = math.sqrt(squared + 1e-9)
    shade = 1.0 - 0.8 * smoothstep(-0.05, 0.3, -offset[1] / distance)  # or a ceiling would burn out round its lamp
    return shade * max(dot(offset, normal), 0.0) / distance * 1.5 / (squared + 0.5)


@formula
def lamplight(positions: Array, colours: Array, position: Vector, normal: Vector) -> Vector:
    """Return the light of all lamps, without shadows."""
    total = (0.0, 0.0, 0.0)
    for lamp in range(len(positions)):
        total = add(total, row(colours, lamp), lamp_share(add(row(positions, lamp), position, -1.0), normal))
    return total


def sun_visibility(meshes: Meshes, sky: Sky, probes: Probes) -> Array:
    """Return (n, 3): the share of the sun that each probe sees. Cloud widens the sun, and so softens shadows."""
    width = 0.013 + 0.1 * sky.cloud_cover**4
    towards = np.array([about(sky.sun, *np.multiply(disc_point(turn, TILE), width), 1.0) for turn in range(TILE)])
    seen = np.zeros((len(probes.turn), 3), np.float32)

    def measure(batch: slice) -> None:
        lit = batch.start + np.flatnonzero(
            np.einsum("ni,i->n", probes.normal[batch], np.array(sky.sun, np.float32)) > 0
        )
        seen[lit[~shadowed(meshes, probes.position[lit], towards[probes.turn[lit]])]] = 1

    if any(sky.sun_colour):
        in_batches(measure, len(seen))
    seen = smoothed(probes, seen)
    _deband(seen.reshape(probes.rows, probes.columns, 3))
    return seen


@kernel
def _deband(seen: Array) -> None:
    """Blend the steps that a tile's few samples leave in a wide penumbra. A narrow one changes little."""
    before = seen[:, :, 0].copy()
    rows, columns = before.shape
    for y in range(rows):
        for x in range(columns):
            if 0.0 < before[y, x] < 1.0:
                change = 0.0
                for i in range(y - 6, y + 7, 3):
                    for j in range(x - 6, x + 7, 3):
                        step = before[min(max(i, 0), rows - 1), min(max(j, 0), columns - 1)] - before[y, x]
                        change += min(max(step, -0.2), 0.2) / 25
                seen[y, x, 0] = seen[y, x, 1] = seen[y, x, 2] = before[y, x] + change


def lamp_visibility(meshes: Meshes, sky: Sky, lamps: Lamps, probes: Probes) -> Array:
    """Return (n, 3): the share of `lamplight` that reaches each probe."""
    total, lost = _lamplight_and_loss(meshes, sky, lamps, probes.position, probes.normal, probes.turn)
    return smoothed(probes, 1 - lost / (total + 1e-9))


def lamplight_at(meshes: Meshes, sky: Sky, lamps: Lamps, positions: Array, normals: Array, turns: Array) -> Array:
    """Return the (n, 3) light of lamps at points, with shadows. Each point aims at the spot of its turn on a lamp."""
    total, lost = _lamplight_and_loss(meshes, sky, lamps, positions, normals, turns)
    return np.maximum(total - lost, 0)


def _lamplight_and_loss(
    meshes: Meshes, sky: Sky, lamps: Lamps, positions: Array, normals: Array, turns: Array
) -> tuple[Array, Array]:
    total, lost = np.zeros((2, len(positions), 3), np.float32)

    def measure(batch: slice) -> None:
        origins = positions[batch].astype(float)
        facing, turn = normals[batch].astype(np.float32), turns[batch].astype(np.uint8)
        owners, spans, light, total[batch] = _lamp_rays(sky, lamps, origins, facing, turn)
        dark = shadowed(meshes, origins[owners], spans, reach=1.0)
        for channel in range(3):
            lost[batch, channel] = np.bincount(owners[dark], light[dark, channel], len(origins))

    in_batches(measure, len(positions), (1 << 17) // max(len(lamps.positions), 1) + 1)
    return total, lost


@kernel
def _lamp_rays(sky: Sky, lamps: Lamps, origins: Array, normals: Array, turns: Array) -> tuple[Array, ...]:
    """Return each shadow ray's probe, its span and the light that it carries; and each probe's `lamplight`."""
    positions, colours = lamps
    most, count = len(origins) * len(positions), 0
    owners, spans, light = np.empty(most, np.int64), np.empty((most, 3)), np.empty((most, 3))
    totals = np.empty((len(origins), 3))
    for probe in range(len(origins)):
        origin, normal = row(origins, probe), row(normals, probe)
        total = lamplight(positions, colours, origin, normal)
        store(totals, probe, total)
        faintest = _FAINTEST_LAMP * grey(add(add(total, sky.ambient), sky.zenith))[0]
        x, y = disc_point(turns[probe], TILE)
        for lamp in range(len(positions)):
            offset = add(row(positions, lamp), origin, -1.0)
            carried, length = times(row(colours, lamp), lamp_share(offset, normal)), math.sqrt(dot(offset, offset))
            if grey(carried)[0] > faintest and length > _LAMP_CLEARANCE_M:
                axis = times(offset, 1.0 / length)
                store(spans, count, about(axis, x * _LAMP_RADIUS_M, y * _LAMP_RADIUS_M, length - _LAMP_CLEARANCE_M))
                store(light, count, carried)
                owners[count] = probe
                count += 1
    return owners[:count], spans[:count], light[:count], totals
