"""Finds the routes round edges from sources to a listener.

The best paths of each source's visibility graph are shortened by sliding their corners along the edges.
"""

import math

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import TOUCH_M, AcousticMesh
from audible_world.rendering.acoustics.diffraction.edges import apex_between, point_on
from audible_world.rendering.acoustics.diffraction.waypoints import MAX_PER_EDGE, Waypoints, is_tangent
from audible_world.spatial.bvh import Bvh
from audible_world.spatial.bvh_queries import search
from audible_world.support.jit.decorators import Record, in_place, inlined, kernel, subroutine
from audible_world.support.jit.simd import on_stack
from audible_world.support.jit.vec3 import across, along, cross, distance, dot, get, length, minus, normalised, put
from audible_world.world.units import Array, Vector

MAX_BENDS = 8
LIT_ZONE_M = 0.28
"""An edge that the line of sight misses by a larger detour than this attenuates no band."""

ROUTE = np.dtype(
    [
        ("point", "i8"),  # the source point that it starts from
        ("bends", "i8"),
        ("edges", "i8", MAX_BENDS),  # −1 for a bend round something curved
        ("corners", "f8", (MAX_BENDS + 2, 3)),  # from the source to the listener
        ("detour_m", "f8"),
        ("lit", "f8"),  # 0 for a route into a shadow; otherwise, how squarely the line of sight grazes its edge
        ("tautness", "f8"),  # 1 if it truly wraps round every edge; 0 if it only skirts another, shorter route
        ("is_fallback", "i8"),  # it is the route before, not shortened, for use if that is blocked
    ],
    align=True,
)

_GRAPH_TRIES = 12
_EDGE_TRIES = 2
"""The nearest edge and the next, on each side of a line."""
_SAME_OPENING_M = (0.35, 0.7)
"""Routes whose bends are nearer than the first of these are one. From the second on, they add in full."""
_NARROW_GAP_M = 0.3


def find_routes(
    surfaces: AcousticMesh,
    edges: Array,
    waypoints: Waypoints,
    points: Array,
    owners: Array,
    shortest_paths: list[Array],
    max_routes: Array,
    hidden: Array,
    listener: Array,
) -> Array:
    """Return the unobstructed routes from source points to the listener.

    Every point gets the routes over edges that its line of sight grazes. One that is `hidden`, or seen through a narrow
    gap, also gets routes round edges: enough to choose its `max_routes` from. `shortest_paths` are from
    `find_shortest_paths`, at or near each point.
    """
    routes = np.zeros(2 * (len(points) * (_EDGE_TRIES + 2) + int(max_routes.sum())), ROUTE)
    searching = hidden.copy()
    count = _near_edges(edges, points, surfaces.owned[owners], searching, listener, routes)
    if searching.any() and len(waypoints.edge):
        last, last_m = np.empty(len(waypoints.edge), np.int64), np.empty(len(waypoints.edge))
        seen = _last_waypoints(surfaces.walls.bvh, waypoints.position, waypoints.wedge, listener, last, last_m)
        graph = (edges, waypoints.position, waypoints.edge, last[:seen], last_m[:seen])
        for point in np.flatnonzero(searching).tolist():
            found = (point, points, shortest_paths[point], max_routes[point] + 2)
            count = _graph_routes(*graph, *found, listener, routes, count)
    routes = routes[:count]
    starts, ends, route_of, is_first = _legs(edges, routes)
    wall = surfaces.transmittance(starts, ends, owners[routes["point"][route_of]] * is_first)[1]
    is_clear = np.bincount(route_of, wall >= 0, count) == 0
    is_clear[1:] &= ~(is_clear[:-1] & (routes["is_fallback"][1:] > 0))
    return routes.compress(is_clear)


