"""Single rays and closest points in a bounding volume hierarchy, for kernels to call."""

from typing import Any

import numpy as np

from audible_world.spatial.bvh import STACK_SIZE, Bvh
from audible_world.support.jit.decorators import inlined, subroutine
from audible_world.support.jit.simd import LANES, at_most, lane, load, lowest_bit, maximum, minimum, on_stack, splat
from audible_world.support.jit.vec3 import along, cross, dot, minus, normalised
from audible_world.world.units import Array, Vector

_ROUNDING = 1 + 2**-21


@inlined
def _slab(direction: float, axis: int) -> tuple[Any, int, int]:
    """Return the inverse of a ray's direction along an axis, and the rows of the sides that it meets first and last."""
    inverse = 1 / (direction if abs(direction) > 1e-18 else 1e-18)
    return splat(inverse), axis + 3 * (inverse < 0), axis + 3 * (inverse > 0)


@inlined
def _push(children: Array, node: int, met: int, keys: Any, waiting: Any, waiting_keys: Any, size: int) -> int:
    """Put the children whose bits are set in `met` on a stack, with the lowest key on top. Return its new size."""
    bottom = size
    while met:
        child, met, place = lowest_bit(met), met & (met - 1), size
        key = lane(keys, child)
        while place > bottom and waiting_keys[place - 1] < key:
            waiting[place], waiting_keys[place], place = waiting[place - 1], waiting_keys[place - 1], place - 1
        waiting[place], waiting_keys[place], size = children[node, child], key, size + 1
    return size


@inlined
def _lanes_of(triangles: Array, leaf: int, corner: int, axes: tuple[int, int, int]) -> Any:
    x, y, z = 3 * corner + axes[0], 3 * corner + axes[1], 3 * corner + axes[2]
    return load(triangles, (leaf, x, 0)), load(triangles, (leaf, y, 0)), load(triangles, (leaf, z, 0))


@inlined
def _seen_along(corner: Any, start: Any, shear: Any) -> Any:
    """Return where corners lie across a ray."""
    x, y, z = minus(corner, start)
    return x - shear[0] * z, y - shear[1] * z


@subroutine
def search(
    bvh: Bvh, origin: Vector, direction: Vector, reach: float, any_will_do: bool, likely: int
) -> tuple[float, int]:
    """As `first_hit`; but if `any_will_do`, the triangle need not be the first.

    No ray slips between neighbours (Woop, Benthin and Wald, 2013). Of faces that coincide, the last is hit.
    A `likely` slot, such as that which stopped the ray before, is tried first. Pass −1 for none.
    """
    boxes, children, triangles, faces, centre = bvh
    start = minus(origin, centre)
    x, y, z = splat(start[0]), splat(start[1]), splat(start[2])
    (per_x, near_x, far_x), (per_y, near_y, far_y) = _slab(direction[0], 0), _slab(direction[1], 1)
    per_z, near_z, far_z = _slab(direction[2], 2)
    # Triangles are tested in axes that are turned so that the ray runs mostly along the third.
    axes, turned, heading = (0, 1, 2), (x, y, z), direction
    if abs(direction[0]) > abs(heading[2]):
        axes, turned, heading = (1, 2, 0), (y, z, x), (direction[1], direction[2], direction[0])
    if abs(direction[1]) > abs(heading[2]):
        axes, turned, heading = (2, 0, 1), (z, x, y), (direction[2], direction[0], direction[1])
    shear = splat(heading[0] / heading[2]), splat(heading[1] / heading[2])
    waiting, waiting_at = on_stack((STACK_SIZE,), np.int32), on_stack((STACK_SIZE,), np.float32)
    nearest, found, size = np.float32(min(reach, 1e30)), -1, int(dot(start, direction) < np.inf)
    waiting[0], waiting_at[0], waiting[1], waiting_at[1] = 0, 0, ~(likely >> 3), 0
    size += size and likely >= 0
    while size:
        size -= 1
        node = waiting[size]
        if waiting_at[size] > nearest * np.float32(_ROUNDING):
            continue
        if node >= 0:
            enter = maximum((load(boxes, (node, near_x, 0)) - x) * per_x, (load(boxes, (node, near_y, 0)) - y) * per_y)
            enter = maximum(enter, maximum((load(boxes, (node, near_z, 0)) - z) * per_z, splat(0)))
            leave = minimum((load(boxes, (node, far_x, 0)) - x) * per_x, (load(boxes, (node, far_y, 0)) - y) * per_y)
            leave = minimum(leave, minimum((load(boxes, (node, far_z, 0)) - z) * per_z, splat(nearest)))
            size = _push(children, node, at_most(enter, leave * splat(_ROUNDING)), enter, waiting, waiting_at, size)
            continue
        leaf = ~node
        a, b = _lanes_of(triangles, leaf, 0, axes), _lanes_of(triangles, leaf, 1, axes)
        c = _lanes_of(triangles, leaf, 2, axes)
        (ax, ay), (bx, by) = _seen_along(a, turned, shear), _seen_along(b, turned, shear)
        cx, cy = _seen_along(c, turned, shear)
        # Comparing the products, and not subtracting them, gives both neighbours of an edge the same rounding.
        left = at_most(ax * by, ay * bx) & at_most(bx * cy, by * cx) & at_most(cx * ay, cy * ax)
        right = at_most(ay * bx, ax * by) & at_most(by * cx, bx * cy) & at_most(cy * ax, cx * ay)
        met = left ^ right
        if not met:
            continue
        normal = cross(minus(b, a), minus(c, a))
        at = dot(minus(a, turned), normal) / dot((splat(heading[0]), splat(heading[1]), splat(heading[2])), normal)
        met &= at_most(splat(0), at) & at_most(at, splat(nearest))
        while met:
            slot, met = LANES * leaf + lowest_bit(met), met & (met - 1)
            distance = lane(at, slot % LANES)
            if found < 0 or distance < nearest or (distance == nearest and faces[slot] > faces[found]):
                nearest, found = distance, slot
        if any_will_do and found >= 0:
            break
    return (np.inf if found < 0 else float(nearest) + 0.0), found


