"""The triangles that sound meets, their materials, and transmission through them."""

import threading
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from audible_world.spatial.bvh import Bvh
from audible_world.spatial.bvh_queries import first_hit, normal_in, search
from audible_world.spatial.raycast import RayCaster
from audible_world.support.jit.decorators import in_place, inlined, subroutine
from audible_world.support.jit.vec3 import along, dot, get, length, minus, put, times
from audible_world.world.material import Material
from audible_world.world.mesh import Mesh
from audible_world.world.units import BAND_COUNT, Array, Vector

RAY_OFFSET_M = 0.002
"""A ray restarts this far past a face, so as not to hit it again. Faces closer than this count as one."""
TOUCH_M = 0.004
"""A source this near a face lies on it, and is heard on both sides."""
NO_OWNER = 0
"""The owner of a ray that ignores no part of the mesh."""
CONSTRUCTION_M = 0.5
"""Faces with a transmission loss that lie within this thickness are one construction, whose loss counts once."""

_POROUS_TRANSMISSION = 0.5
_MAX_CROSSINGS = 32
_MIN_ENERGY = 1e-10
_WALL_RAY_SHARE = 0.25
_owners_lock = threading.Lock()

_Construction = tuple[int, Vector, Vector]
"""The construction that a ray last entered: its part, or −1, the point of entry, and the normal there."""
_NO_CONSTRUCTION = (-1, (0.0, 0.0, 0.0), (0.0, 0.0, 0.0))


class Obstacles(NamedTuple):
    """What a kernel needs to follow a ray through the faces. The arrays are those of `AcousticMesh`."""

    bvh: Bvh
    face_parts: Array
    transmission: Array
    is_construction: Array
    is_wall: Array
    owned: Array
    likely: Array
    """(1,): the slot of the wall that the last line met. Trying it first changes no result."""


@dataclass(frozen=True)
class Crossings:
    """Every hit of a batch of rays. A ray has several if it passes through faces."""

    ray: Array
    """(n,): the ray of each hit."""
    point: Array
    normal: Array
    """(n, 3): on the side of the ray's origin."""
    face: Array
    arriving: Array
    """(n, bands): the share of the ray's energy that gets this far."""
    escaping: Array
    """(rays, bands): the share that leaves the mesh."""


class AcousticMesh:
    """A world's static geometry. A wall is a face that casts a sound shadow; foliage and curtains are not walls."""

    def __init__(self, mesh: Mesh, faces: Array, materials: list[Material]):
        self.vertices, self.faces, self.face_parts = mesh.vertices, mesh.faces[faces], mesh.face_parts[faces]
        self.reflection = 1 - np.array([material.absorption for material in materials])
        self.scattering = np.array([material.scattering for material in materials])
        self.transmission = np.array([material.transmitted for material in materials])
        self.is_construction = np.array([material.transmission_loss_db is not None for material in materials])
        self.is_wall = self.transmission.mean(axis=1) < _POROUS_TRANSMISSION
        self.caster = mesh.caster if faces.all() else RayCaster(self.vertices, self.faces)
        self.wall_faces = np.flatnonzero(self.is_wall[self.face_parts])
        self.origin = np.median(self.vertices, axis=0)
        """A point among the geometry, from which single-precision offsets are measured."""
        self.owned = np.zeros((1, len(materials)), bool)
        """(owners, parts): the parts that each owner's rays ignore."""
        self._nodes = [part.nodes for part in mesh.parts]
        self._owners: dict[str | None, int] = {None: NO_OWNER}

    @cached_property
    def walls(self) -> RayCaster:
        """A ray caster for the walls alone, or for all faces if none is a wall."""
        if len(self.wall_faces) in (0, len(self.faces)):
            return self.caster
        return RayCaster(self.vertices, self.faces[self.wall_faces], self.wall_faces)

    @property
    def obstacles(self) -> Obstacles:
        materials = (self.transmission, self.is_construction, self.is_wall)
        return Obstacles(self.caster.bvh, self.face_parts, *materials, self.owned, np.full(1, -1))

    def owner(self, node: str | None) -> int:
        """Return the owner number of a mesh node. A ray with this owner ignores the node's own faces."""
        with _owners_lock:  # sources are traced on several threads
            if node not in self._owners:
                self._owners[node] = len(self.owned)
                self.owned = np.vstack([self.owned, [node in nodes for nodes in self._nodes]])
            return self._owners[node]

    def transmittance(
        self, starts: Array, ends: Array, owners: Array, *, through_walls: bool = False
    ) -> tuple[Array, Array]:
        """Return the (n, bands) share of energy that passes from each start straight to its end.

        There may be one end for all. Also return each line's wall face, as `transmit` does.
        """
        energy, wall = np.ones((len(starts), BAND_COUNT)), np.empty(len(starts), np.int64)
        _transmit_lines(self.obstacles, starts, ends, owners, through_walls, energy, wall)
        return energy, wall

    def cast_through(
        self, origins: Array, directions: Array, owner: int = NO_OWNER, *, through_walls: bool
    ) -> Crossings:
        """Return the hits of (n, 3) unit rays, following each through every face that transmits sound.

        Little passes a wall, so only a quarter of the rays are followed through one, with four times the energy.
        """
        most, escaping = len(directions) * _MAX_CROSSINGS // 2, np.ones((len(directions), BAND_COUNT))
        ray, face = np.empty((2, most), np.int64)
        points, normals, arriving = np.empty((most, 3)), np.empty((most, 3)), np.empty((most, BAND_COUNT))
        columns = ray, points, normals, face, arriving
        origins = np.array(origins, float, order="C", ndmin=2)
        count = _cast_through(self.obstacles, origins, directions, owner, through_walls, *columns, escaping)
        return Crossings(ray[:count], points[:count], normals[:count], face[:count], arriving[:count], escaping)