@in_place
def _last_waypoints(walls: Bvh, position: Array, wedge: Array, ear: Array, chosen: Array, away_m: Array) -> int:
    """Write the waypoints that could be a route's last, and their distances from the listener. Count them."""
    count, slot = 0, -1
    for waypoint in range(len(position)):
        span = minus(get(position[waypoint]), get(ear))
        if is_tangent(wedge[waypoint], span):
            slot = search(walls, get(ear), span, 1.0, True, slot)[1]
            chosen[count], away_m[count], count = waypoint, length(span), count + (slot < 0)
    return count


@inlined
def distinctness(one: Record, other: Record) -> float:
    """Return 0 for two routes through the same opening or round the same corner, rising to 1 for separate ones."""
    if one.edges[one.bends - 1] == other.edges[other.bends - 1]:
        return 0.0
    apart_m = distance(get(one.corners[one.bends]), get(other.corners[other.bends]))
    return min(max((apart_m - _SAME_OPENING_M[0]) / (_SAME_OPENING_M[1] - _SAME_OPENING_M[0]), 0.0), 1.0)


@inlined
def _tautness(edges: Array, route: Record) -> float:
    """Return 1 if a route wraps round each of its edges, fading to 0 as a bend goes slack or reaches an edge's end."""
    tautness = 1.0
    for bend in range(route.bends):
        edge, apex = edges[route.edges[bend]], get(route.corners[bend + 1])
        angle = _angle_round_edge(edge, apex, get(route.corners[bend]), get(route.corners[bend + 2]))
        at_m = dot(minus(apex, get(edge.start)), get(edge.axis))
        from_end = (min(at_m, edge.length_m - at_m) - 0.021) / min(0.25, edge.length_m / 4)
        tautness = min(tautness, 1 + (angle - math.pi) / 0.15, from_end)
    return max(tautness, 0.0)


@inlined
def _angle_round_edge(edge: Record, apex: Vector, source: Vector, listener: Vector) -> float:
    """Return the angle through the air round an edge, from source to listener.

    It is over π where the listener is in shadow, and 0 if either is inside the wedge.
    """
    outward = get(edge.outward)
    sideways = cross(get(edge.axis), outward)
    first, second = minus(source, apex), minus(listener, apex)
    one, other = (
        math.atan2(dot(first, sideways), dot(first, outward)),
        math.atan2(dot(second, sideways), dot(second, outward)),
    )
    return abs(one - other) if max(abs(one), abs(other)) <= math.pi - edge.half_angle + 1e-3 else 0.0


@inlined
def _begin(route: Record, point: int, source: Vector, listener: Vector, bends: int) -> None:
    route.point, route.bends, route.lit, route.tautness, route.is_fallback = point, bends, 0.0, 0.0, 0
    put(route.corners[0], source)
    put(route.corners[bends + 1], listener)


@inlined
def _set_detour(route: Record) -> None:
    """Set a route's detour from its corners."""
    route.detour_m = -distance(get(route.corners[0]), get(route.corners[route.bends + 1]))
    for leg in range(route.bends + 1):
        route.detour_m += distance(get(route.corners[leg]), get(route.corners[leg + 1]))


@subroutine
def _least_detours(middles: Array, heading: Vector, straight_m: float, out: Array) -> None:
    """Write a lower bound of each edge's detour. `middles` has rows x, y, z from the listener, and half the length."""
    hx, hy, hz, span = np.float32(heading[0]), np.float32(heading[1]), np.float32(heading[2]), np.float32(straight_m)
    xs, ys, zs, halves, zero = middles[0], middles[1], middles[2], middles[3], np.float32(0)
    for index in range(len(out)):
        ahead = xs[index] * hx + ys[index] * hy + zs[index] * hz
        x, y, z = xs[index] - ahead * hx, ys[index] - ahead * hy, zs[index] - ahead * hz
        # No point of the edge is nearer the line, or nearer its middle, where a detour is least.
        aside, off_middle = np.sqrt(x * x + y * y + z * z) - halves[index], abs(ahead - span * np.float32(0.5))
        aside, off_middle = aside if aside > zero else zero, off_middle - halves[index]
        near = span * np.float32(0.5) - (off_middle if off_middle > zero else zero)
        out[index] = (
            np.sqrt(near * near + aside * aside) + np.sqrt((span - near) * (span - near) + aside * aside) - span
        )


