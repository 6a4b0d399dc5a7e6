"""Gathers a source's late energy at the listener into an echogram: energy and direction by band and time."""

import math
from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh, Crossings
from audible_world.rendering.acoustics.reverb.patches import Patches
from audible_world.rendering.acoustics.reverb.ray_tracing import EnergyField, knot_below
from audible_world.rendering.acoustics.reverb.rays import mid_band_mean
from audible_world.rendering.state import SEGMENT_COUNT, SEGMENT_EDGES_S
from audible_world.support.jit.decorators import in_place, inlined
from audible_world.support.jit.simd import LANES, load, on_stack, prefetch, splat, store
from audible_world.support.jit.vec3 import distance, get
from audible_world.world.coordinates import sphere_points
from audible_world.world.units import BAND_COUNT, Array, Vector

LISTENER_RAYS = sphere_points(768)
"""The directions of the rays that find the visible patches. They do not turn with the head, so the result is steady."""

INTENSITY = LANES
"""The column at which a row's direction starts. The bands' energies come before it.

The four columns from here are the middle bands' intensity vector, and their energy.
"""

CENTRES_S = (SEGMENT_EDGES_S[:-1] + SEGMENT_EDGES_S[1:]) / 2


def new_echogram() -> Array:
    return np.zeros((SEGMENT_COUNT, 2 * LANES), np.float32)


@dataclass(frozen=True)
class VisiblePatches:
    """The patches that the listener sees."""

    crossings: Crossings
    crossed_patch: Array
    patch: Array
    point: Array
    """(n, 3): the middle of what is seen of each."""
    solid_angle: Array
    """float32 (n, 16), laid out as an echogram's row."""


def find_visible_patches(surfaces: AcousticMesh, patches: Patches, listener: Array) -> VisiblePatches:
    crossings = surfaces.cast_through(listener, LISTENER_RAYS, through_walls=True)
    found = patches.locate(surfaces, crossings.point, crossings.normal)
    slots, patch = np.full(len(patches.area_m2), -1, np.int32), np.empty(len(found), np.int64)
    point, solid_angle = np.zeros((len(found), 4)), np.zeros((len(found), 2 * LANES), np.float32)
    count = _sum_by_patch(found, crossings.ray, crossings.point, crossings.arriving, slots, patch, point, solid_angle)
    # Small things and crevices have no patch. In a room, they are taken to reflect as much as the average.
    reflecting = crossings.arriving[:, 3] * surfaces.reflection[:, 3][surfaces.face_parts[crossings.face]]
    missed = reflecting[found < 0].sum() / max(reflecting.sum(), 1e-30)
    solid_angle = solid_angle[:count] / np.float32(1 - min(missed, 0.5) * enclosure(crossings))
    return VisiblePatches(crossings, found, patch[:count], point[:count, :3] / point[:count, 3:], solid_angle)


def enclosure(crossings: Crossings) -> float:
    """Return how enclosed the listener is, from 0 on open ground to 1 in a room."""
    return max(1 - 2 * float(crossings.escaping[:, 3].mean()), 0.0)


@in_place
def _sum_by_patch(
    found: Array, rays: Array, points: Array, arriving: Array, slots: Array, patches: Array, middles: Array, sums: Array
) -> int:
    """Give each patch that is `found` a slot, sum its solid angle and its weighted points there, and count them."""
    steradians, count = 4 * math.pi / len(LISTENER_RAYS), 0
    for index in range(len(found)):
        if found[index] < 0:
            continue
        if slots[found[index]] < 0:
            slots[found[index]], patches[count], count = count, found[index], count + 1
        slot, weight = slots[found[index]], steradians * arriving[index, 3] + 1e-20
        for band in range(BAND_COUNT):
            sums[slot, band] += steradians * arriving[index, band]
        for axis in range(3):
            sums[slot, INTENSITY + axis] += weight * LISTENER_RAYS[rays[index], axis]
            middles[slot, axis] += weight * points[index, axis]
        sums[slot, INTENSITY + 3] += weight
        middles[slot, 3] += weight
    return count