@inlined
def _is_same_construction(entered: _Construction, point: Vector, normal: Vector) -> bool:
    """Return whether a hit is on the back of the construction that a ray last entered, or on its reveal."""
    part, entry, entry_normal = entered
    offset, is_parallel = minus(point, entry), abs(dot(normal, entry_normal)) > 0.9
    return part >= 0 and (abs(dot(offset, entry_normal)) if is_parallel else length(offset)) <= CONSTRUCTION_M


@inlined
def _pass_face(
    obstacles: Obstacles, energy: Array, entered: _Construction, part: int, point: Vector, normal: Vector
) -> tuple[float, _Construction]:
    """Attenuate a ray by a face. Return its strongest band, and the construction, which loses as its best face does."""
    transmission, is_construction, strongest = obstacles.transmission, obstacles.is_construction[part], 0.0
    paid = entered[0] if is_construction and _is_same_construction(entered, point, normal) else -1
    for band in range(BAND_COUNT):
        share = transmission[part, band]
        energy[band] *= share if paid < 0 else min(share / transmission[paid, band], 1.0)
        strongest = max(strongest, energy[band])
    if is_construction and paid < 0:
        return strongest, (part, point, normal)
    if is_construction and transmission[part, 3] < transmission[paid, 3]:
        return strongest, (part, entered[1], entered[2])
    return strongest, entered


@inlined
def _scale(energy: Array, factor: float) -> None:
    for band in range(BAND_COUNT):
        energy[band] *= factor


@subroutine
def transmit(obstacles: Obstacles, start: Vector, end: Vector, owner: int, through_walls: bool, energy: Array) -> int:
    """Multiply each band of `energy` by the share that passes along a line, and return a wall face on it, or −1.

    With `through_walls` that is the first wall. Otherwise a wall stops everything.
    """
    span, wall, done, entered = minus(end, start), -1, 0.0, _NO_CONSTRUCTION
    offset = RAY_OFFSET_M / length(span)
    # Any hit is found sooner than the first, and most lines meet either nothing or a wall.
    for crossing in range(int(through_walls), _MAX_CROSSINGS + 1):
        front, reach = along(start, span, done), 1 - done - offset / 2
        distance, slot = search(
            obstacles.bvh, front, span, reach, crossing == 0, -1 if crossing else obstacles.likely[0]
        )
        if slot < 0:
            return wall
        face = obstacles.bvh.faces[slot]
        part = obstacles.face_parts[face]
        if obstacles.is_wall[part] and not obstacles.owned[owner, part] and wall < 0:
            wall, obstacles.likely[0] = face, slot
            if not through_walls:
                break
        if crossing and not obstacles.owned[owner, part]:
            point, normal = along(start, span, done + distance), normal_in(obstacles.bvh, slot)
            strongest, entered = _pass_face(obstacles, energy, entered, part, point, normal)
            if strongest <= _MIN_ENERGY:
                break
        done += distance + offset if crossing else 0.0
    _scale(energy, 0.0)
    return wall


@in_place
def _transmit_lines(
    obstacles: Obstacles, starts: Array, ends: Array, owners: Array, through_walls: bool, energy: Array, wall: Array
) -> None:
    for line in range(len(starts)):
        end = get(ends[min(line, len(ends) - 1)])
        wall[line] = transmit(obstacles, get(starts[line]), end, owners[line], through_walls, energy[line])


@in_place
def _cast_through(
    obstacles: Obstacles,
    origins: Array,
    directions: Array,
    owner: int,
    through_walls: bool,
    ray_of: Array,
    points: Array,
    normals: Array,
    faces: Array,
    arriving: Array,
    escaping: Array,
) -> int:
    """Fill the columns of `Crossings`, and count their rows. `escaping` starts at 1."""
    count = 0
    for ray in range(len(directions)):
        front, direction, energy = get(origins[min(ray, len(origins) - 1)]), get(directions[ray]), escaping[ray]
        wall_gain = 1 / _WALL_RAY_SHARE if through_walls and ray * 2**0.5 % 1 < _WALL_RAY_SHARE else 0.0
        entered, slot = _NO_CONSTRUCTION, 0
        for _ in range(_MAX_CROSSINGS // 2):
            distance, slot = first_hit(obstacles.bvh, front, direction, np.inf)
            if slot < 0:
                break
            point, face = along(front, direction, distance), obstacles.bvh.faces[slot]
            normal = normal_in(obstacles.bvh, slot)
            part, front = obstacles.face_parts[face], along(point, direction, RAY_OFFSET_M)
            if obstacles.owned[owner, part]:
                continue
            if not (obstacles.is_construction[part] and _is_same_construction(entered, point, normal)):
                ray_of[count], faces[count] = ray, face
                put(points[count], point)
                put(normals[count], times(normal, -1.0 if dot(normal, direction) > 0 else 1.0))
                for band in range(BAND_COUNT):
                    arriving[count, band] = energy[band]
                count += 1
            if obstacles.is_wall[part]:
                _scale(energy, wall_gain)
                wall_gain = 1.0
            strongest, entered = _pass_face(obstacles, energy, entered, part, point, normal)
            if strongest <= 1e-6:
                break
        _scale(energy, 1.0 if slot < 0 else 0.0)
    return count