@inlined
def first_hit(bvh: Bvh, origin: Vector, direction: Vector, reach: float) -> tuple[float, int]:
    """Return the distance to a ray's first triangle, in lengths of its direction, and its slot; or infinity and −1."""
    return search(bvh, origin, direction, reach, False, -1)


@inlined
def is_blocked(bvh: Bvh, origin: Vector, direction: Vector, reach: float) -> bool:
    """Return whether a ray meets anything within `reach` lengths of its direction."""
    return search(bvh, origin, direction, reach, True, -1)[1] >= 0


@inlined
def _corner(triangles: Array, slot: int, corner: int) -> Vector:
    leaf, at, row = slot >> 3, slot & 7, 3 * corner
    return triangles[leaf, row, at] + 0.0, triangles[leaf, row + 1, at] + 0.0, triangles[leaf, row + 2, at] + 0.0


@inlined
def triangle_in(bvh: Bvh, slot: int) -> tuple[Vector, Vector, Vector]:
    """Return a slot's first corner, and the edges from there to the second and the third."""
    triangles = bvh.triangles
    first, second, third = _corner(triangles, slot, 0), _corner(triangles, slot, 1), _corner(triangles, slot, 2)
    return along(bvh.centre, first, 1.0), minus(second, first), minus(third, first)


@inlined
def normal_in(bvh: Bvh, slot: int) -> Vector:
    """Return the unit normal of a slot's triangle, by its winding."""
    _, first, second = triangle_in(bvh, slot)
    return normalised(cross(first, second))


@inlined
def barycentric(offset: Vector, first: Vector, second: Vector) -> tuple[float, float]:
    """Return the multiples of two edges that add up to an offset's projection on their plane."""
    normal = cross(first, second)
    scale = 1 / dot(normal, normal)
    return dot(cross(offset, second), normal) * scale, dot(cross(first, offset), normal) * scale


@inlined
def _to_segment(offset: Vector, edge: Vector) -> Vector:
    """Return the vector to a point from the nearest place on an edge. `offset` is from the edge's start."""
    return along(offset, edge, -min(max(dot(offset, edge) / max(dot(edge, edge), 1e-300), 0.0), 1.0))


@inlined
def _to_triangle(offset: Vector, first: Vector, second: Vector) -> Vector:
    u, v = barycentric(offset, first, second)
    if u >= 0 and v >= 0 and u + v <= 1:
        return along(along(offset, first, -u), second, -v)
    shortest = _to_segment(offset, first)
    for other in (_to_segment(offset, second), _to_segment(minus(offset, first), minus(second, first))):
        shortest = other if dot(other, other) < dot(shortest, shortest) else shortest
    return shortest


@inlined
def closest_point(bvh: Bvh, point: Vector) -> tuple[Vector, int]:
    """Return the point of the surface that is closest to another, and its slot."""
    waiting, waiting_m2 = on_stack((STACK_SIZE,), np.int32), on_stack((STACK_SIZE,), np.float32)
    start, closest, closest_m2, found, size = minus(point, bvh.centre), point, 1e30, -1, 1
    waiting[0], waiting_m2[0] = 0, 0
    while size:
        size -= 1
        node = waiting[size]
        if waiting_m2[size] > closest_m2:
            continue
        if node >= 0:
            away_m2 = splat(0)
            for axis in range(3):
                at = splat(start[axis])
                gap = maximum(load(bvh.boxes, (node, axis, 0)) - at, at - load(bvh.boxes, (node, 3 + axis, 0)))
                away_m2 += maximum(splat(0), gap) * maximum(splat(0), gap)
            size = _push(bvh.children, node, at_most(away_m2, splat(closest_m2)), away_m2, waiting, waiting_m2, size)
            continue
        for slot in range(LANES * ~node, LANES * ~node + LANES):
            if bvh.faces[slot] < 0:
                break
            corner, first, second = triangle_in(bvh, slot)
            offset = _to_triangle(minus(point, corner), first, second)
            if dot(offset, offset) < closest_m2:
                closest, closest_m2, found = minus(point, offset), dot(offset, offset), slot
    return closest, found
