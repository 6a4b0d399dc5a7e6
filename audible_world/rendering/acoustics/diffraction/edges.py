"""Finds the sharp edges of a mesh, at which sound is diffracted."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh
from audible_world.spatial.triangles import normals_and_areas, unique_rows, weld
from audible_world.support.jit.decorators import Record, inlined, kernel
from audible_world.support.jit.vec3 import across, along, dot, get, length, minus, normalised, put
from audible_world.world.units import Array, Vector

CLEARANCE_M = 0.02
"""The rays that test a path round an edge pass this far outside it."""

EDGE = np.dtype(
    [
        ("start", "f8", 3),
        ("axis", "f8", 3),
        ("length_m", "f8"),
        ("outward", "f8", 3),  # from the middle of the wedge into the air
        ("half_angle", "f8"),  # of the wedge, in radians: 0 for a thin screen
        ("breadth_m", "f8"),  # of the whole object: a post's is small, whatever its height
        ("gap", "f8", 3),  # across a narrow opening to its other side; zero if there is none
        ("gap_length_m", "f8"),
        ("clearance_m", "f8"),  # CLEARANCE_M, or less in a slit
        ("part", "i8"),
    ],
    align=True,
)

_WELD_M = 0.001
_SHARP = math.radians(90 - 25 / 2)
_FLAT = math.radians(90 - 0.5)
_MAX_EDGES = 20_000
_MIN_LENGTH_M = 0.08
_GAP_RANGE_M = (0.003, 0.7)
_MIN_JAMB_M = 0.35
"""A gap between narrower things, such as the slats of a fence, is no aperture: sound passes on all sides."""
_SAMPLED_AT = np.array([0.1, 0.3, 0.5, 0.7, 0.9])


@dataclass(frozen=True)
class Edges:
    table: Array
    """An array of EDGE, with the most important first."""
    is_curved: Array
    """(parts,): whether a part has creases too gentle to count as edges."""
    object_sizes_m: Array
    """(faces, 2): the two greater extents of each face's connected object. They are infinite if it is not a wall."""


