"""Specular reflections of first and second order, by image sources. Rays find the planes that are worth trying."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import NO_OWNER, RAY_OFFSET_M, AcousticMesh, Obstacles, transmit
from audible_world.rendering.acoustics.reflections.planes import FLATNESS_M, ReflectorPlanes
from audible_world.spatial.bvh_queries import first_hit
from audible_world.support.jit.decorators import in_place, inlined
from audible_world.support.jit.simd import on_stack
from audible_world.support.jit.vec3 import along, distance, dot, get, minus, put, times
from audible_world.world.coordinates import sphere_points
from audible_world.world.units import BAND_COUNT, Array, Vector

_MAX_PAIRS = 256
_MAX_FAR_PLANES = 100
_SEARCH_M = FLATNESS_M + 0.01

# A reflection is as strong as the share of these points round the head that it reaches, so that it fades at a
# reflector's or a shadow's edge. No two line up along an axis, or edges of rooms would cut both off at once.
_AROUND_HEAD_M = np.array([[0.15, 0.05, -0.05], [-0.15, -0.05, 0.05], [0.05, -0.15, 0.15], [-0.05, 0.15, -0.15]])


@dataclass(frozen=True)
class Reflections:
    """The reflections that reach the listener."""

    source: Array
    reflectors: Array
    """(n, 2): the reflectors in the order that sound meets them. For a first-order reflection, the first is −1."""
    image: Array
    points: Array
    """(n, 2, 3): the points of reflection. For a first-order reflection, both are the same."""
    energy: Array
    """(n, bands): the share that is left after the reflectors and any foliage."""
    reach: Array
    """(n,): the share of the points round the head that it reaches."""
    route: Array
    """(n,): identifies each among those of its source, from one state to the next."""

    @classmethod
    def join(cls, groups: list["Reflections"]) -> "Reflections":
        return cls(*map(np.concatenate, zip(*(vars(group).values() for group in groups), strict=True)))


class _Planes(NamedTuple):
    """The arrays of `ReflectorPlanes` that a kernel needs, and the share that each part reflects specularly."""

    normal: Array
    offset: Array
    bounds: Array
    of_face: Array
    specular: Array


def reflector_sequences(
    surfaces: AcousticMesh, reflectors: ReflectorPlanes, position: Array, owner: int, rays: int
) -> Array:
    """Return the (n, 2) sequences of reflectors worth trying for a source: those that its rays meet."""
    directions = sphere_points(rays)
    first = surfaces.cast_through(position, directions, owner, through_walls=False)
    lit = reflectors.of_face[first.face] >= 0
    firsts, normals, incoming = reflectors.of_face[first.face[lit]], first.normal[lit], directions[first.ray[lit]]
    # A far facade can fall between the rays, so the most prominent of the reflectors that look small are tried too.
    sizes_m = np.linalg.norm(reflectors.bounds[:, 1] - reflectors.bounds[:, 0], axis=1)
    away_m = np.linalg.norm(reflectors.bounds.mean(axis=1) - position, axis=1)
    far = np.flatnonzero(away_m > 5 * np.maximum(sizes_m, 4))
    far = far[np.argsort(away_m[far] / sizes_m[far], kind="stable")[:_MAX_FAR_PLANES]]
    singles = np.union1d(firsts, far)
    sequences = np.c_[np.full(len(singles), -1), singles]
    if not lit.any():
        return sequences
    outgoing = incoming - 2 * normals * np.einsum("ij,ij->i", incoming, normals)[:, None]
    second = surfaces.cast_through(first.point[lit] + RAY_OFFSET_M * normals, outgoing, through_walls=False)
    pairs = np.c_[firsts[second.ray], reflectors.of_face[second.face]]
    pairs = pairs[(pairs[:, 1] >= 0) & (pairs[:, 0] != pairs[:, 1])]
    keys, counts = np.unique(pairs @ [len(reflectors.offset), 1], return_counts=True)
    keys = keys[np.argsort(-counts, kind="stable")[:_MAX_PAIRS]]
    return np.vstack([sequences, np.stack(np.divmod(keys, len(reflectors.offset)), axis=1)])


def find_reflections(
    surfaces: AcousticMesh,
    reflectors: ReflectorPlanes,
    positions: Array,
    owners: Array,
    sequences: list[Array],
    has_paths: Array,
    listener: Array,
) -> Reflections:
    """Return which of each source's `sequences` reach the listener.

    Unless a source `has_paths`, its reflections only join the tail, and half of the points round the head will do.
    """
    room = surfaces.walls.cast(listener, _AROUND_HEAD_M).distance
    ears = listener + _AROUND_HEAD_M * np.minimum(0.8 * room, 1)[:, None]
    source = np.repeat(np.arange(len(sequences)), [len(each) for each in sequences])
    tried, specular = np.concatenate(sequences), surfaces.reflection * (1 - surfaces.scattering)
    planes = _Planes(reflectors.normal, reflectors.offset, reflectors.bounds, reflectors.of_face, specular)
    heard, reach, energy = np.empty(len(tried), np.int64), np.empty(len(tried)), np.empty((len(tried), BAND_COUNT))
    images, points = np.empty((len(tried), 3)), np.empty((len(tried), 2, 3))
    sources = (positions, owners, np.where(has_paths, len(ears), len(ears) // 2), source, tried)
    count = _trace_images(surfaces.obstacles, planes, *sources, listener, ears, heard, images, points, energy, reach)
    source, tried, route = source[heard[:count]], tried[heard[:count]], tried[heard[:count]] @ [2**16, 1]
    return Reflections(source, tried, images[:count], points[:count], energy[:count], reach[:count], route)


@in_place
def apply_size_losses(
    sequences: Array,
    images: Array,
    points: Array,
    starts: Array,
    listener: Array,
    sizes_m: Array,
    wavelengths_m: Array,
    energy: Array,
) -> None:
    """Attenuate reflections where a reflector's two `sizes_m` are smaller than the first Fresnel zone."""
    for path in range(len(sequences)):
        whole_m = distance(get(images[path]), get(listener)) + 1e-9
        for bounce in range(int(sequences[path, 0] < 0), 2):
            leg_m = distance(get(points[path, bounce]), get(listener) if bounce else get(starts[path]))
            for band in range(BAND_COUNT):
                zone_m2 = abs(leg_m * (1 - leg_m / whole_m)) * wavelengths_m[band] + 1e-9
                for side in range(2):
                    size_m = sizes_m[sequences[path, bounce], side]
                    energy[path, band] *= min(size_m * size_m / zone_m2, 1.0)


