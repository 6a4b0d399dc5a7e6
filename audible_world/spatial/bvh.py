"""Builds a bounding volume hierarchy that kernels can trace single rays through.

Acoustic rays pass through faces and branch, so they are followed one at a time inside a kernel, where no library's ray
caster can be called. Each node has eight children and each leaf eight triangles, so that one step tests them all.
"""

from typing import Any, NamedTuple

import numpy as np

from audible_world.support.jit.decorators import in_place, inlined, subroutine
from audible_world.support.jit.simd import LANES, aligned_zeros, lane, load, minimum, on_stack, splat, store
from audible_world.world.units import Array, Vector

_BINS = 16
_HALVING_DEPTH = 24
"""Deeper nodes are halved whatever their shape, which bounds the depth."""
STACK_SIZE = 8 * (_HALVING_DEPTH + 10)
"""Room for the nodes that a search has yet to visit."""
_HIGH = 4
"""While the tree is built, a box is eight lanes: its low corner, and from here on its high corner, negated."""


class Bvh(NamedTuple):
    """Positions are float32 offsets from `centre`, which would be too coarse far from the origin."""

    boxes: Array
    """(nodes, 6, 8): the children's least x, y and z, and then their greatest. The root is node 0."""
    children: Array
    """int32 (nodes, 8): a node's index, or the bitwise inverse of a leaf's."""
    triangles: Array
    """(leaves, 9, 8): x, y and z of each corner in turn. A leaf with fewer triangles is filled with NaN."""
    faces: Array
    """int32 (8 × leaves,): the face in each slot. Slot 8i + k is triangle k of leaf i."""
    centre: Vector


def build_bvh(vertices: Array, faces: Array, numbers: Array | None = None) -> Bvh:
    """Return the hierarchy of some triangles. By default their `numbers`, which a hit reports, count from 0."""
    centre = np.median(vertices, axis=0).astype(float)  # unlike the mean, it ignores a far horizon
    corners = (vertices - centre).astype(np.float32)[faces]
    a, b, c = corners.swapaxes(0, 1)
    boxes = np.zeros((len(faces), LANES), np.float32)
    boxes[:, :3], boxes[:, _HIGH:-1] = np.minimum(np.minimum(a, b), c), -np.maximum(np.maximum(a, b), c)
    order, most = np.arange(len(faces), dtype=np.int32), len(faces) // 4 + 1
    bounds, children = np.empty((most, LANES, LANES), np.float32), np.zeros((most, LANES), np.int32)
    spans, slots = np.zeros((most, 3), np.int64), np.empty((len(faces) + 1, LANES), np.int32)
    nodes, leaves = _build(boxes, order, spans, bounds, children, slots)
    tree, triangles, slots = aligned_zeros(nodes, 6, LANES), aligned_zeros(leaves, 9, LANES), slots[:leaves]
    # Boxes grow by a rounding error, so that a ray along a box's side still enters it.
    grown = np.nextafter(bounds[:nodes], np.float32(-np.inf)).swapaxes(1, 2) - np.float32(1e-9)
    tree[:, :3], tree[:, 3:] = grown[:, :3], -grown[:, _HIGH:-1]
    triangles[:] = np.vstack([corners.reshape(-1, 9), np.full((1, 9), np.nan, np.float32)])[slots].swapaxes(1, 2)
    numbered = slots if numbers is None else np.append(numbers, -1).astype(np.int32)[slots]
    return Bvh(tree, children[:nodes].copy(), triangles, numbered.flatten(), tuple(centre.tolist()))


@inlined
def _area(box: Any) -> float:
    """Return half the surface of a box, to which a ray's chance of meeting it is proportional."""
    x, y, z = lane(box, 0) + lane(box, _HIGH), lane(box, 1) + lane(box, _HIGH + 1), lane(box, 2) + lane(box, _HIGH + 2)
    return float(x) * y + float(y) * z + float(z) * x


@inlined
def _bounds(boxes: Array, first: int, last: int) -> Any:
    box = splat(np.inf)
    for index in range(first, last):
        box = minimum(load(boxes, (index, 0)), box)
    return box


@inlined
def _bin_of(boxes: Array, index: int, axis: int, grid: Array) -> int:
    return min(int((boxes[index, axis] - boxes[index, _HIGH + axis] - grid[axis, 0]) * grid[axis, 1]), _BINS - 1)


