"""Draws valid positions for listeners and sources, spread over a world's walkable ground."""

from collections.abc import Iterator

import numpy as np

from audible_world.navigation.walkable_area import walkable_area, with_open_doors
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.support.errors import InputError
from audible_world.world.coordinates import angles
from audible_world.world.door import with_doors_at
from audible_world.world.pose import Pose
from audible_world.world.units import Array
from audible_world.world.world import World

LISTENER_HEIGHTS_M = (1.2, 1.8)
SOURCE_HEIGHTS_M = (0.5, 2.0)
CLEARANCE_M = 0.3
_MICROPHONE_CLEARANCE_M = 0.05
_WAIST = np.array([0.0, 1.0, 0.0])
_TRIES = 400
_GOLDEN = (5**0.5 - 1) / 2


class Positions:
    """Points over the ground that the world's listener can walk to, through any door, clear of every surface."""

    def __init__(self, world: World):
        self._area = walkable_area(with_open_doors(world))
        openings = [door.open_at(0) for door in world.doors]
        self._meshes = [
            with_doors_at(mesh, world.doors, openings) for mesh in (world.mesh, world.acoustic_mesh) if mesh
        ]

    def listeners(self, share: float, index: int, receiver: Receiver, rng: np.random.Generator) -> Iterator[Pose]:
        """Yield poses to try for one item, ever further from its place in an even sequence that starts at `share`."""
        order = self._area.tree.indices  # neighbours in this order are neighbours on the ground
        offsets = np.array(receiver.array.positions if receiver.array else [(0.0, 0.0, 0.0)])
        for attempt in range(_TRIES):
            place = share + index * _GOLDEN + rng.normal() * (attempt / 40) ** 2
            point = self._over(order[int(place % 1 * len(order))], LISTENER_HEIGHTS_M, rng)
            if point is not None:
                pose = Pose(tuple(point.tolist()), round(rng.uniform(-180, 180), 1))
                microphones = point + offsets @ pose.rotation.T
                if self._is_clear(microphones, _MICROPHONE_CLEARANCE_M) and self.sees(point, microphones):
                    yield pose
        thing = "array" if receiver.array else "listener"
        raise InputError(f"the {thing} and a source found no room {CLEARANCE_M} m clear of surfaces, in {_TRIES} tries")

    def sources(self, listener: Pose, range_m: tuple[float, float], rng: np.random.Generator) -> Iterator[Array]:
        """Yield a few points whose distance from the listener is within a range."""
        cells = np.flatnonzero(np.linalg.norm(self._area.feet + _WAIST - listener.position, axis=1) < range_m[1] + 1)
        for cell in rng.choice(cells, 24):
            point = self._over(cell, SOURCE_HEIGHTS_M, rng)
            if point is not None and range_m[0] <= np.linalg.norm(point - listener.position) <= range_m[1]:
                yield point

    def sees(self, eye: Array, points: Array) -> bool:
        """Return whether nothing lies between a point and each of (n, 3) others."""
        spans = np.atleast_2d(points - eye)
        spans = spans[spans.any(axis=1)]
        return not len(spans) or not any(mesh.caster.blocked(eye, spans, 1.0).any() for mesh in self._meshes)

    def _over(self, cell: int, heights_m: tuple[float, float], rng: np.random.Generator) -> Array | None:
        """Return a random point over a cell, to the millimetre, or None if it is not in the open."""
        feet = self._area.feet[cell]
        point = (feet + rng.uniform((-0.1, heights_m[0], -0.1), (0.1, heights_m[1], 0.1))).round(3) + 0.0
        return point if self._is_clear(point[None], CLEARANCE_M) and self.sees(feet + _WAIST, point) else None

    def _is_clear(self, points: Array, clearance_m: float) -> bool:
        nearest = np.array([mesh.caster.nearest(points)[0] for mesh in self._meshes])
        return bool(np.linalg.norm(nearest - points, axis=2).min() >= clearance_m)


def bearing(pose: Pose, point: Array) -> tuple[float, float, float]:
    """Return a point's azimuth to the left and its elevation, in degrees, and its distance in metres."""
    offset = (point - pose.position) @ pose.rotation
    azimuth, elevation = angles(offset)
    return float(azimuth), float(elevation), float(np.linalg.norm(offset))


def pose_columns(pose: Pose) -> dict[str, float]:
    return dict(zip(("x", "y", "z", "yaw"), (*pose.position, pose.yaw), strict=True))