def mirrored(vectors: Array, reflectors: ReflectorPlanes, sequences: Array) -> Array:
    """Return (n, 3) vectors, each mirrored in its sequence of reflectors."""
    for reflector in sequences.T:
        normals = reflectors.normal[reflector] * (reflector >= 0)[:, None]
        vectors = vectors - 2 * normals * np.einsum("ij,ij->i", vectors, normals)[:, None]
    return vectors


@inlined
def _image(point: Vector, planes: _Planes, plane: int) -> Vector:
    normal = get(planes.normal[plane])
    return along(point, normal, -2 * (dot(point, normal) - planes.offset[plane]))


@inlined
def _crossing(start: Vector, image: Vector, planes: _Planes, plane: int) -> tuple[bool, Vector, Vector]:
    """Return whether the line to an image crosses a bounded plane, where, and the normal that faces `start`."""
    normal = get(planes.normal[plane])
    near, far = dot(start, normal) - planes.offset[plane], dot(image, normal) - planes.offset[plane]
    if near * far >= 0:
        return False, start, normal
    point = along(start, minus(image, start), near / (near - far))
    for axis in range(3):
        if not planes.bounds[plane, 0, axis] - _SEARCH_M <= point[axis] <= planes.bounds[plane, 1, axis] + _SEARCH_M:
            return False, point, normal
    return True, point, times(normal, 1.0 if near > 0 else -1.0)


@inlined
def _reflect(
    obstacles: Obstacles, planes: _Planes, plane: int, point: Vector, normal: Vector, onward: Vector, energy: Array
) -> tuple[bool, Vector]:
    """Attenuate by a reflection and the leg from there on. Return whether both exist, and the point on the face."""
    # Is the reflector really there? A short ray through the plane finds the face, and with it the material.
    reach_m, slot = first_hit(obstacles.bvh, along(point, normal, _SEARCH_M), times(normal, -1.0), 2 * _SEARCH_M)
    if slot < 0 or planes.of_face[obstacles.bvh.faces[slot]] != plane:
        return False, point
    for band in range(BAND_COUNT):
        energy[band] *= planes.specular[obstacles.face_parts[obstacles.bvh.faces[slot]], band]
    point = along(point, normal, _SEARCH_M + RAY_OFFSET_M - reach_m)
    return transmit(obstacles, point, onward, NO_OWNER, False, energy) < 0, point


@in_place
def _trace_images(
    obstacles: Obstacles,
    planes: _Planes,
    positions: Array,
    owners: Array,
    ear_counts: Array,
    source: Array,
    tried: Array,
    listener: Array,
    ears: Array,
    heard: Array,
    images: Array,
    points: Array,
    energy: Array,
    reach: Array,
) -> int:
    """Write the indices of the sequences that are `heard` at any of the `ears`, with their columns; count them."""
    count, own = 0, on_stack((BAND_COUNT,), np.float64)
    for sequence in range(len(tried)):
        first, last, position = tried[sequence, 0], tried[sequence, 1], get(positions[source[sequence]])
        inner = _image(position, planes, first) if first >= 0 else position
        image, last_normal, reached = _image(inner, planes, last), get(planes.normal[last]), 0
        offset = planes.offset[last]
        if (dot(get(listener), last_normal) - offset) * (dot(image, last_normal) - offset) >= 0:
            continue
        for ear in range(ear_counts[source[sequence]]):
            is_met, late, late_normal = _crossing(get(ears[ear]), image, planes, last)
            early, early_normal = late, late_normal
            if is_met and first >= 0:
                is_met, early, early_normal = _crossing(late, inner, planes, first)
            if not is_met:
                continue
            for band in range(BAND_COUNT):
                own[band] = 1.0
            # From the listener back, since most paths fail on that leg.
            is_met, late = _reflect(obstacles, planes, last, late, late_normal, get(ears[ear]), own)
            if is_met and first >= 0:
                is_met, early = _reflect(obstacles, planes, first, early, early_normal, late, own)
            early = early if first >= 0 else late
            if not is_met or transmit(obstacles, position, early, owners[source[sequence]], False, own) >= 0:
                continue
            if not own[0] + own[3] + own[BAND_COUNT - 1] > 0:
                continue
            if not reached:
                put(points[count, 0], early)
                put(points[count, 1], late)
                for band in range(BAND_COUNT):
                    energy[count, band] = 0
            for band in range(BAND_COUNT):
                energy[count, band] = (energy[count, band] * reached + own[band]) / (reached + 1)
            reached += 1
        if reached:
            put(images[count], image)
            heard[count], reach[count], count = sequence, reached / ear_counts[source[sequence]], count + 1
    return count
