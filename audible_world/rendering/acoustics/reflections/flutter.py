"""Flutter echoes: specular reflections of high order between two parallel walls, with or without the floor."""

from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import RAY_OFFSET_M, AcousticMesh
from audible_world.rendering.acoustics.reflections.image_sources import Reflections
from audible_world.rendering.acoustics.reflections.planes import FLATNESS_M, ReflectorPlanes
from audible_world.support.jit.decorators import kernel
from audible_world.support.jit.vec3 import along, dot, get, minus, normalised, put
from audible_world.world.coordinates import sphere_points
from audible_world.world.units import BAND_COUNT, Array

MAX_ORDER = 24

_PILOT_RAYS = sphere_points(1536)
_PILOT_BOUNCES = 5
_PARALLEL = np.cos(np.radians(4))
_RANGE_DB = 45.0
_SEPARATE_M = 5.0
_MIN_SHARES = (0.45, 0.12)
"""Of the energy after the pilot's bounces, for walls under and over _SEPARATE_M apart. Less is lost in the tail."""


@dataclass(frozen=True)
class Flutter:
    """The reflectors between which a source's sound flutters."""

    planes: Array
    """The two walls, and then any reflector at right angles to them, such as the floor."""
    order: int
    """The most reflections that are followed."""


def find_flutter(surfaces: AcousticMesh, reflectors: ReflectorPlanes, position: Array, owner: int) -> Flutter | None:
    """Return the walls between which a source's specular reflections outlast the rest of its sound, if any."""
    specular = (surfaces.reflection * (1 - surfaces.scattering))[:, 3]
    starts, headings, met = position, _PILOT_RAYS, np.zeros((len(_PILOT_RAYS), 0), np.int64)
    whole, echoed = np.ones(len(headings)), np.ones(len(headings))
    for bounce in range(_PILOT_BOUNCES):
        hits = surfaces.cast_through(starts, headings, 0 if bounce else owner, through_walls=False)
        hit = np.flatnonzero(surfaces.is_wall[surfaces.face_parts[hits.face]])
        if not len(hit):
            return None
        ray, normal, part = hits.ray[hit], hits.normal[hit], surfaces.face_parts[hits.face[hit]]
        starts = hits.point[hit] + RAY_OFFSET_M * normal
        headings = headings[ray] - 2 * normal * np.einsum("ij,ij->i", headings[ray], normal)[:, None]
        whole, echoed = whole[ray] * surfaces.reflection[part, 3], echoed[ray] * specular[part]
        met = np.c_[met[ray], reflectors.of_face[hits.face[hit]]]
    alternates = (met[:, 2:] == met[:, :-2]).all(axis=1) & (met >= 0).all(axis=1) & (echoed > 0)
    if not alternates.any():
        return None
    pairs, which = np.unique(np.sort(met[alternates, :2], axis=1), axis=0, return_inverse=True)
    walls = pairs[best := np.bincount(which, echoed[alternates]).argmax()]
    normals = reflectors.normal[walls]
    if abs(normals[0] @ normals[1]) < _PARALLEL:
        return None
    is_other = ~np.isin(met, walls)
    once = (is_other.sum(axis=1) == 1) & (met >= 0).all(axis=1)
    others = met[once][is_other[once]]
    is_square = (np.abs(reflectors.normal[others] @ normals.T) < 0.02).all(axis=1)
    weights = np.bincount(others[is_square], echoed[once][is_square], minlength=1)
    planes = np.append(walls, weights.argmax()) if weights.any() else walls
    apart_m = np.abs(normals @ position - reflectors.offset[walls]).sum()
    if echoed[np.isin(met, planes).all(axis=1)].sum() < _MIN_SHARES[int(apart_m >= _SEPARATE_M)] * whole.sum():
        return None
    orders, per_bounce = np.arange(1, MAX_ORDER + 1), echoed[alternates][which == best].mean() ** (1 / _PILOT_BOUNCES)
    order = int(np.sum(per_bounce**orders / orders**2 > 10 ** (-_RANGE_DB / 10)))
    return Flutter(planes, order) if order > 2 else None


