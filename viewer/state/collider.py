"""What the listener bumps into, and what the mouse points at."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from audible_world.graphics.raytracer.appearance import MIST, PANE, finish_of
from audible_world.navigation.move import move
from audible_world.navigation.walkable import BODY_RADIUS_M, floor_of
from audible_world.world.coordinates import rotation, unit
from audible_world.world.door import Door
from audible_world.world.mesh import Mesh, Part
from audible_world.world.pose import Pose
from audible_world.world.units import EYE_HEIGHT_M, Array
from audible_world.world.world import World

_CLEARANCE_M = 0.1
_FLOOR_REACH_M = 60.0
_MOST_DOOR_FACES = 8
"""A ray passes through at most so many faces of doors that the mesh draws shut, but that stand open."""


@dataclass(frozen=True)
class SurfacePoint:
    """A place just clear of a surface."""

    position: Array
    part: Part | None = None


class Collider:
    """A world's geometry, for rays. Loading the ray caster takes a second, so `prepare` is left to another thread."""

    def __init__(self, world: World):
        self._world, self._time_s = world, 0.0
        self._leaves: dict[tuple[Mesh, str], Mesh] = {}
        self.ready = False

    def prepare(self) -> None:
        self.walk(self._world.listener, 0.01, 0)
        if self._world.mesh:
            self._world.mesh.caster.cast(np.zeros(3), np.ones(3))
        self.ready = True

    def set_doors(self, doors: tuple[Door, ...], time_s: float) -> None:
        """Have the doors stand as they do at a time."""
        if doors != self._world.doors:
            self._world = replace(self._world, doors=doors)
        self._time_s = time_s

    def door_distance_m(self, door: Door, pose: Pose) -> float:
        """Return the distance to the middle of a door's doorway."""
        meshes = (
            mesh for mesh in (self._world.mesh, self._world.acoustic_mesh) if mesh and door.object in mesh.objects
        )
        vertices = self._leaf(next(meshes), door).vertices
        return math.dist((vertices.min(axis=0) + vertices.max(axis=0)) / 2, pose.position)

    def walk(self, pose: Pose, forward_m: float, right_m: float) -> Pose:
        return move(self._world, pose, forward_m, right_m=right_m, time_s=self._time_s)

    def fly(self, pose: Pose, forward_m: float, right_m: float, up_m: float) -> Pose:
        """Return the pose after a flight through open air, sliding along whatever is solid."""
        head, flight = np.array(pose.position), rotation(pose.yaw) @ (right_m, up_m, -forward_m)
        footing = floor_of(self._world, self._time_s)
        if footing is None:
            return replace(pose, position=tuple(head + flight))
        strides = math.ceil(float(np.linalg.norm(flight)) / (0.5 * BODY_RADIUS_M))
        for _ in range(strides):
            moved = head + flight / strides
            for _ in range(3):  # a corner pushes from up to three sides
                away = footing.obstacles(moved[None])[0]
                moved = moved + unit(away) * max(BODY_RADIUS_M - float(np.linalg.norm(away)), 0)
            if footing.blocked(head[None], moved[None])[0] or footing.water(head[None])[0] > moved[1] - BODY_RADIUS_M:
                break
            head = moved
        return replace(pose, position=tuple(head))

    def land(self, pose: Pose) -> Pose:
        """Return the pose at standing height over whatever is below."""
        x, y, z = pose.position
        if (footing := floor_of(self._world, self._time_s)) is None:
            return replace(pose, position=(x, self._world.listener.position[1], z))
        head = np.array([pose.position])
        ground = max(footing.ground(head)[0][0], footing.water(head)[0])
        if ground == -np.inf or footing.blocked(head, np.array([[x, ground + EYE_HEIGHT_M + 0.1, z]]))[0]:
            ground = y - EYE_HEIGHT_M
        return replace(pose, position=(x, ground + EYE_HEIGHT_M, z))

    def spot(self, origin: Array, direction: Array) -> SurfacePoint | None:
        """Return where a ray first meets the mesh. A world without one has a floor, for this purpose alone."""
        mesh = self._world.mesh
        if mesh is None:
            drop = origin[1] - floor_height(self._world)
            distance = drop / -direction[1] if drop * direction[1] < 0 else np.inf
            return (
                SurfacePoint(origin + distance * direction + [0, _CLEARANCE_M, 0])
                if distance < _FLOOR_REACH_M
                else None
            )
        if not self.ready:
            return None
        (distance,), (normal,), (part,) = self._cast(mesh, origin, direction[None])
        if distance == np.inf:
            return None
        return SurfacePoint(origin + distance * direction - _CLEARANCE_M * normal * np.sign(normal @ direction), part)

    def heard_material(self, origin: Array, direction: Array) -> str | None:
        """Return the material that a ray first meets in the mesh that is heard."""
        if (mesh := self._world.acoustic_mesh or self._world.mesh) is None or not self.ready:
            return None
        (distance,), _, (part,) = self._cast(mesh, origin, direction[None])
        return part.material if distance < np.inf else None

    def hidden(self, origin: Array, points: Array, objects: list[str | None]) -> Array:
        """Return whether each of (n, 3) points is out of sight, behind something other than its own object."""
        mesh = self._world.mesh
        if mesh is None or not self.ready or not len(points):
            return np.zeros(len(points), bool)
        distances, _, met = self._cast(mesh, origin, points - origin)
        short_m = (1 - np.minimum(distances, 1)) * np.linalg.norm(points - origin, axis=1)
        passed = [
            name in part.nodes or finish_of(part) in (PANE, MIST) for name, part in zip(objects, met, strict=True)
        ]
        return (short_m > 0.6) & ~np.array(passed)

    def _cast(self, mesh: Mesh, origin: Array, directions: Array) -> tuple[Array, Array, Sequence[Part]]:
        """Return the distance, normal and part that each of (n, 3) rays first meets, with the doors as they stand."""
        hits = mesh.caster.cast(origin, directions)
        distances, normals = hits.distance, hits.normal
        parts = [mesh.parts[part] for part in mesh.face_parts[hits.face]]
        opened = [door for door in self._world.doors if door.open_at(self._time_s) and door.object in mesh.objects]
        nodes = {door.object for door in opened}
        for _ in range(_MOST_DOOR_FACES if opened else 0):
            if not (rays := [i for i, part in enumerate(parts) if distances[i] < np.inf and nodes & set(part.nodes)]):
                break
            passed = distances[rays] + 1e-3 / np.linalg.norm(directions[rays], axis=1)
            hits = mesh.caster.cast(origin + passed[:, None] * directions[rays], directions[rays])
            distances[rays], normals[rays] = passed + hits.distance, hits.normal
            for ray, part in zip(rays, mesh.face_parts[hits.face], strict=True):
                parts[ray] = mesh.parts[part]
        for door in opened:  # the rays are turned back instead of the leaf
            leaf, turn = self._leaf(mesh, door), door.transform(door.open_at(self._time_s))[:3, :3]
            hits = leaf.caster.cast((origin - door.hinge) @ turn + door.hinge, directions @ turn)
            for ray in np.flatnonzero(hits.distance < distances).tolist():
                distances[ray], normals[ray] = hits.distance[ray], turn @ hits.normal[ray]
                parts[ray] = leaf.parts[leaf.face_parts[hits.face[ray]]]
        return distances, normals, parts

    def _leaf(self, mesh: Mesh, door: Door) -> Mesh:
        if (key := (mesh, door.object)) not in self._leaves:
            self._leaves[key] = Mesh(tuple(part for part in mesh.parts if door.object in part.nodes))
        return self._leaves[key]


def floor_height(world: World) -> float:
    """Return the height of the grid that stands in for the ground of a free field."""
    return world.listener.position[1] - EYE_HEIGHT_M