@subroutine
def _split(boxes: Array, order: Array, first: int, last: int, grid: Array, bins: Array, counts: Array) -> int:
    """Reorder some triangles into the two groups that the surface area heuristic prefers. Return the second's start."""
    best_cost, best_axis, best_bin = np.inf, -1, 0
    for axis in range(3):
        low, high = np.inf, -np.inf
        for index in range(first, last):
            middle = boxes[index, axis] - boxes[index, _HIGH + axis]
            low, high = min(low, middle), max(high, middle)
        if not 0 < high - low < np.inf:
            continue
        grid[axis, 0], grid[axis, 1] = low, _BINS / (high - low)
        for slot in range(_BINS):
            store(bins, (slot, 0), splat(np.inf))
            counts[slot, 0] = 0
        for index in range(first, last):
            slot = _bin_of(boxes, index, axis, grid)
            store(bins, (slot, 0), minimum(load(boxes, (index, 0)), load(bins, (slot, 0))))
            counts[slot, 0] += 1
        box, count = splat(np.inf), 0.0
        for slot in range(_BINS - 1, 0, -1):
            box, count = minimum(load(bins, (slot, 0)), box), count + counts[slot, 0]
            counts[slot, 1] = _area(box) * np.ceil(count / LANES)
        box, count = splat(np.inf), 0.0
        for slot in range(1, _BINS):
            box, count = minimum(load(bins, (slot - 1, 0)), box), count + counts[slot - 1, 0]
            cost = _area(box) * np.ceil(count / LANES) + counts[slot, 1]
            if cost < best_cost:
                best_cost, best_axis, best_bin = cost, axis, slot
    if best_axis < 0:
        return (first + last) // 2
    for index in range(first, last):
        if _bin_of(boxes, index, best_axis, grid) < best_bin:
            box, order[index], order[first] = load(boxes, (index, 0)), order[first], order[index]
            store(boxes, (index, 0), load(boxes, (first, 0)))
            store(boxes, (first, 0), box)
            first += 1
    return first


@in_place
def _build(boxes: Array, order: Array, spans: Array, bounds: Array, children: Array, slots: Array) -> tuple[int, int]:
    """Fill the tree from the top, and count its nodes and leaves. `spans` has each node's triangles and depth."""
    bins, parts = on_stack((_BINS, LANES), np.float32), on_stack((LANES, 2), np.int64)
    grid, counts = on_stack((3, 2), np.float64), on_stack((_BINS, 2), np.float64)
    spans[0, 1], node, nodes, leaves = len(boxes), 0, 1, 0
    while node < nodes:
        for child in range(LANES):
            store(bounds, (node, child, 0), splat(np.inf))
        parts[0, 0], parts[0, 1], used = spans[node, 0], spans[node, 1], 1
        store(bounds, (node, 0, 0), _bounds(boxes, parts[0, 0], parts[0, 1]))
        is_deep = spans[node, 2] >= _HALVING_DEPTH
        while used < LANES:
            largest, size = -1, -1.0
            for child in range(used):
                count = parts[child, 1] - parts[child, 0]
                own = count if is_deep else _area(load(bounds, (node, child, 0)))
                if count > LANES and own > size:
                    largest, size = child, own
            if largest < 0:
                break
            first, last = parts[largest, 0], parts[largest, 1]
            middle = (first + last) // 2 if is_deep else _split(boxes, order, first, last, grid, bins, counts)
            parts[largest, 1], parts[used, 0], parts[used, 1] = middle, middle, last
            store(bounds, (node, largest, 0), _bounds(boxes, first, middle))
            store(bounds, (node, used, 0), _bounds(boxes, middle, last))
            used += 1
        for child in range(used):
            first, last = parts[child, 0], parts[child, 1]
            if last - first > LANES:
                spans[nodes, 0], spans[nodes, 1], spans[nodes, 2] = first, last, spans[node, 2] + 1
                children[node, child], nodes = nodes, nodes + 1
                continue
            for slot in range(LANES):
                slots[leaves, slot] = order[first + slot] if first + slot < last else -1
            children[node, child], leaves = ~leaves, leaves + 1
        node += 1
    return nodes, leaves
