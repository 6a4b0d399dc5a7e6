"""Ray casting and closest-point queries against triangles, for arrays of rays and points."""

from typing import NamedTuple

import numpy as np

from audible_world.spatial.bvh import Bvh, build_bvh
from audible_world.spatial.bvh_queries import barycentric, closest_point, first_hit, normal_in, search, triangle_in
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.vec3 import along, get, minus, put
from audible_world.support.threads import in_batches
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array

_ONE_RAY = np.zeros((1, 3))


class Hits(NamedTuple):
    """The first surface along each ray."""

    distance: Array
    """In lengths of the ray's direction; infinite for a miss."""
    face: Array
    """−1 for a miss."""
    normal: Array
    """(..., 3), of unit length, by the face's winding."""
    weights: Array
    """(..., 2): the barycentric weights of the face's second and third vertices."""


class RayCaster:
    """A fixed set of triangles. A large query uses every core, and its result does not depend on how many there are."""

    def __init__(self, vertices: Array, faces: Array, numbers: Array | None = None):
        """Queries call the faces by these `numbers`, which by default count from 0."""
        self.bvh = build_bvh(vertices, faces, numbers)

    def cast(self, origins: Array, directions: Array) -> Hits:
        """Find the first hit of (..., 3) rays. Origins and directions broadcast."""
        shape, origins, directions = _rays(origins, directions)
        distance, face = np.empty(shape, np.float32), np.empty(shape, np.int32)
        hits = Hits(distance, face, np.zeros((*shape, 3), np.float32), np.zeros((*shape, 2), np.float32))
        rows = distance.reshape(-1), face.reshape(-1), hits.normal.reshape(-1, 3), hits.weights.reshape(-1, 2)
        in_batches(lambda batch: _cast(self.bvh, origins, directions, batch.start, batch.stop, *rows), face.size)
        return hits

    def blocked(self, origins: Array, directions: Array, reach: float = np.inf) -> Array:
        """Return whether each ray meets anything within `reach` lengths of its direction."""
        shape, origins, directions = _rays(origins, directions)
        rows = (met := np.empty(shape, bool)).reshape(-1)
        rays = (self.bvh, origins, directions, float(reach))
        in_batches(lambda batch: _blocked(*rays, batch.start, batch.stop, rows), met.size)
        return met

    def nearest(self, points: Array) -> tuple[Array, Array]:
        """Return the closest point of the surface to each of (..., 3) points, and the face that it lies on."""
        closest = np.array(points, float, order="C", ndmin=2)
        faces = np.empty(closest.shape[:-1], np.int32)
        rows, face_rows = closest.reshape(-1, 3), faces.reshape(-1)
        in_batches(lambda batch: _move_to_surface(self.bvh, rows[batch], face_rows[batch]), faces.size)
        return closest, faces


def _rays(origins: Array, directions: Array) -> tuple[tuple[int, ...], Array, Array]:
    """Return the shape that rays broadcast to, and their origins and directions as one row, or one for each."""
    shape = np.broadcast(origins, directions, _ONE_RAY).shape

    def rows(vectors: Array) -> Array:
        whole = vectors if np.size(vectors) == 3 or np.shape(vectors) == shape else np.broadcast_to(vectors, shape)
        whole = np.ascontiguousarray(whole, float).reshape(-1, 3)
        return whole if whole.flags.writeable else whole.copy()  # kernels are compiled for one type of array

    return shape[:-1], rows(origins), rows(directions)


@in_place
def _cast(
    bvh: Bvh,
    origins: Array,
    directions: Array,
    first: int,
    last: int,
    distances: Array,
    faces: Array,
    normals: Array,
    weights: Array,
) -> None:
    for ray in range(first, last):
        origin, direction = get(origins[min(ray, len(origins) - 1)]), get(directions[min(ray, len(directions) - 1)])
        distance, slot = first_hit(bvh, origin, direction, np.inf)
        distances[ray], faces[ray] = distance, bvh.faces[slot] if slot >= 0 else -1
        if slot >= 0:
            corner, one, other = triangle_in(bvh, slot)
            put(normals[ray], normal_in(bvh, slot))
            u, v = barycentric(minus(along(origin, direction, distance), corner), one, other)
            weights[ray, 0] = u = min(u, 1.0) if u > 0 else 0.0
            weights[ray, 1] = min(v, 1 - u) if v > 0 else 0.0


@in_place
def _blocked(bvh: Bvh, origins: Array, directions: Array, reach: float, first: int, last: int, met: Array) -> None:
    slot = -1
    for ray in range(first, last):
        origin, direction = get(origins[min(ray, len(origins) - 1)]), get(directions[min(ray, len(directions) - 1)])
        slot = search(bvh, origin, direction, reach, True, slot)[1]
        met[ray] = slot >= 0


@in_place
def _move_to_surface(bvh: Bvh, points: Array, faces: Array) -> None:
    for row in range(len(points)):
        point, slot = closest_point(bvh, get(points[row]))
        put(points[row], point)
        faces[row] = bvh.faces[slot] if slot >= 0 else -1


def caster_of(mesh: Mesh, chosen: Array) -> RayCaster | None:
    """Return a caster of the faces in an (m,) mask, numbered among themselves; or None if there are none."""
    if chosen.all():
        return mesh.caster
    return RayCaster(mesh.vertices, mesh.faces[chosen]) if chosen.any() else None
