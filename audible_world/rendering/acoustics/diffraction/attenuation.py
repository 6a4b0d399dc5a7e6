"""Occlusion: how much sound passes through an obstacle, and how much is diffracted round it.

An edge attenuates by Kurze and Anderson's barrier formula. A narrow gap passes no more than the Fresnel-Kirchhoff
integral over its width gives. Separate routes add by energy, as in ISO 9613-2.
"""

import math
from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import CONSTRUCTION_M, TOUCH_M, AcousticMesh
from audible_world.rendering.acoustics.diffraction.curved_obstacles import find_detours
from audible_world.rendering.acoustics.diffraction.edges import Edges
from audible_world.rendering.acoustics.diffraction.pathfinding import ROUTE, distinctness, find_routes
from audible_world.rendering.acoustics.diffraction.waypoints import Waypoints
from audible_world.rendering.acoustics.reverb.rays import mid_band_mean
from audible_world.support.jit.decorators import Record, in_place, inlined, subroutine
from audible_world.support.jit.simd import on_stack
from audible_world.support.jit.vec3 import cross, distance, dot, get, length, minus, normalised
from audible_world.world.coordinates import unit
from audible_world.world.units import BAND_COUNT, BANDS_HZ, Array

_EDGE_LOSS_DB = 5.0
"""The loss at the shadow boundary, where the line of sight just touches the edge."""
_MIN_SHARE = 0.18
"""A route whose amplitude is under this share of the strongest one's (−15 dB), in every band, is left out."""


@dataclass(frozen=True)
class FirstArrivals:
    """The transmitted and the diffracted amplitudes per band, relative to a free field along the straight line."""

    through: Array
    """(points, bands)."""
    routes: Array
    """The ROUTE of each diffracted arrival. A point may have several, or none."""
    around: Array
    """(routes, bands)."""

    @classmethod
    def in_the_open(cls, count: int) -> "FirstArrivals":
        return cls(np.ones((count, BAND_COUNT)), np.zeros(0, ROUTE), np.zeros((0, BAND_COUNT)))


def first_arrivals(
    surfaces: AcousticMesh,
    edges: Edges,
    waypoints: Waypoints,
    points: Array,
    owners: Array,
    shortest_paths: list[Array],
    max_routes: Array,
    listener: Array,
    speed_of_sound: float,
) -> FirstArrivals:
    """Return the first arrivals from (n, 3) source points. The other arrays are as in `find_routes`."""
    starts = points + TOUCH_M * unit(listener - points)
    energy, wall = surfaces.transmittance(starts, listener[None], owners, through_walls=True)
    hidden = wall >= 0
    routes = find_routes(surfaces, edges.table, waypoints, points, owners, shortest_paths, max_routes, hidden, listener)
    shortest_m = np.full(len(points), np.inf)
    np.minimum.at(shortest_m, routes["point"], np.where(routes["lit"] > 0, np.inf, routes["detour_m"]))
    curved = edges.is_curved[surfaces.face_parts[wall]] & (shortest_m > 0.02)
    if len(searched := np.flatnonzero(hidden & (curved | np.isinf(shortest_m)))):
        detours = find_detours(surfaces, points[searched], owners[searched], listener)
        detours["point"] = searched[detours["point"]]
        # These are less exact than routes over edges, so they replace only routes that are much longer.
        detours = detours[detours["detour_m"] < 0.6 * shortest_m[detours["point"]]]
        routes = np.concatenate([routes, detours], dtype=ROUTE)
    routes = routes.take(np.argsort(routes["point"], kind="stable"))
    through, wavelengths_m = np.sqrt(energy), speed_of_sound / BANDS_HZ
    around = np.zeros((len(routes), BAND_COUNT))
    _attenuate(routes, edges.table, surfaces.transmission, hidden, max_routes, wavelengths_m, through, around)
    heard = around.any(axis=1)
    return FirstArrivals(through, routes.compress(heard), around[heard])


@inlined
def barrier_loss_db(fresnel_number: float) -> float:
    """Return a thin screen's insertion loss (Kurze and Anderson, 1971). The number is negative on the lit side."""
    x = math.sqrt(2 * math.pi * abs(fresnel_number)) + 1e-9
    if fresnel_number >= 0:
        return _EDGE_LOSS_DB + 20 * math.log10(x / math.tanh(x))
    return max(_EDGE_LOSS_DB + 20 * math.log10(x / math.tan(x)), 0.0) if x < 1.5 else 0.0


