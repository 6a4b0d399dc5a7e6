"""Light from the sky and from other surfaces: ambient occlusion, and one bounce of the sun."""

import math

import numpy as np

from audible_world.graphics.raytracer.irradiance_cache import TILE, Probes, disc_point, smoothed
from audible_world.graphics.raytracer.scene import Meshes, shadowed
from audible_world.graphics.raytracer.sky import Sky, open_light, room_light, skylight
from audible_world.graphics.raytracer.vectors import about, add, grey, mix, row, store, tinted
from audible_world.support.jit.decorators import kernel
from audible_world.support.jit.vec3 import times
from audible_world.support.threads import in_batches
from audible_world.world.units import Array

_RAYS = 10
_CONTACT_M = 0.55
"""Surfaces nearer to each other than about this darken each other."""


def indirect_share(meshes: Meshes, sky: Sky, probes: Probes) -> Array:
    """Return (n, 3): the indirect light at each probe, as a share of `open_light`."""
    shares = np.ones((len(probes.turn), 3), np.float32)
    solid = np.flatnonzero(np.isfinite(probes.distance))
    normals = probes.normal[solid]
    light = indirect_light_at(meshes, sky, probes.position[solid], normals, probes.turn[solid])
    shares[solid] = light / (_open_lights(sky, normals) + 1e-6)
    return smoothed(probes, shares, passes=2)


def indirect_light_at(meshes: Meshes, sky: Sky, positions: Array, normals: Array, turns: Array) -> Array:
    """Return the (n, 3) indirect light at points. Each takes the few rays of its turn, from 0 to `TILE` − 1."""
    light = np.empty((len(positions), 3), np.float32)
    normals, turns = normals.astype(np.float32), turns.astype(np.uint8)
    disc = np.array([disc_point(index, TILE * _RAYS) for index in range(TILE * _RAYS)])

    def measure(batch: slice) -> None:
        origins = np.repeat(positions[batch], _RAYS, axis=0)
        directions = _hemispheres(normals[batch], turns[batch], disc)
        light[batch] = _gather(sky, normals[batch], directions, *_bounces(meshes, sky, origins, directions))

    in_batches(measure, len(light), 1 << 13)
    return light


def _bounces(meshes: Meshes, sky: Sky, origins: Array, directions: Array) -> tuple[Array, Array, Array]:
    """Return the distance to what each ray meets, its colour, and how squarely the sun shines on it."""
    distance = np.full(len(origins), np.inf, np.float32)
    colour, sunlit = np.zeros((len(origins), 3), np.float32), np.zeros(len(origins), np.float32)
    for body in meshes:
        if body.shadow_caster:
            hits = body.shadow_caster.cast(origins, directions)
            nearer = np.flatnonzero(hits.distance < distance)
            normals = hits.normal[nearer]
            side = -np.sign(np.einsum("ni,ni->n", normals, directions[nearer]))
            distance[nearer], colour[nearer] = hits.distance[nearer], body.shadow_colours[hits.face[nearer]]
            sunlit[nearer] = np.maximum(side * np.einsum("ni,i->n", normals, np.array(sky.sun, np.float32)), 0)
    facing = np.flatnonzero(sunlit)
    points = origins[facing] + directions[facing] * (0.99 * distance[facing, None])
    sunlit[facing[shadowed(meshes, points, np.array(sky.sun))]] = 0
    return distance, colour, sunlit


@kernel
def _hemispheres(normals: Array, turns: Array, disc: Array) -> Array:
    """Return each probe's share of a tile's rays, which are denser towards the normal as Lambert's law has it."""
    directions = np.empty((len(normals) * _RAYS, 3), np.float32)
    for probe in range(len(normals)):
        for ray in range(_RAYS):
            sample = ray * TILE + (turns[probe] + 7 * ray) % TILE
            x, y = disc[sample, 0], disc[sample, 1]
            store(directions, probe * _RAYS + ray, about(row(normals, probe), x, y, math.sqrt(1.0 - x * x - y * y)))
    return directions


@kernel
def _gather(sky: Sky, normals: Array, directions: Array, distance: Array, colour: Array, sunlit: Array) -> Array:
    light = np.empty((len(normals), 3), np.float32)
    fill = times(mix(skylight(sky, 0.5), grey(skylight(sky, 0.5)), 0.5), 0.55)  # stands for all further bounces
    for probe in range(len(normals)):
        normal, total = row(normals, probe), (0.0, 0.0, 0.0)
        room = room_light(sky, normal)
        for ray in range(probe * _RAYS, (probe + 1) * _RAYS):
            if distance[ray] == np.inf:
                total = add(add(total, room), skylight(sky, directions[ray, 1]), 1.0 if directions[ray, 1] > 0 else 0.4)
                continue
            met, openness = row(colour, ray), 1.0 - 0.9 * math.exp(-distance[ray] / _CONTACT_M)
            around = add(tinted(fill, mix(met, (1.0, 1.0, 1.0), 0.3)), tinted(room, add((0.85, 0.85, 0.85), met, 0.3)))
            total = add(add(total, around, openness), tinted(met, sky.sun_colour), 0.7 * sunlit[ray])
        store(light, probe, times(total, 1.0 / _RAYS))
    return light


@kernel
def _open_lights(sky: Sky, normals: Array) -> Array:
    light = np.empty((len(normals), 3), np.float32)
    for probe in range(len(normals)):
        store(light, probe, open_light(sky, row(normals, probe)))
    return light
