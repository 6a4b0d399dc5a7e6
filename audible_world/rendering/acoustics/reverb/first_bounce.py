"""The diffuse part of the first reflection. It varies too fast near a source for patches, so it is kept as points."""

import math

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import NO_OWNER, RAY_OFFSET_M, AcousticMesh, Obstacles, transmit
from audible_world.rendering.acoustics.reverb.echogram import add_arrival
from audible_world.rendering.acoustics.reverb.ray_tracing import Rays
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.simd import on_stack
from audible_world.support.jit.vec3 import along, distance, dot, get, minus, normalised, put
from audible_world.world.units import BAND_COUNT, Array

SCATTER_RAYS = 128

# The columns of a ray's first hit.
_POINT, _NORMAL, _AREA, _TRAVELLED, _ENERGY = 0, 3, 6, 7, 8


def first_bounces(surfaces: AcousticMesh, is_reflector: Array, rays: Rays, owner: int) -> Array:
    """Return each ray's first hit and the energy scattered there: all that is reflected but a specular echo."""
    hits = surfaces.cast_through(rays.origins, rays.headings, owner, through_walls=False)
    bounces, materials = np.empty((len(hits.ray), _ENERGY + BAND_COUNT)), (surfaces.reflection, surfaces.scattering)
    crossings = (hits.ray, hits.point, hits.normal, hits.face, hits.arriving)
    faces = (surfaces.face_parts, is_reflector, *materials)
    return bounces[: _fill_bounces(rays.origins, rays.headings, rays.weights, *crossings, *faces, bounces)]


@in_place
def _fill_bounces(
    origins: Array,
    headings: Array,
    weights: Array,
    rays: Array,
    points: Array,
    normals: Array,
    faces: Array,
    arriving: Array,
    face_parts: Array,
    is_reflector: Array,
    reflection: Array,
    scattering: Array,
    bounces: Array,
) -> int:
    count = 0
    for hit in range(len(rays)):
        ray, part, bounce, total = rays[hit], face_parts[faces[hit]], bounces[count], 0.0
        point, normal = get(points[hit]), get(normals[hit])
        put(bounce, along(point, normal, RAY_OFFSET_M))
        put(bounce[_NORMAL:], normal)
        bounce[_TRAVELLED], slant = distance(point, get(origins[ray])), max(abs(dot(normal, get(headings[ray]))), 0.2)
        bounce[_AREA] = 4 * math.pi / len(weights) * bounce[_TRAVELLED] * bounce[_TRAVELLED] / slant
        for band in range(BAND_COUNT):
            scattered = reflection[part, band] * (scattering[part, band] if is_reflector[faces[hit]] else 1.0)
            bounce[_ENERGY + band] = arriving[hit, band] * scattered * weights[ray]
            total += bounce[_ENERGY + band]
        count += total > 0
    return count


@in_place
def add_scatter(
    obstacles: Obstacles, bounces: Array, straight_m: float, ear: Array, speed_of_sound: float, echogram: Array
) -> None:
    """Add to a source's echogram what the listener can see of its first hits, each radiating as a Lambertian disc."""
    listener, energy = get(ear), on_stack((BAND_COUNT,), np.float64)
    for index in range(len(bounces)):
        bounce = bounces[index]
        away_m, towards = distance(get(bounce), listener), normalised(minus(get(bounce), listener))
        share = -dot(towards, get(bounce[_NORMAL:])) / (math.pi * away_m * away_m + bounce[_AREA] + 1e-2)
        for band in range(BAND_COUNT):
            energy[band] = share * bounce[_ENERGY + band]
        if share > 0 and transmit(obstacles, get(bounce), listener, NO_OWNER, False, energy) < 0:
            add_arrival(echogram, (bounce[_TRAVELLED] + away_m - straight_m) / speed_of_sound, energy, towards)