@kernel
def _near_edges(edges: Array, points: Array, owned: Array, searching: Array, ear: Array, routes: Array) -> int:
    """Write routes over the single edges that lie nearest each straight line, on its lit and its shadow side.

    A point whose line passes a narrow gap is marked as `searching`.
    """
    count, listener = 0, get(ear)
    best, detours = np.empty((2, _EDGE_TRIES), np.int64), np.empty((2, _EDGE_TRIES))
    middles, least_m = np.empty((4, len(edges)), np.float32), np.empty(len(edges), np.float32)
    for index in range(len(edges)):
        middle = minus(along(get(edges[index].start), get(edges[index].axis), edges[index].length_m / 2), listener)
        middles[0, index], middles[1, index], middles[2, index] = middle
        middles[3, index] = edges[index].length_m / 2
    for point in range(len(points)):
        source = get(points[point])
        straight_m, lit_bound, shadow_bound = distance(source, listener), LIT_ZONE_M, 2.0 if searching[point] else 0.0
        for tried in range(_EDGE_TRIES):
            best[0, tried], best[1, tried], detours[0, tried], detours[1, tried] = -1, -1, lit_bound, shadow_bound
        _least_detours(middles, normalised(minus(source, listener)), straight_m, least_m)
        for index in range(len(edges)):
            bound = max(lit_bound, shadow_bound)
            if least_m[index] >= bound:
                continue
            edge = edges[index]
            apex = apex_between(edge, source, listener)
            detour = distance(source, apex) + distance(apex, listener) - straight_m
            if detour >= bound or owned[point, edge.part]:
                continue
            turn = _angle_round_edge(edge, apex, source, listener)
            side = int(turn > math.pi)
            if turn > math.pi / 2 and detour < (shadow_bound if side else lit_bound):
                worst = int(detours[side, 1] > detours[side, 0])
                best[side, worst], detours[side, worst] = index, detour
                lit_bound, shadow_bound = max(detours[0, 0], detours[0, 1]), max(detours[1, 0], detours[1, 1])
        for side in range(2):
            for index in best[side]:
                if index >= 0:
                    route, count = routes[count], count + 1
                    apex = apex_between(edges[index], source, listener)
                    _begin(route, point, source, listener, 1)
                    put(route.corners[1], apex)
                    route.edges[0] = index
                    route.lit = 0.0 if side else math.cos(_angle_round_edge(edges[index], apex, source, listener)) ** 2
                    route.tautness = _tautness(edges, route) if side else 0.0
                    _set_detour(route)
                    gap_m = length(get(edges[index].gap))
                    searching[point] |= 0 < gap_m < _NARROW_GAP_M and route.detour_m < gap_m**2
    return count


