"""Samples the reflecting surfaces at a density that follows the size of the space in front of them.

The density depends on the geometry alone, so a room is sampled alike wherever it is and wherever the listener starts.
"""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.acoustic_mesh import RAY_OFFSET_M, AcousticMesh
from audible_world.spatial.triangles import areas, normals_and_areas, unique_rows
from audible_world.world.coordinates import sphere_points, unit
from audible_world.world.units import Array

_SAMPLE_RANGE = (24_000, 160_000)
_SAMPLES_PER_PATCH = 12
_PILOT_RANGE = (500, 20_000)
_PILOT_M2 = 12.0
_GIANT_FACE_M2 = 60.0
"""A larger face, such as the ground, gets no more pilot samples than one of this size."""
_GROWTH = 0.3
"""How fast the spacing grows with the distance from a pilot sample."""
_TEST_RAYS = sphere_points(10)


class SurfaceSamples(NamedTuple):
    """Points on each side of the faces that rays can reach."""

    points: Array
    normals: Array
    areas_m2: Array


def probe_spacing_m(surfaces: AcousticMesh, points: Array, normals: Array) -> Array:
    """Return how far apart probes should be in front of surface points: about 2 m in a room, and more outdoors.

    It is infinite where a point faces only the sky, or the inside of a wall.
    """
    headings = unit(normals[:, None] * 1.05 + _TEST_RAYS)
    reach_m = surfaces.caster.cast((points + RAY_OFFSET_M * normals)[:, None], headings).distance
    room_m = 1 / np.maximum(np.mean(1 / np.maximum(reach_m, 1.5), axis=1), 1e-9)
    spacing_m = np.maximum(1.25 * np.sqrt(room_m), 0.35 * room_m) * (1 + 3 * np.isinf(reach_m).mean(axis=1))
    is_useful = np.isfinite(reach_m).any(axis=1) & (np.median(np.minimum(reach_m, 9), axis=1) > 0.35)
    return np.where(is_useful, spacing_m, np.inf)


def sample_surfaces(surfaces: AcousticMesh) -> SurfaceSamples:
    """Return about a dozen samples for each patch. A sparse pilot sample first finds how large patches are to be."""
    faces = np.flatnonzero(surfaces.reflection.any(axis=1)[surfaces.face_parts])
    corners = surfaces.vertices[surfaces.faces[faces]]
    weights = np.minimum(areas(corners), _GIANT_FACE_M2)
    pilot = _both_sides(corners, weights, int(np.clip(weights.sum() / _PILOT_M2, *_PILOT_RANGE)))[0]
    pilot_m = probe_spacing_m(surfaces, pilot.points, pilot.normals) if weights.any() else np.zeros(0)
    if not (useful := np.isfinite(pilot_m)).any():
        return SurfaceSamples(np.zeros((0, 3)), np.zeros((0, 3)), np.zeros(0))
    tree, pilot_m = KDTree(pilot.points[useful]), pilot_m[useful]

    def spacing_m(triangles: Array) -> Array:
        centres = triangles.mean(axis=1)
        first, cell = unique_rows(np.rint(centres - surfaces.origin))  # a fine mesh has many faces to the metre
        away_m, nearest = tree.query(centres[first], list(range(1, min(3, len(pilot_m)) + 1)))
        return (pilot_m[nearest] + _GROWTH * away_m).min(axis=1)[cell]

    pieces = []
    while len(corners):  # halve the faces over which the spacing would change much
        sides_m, wanted_m = np.linalg.norm(corners - np.roll(corners, -1, axis=1), axis=2), spacing_m(corners)
        large = sides_m.max(axis=1) > 3 * wanted_m
        pieces.append((corners[~large], faces[~large], wanted_m[~large]))
        turned = (sides_m[large].argmax(axis=1)[:, None] + np.arange(3)) % 3
        a, b, c = np.take_along_axis(corners[large], turned[..., None], axis=1).transpose(1, 0, 2)
        corners = np.concatenate([np.stack([a, (a + b) / 2, c], axis=1), np.stack([(a + b) / 2, b, c], axis=1)])
        has_area = areas(corners) > 1e-4  # a sliver would be halved for long
        corners, faces = corners[has_area], np.tile(faces[large], 2)[has_area]
    corners, faces, wanted_m = (np.concatenate(column) for column in zip(*pieces, strict=True))
    weights = areas(corners) / wanted_m**2
    samples, piece = _both_sides(corners, weights, int(np.clip(_SAMPLES_PER_PATCH * weights.sum(), *_SAMPLE_RANGE)))
    # Where faces lie on one another, only the one that rays hit has any area.
    starts = samples.points + 2 * RAY_OFFSET_M * samples.normals
    exposed = surfaces.caster.cast(starts, -samples.normals).face == faces[piece]
    return SurfaceSamples(*(column[exposed] for column in samples))


def _both_sides(corners: Array, weights: Array, count: int) -> tuple[SurfaceSamples, Array]:
    """Return `count` points spread over triangles by their weights, once for each side; and their triangles."""
    index, total = np.arange(count if weights.any() else 0), np.cumsum(np.r_[0, weights])
    face = np.searchsorted(total[1:], (index + 0.5) / count * total[-1])
    u, v = np.sqrt(index * 0.7548776662 % 1)[:, None], (index * 0.5698402910 % 1)[:, None]  # evenly, by the R2 sequence
    points = (1 - u) * corners[face, 0] + u * (1 - v) * corners[face, 1] + u * v * corners[face, 2]
    normals, areas_m2 = normals_and_areas(corners[face])
    sides = np.stack([normals, -normals], axis=1).reshape(-1, 3)
    each_m2 = np.repeat(areas_m2 / weights[face] * total[-1] / count, 2)
    return SurfaceSamples(np.repeat(points, 2, axis=0), sides, each_m2), np.repeat(face, 2)