def flutter_reflections(
    surfaces: AcousticMesh,
    reflectors: ReflectorPlanes,
    flutter: Flutter,
    source: int,
    position: Array,
    owner: int,
    listener: Array,
) -> Reflections:
    """Return the reflections from the third order on that reach the listener, for the source numbered `source`."""
    normals, offsets = reflectors.normal[flutter.planes], reflectors.offset[flutter.planes]
    images, first_leg, starts, spans = _trace_back(normals, offsets, flutter.order, position, listener)
    # Each leg, from the listener back, must end on a face of one of the planes.
    hits = surfaces.walls.cast(starts, spans)
    face = hits.face
    is_met = np.abs(hits.distance - 1) * np.linalg.norm(spans, axis=1) < 10 * FLATNESS_M
    is_met &= np.isin(reflectors.of_face[face], flutter.planes)
    specular = (surfaces.reflection * (1 - surfaces.scattering))[surfaces.face_parts[face]] * is_met[:, None]
    energy = np.multiply.reduceat(specular, first_leg[:-1])
    points = (starts + spans * np.minimum(hits.distance, 1)[:, None] * (1 - 1e-3))[
        np.c_[first_leg[1:] - 1, first_leg[:-1]]
    ]
    heard = np.flatnonzero(energy.any(axis=1))
    passed = surfaces.transmittance(np.tile(position, (len(heard), 1)), points[heard, 0], np.full(len(heard), owner))[0]
    return Reflections(
        source=np.full(len(heard), source),
        reflectors=np.tile(flutter.planes[:2], (len(heard), 1)),
        image=images[heard],
        points=points[heard],
        energy=(energy[heard] * passed).reshape(-1, BAND_COUNT),
        reach=np.ones(len(heard)),
        route=-2 - heard - 2**16,
    )


@kernel
def _trace_back(
    normals: Array, offsets: Array, order: int, position: Array, listener: Array
) -> tuple[Array, Array, Array, Array]:
    """Return the image sources, the index of each one's first leg, and the starts and spans of all legs.

    A path's legs run from the listener back to its first reflection.
    """
    most = 4 * order
    images, first_leg, count = np.empty((most, 3)), np.zeros(most + 1, np.int64), 0
    starts, spans = np.empty((most * order, 3)), np.empty((most * order, 3))
    for side in range(2):
        between_walls = get(position)
        for walls in range(1, order + 1):
            normal, offset = get(normals[(side + walls) % 2]), offsets[(side + walls) % 2]
            between_walls = along(between_walls, normal, -2 * (dot(between_walls, normal) - offset))
            for floors in range(len(normals) - 1):
                if not 3 <= walls + floors <= order:
                    continue
                image = between_walls
                if floors:
                    image = along(image, get(normals[2]), -2 * (dot(image, get(normals[2])) - offsets[2]))
                point, heading, last = get(listener), normalised(minus(image, get(listener))), -1
                for leg in range(first_leg[count], first_leg[count] + walls + floors):
                    nearest_m, met = 1e6, 0
                    for plane in range(2 + floors):
                        reach_m = (offsets[plane] - dot(point, get(normals[plane]))) / dot(heading, get(normals[plane]))
                        if plane != last and 0 < reach_m < nearest_m:
                            nearest_m, met = reach_m, plane
                    put(starts[leg], along(point, heading, min(2 * FLATNESS_M, nearest_m / 2)))
                    point, last = along(point, heading, nearest_m), met
                    put(spans[leg], minus(point, get(starts[leg])))
                    heading = along(heading, get(normals[met]), -2 * dot(heading, get(normals[met])))
                put(images[count], image)
                first_leg[count + 1], count = first_leg[count] + walls + floors, count + 1
    return images[:count], first_leg[: count + 1], starts[: first_leg[count]], spans[: first_leg[count]]