def find_edges(surfaces: AcousticMesh) -> Edges:
    """Return the rims and creases of the walls. Collinear edges that touch are merged."""
    curved = np.zeros(len(surfaces.is_wall), bool)
    vertices, faces, parts, welded = _welded(surfaces)
    sizes_m = np.full((len(surfaces.faces), 2), np.inf, np.float32)
    if not len(faces):
        return Edges(np.zeros(0, EDGE), curved, sizes_m)
    ends = np.sort(np.stack([faces, np.roll(faces, -1, axis=1)], axis=2).reshape(-1, 2), axis=1)
    opposite = np.roll(faces, -2, axis=1).ravel()
    order = np.argsort(ends[:, 0] * len(vertices) + ends[:, 1], kind="stable")
    extents_m = _object_extents(vertices, ends)
    sizes_m[surfaces.wall_faces] = extents_m[welded[surfaces.faces[surfaces.wall_faces, 0]], 1:]
    table = np.zeros(len(ends), EDGE)  # its pages are only touched as far as it is filled
    count = _wedges(vertices, ends[order], opposite[order], parts[order // 3], extents_m[:, 1].copy(), curved, table)
    table = _merge_collinear(table[:count], surfaces.origin)
    table = table[table["length_m"] > _MIN_LENGTH_M]
    importance = np.minimum(table["length_m"], 4) * np.minimum(table["breadth_m"], 3)
    table = table[np.argsort(-importance.round(4), kind="stable")[: 3 * _MAX_EDGES]]
    return Edges(_exposed_with_gaps(surfaces, table, sizes_m)[:_MAX_EDGES], curved, sizes_m)


def is_clear(surfaces: AcousticMesh, points: Array, clearance_m: Array | float) -> Array:
    """Return which points beside edges are in open air, and not in a seam or against another surface."""
    if not len(points):
        return np.zeros(0, bool)
    return np.linalg.norm(surfaces.walls.nearest(points)[0] - points, axis=-1) > 0.8 * clearance_m


def _exposed_with_gaps(surfaces: AcousticMesh, table: Array, sizes_m: Array) -> Array:
    """Return the edges that have open air beside them, with their gaps. The foot of a wall and a seam have none."""
    if not len(table):
        return table
    on_edge = table["start"] + _SAMPLED_AT[:, None, None] * table["axis"] * table["length_m"][:, None]
    least_m = _GAP_RANGE_M[0] / 3
    is_open = is_clear(surfaces, on_edge + least_m * table["outward"], least_m)
    table, on_edge, is_open = (table[kept := is_open.any(axis=0)], on_edge[:, kept], is_open[:, kept])
    sample, edge = np.nonzero(is_open)
    gaps, widths_m = np.zeros(on_edge.shape), np.full(is_open.shape, np.nan)
    gaps[sample, edge], faces = _gaps(surfaces, on_edge[sample, edge], table[edge])
    widths_m[sample, edge] = np.where(faces < 0, np.inf, np.linalg.norm(gaps[sample, edge], axis=1))
    is_aperture = np.minimum(sizes_m[faces, 0], table["breadth_m"][edge]) >= _MIN_JAMB_M
    gaps[sample, edge] *= is_aperture[:, None]
    median = np.argsort(widths_m, axis=0, kind="stable")[is_open.sum(axis=0) // 2, row := np.arange(len(table))]
    table["gap"], table["gap_length_m"] = gaps[median, row], table["length_m"] * is_open.mean(axis=0)
    table["clearance_m"] = np.minimum(widths_m[median, row] / 3, CLEARANCE_M)
    return table[table["clearance_m"] >= least_m]


def _gaps(surfaces: AcousticMesh, points: Array, edges: Array) -> tuple[Array, Array]:
    """Return the vector from each point of an edge to a wall that faces it closely, and that wall face or −1.

    A ball that touches the edge is shrunk until it is empty, along the normal of each face and straight outwards.
    """
    sideways = np.cross(edges["axis"], edges["outward"]) * np.cos(edges["half_angle"])[:, None]
    lean = edges["outward"] * np.sin(edges["half_angle"])[:, None]
    best, faces = np.full(points.shape, np.inf), np.full(len(points), -1)
    for heading in (lean + sideways, lean - sideways, edges["outward"]):
        radius_m, waiting = np.full(len(points), _GAP_RANGE_M[1] / 2), np.arange(len(points))
        for _ in range(9):
            centres = points[waiting] + heading[waiting] * radius_m[waiting, None]
            nearest, face = surfaces.walls.nearest(centres)
            inside = np.linalg.norm(nearest - centres, axis=1) < 0.999 * radius_m[waiting] - 2e-5
            waiting, face = waiting[inside], face[inside]
            if not len(waiting):
                break
            span = nearest[inside] - points[waiting]
            width_m, ahead_m = np.linalg.norm(span, axis=1), np.einsum("ij,ij->i", span, heading[waiting])
            radius_m[waiting] = width_m**2 / np.maximum(2 * ahead_m, 1e-9)
            is_better = (ahead_m > 0.9 * width_m) & (width_m < np.linalg.norm(best[waiting], axis=1))
            best[waiting[is_better]], faces[waiting[is_better]] = span[is_better], face[is_better]
    return np.where(faces[:, None] < 0, 0.0, best), faces


def _welded(surfaces: AcousticMesh) -> tuple[Array, Array, Array, Array]:
    """Return the walls' welded vertices, distinct faces and their parts, and each old vertex's new index."""
    vertices, merged = weld(surfaces.vertices, _WELD_M, surfaces.origin)
    faces = merged[surfaces.faces[surfaces.wall_faces]]
    kept = np.sort(unique_rows(np.sort(faces, axis=1))[0])
    kept = kept[normals_and_areas(vertices[faces[kept]])[1] > 1e-10]
    return vertices, faces[kept], surfaces.face_parts[surfaces.wall_faces[kept]], merged


def _object_extents(vertices: Array, ends: Array) -> Array:
    """Return the three extents of each vertex's connected object, in rising order."""
    links = coo_array((np.ones(len(ends), bool), ends.T), shape=(len(vertices),) * 2)
    count, component = connected_components(links, directed=False)
    order = np.argsort(component, kind="stable")
    starts = np.searchsorted(component[order], np.arange(count))
    extents = np.maximum.reduceat(vertices[order], starts) - np.minimum.reduceat(vertices[order], starts)
    return np.sort(extents, axis=1)[component]


@inlined
def _widest_face_direction(vertices: Array, corners: Array, start: Vector, axis: Vector, side: Vector) -> Vector:
    """Return the direction from an edge into one of its faces that makes the widest angle with `side`."""
    best, least = side, 2.0
    for corner in corners:
        inward = normalised(across(minus(get(vertices[corner]), start), axis))
        if dot(inward, side) < least:
            best, least = inward, dot(inward, side)
    return best


@kernel
def _wedges(
    vertices: Array, ends: Array, opposite: Array, parts: Array, breadths: Array, curved: Array, table: Array
) -> int:
    """Fill `table` with the sharp edges, and count them. The faces' sides must be sorted by their ends."""
    count = first = 0
    while first < len(ends):
        last = first + 1
        while last < len(ends) and ends[last, 0] == ends[first, 0] and ends[last, 1] == ends[first, 1]:
            last += 1
        start, corners = get(vertices[ends[first, 0]]), opposite[first:last]
        span = minus(get(vertices[ends[first, 1]]), start)
        axis = normalised(span)
        one = _widest_face_direction(
            vertices, corners, start, axis, _widest_face_direction(vertices, corners[:1], start, axis, axis)
        )
        other = _widest_face_direction(vertices, corners, start, axis, one)
        half_angle = math.acos(min(max(dot(one, other), -1.0), 1.0)) / 2
        if half_angle < _SHARP:
            edge, count = table[count], count + 1
            put(edge.start, start)
            put(edge.axis, axis)
            put(edge.outward, normalised(minus(minus((0.0, 0.0, 0.0), one), other)))
            edge.length_m, edge.half_angle = length(span), half_angle
            edge.breadth_m, edge.part = breadths[ends[first, 0]], parts[first]
        elif half_angle < _FLAT:
            curved[parts[first]] = True
        first = last
    return count


def _merge_collinear(table: Array, origin: Array) -> Array:
    """Merge each run of edges along one line, as a finely divided wall has, into one edge."""
    if not len(table):
        return table
    backwards = table["axis"] @ [0.31, 0.83, 0.47] < 0
    table["start"] += table["axis"] * (table["length_m"] * backwards)[:, None]
    table["axis"] *= np.where(backwards, -1.0, 1.0)[:, None]
    at = np.einsum("ij,ij->i", table["start"] - origin, table["axis"])
    foot = table["start"] - origin - table["axis"] * at[:, None]
    cells = np.c_[table["axis"] * 200, foot * 100, table["outward"] * 5, table["half_angle"] * 5, table["part"]]
    line = unique_rows(np.rint(cells + 0.13).astype(np.int64))[1]
    order = np.lexsort((at, line))
    table, at, line = table[order], at[order], line[order]
    gaps = at[1:] - (at + table["length_m"])[:-1]
    firsts = np.flatnonzero(np.r_[True, (np.diff(line) != 0) | (np.abs(gaps) > 0.01)])
    runs = table[firsts]
    runs["length_m"] = np.add.reduceat(table["length_m"], firsts)
    return runs


@inlined
def apex_between(edge: Record, before: Vector, after: Vector) -> Vector:
    """Return the point of an edge through which the path between two points is shortest."""
    start, axis = get(edge.start), get(edge.axis)
    first, second = minus(before, start), minus(after, start)
    near, far = length(across(first, axis)), length(across(second, axis))
    return point_on(edge, dot(first, axis) + dot(minus(second, first), axis) * near / max(near + far, 1e-12))


@inlined
def point_on(edge: Record, at_m: float) -> Vector:
    """Return the point this far along an edge. It is kept off the ends, which touch other surfaces."""
    return along(get(edge.start), get(edge.axis), min(max(at_m, CLEARANCE_M), edge.length_m - CLEARANCE_M))