@inlined
def _fresnel_coverage(route: Record, edges: Array, wavelength_m: float) -> float:
    """Return how much of its half of the first Fresnel zone an obstacle covers: 1 for a wall, near 0 for a post."""
    if route.edges[0] < 0:  # a curved obstacle has no loss on its lit side, so its loss must start from zero
        return 1 - math.exp(-10 * route.detour_m / wavelength_m)
    source, listener, bulk = get(route.corners[0]), get(route.corners[route.bends + 1]), 0.0
    for bend in range(route.bends):
        near, far = distance(source, get(route.corners[bend + 1])), distance(get(route.corners[bend + 1]), listener)
        zone_m2 = wavelength_m * near * far / (near + far) + 1e-12
        bulk = max(bulk, 1 - math.exp(-4 * edges[route.edges[bend]].breadth_m ** 2 / zone_m2))
    return bulk


@inlined
def _shadow_loss_db(route: Record, edges: Array, wavelength_m: float) -> float:
    """Return the loss along a route into a shadow.

    The barrier formula is applied to the whole detour. Each bend but the sharpest then adds its own loss, less that of
    a grazing edge, so that the level does not jump when a bend appears.
    """
    loss, sharpest = barrier_loss_db(2 * max(route.detour_m, 0.0) / wavelength_m), 0.0
    for bend in range(route.bends):
        before, at, after = get(route.corners[bend]), get(route.corners[bend + 1]), get(route.corners[bend + 2])
        detour_m = max(distance(before, at) + distance(at, after) - distance(before, after), 0.0)
        own = barrier_loss_db(2 * detour_m / wavelength_m) - _EDGE_LOSS_DB
        loss, sharpest = loss + own, max(sharpest, own)
    return loss - sharpest - _EDGE_LOSS_DB * (1 - _fresnel_coverage(route, edges, wavelength_m))


@inlined
def _length_m(route: Record, first: int, last: int) -> float:
    """Return the length of a route between two of its corners."""
    total_m = 0.0
    for leg in range(first, last):
        total_m += distance(get(route.corners[leg]), get(route.corners[leg + 1]))
    return total_m


@inlined
def _aperture_gain(route: Record, edge: Record, first: int, last: int, wavelength_m: float) -> float:
    """Return the most amplitude that an edge's gap passes, where a route's corners `first` to `last` lie in it.

    For an opening much smaller than the Fresnel zone, Kirchhoff's integral is each side over √(λ r₁ r₂ / (r₁ + r₂)).
    """
    gap, apex = get(edge.gap), get(route.corners[first])
    normal = normalised(cross(get(edge.axis), gap))
    before = dot(normalised(minus(get(route.corners[first - 1]), apex)), normal)
    after = dot(normalised(minus(get(route.corners[last + 1]), apex)), normal)
    if before * after >= 0:  # it stays on one side of the opening
        return 1.0
    near_m, far_m = _length_m(route, 0, first), _length_m(route, first, route.bends + 1)
    zone_m = math.sqrt(wavelength_m * near_m * far_m / (near_m + far_m)) + 1e-9
    width, height = length(gap) / zone_m * abs(before - after) / 2, edge.gap_length_m / zone_m
    return min(width, 1.0) * min(height, 1.0)


@inlined
def _shadow_gain(route: Record, edges: Array, wavelength_m: float) -> float:
    """Return a route's amplitude: the barrier formula's, less what each narrow gap on the way takes beyond that."""
    loss_db, first = _shadow_loss_db(route, edges, wavelength_m), 1
    while first <= route.bends and route.edges[0] >= 0:
        last, gain = first, 1.0
        while last < route.bends and _length_m(route, first, last + 1) < CONSTRUCTION_M:  # one thick wall's corners
            last += 1
        for corner in range(first, last + 1):
            gain = min(gain, _aperture_gain(route, edges[route.edges[corner - 1]], first, last, wavelength_m))
        if gain < 1:
            straight_m = distance(get(route.corners[first - 1]), get(route.corners[last + 1]))
            spread_m = _length_m(route, first - 1, last + 1)
            own_db = barrier_loss_db(2 * max(spread_m - straight_m, 0.0) / wavelength_m)
            loss_db += max(-20 * math.log10(gain * straight_m / spread_m + 1e-9) - own_db, 0.0)
        first = last + 1
    return 10 ** (-loss_db / 20)


@inlined
def _grazing_gain(route: Record, edges: Array, wavelength_m: float) -> tuple[float, float]:
    """Return the amplitude of a line of sight that passes an edge: by the barrier formula, and by the edge's gap."""
    edge, source, listener = edges[route.edges[0]], get(route.corners[0]), get(route.corners[2])
    loss_db = barrier_loss_db(-2 * route.detour_m / wavelength_m) * route.lit
    loss_db *= _fresnel_coverage(route, edges, wavelength_m)
    gap, apex = get(edge.gap), get(route.corners[1])
    normal = cross(get(edge.axis), gap)
    before, after = minus(source, apex), minus(listener, apex)
    share = dot(before, normal) / (dot(before, normal) - dot(after, normal) + 1e-30)
    across = (dot(before, gap) + share * dot(minus(after, before), gap)) / (dot(gap, gap) + 1e-30)
    in_gap = length(gap) > 0 and -0.05 <= across <= 1.05
    return 10 ** (-loss_db / 20), _aperture_gain(route, edge, 1, 1, wavelength_m) if in_gap else 1.0


