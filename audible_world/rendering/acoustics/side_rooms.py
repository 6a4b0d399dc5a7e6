"""Finds the dead-end room behind a door of a large building.

Such a door changes little of what is heard outside its room, so the rest of the building need not be traced again.
"""

import numpy as np
from scipy.spatial import ConvexHull

from audible_world.world.coordinates import sphere_points, unit
from audible_world.world.door import Door
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array

_RAYS, _BOUNCES = 512, 32
_WIDEST_ROOM_M, _SMALLEST_ROOM_M3 = 30.0, 4.0
_FROM_LEAF_M, _OFF_WALL_M = 0.1, 0.002
_MARGIN_M = 0.5
"""What is this near a room, as in its doorway, counts as in it."""


def side_room(mesh: Mesh, door: Door, doors: list[Door]) -> Array | None:
    """Return the (n, 4) planes round the closed room to which only this door leads from a far larger space, or None."""
    corners = mesh.vertices[mesh.faces[mesh.faces_of(door.object)]].reshape(-1, 3)
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    normal = unit(np.cross(middle - door.hinge, (0, 1, 0)))
    step = normal * (np.abs((corners - middle) @ normal).max() + _FROM_LEAF_M)
    rooms = [hits for way in (step, -step) if (hits := _enclosure(mesh, middle + way)) is not None]
    if len(rooms) != 1 or (hull := ConvexHull(rooms[0], qhull_options="QJ")).volume < _SMALLEST_ROOM_M3:
        return None
    return None if holds(hull.equations, [each.hinge for each in doors if each is not door]) else hull.equations


def holds(room: Array, points: object) -> bool:
    """Return whether any of some points is in a room."""
    return bool((np.reshape(np.array(points), (-1, 3)) @ room[:, :3].T + room[:, 3] < _MARGIN_M).all(axis=1).any())


def _enclosure(mesh: Mesh, start: Array) -> Array | None:
    """Return where diffuse rays from a point meet the mesh, or None if any gets further than a room is wide."""
    points, headings, found = np.tile(start, (_RAYS, 1)), sphere_points(_RAYS), []
    random = np.random.default_rng(0)
    for _ in range(_BOUNCES):
        hits = mesh.caster.cast(points, headings)
        if not np.isfinite(hits.distance).all():
            return None
        # Stepping back along the ray, and not along the normal, cannot cross the other wall of a corner.
        points = points + headings * np.maximum(hits.distance - _OFF_WALL_M, 0)[:, None]
        if np.linalg.norm(points - start, axis=1).max() > _WIDEST_ROOM_M:
            return None
        normals = -hits.normal * np.sign((hits.normal * headings).sum(axis=1, keepdims=True))
        headings = unit(normals + 0.99 * unit(random.standard_normal((_RAYS, 3))))
        found.append(points)
    return np.concatenate(found)
