"""The direct and diffracted sound of each source, as paths."""

import math

import numpy as np

from audible_world.rendering.acoustics.diffraction.attenuation import FirstArrivals, first_arrivals
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.rendering.acoustics.source_cache import directivity
from audible_world.rendering.acoustics.source_position import SourcePosition
from audible_world.rendering.state import (
    ASIDE,
    DIFFRACTED,
    DIRECT,
    EXTRA,
    GAIN,
    NEAREST_M,
    SHAPE_COLUMNS,
    VELOCITY,
    Paths,
)
from audible_world.support.jit.decorators import Record, in_place, inlined
from audible_world.support.jit.vec3 import along, distance, dot, get, minus, normalised, put, times
from audible_world.world.air import Air, energy_loss_per_m
from audible_world.world.coordinates import unit
from audible_world.world.units import BAND_COUNT, Array, Vector

Corners = list[Array]
_MIN_AMPLITUDE = 1e-5
_MASKED = 0.03
"""What passes through a wall is left out if it is this far below what comes round it (−30 dB), in every band."""
_VELOCITY, _ASIDE, _FIRST_GAIN = VELOCITY.start, ASIDE.start, GAIN.start
# One copy of a source's signal. The fields are those of `SourcePosition` and `Pieces`.
_COPY = np.dtype(
    [
        ("source", "i8"),
        ("number", "i8"),
        ("element", "i8"),
        ("energy", "f8"),  # 0 for a point source
        ("emitted_s", "f8"),
        ("position", "f8", 3),
        ("velocity", "f8", 3),
        ("heard_from", "f8", 3),
    ],
    align=True,
)


def direct_paths(
    scene: AcousticScene | None, placed: list[SourcePosition], listener: Array, air: Air
) -> tuple[Paths, Corners]:
    """Return the DIRECT and DIFFRACTED paths of every source's copies, and each path's corners."""
    starts = [placement.points for placement in placed]
    points = np.concatenate(starts)
    arrivals = _arrivals(scene, placed, starts, listener, air)
    routes, through, around = arrivals.routes, arrivals.through, arrivals.around
    copies, first = np.zeros(len(points), _COPY), 0
    for placement, own in zip(placed, starts, strict=True):
        rows, first, pieces = slice(first, first + len(own)), first + len(own), placement.pieces
        energy, element = (pieces.energy, pieces.nearest_element) if pieces else (0.0, 0)
        motion = placement.emitted_s, placement.position, placement.velocity
        copies[rows] = placement.index, 0, element, energy, *motion, 0
        if pieces:
            copies["number"][rows], copies["heard_from"][rows] = range(len(own)), pieces.heard_from
        if placement.source.directivity:
            is_own = (rows.start <= routes["point"]) & (routes["point"] < rows.stop)
            through[rows] *= directivity(placement.source, unit(listener - own))[:, None]
            leaving = routes["corners"][is_own, 1] - routes["corners"][is_own, 0]
            around[is_own] *= directivity(placement.source, unit(leaving))[:, None]
    most = len(routes) + len(points)
    labels, shape, lines = np.empty((4, most), np.int64), np.zeros((most, SHAPE_COLUMNS)), np.empty((most, 2, 3))
    count = _fill_paths(copies, points, routes, through, around, listener, energy_loss_per_m(air), labels, shape, lines)
    corners = [route[: bends + 2] for route, bends in zip(routes["corners"], routes["bends"].tolist(), strict=True)]
    source, dry_copy, kind, route = labels[:, :count]
    return Paths(source, dry_copy, kind, route, shape[:count]), [*corners, *lines[: count - len(routes)]]