@kernel
def _graph_routes(
    edges: Array,
    position: Array,
    edge_of: Array,
    last: Array,
    last_m: Array,
    point: int,
    points: Array,
    shortest_paths: Array,
    wanted: int,
    ear: Array,
    routes: Array,
    count: int,
) -> int:
    """Append up to `wanted` of a point's best routes that end at one of the waypoints `last`, each on another edge.

    Each is added shortened, and then as the graph gives it, in case the shortened one is blocked.
    """
    totals_m, chain, first = np.empty(len(last)), np.empty(MAX_BENDS, np.int64), count
    for index in range(len(last)):
        totals_m[index] = shortest_paths[0, last[index]] + last_m[index]
    for _ in range(min(_GRAPH_TRIES, 3 * wanted, len(last))):
        best = int(totals_m.argmin())
        if not math.isfinite(totals_m[best]) or count - first == 2 * wanted:
            break
        waypoint, bends = last[best], 0
        for other in range(max(best - MAX_PER_EDGE, 0), min(best + MAX_PER_EDGE, len(last))):
            totals_m[other] = np.inf if edge_of[last[other]] == edge_of[waypoint] else totals_m[other]
        while waypoint >= 0 and bends < MAX_BENDS:
            chain[bends], bends, waypoint = waypoint, bends + 1, int(shortest_paths[1, waypoint])
        if waypoint >= 0:
            continue
        route, fallback = routes[count], routes[count + 1]
        for each in (route, fallback):
            _begin(each, point, get(points[point]), get(ear), bends)
            for bend in range(bends):
                each.edges[bend] = edge_of[chain[bends - 1 - bend]]
                edge, beside = edges[each.edges[bend]], get(position[chain[bends - 1 - bend]])
                put(each.corners[bend + 1], along(beside, get(edge.outward), -edge.clearance_m))
        _shorten(edges, route)
        route.tautness, fallback.is_fallback = _tautness(edges, route), 1
        _set_detour(route)
        _set_detour(fallback)
        # Shortening can change the order of the first few, so those are kept whether they are taut or not.
        if count - first < 4 or route.tautness > 0:
            count += 2
    return count


@subroutine
def _shorten(edges: Array, route: Record) -> None:
    """Slide a route's corners along their edges until it is as short as they allow."""
    corners, bends = route.corners, route.bends
    # Parallel edges, such as a door frame's, are solved at once by unfolding; sliding converges slowly.
    first, unfolded = 0, on_stack((MAX_BENDS + 2,), np.float64)
    while first < bends:
        axis, last = get(edges[route.edges[first]].axis), first + 1
        while last < bends and abs(dot(axis, get(edges[route.edges[last]].axis))) > 0.99:
            last += 1
        unfolded[0] = 0
        for leg in range(first, last + 1):
            step = length(across(minus(get(corners[leg + 1]), get(corners[leg])), axis))
            unfolded[leg - first + 1] = unfolded[leg - first] + step
        before, span = get(corners[first]), minus(get(corners[last + 1]), get(corners[first]))
        for bend in range(first, last):
            edge = edges[route.edges[bend]]
            level = along(before, span, unfolded[bend - first + 1] / max(unfolded[last - first + 1], 1e-12))
            put(corners[bend + 1], point_on(edge, dot(minus(level, get(edge.start)), get(edge.axis))))
        first = last
    for _ in range(4):
        for bend in range(bends):
            put(corners[bend + 1], apex_between(edges[route.edges[bend]], get(corners[bend]), get(corners[bend + 2])))


@kernel
def _legs(edges: Array, routes: Array) -> tuple[Array, Array, Array, Array]:
    """Return each leg's start and end, just clear of the edges, its route, and whether it is the route's first."""
    most, count = len(routes) * (MAX_BENDS + 1), 0
    starts, ends = np.empty((most, 3)), np.empty((most, 3))
    route_of, is_first = np.empty(most, np.int64), np.empty(most, np.int64)
    for index in range(len(routes)):
        route = routes[index]
        start = get(route.corners[0])
        for leg in range(route.bends + 1):
            end, overshoot = get(route.corners[leg + 1]), 0.0
            if leg < route.bends:
                # Going a little too far meets any face that the corner lies in, so no seam lets a route through.
                edge = edges[route.edges[leg]]
                end, overshoot = along(end, get(edge.outward), edge.clearance_m), edge.clearance_m / 4
            heading = normalised(minus(end, start))
            put(starts[count], along(start, heading, TOUCH_M if leg == 0 else 0.0))
            put(ends[count], along(end, heading, overshoot))
            route_of[count], is_first[count], count, start = index, leg == 0, count + 1, end
    return starts[:count], ends[:count], route_of[:count], is_first[:count]
