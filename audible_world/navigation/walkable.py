"""Ground height, water and obstacle queries for a walker. All queries take batches of points."""

import copy
import weakref
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from audible_world.spatial.raycast import caster_of
from audible_world.world.coordinates import direction
from audible_world.world.door import Door, with_doors_at
from audible_world.world.material import guess_material
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array
from audible_world.world.world import World

if TYPE_CHECKING:
    from audible_world.spatial.raycast import RayCaster

BODY_RADIUS_M = 0.25
STEP_M = 0.4
"""The highest thing that is stepped onto, and the deepest water that is waded."""

_DOWN = np.array([0.0, -1.0, 0.0])
_PASSABLE = ("mist", "foliage", "timber_leaf", "steel_leaf")


class WalkableFloor:
    """The solid faces that support or block a walker: all but water, mist, foliage and moving objects.

    Doors are left out too, until `with_doors` gives them their places.
    """

    def __init__(self, mesh: Mesh, travellers: tuple[str, ...]):
        self.travellers = travellers
        solid, water = solid_and_water(mesh, travellers)
        self._solid, self._water = caster_of(mesh, solid), caster_of(mesh, water)
        self._leaves: RayCaster | None = None
        self._posed: tuple[object, WalkableFloor] | None = None

    def with_doors(self, mesh: Mesh, doors: Sequence[Door], openings: Sequence[float]) -> "WalkableFloor":
        """Return this floor with doors that stand this far open. The latest is kept."""
        key, posed = (doors, openings), self._posed
        if posed is None or posed[0] != key:
            floor, nodes = copy.copy(self), {door.object for door in doors}
            if leaves := tuple(part for part in mesh.parts if not nodes.isdisjoint(part.nodes)):
                floor._leaves = with_doors_at(Mesh(leaves), doors, openings).caster
            floor._posed, self._posed = None, (posed := (key, floor))
        return posed[1]

    def ground(self, points: Array) -> tuple[Array, Array]:
        """Return the height of the ground under (n, 3) points, or −inf, and the cosine of its slope."""
        return _surface_under(self._solid, points)

    def water(self, points: Array) -> Array:
        """Return the height of the water under (n, 3) points, or −inf."""
        return _surface_under(self._water, points)[0]

    def obstacles(self, points: Array) -> Array:
        """Return the vector to each of (..., 3) points from the nearest solid surface."""
        offsets = points - self._solid.nearest(points)[0] if self._solid else np.full(points.shape, 1e3)
        if self._leaves:
            others = points - self._leaves.nearest(points)[0]
            is_nearer = np.square(others).sum(axis=-1) < np.square(offsets).sum(axis=-1)
            offsets = np.where(is_nearer[..., None], others, offsets)
        return offsets

    def blocked(self, starts: Array, ends: Array) -> Array:
        """Return whether something solid lies between each pair of (..., 3) points."""
        found = [each.blocked(starts, ends - starts, reach=1.0) for each in (self._solid, self._leaves) if each]
        return np.any(found, axis=0) if found else np.zeros(np.broadcast_shapes(starts.shape, ends.shape)[:-1], bool)

    def is_roofed(self, point: Array) -> bool:
        return bool(self.blocked(point, point + 60 * direction(np.arange(0, 360, 30), 72)).mean() > 0.7)


def solid_and_water(mesh: Mesh, travellers: tuple[str, ...]) -> tuple[Array, Array]:
    """Return the masks of the faces that stand still and stop a walker, and of those that are water."""
    # Only our own names are passed through: a user's "tree" or "fire door" may well be solid.
    passable = np.array([part.material in _PASSABLE for part in mesh.parts])[mesh.face_parts]
    wet = {name: guess_material(name) == "water" for name in {part.material for part in mesh.parts}}
    water = np.array([wet[part.material] for part in mesh.parts])[mesh.face_parts]
    return ~(passable | water | mesh.faces_of(*travellers)), water


def _surface_under(caster: "RayCaster | None", points: Array) -> tuple[Array, Array]:
    if caster is None:
        return np.full(len(points), -np.inf), np.ones(len(points))
    hits = caster.cast(points, _DOWN)
    return points[:, 1] - hits.distance, np.abs(hits.normal[:, 1])


def body_centres(eye_height_m: float) -> Array:
    """Return the (3, 3) offsets from the feet of the spheres that stand for a body, from above the knee to the head."""
    top = max(eye_height_m - 0.1, BODY_RADIUS_M + 0.05)
    return np.outer(np.linspace(min(STEP_M + BODY_RADIUS_M, top), top, 3), (0.0, 1.0, 0.0))


_floors: weakref.WeakKeyDictionary[Mesh, WalkableFloor] = weakref.WeakKeyDictionary()


def floor_of(world: World, time_s: float = 0.0, *, without: Collection[str] = ()) -> WalkableFloor | None:
    """Return a world's walkable floor with its doors as they stand at a time, or None for a free field.

    The doors whose ids are in `without` stop nothing. All that stands still is cached for the mesh.
    """
    if (mesh := world.mesh or world.acoustic_mesh) is None:
        return None
    travellers = tuple(source.object for source in world.sources if source.object is not None and source.moves)
    travellers += tuple(door.object for door in world.doors)
    if mesh not in _floors or _floors[mesh].travellers != travellers:
        _floors[mesh] = WalkableFloor(mesh, travellers)
    if not (doors := [door for door in world.doors if door.id not in without]):
        return _floors[mesh]
    return _floors[mesh].with_doors(mesh, doors, [door.open_at(time_s) for door in doors])