def gather(
    field: EnergyField,
    view: VisiblePatches,
    source: Array,
    listener: Array,
    speed_of_sound: float,
    gain: float,
    echogram: Array,
) -> None:
    """Add to an echogram `gain` times the energy that the visible patches reflect from a source."""
    _gather(
        field.row[view.patch],
        field.radiance,
        field.segments,
        view.point,
        view.solid_angle,
        source,
        listener,
        SEGMENT_EDGES_S * speed_of_sound,
        gain,
        echogram,
    )


@inlined
def _bracket(knots: Array, value: float) -> tuple[int, float]:
    """Return the index of the knot below a value, and the fraction of the way to the next."""
    below = min(knot_below(knots, value), len(knots) - 2)
    return below, min(max((value - knots[below]) / (knots[below + 1] - knots[below]), 0.0), 1.0)


@in_place
def _gather(
    rows: Array,
    radiance: Array,
    row_segments: Array,
    points: Array,
    solid_angle: Array,
    source: Array,
    listener: Array,
    edges_m: Array,
    gain: float,
    echogram: Array,
) -> None:
    """Add each visible patch's energy-time curve to the echogram, delayed by the path source → patch → listener.

    Patches with similar delays are summed first.
    """
    segments, straight_m = 0, distance(get(source), get(listener))
    for row in rows:
        segments = max(segments, row_segments[row] if row >= 0 else 0)
    sums, used = on_stack((len(edges_m), segments, 2 * LANES), np.float32), on_stack((len(edges_m),), np.bool_)
    for knot in range(len(used)):
        used[knot] = False
    for index in range(len(rows)):
        row, ahead = rows[index], rows[min(index + 2, len(rows) - 1)]
        if row < 0:
            continue
        point = get(points[index])
        below, further = _bracket(edges_m, distance(get(source), point) + distance(point, get(listener)) - straight_m)
        for knot in range(below, below + 2):
            for segment in range(0 if used[knot] else segments):
                store(sums, (knot, segment, 0), splat(0))
                store(sums, (knot, segment, INTENSITY), splat(0))
            used[knot] = True
        bands, intensity = load(solid_angle, (index, 0)), load(solid_angle, (index, INTENSITY))
        for segment in range(row_segments[row]):
            prefetch(radiance, (ahead, segment, 0))
            halves = bands * load(radiance, (row, segment, 0)), intensity * splat(radiance[row, segment, BAND_COUNT])
            for half in range(2):
                near, far = (below, segment, half * INTENSITY), (below + 1, segment, half * INTENSITY)
                store(sums, near, load(sums, near) + halves[half] * splat(1 - further))
                store(sums, far, load(sums, far) + halves[half] * splat(further))
    for knot in range(len(used)):
        into = 0
        for segment in range(segments if used[knot] else 0):
            start, end = edges_m[segment] + edges_m[knot], edges_m[segment + 1] + edges_m[knot]
            while into < SEGMENT_COUNT:
                overlap = min(end, edges_m[into + 1]) - max(start, edges_m[into])
                part = splat(gain * max(overlap, 0.0) / (end - start))
                for half in (0, INTENSITY):
                    store(
                        echogram, (into, half), load(echogram, (into, half)) + part * load(sums, (knot, segment, half))
                    )
                if edges_m[into + 1] >= end:
                    break
                into += 1


@in_place
def add_arrivals(echograms: Array, which: Array, late_s: Array, energy: Array, directions: Array) -> None:
    """Add single arrivals to the echograms numbered `which`."""
    for index in range(len(which)):
        add_arrival(echograms[which[index]], late_s[index], energy[index], get(directions[index]))


@inlined
def add_arrival(echogram: Array, late_s: float, energy: Array, direction: Vector) -> None:
    """Add an arrival that is `late_s` after the direct sound. Two segments share it, so that nothing jumps."""
    below, further = _bracket(CENTRES_S, late_s)
    middle = mid_band_mean(energy)
    for segment in range(below, below + 2):
        share = further if segment > below else 1 - further
        for band in range(BAND_COUNT):
            echogram[segment, band] += share * energy[band]
        for axis in range(3):
            echogram[segment, INTENSITY + axis] += share * middle * direction[axis]
        echogram[segment, INTENSITY + 3] += share * middle
