"""Finds the nearest probe in front of a surface, in a time that does not grow with the number of probes."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from audible_world.support.jit.decorators import inlined
from audible_world.support.jit.simd import LANES, load, on_stack, splat, store
from audible_world.world.units import Array, Vector

NO_KEY = 2**31 - 1
CANDIDATES = 32

_PROBES_PER_LEAF = 1.5


class ProbeTree(NamedTuple):
    """A complete k-d tree. Each leaf lists the probes nearest its middle, which are then compared all at once."""

    axis: Array
    """(leaves,): the axis that node i splits. The root is 1, and its children are 2i and 2i + 1."""
    split: Array
    probe: Array
    """(leaves, CANDIDATES)."""
    centre: Array
    """(leaves, 3)."""
    offset: Array
    """float32 (leaves, 3, CANDIDATES): from the leaf's centre to each of its probes."""
    spacing_m: Array
    """(leaves,): of the probe nearest its centre."""


def build_tree(probes: Array, spacing_m: Array) -> ProbeTree:
    """Return the tree of (n, 3) probes, of which there is at least one."""
    leaves = 2 ** max(int(np.log2(len(probes) / _PROBES_PER_LEAF)), 0) if len(probes) > CANDIDATES else 1
    axis, split = np.zeros(leaves, np.int64), np.zeros(leaves)
    members = [np.zeros(0, np.int64), np.arange(len(probes))]
    for node in range(1, leaves):
        axis[node] = np.ptp(probes[members[node]], axis=0).round(3).argmax()
        along = probes[members[node], axis[node]]
        order, half = np.argsort(along.round(3), kind="stable"), len(along) // 2
        split[node] = (along[order[half - 1]] + along[order[half]]) / 2 + 1e-3
        members += [members[node][order[:half]], members[node][order[half:]]]
    centre = np.array([probes[own].sum(axis=0) / len(own) for own in members[leaves:]])
    nearest = KDTree(probes).query(centre, list(range(1, CANDIDATES + 1)))[1]
    offset = np.vstack([probes, np.full(3, np.nan)])[nearest] - centre[:, None]
    offset = offset.swapaxes(1, 2).astype(np.float32, order="C")
    return ProbeTree(axis, split, nearest, centre, offset, spacing_m[nearest[:, 0]])


@inlined
def next_probe(tree: ProbeTree, point: Vector, normal: Vector, after: int) -> tuple[int, int]:
    """Return the nearest probe in front of a surface point, or −1, and its key.

    Pass −1 as `after` for the nearest, or a key for the next nearest. A key is a score's bits, which sort as the score
    does, with the candidate's index in the lowest of them.
    """
    axis, split, probes, centre, offset, spacing_m = tree
    scores = on_stack((2 * CANDIDATES,), np.float32)
    bits = scores.view(np.int32)
    node = 1
    while node < len(axis):
        node = 2 * node + ((point[0] if axis[node] == 0 else point[1] if axis[node] == 1 else point[2]) > split[node])
    leaf = node - len(axis)
    x, y, z = splat(point[0] - centre[leaf, 0]), splat(point[1] - centre[leaf, 1]), splat(point[2] - centre[leaf, 2])
    nx, ny, nz, lift = splat(normal[0]), splat(normal[1]), splat(normal[2]), splat(spacing_m[leaf])
    for first in range(0, CANDIDATES, LANES):
        dx, dy = load(offset, (leaf, 0, first)) - x, load(offset, (leaf, 1, first)) - y
        dz = load(offset, (leaf, 2, first)) - z
        height = dx * nx + dy * ny + dz * nz
        # The squared distance from a point in front of the surface, which prefers probes that face it squarely.
        store(scores, (first,), dx * dx + dy * dy + dz * dz + lift * (lift - height))
        store(scores, (CANDIDATES + first,), height)
    best, floor = np.int32(NO_KEY), np.int32(after)
    for candidate in range(CANDIDATES):
        key = np.int32(np.int32(bits[candidate] & np.int32(-CANDIDATES)) | np.int32(candidate))
        is_usable = (key > floor) & (scores[CANDIDATES + candidate] > np.float32(0.02))
        best = min(best, key if is_usable else np.int32(NO_KEY))
    return (-1 if best == NO_KEY else probes[leaf, best & (CANDIDATES - 1)]), int(best)
