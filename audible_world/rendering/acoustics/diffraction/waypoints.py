"""The visibility graph of points along the edges, and the shortest paths through it from a source."""

import heapq
import math
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh
from audible_world.rendering.acoustics.diffraction.edges import is_clear
from audible_world.support.jit.decorators import inlined, kernel
from audible_world.support.jit.vec3 import cross, dot, get, minus
from audible_world.world.units import Array, Vector

MAX_PER_EDGE = 8

_SPACING_M = 1.5
_MAX_WAYPOINTS = 24_000
_LONG_RANGE_WAYPOINTS = 1200
"""So many are linked at any distance. They are spread over the whole mesh, and the rest have only nearby links."""
_NEIGHBOURS = 96
_TANGENT_SLACK = math.radians(7)
_BEND_COST_M = 0.05
"""A small cost for each bend keeps needless ones out."""


class Waypoints(NamedTuple):
    """Points just outside the edges, and the links between those that see each other."""

    position: Array
    edge: Array
    wedge: Array
    """(n, 7): the edge's outward and sideways directions, and the cosine that `is_tangent` allows."""
    first_link: Array
    """(n + 1,): where each waypoint's links start in the two arrays below."""
    linked: Array
    link_m: Array


def place_waypoints(surfaces: AcousticMesh, edges: Array) -> Waypoints:
    """Spread points along the edges, and link those between which a shortest path could run."""
    counts = np.clip(np.rint(edges["length_m"] / _SPACING_M), 1, MAX_PER_EDGE).astype(np.int64)
    edge = np.repeat(np.arange(len(edges)), counts)[:_MAX_WAYPOINTS]
    share = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
    of = edges[edge]
    position = of["start"] + of["axis"] * (share * of["length_m"])[:, None] + of["outward"] * of["clearance_m"][:, None]
    kept = is_clear(surfaces, position, of["clearance_m"])
    position, edge, of = position[kept], edge[kept], of[kept]
    cosine = np.cos(np.maximum(of["half_angle"] - _TANGENT_SLACK, 0))
    wedge = np.column_stack([of["outward"], np.cross(of["axis"], of["outward"]), cosine])
    first, second = _candidate_pairs(position, wedge, of["breadth_m"])
    spans = position[second] - position[first]
    seen = ~surfaces.walls.blocked(position[first], spans, reach=1.0) if len(first) else np.zeros(0, bool)
    start, end = np.r_[first[seen], second[seen]], np.r_[second[seen], first[seen]]
    order = np.argsort(start, kind="stable")
    link_m = np.tile(np.linalg.norm(spans[seen], axis=1), 2)[order].astype(np.float32)
    first_link = np.searchsorted(start[order], np.arange(len(position) + 1))
    return Waypoints(position, edge, wedge, first_link, end[order].astype(np.int32), link_m)


def _candidate_pairs(position: Array, wedge: Array, breadth_m: Array) -> tuple[Array, Array]:
    """Return the pairs of waypoints that are near each other or of long range, and tangent to both their edges."""
    count = len(position)
    if count < 2:
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    near = KDTree(position).query(position, min(_NEIGHBOURS, count))[1]
    # Large things are preferred, with a low-discrepancy jitter that leaves no part of a building out.
    priority = np.minimum(breadth_m, 2) * (1 + np.arange(count) * 0.6180339887 % 1)
    far = np.sort(np.argsort(-priority, kind="stable")[:_LONG_RANGE_WAYPOINTS])
    keys = np.sort(_tangent_pairs(position, wedge, near, far))
    return np.divmod(keys[np.diff(keys, prepend=-1) > 0], count)


@inlined
def is_tangent(wedge: Array, direction: Vector) -> bool:
    """Return whether a line through an edge stays outside its wedge on both sides, as a shortest path does."""
    outward, sideways = dot(direction, get(wedge)), dot(direction, get(wedge[3:]))
    return abs(outward) <= wedge[6] * math.sqrt(outward * outward + sideways * sideways) + 1e-6


@kernel
def _tangent_pairs(position: Array, wedge: Array, near: Array, far: Array) -> Array:
    keys, count = np.empty(near.size + len(far) ** 2 // 2, np.int64), 0
    for row in range(len(near) + len(far)):
        one, others = (row, near[row]) if row < len(near) else (far[row - len(near)], far[: row - len(near)])
        for other in others:
            span = minus(get(position[other]), get(position[one]))
            is_along_edge = abs(dot(span, cross(get(wedge[one]), get(wedge[one, 3:])))) ** 2 > 0.9999 * dot(span, span)
            if other != one and not is_along_edge and is_tangent(wedge[one], span) and is_tangent(wedge[other], span):
                keys[count], count = min(one, other) * len(position) + max(one, other), count + 1
    return keys[:count]


def find_shortest_paths(surfaces: AcousticMesh, waypoints: Waypoints, position: Array, owner: int) -> Array:
    """Return float32 (2, waypoints): each one's distance from a source through the air, and the one before or −1."""
    count = len(waypoints.edge)
    wall = surfaces.transmittance(np.tile(position, (count, 1)), waypoints.position, np.full(count, owner))[1]
    first_m = np.where(wall < 0, np.linalg.norm(waypoints.position - position, axis=1), np.inf)
    return _dijkstra(first_m, waypoints.first_link, waypoints.linked, waypoints.link_m)


@kernel
def _dijkstra(first_m: Array, first_link: Array, linked: Array, link_m: Array) -> Array:
    lengths_m, paths = first_m.copy(), np.full((2, len(first_m)), -1, np.float32)
    waiting = [(first_m[waypoint], waypoint) for waypoint in range(len(first_m)) if math.isfinite(first_m[waypoint])]
    heapq.heapify(waiting)
    while waiting:
        reached_m, waypoint = heapq.heappop(waiting)
        if reached_m > lengths_m[waypoint]:
            continue
        for link in range(first_link[waypoint], first_link[waypoint + 1]):
            other, through_m = np.int64(linked[link]), reached_m + link_m[link] + _BEND_COST_M
            if through_m < lengths_m[other]:
                lengths_m[other], paths[1, other] = through_m, waypoint
                heapq.heappush(waiting, (through_m, other))  # type: ignore[misc]  # numba needs int64
    paths[0] = lengths_m
    return paths
