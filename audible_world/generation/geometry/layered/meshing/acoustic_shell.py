"""The background's acoustic mesh: a few large triangles, open only to the sky.

Points are inserted greedily, where the error is largest, into a Delaunay triangulation of the sphere (Garland and
Heckbert, 1995). Such a mesh is always closed round its centre. The candidates include points on the lines where planes
intersect, so walls stay flat.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import ConvexHull

from audible_world.generation.geometry.layered.depth_layer import NOTHING, DepthLayer
from audible_world.graphics.panorama.equirect import grown, opened, shrunk
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.spatial.raycast import RayCaster
from audible_world.spatial.triangles import cross_products
from audible_world.world.coordinates import direction_pixels, sphere_points, unit
from audible_world.world.units import Array

_HEIGHT = 192
_MAX_POINTS, _MAX_ROUNDS = 1100, 24
_FLAT_M, _ROUGH_M = (0.012, 0.001), (0.08, 0.03)
"""The error allowed on flat and on rough surfaces, each as (metres, share of the distance)."""
_FIN_DEG = 12.0
"""Protrusions narrower than this, such as poles, are removed. They would be joined to the surface behind them."""
_MIN_FAULT = 2.5
"""A triangle is refined only if the weighted count of its wrong samples exceeds this."""


@dataclass(frozen=True)
class _Samples:
    directions: Array
    nearness: Array
    owners: Array
    flat: Array
    weights: Array
    favour: Array
    """Each sample's priority as a vertex: 1 on a border between layers, 2 where two planes meet, otherwise 0."""


def shell_of(sheet: DepthLayer) -> tuple[Array, Array, Array]:
    """Return the vertices, relative to the panorama's centre, the faces, and the owner of each face."""
    samples, shape = _samples_of(sheet)
    rows, columns = direction_pixels(sphere_points(40), shape[0])
    chosen = np.unique(rows * shape[1] + columns)
    points = samples.directions / np.maximum(samples.nearness, 1e-6)[:, None]
    for remaining in range(_MAX_ROUNDS, -1, -1):
        faces = ConvexHull(samples.directions[chosen]).simplices
        under = RayCaster(samples.directions[chosen], faces).cast(np.zeros(3), samples.directions).face
        faces = chosen[faces]
        owners = _majority(under, samples, len(faces))
        owners[(samples.owners[faces] == NOTHING).any(axis=1)] = NOTHING
        added = _worst(samples, points, faces, owners, under, chosen)[
            : min(len(chosen) // 2, _MAX_POINTS - len(chosen))
        ]
        if not len(added) or not remaining:
            break
        chosen = np.union1d(chosen, added)
    return points, faces[owners != NOTHING], owners[owners != NOTHING]


def _samples_of(sheet: DepthLayer) -> tuple[_Samples, tuple[int, int]]:
    """Return a grid of the sheet's pixels, followed by points on its creases, and the grid's shape."""
    step = max(len(sheet.owners) // _HEIGHT, 1)
    while len(sheet.owners) % step:
        step -= 1
    grid = np.s_[step // 2 :: step, step // 2 :: step]
    directions = panorama_directions(len(sheet.owners))[grid].astype(float)
    nearness, owners, flats = sheet.nearness[grid], sheet.owners[grid], sheet.flats[grid]
    behind = opened(nearness, round(_FIN_DEG / 180 * len(nearness)) | 1, axis=1)
    nearness = np.where((flats == NOTHING) & (behind > 0), behind, nearness)
    border, weights = grown(owners, 1) != shrunk(owners, 1), np.hypot(directions[..., 0], directions[..., 2])
    found = [
        tuple(a.reshape(-1, *a.shape[2:]) for a in (directions, nearness, owners, flats != NOTHING, weights, border))
    ]
    for axis in (0, 1):
        beside, others = np.roll(directions, 1, axis), np.roll(flats, 1, axis)
        meeting = (flats != others) & (flats != NOTHING) & (others != NOTHING)
        meeting[0] &= bool(axis)
        planes, starts, ends = sheet.planes[flats[meeting]], directions[meeting], beside[meeting]
        leads = [np.einsum("ni,ni->n", planes - sheet.planes[others[meeting]], way) for way in (starts, ends)]
        crossed = leads[0] * leads[1] < 0
        shares = leads[0][crossed] / (leads[0] - leads[1])[crossed]
        headings = unit(starts[crossed] + shares[:, None] * (ends - starts)[crossed])
        ones = np.ones(len(headings))
        found.append(
            (
                headings,
                np.einsum("ni,ni->n", planes[crossed], headings),
                owners[meeting][crossed],
                ones > 0,
                0 * ones,
                2 * ones,
            )
        )
    return _Samples(*(np.concatenate(column) for column in zip(*found, strict=True))), owners.shape


def _majority(under: Array, samples: _Samples, count: int) -> Array:
    kinds, indices = np.unique(samples.owners, return_inverse=True)
    votes: Array = np.bincount(under % count * len(kinds) + indices, samples.weights + 1e-6, count * len(kinds))
    votes = votes.reshape(count, -1)
    votes[:, kinds == NOTHING] -= 1e-9  # a sliver with no sample under it must not become a hole
    return kinds[votes.argmax(axis=1)]


def _worst(samples: _Samples, points: Array, faces: Array, owners: Array, under: Array, chosen: Array) -> Array:
    """Return the best sample to insert into each face whose error is too large, worst face first."""
    corners = points[faces]
    normals = unit(cross_products(corners))
    off_m = np.abs(np.einsum("ni,ni->n", points, normals[under]) - np.einsum("ni,ni->n", corners[:, 0], normals)[under])
    distances = 1 / np.maximum(samples.nearness, 1e-6)
    allowed_m = np.where(samples.flat, _FLAT_M[0] + _FLAT_M[1] * distances, _ROUGH_M[0] + _ROUGH_M[1] * distances)
    solid = samples.owners != NOTHING
    errors = np.where(solid & (owners[under] != NOTHING), off_m / allowed_m, 0)
    misplaced = samples.owners != owners[under]
    faults = np.bincount(under % len(faces), samples.weights * ((errors > 1) + 0.1 * misplaced), len(faces))
    # Of equally good points, the one furthest from the face's corners makes the best triangles.
    central = 1 - np.max(
        [np.einsum("ni,ni->n", samples.directions, samples.directions[faces[:, k]][under]) for k in range(3)], axis=0
    )
    merits = (
        np.where(errors > 1, 1 + errors * (1 + (samples.favour == 2)), central * (0.02 + samples.favour) * 0.1) * solid
    )
    merits[chosen] = 0
    best = np.zeros(len(faces))
    np.maximum.at(best, under, merits)
    winners = np.flatnonzero((merits == best[under]) & (merits > 0) & (faults[under] > _MIN_FAULT))
    return winners[np.argsort(-faults[under[winners]], kind="stable")]
