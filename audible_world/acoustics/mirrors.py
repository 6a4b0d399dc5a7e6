"""The planes that give echoes of their own. Smaller and curved surfaces only scatter into the late field."""

from dataclasses import dataclass

import numpy as np

from audible_world.acoustics.surfaces import Surfaces, face_geometry
from audible_world.compiled.kernel import kernel
from audible_world.compiled.vectors import dot, get
from audible_world.world.units import Array

FLATNESS_M = 0.03
"""How far from its plane a mirror's vertex may lie."""

_LEAST_AREA_M2 = 0.9
_MOST_MIRRORS = 200
_LEAST_ALIGNMENT = np.cos(np.radians(8))


@dataclass(frozen=True)
class Mirrors:
    """Plane i is the points x with normal[i] · x = offset[i]."""

    normal: Array
    offset: Array
    bounds: Array
    """(n, 2, 3): the lowest and highest corner of its faces."""
    size_m: Array
    """(n, 2): the two greater extents of the largest object that it is part of."""
    of_face: Array
    """(faces,): the mirror that each lies in, or −1."""


def find_mirrors(surfaces: Surfaces, object_sizes_m: Array) -> Mirrors:
    """Group the faces that reflect specularly into planes, and keep those that matter most near the listener's home."""
    specular = (surfaces.reflection * (1 - surfaces.scattering)).max(axis=1) > 1e-3
    faces = np.flatnonzero(specular[surfaces.face_parts])
    corners = surfaces.vertices[surfaces.faces[faces]]
    normals, areas = face_geometry(corners)
    normals *= np.where(normals @ [0.31, 0.83, 0.47] < 0, -1.0, 1.0)[:, None]  # either winding gives the same plane
    importance = areas / surfaces.coarseness(corners.mean(axis=1))
    # Faces in one plane share a key, unless they straddle a rounding; those are merged by `_gather_faces`.
    heights = np.einsum("ij,ij->i", normals, corners[:, 0] - surfaces.home)
    keys = np.rint(np.c_[normals * 30, heights / FLATNESS_M]).astype(np.int64) @ [1, 64, 64**2, 64**3]
    by_area = np.argsort(-areas.round(6), kind="stable")
    _, largest, group = np.unique(keys[by_area], return_index=True, return_inverse=True)
    ranking = np.argsort(-np.bincount(group, importance[by_area]).round(4), kind="stable")
    leaders = by_area[largest[ranking[: 2 * _MOST_MIRRORS]]]
    offsets = np.einsum("ij,ij->i", normals[leaders], corners[leaders, 0])
    plane, bounds = _gather_faces(corners, normals, normals[leaders], offsets)
    kept = np.flatnonzero(np.bincount(plane + 1, areas, len(leaders) + 1)[1:] >= _LEAST_AREA_M2)[:_MOST_MIRRORS]
    renumbered = np.full(len(leaders) + 1, -1)
    renumbered[kept] = np.arange(len(kept))
    of_face = np.full(len(surfaces.faces), -1)
    of_face[faces] = renumbered[plane]
    sizes_m = np.zeros((len(kept) + 1, 2), np.float32)
    np.maximum.at(sizes_m, of_face, object_sizes_m)
    return Mirrors(normals[leaders[kept]], offsets[kept], bounds[kept], sizes_m[:-1], of_face)


@kernel
def _gather_faces(corners: Array, normals: Array, plane_normals: Array, offsets: Array) -> tuple[Array, Array]:
    """Return the first plane that each face lies in, or −1, and each plane's bounds."""
    planes, bounds = np.full(len(corners), -1), np.empty((len(offsets), 2, 3))
    bounds[:, 0], bounds[:, 1] = np.inf, -np.inf
    for face in range(len(corners)):
        for plane in range(len(offsets)):
            normal = get(plane_normals[plane])
            if abs(dot(normal, get(normals[face]))) < _LEAST_ALIGNMENT:
                continue
            furthest = 0.0
            for corner in corners[face]:
                furthest = max(furthest, abs(dot(normal, get(corner)) - offsets[plane]))
            if furthest <= FLATNESS_M:
                planes[face] = plane
                for corner in corners[face]:
                    for axis in range(3):
                        bounds[plane, 0, axis] = min(bounds[plane, 0, axis], corner[axis])
                        bounds[plane, 1, axis] = max(bounds[plane, 1, axis], corner[axis])
                break
    return planes, bounds