@in_place
def _fill_paths(
    copies: Array,
    points: Array,
    routes: Array,
    through: Array,
    around: Array,
    ear: Array,
    air_per_m: Array,
    labels: Array,
    shape: Array,
    lines: Array,
) -> int:
    """Write the columns of `Paths` for each route, and then for each straight line that is heard. Count them all."""
    listener, count, route = get(ear), len(routes), 0
    for point in range(len(copies)):
        copy, first, is_heard = copies[point], route, False
        position, velocity = get(copy.position), get(copy.velocity)
        nearest_m = max(distance(position, listener), NEAREST_M)
        while route < len(routes) and routes[route].point == point:
            route += 1
        # All pieces take the delay of the nearest point, or walking would detune them against each other.
        further_m = max(distance(get(copy.heard_from), listener) - nearest_m, 0.0)
        for band in range(BAND_COUNT):
            gain = math.sqrt(copy.energy * math.exp(-air_per_m[band] * further_m)) * nearest_m if copy.energy else 1.0
            masking = _MIN_AMPLITUDE
            for row in range(first, route):
                shape[row, _FIRST_GAIN + band] = around[row, band] * gain
                masking = max(masking, _MASKED * shape[row, _FIRST_GAIN + band])
            shape[count, _FIRST_GAIN + band] = through[point, band] * gain
            is_heard = is_heard or shape[count, _FIRST_GAIN + band] > masking
        for row in range(first, route):
            labels[0, row], labels[1, row], labels[2, row] = copy.source, copy.number, DIFFRACTED
            labels[3, row] = copy.element if copy.energy else routes[row].edges[routes[row].bends - 1]
            _place_bent_path(copy, routes[row], listener, nearest_m, shape[row])
        if is_heard:
            labels[0, count], labels[1, count], labels[2, count] = copy.source, copy.number, DIRECT
            labels[3, count] = copy.element
            put(shape[count], along(position, velocity, -copy.emitted_s))
            put(shape[count, _VELOCITY:], velocity)
            put(shape[count, _ASIDE:], minus(get(copy.heard_from) if copy.energy else position, position))
            put(lines[count - len(routes), 0], get(points[point]))
            put(lines[count - len(routes), 1], listener)
            count += 1
    return count


@inlined
def _place_bent_path(copy: Record, route: Record, listener: Vector, nearest_m: float, shape: Array) -> None:
    """A bent path starts at its last bend. If its source moves it is unfolded instead, to carry the Doppler shift."""
    position, velocity, last_bend = get(copy.position), get(copy.velocity), get(route.corners[route.bends])
    if copy.energy:
        put(shape, position)
        put(shape[_ASIDE:], minus(last_bend, position))
        return
    length_m, towards = nearest_m + route.detour_m, normalised(minus(last_bend, listener))
    for band in range(BAND_COUNT):
        shape[_FIRST_GAIN + band] *= length_m / nearest_m
    if dot(velocity, velocity) == 0:
        put(shape, last_bend)
        shape[EXTRA] = length_m - distance(last_bend, listener)
        return
    speed = dot(velocity, normalised(minus(get(route.corners[1]), get(route.corners[0]))))
    put(shape, along(listener, towards, length_m + speed * copy.emitted_s))
    put(shape[_VELOCITY:], times(towards, -speed))


def _arrivals(
    scene: AcousticScene | None, placed: list[SourcePosition], starts: list[Array], listener: Array, air: Air
) -> FirstArrivals:
    points = np.concatenate(starts)
    if scene is None:
        return FirstArrivals.in_the_open(len(points))
    owners, max_routes, shortest_paths = [], [], []
    for placement, own in zip(placed, starts, strict=True):
        traced = placement.source_cache
        assert traced
        anchors = traced.nearest_anchors(own).tolist() if len(traced.anchors) > 1 else [0] * len(own)
        shortest_paths += [traced.shortest_paths[anchor] for anchor in anchors]
        owners += [traced.owner] * len(own)
        max_routes += [1 if placement.pieces else placement.budget.routes] * len(own)
    graph = (scene.surfaces, scene.edges, scene.waypoints)
    return first_arrivals(
        *graph, points, np.array(owners), shortest_paths, np.array(max_routes), listener, air.speed_of_sound
    )