@in_place
def _attenuate(
    routes: Array,
    edges: Array,
    transmission: Array,
    hidden: Array,
    max_routes: Array,
    wavelengths_m: Array,
    through: Array,
    around: Array,
) -> None:
    """Write the amplitudes of routes that are sorted by point, and attenuate `through` where it grazes an edge."""
    first = 0
    grazed, leak = on_stack((BAND_COUNT,), np.float64), on_stack((BAND_COUNT,), np.float64)
    while first < len(routes):
        point, last = routes[first].point, first
        while last < len(routes) and routes[last].point == point:
            last += 1
        in_gap, is_bent, is_seen = -1, False, False
        for band in range(BAND_COUNT):
            grazed[band] = 1.0
        for index in range(first, last):
            route = routes[index]
            for band, wavelength_m in enumerate(wavelengths_m):
                if route.lit == 0:
                    around[index, band] = _shadow_gain(route, edges, wavelength_m)
                    is_bent = is_bent or around[index, band] > 0
                    continue
                by_edge, by_gap = _grazing_gain(route, edges, wavelength_m)
                passing = math.sqrt(transmission[edges[route.edges[0]].part, band])
                gain = min(by_edge, 1.0 if hidden[point] else by_gap)
                grazed[band] = min(grazed[band], passing + (1 - passing) * gain)
                in_gap = index if by_gap < 1 else in_gap
        for band in range(BAND_COUNT):
            if hidden[point] and is_bent:
                for index in range(first, last):
                    around[index, band] = min(around[index, band], grazed[band]) * (1 - through[point, band])
                leak[band] = 0
                continue
            leak[band] = through[point, band] = through[point, band] * grazed[band]
            is_seen = is_seen or leak[band] > 0
            for index in range(first, last if in_gap < 0 else first):
                around[index, band] = 0
        seen_past = in_gap - first if is_seen else -1
        _combine(routes[first:last], seen_past, leak, max_routes[point], wavelengths_m, around[first:last])
        first = last


@subroutine
def _combine(routes: Array, seen_past: int, direct: Array, most: int, wavelengths_m: Array, around: Array) -> None:
    """Keep the strongest `most` of a point's separate routes, weighted so that their sum never jumps.

    `direct` is the amplitude of a line of sight through a gap, past the edge of the route `seen_past`; or else zero.
    """
    order: Array = on_stack((len(routes),), np.int64)
    for index in range(len(routes)):  # an insertion sort, the strongest first
        place = index
        while place and mid_band_mean(around[order[place - 1]]) < mid_band_mean(around[index]):
            order[place], place = order[place - 1], place - 1
        order[place] = index
    if not around[order[0], 3] > 0:
        return
    weights, kept = on_stack((len(routes),), np.float64), 0
    for rank, index in enumerate(order):
        weight = routes[index].tautness if around[index, 3] > 0 and kept < most else 0.0
        for stronger in order[:rank]:
            if weights[stronger] > 0 or stronger == order[0]:
                weight = min(weight, distinctness(routes[index], routes[stronger]))
        if seen_past >= 0:
            weight = min(weight, distinctness(routes[index], routes[seen_past]))
        weights[index] = 0
        for band in range(BAND_COUNT):
            if around[index, band] > _MIN_SHARE * max(around[order[0], band], direct[band]):
                weights[index] = weight
        kept += weights[index] > 0 or (rank == 0 and seen_past < 0)
    for band, wavelength_m in enumerate(wavelengths_m):
        strongest = max(around[order[0], band], direct[band])
        # Other routes fade in as the strongest goes into shadow, since they are not heard beside a clear line of sight.
        depth = min(max((-20 * math.log10(strongest + 1e-30) - _EDGE_LOSS_DB) / 3, 0.0), 1.0)
        energy = direct[band] ** 2
        for index in range(len(routes)):
            is_first = index == order[0] and seen_past < 0
            around[index, band] *= math.sqrt(weights[index] * (1.0 if is_first else depth))
            energy += around[index, band] ** 2
        if seen_past < 0 and energy < strongest**2:  # a route that is not taut still sounds if there is no other
            around[order[0], band] = math.sqrt(around[order[0], band] ** 2 + strongest**2 - energy)
            energy = strongest**2
        # Routes of nearly equal length would add by amplitude, so their coherent part is taken off again.
        coherent = 0.0
        for one in range(len(routes)):
            for other in range(one if around[one, band] > 0 else 0):
                phase = 2 * math.pi * (routes[one].detour_m - routes[other].detour_m) / wavelength_m
                coherent += 2 * around[one, band] * around[other, band] * math.exp(-((phase / 1.2) ** 2))
        for index in range(len(routes)):
            around[index, band] *= math.sqrt(energy / (energy + coherent + 1e-60))
