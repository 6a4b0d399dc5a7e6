"""Readies triangles for light that is stored at their corners: one-sided, and small where they are seen from near."""

from typing import NamedTuple, Self

import numpy as np

from audible_world.spatial.triangles import cross_products, unique_rows
from audible_world.world.coordinates import unit
from audible_world.world.units import Array

POSITION, NORMAL, COLOUR, UV = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 11)
_FINEST_EDGE_M = 0.28
_NARROW_M = 0.22
_COARSENING_M = 7.0
"""Edges may be longer from about this far from where the listener walks."""


class Triangles(NamedTuple):
    corners: Array
    """(m, 3, 11): the columns above. A normal is zero where shading is flat."""
    parts: Array
    """(m,) indices of the mesh's parts."""
    pieces: Array
    """(m,) numbers of the connected pieces within parts."""

    def take(self, which: Array) -> Self:
        return type(self)(*(field[which] for field in self))

    def flipped(self) -> Self:
        return self._replace(corners=self.corners[:, ::-1])

    def areas(self) -> Array:
        """Return (m, 3) vectors along each front's normal, twice its area long."""
        return cross_products(self.corners[..., POSITION])


def joined(pieces: list[Triangles]) -> Triangles:
    return Triangles(*map(np.concatenate, zip(*pieces, strict=True)))


def groups(*columns: Array) -> tuple[Array, Array]:
    """Number the distinct rows of these whole-number columns. Return each row's number, and each number's first row."""
    first, numbers = unique_rows(np.column_stack(columns))
    order = np.argsort(first)  # in order of appearance, which keeps neighbours near each other in memory
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order))
    return ranks[numbers], first[order]


def means(numbers: Array, values: Array) -> Array:
    """Return the mean of (n, k) values over each group of `numbers`."""
    counts = np.maximum(np.bincount(numbers), 1)
    return np.stack([np.bincount(numbers, column) / counts for column in values.T], axis=1)


def welded(corners: Array, parts: Array) -> Array:
    """Return (m, 3) numbers that are equal for the corners of one part that are at one place."""
    return groups(np.rint(corners[..., POSITION].reshape(-1, 3) * 5e3), np.repeat(parts, 3))[0].reshape(-1, 3)


def connected(corners: Array, parts: Array) -> Triangles:
    """Return faces with their pieces found."""
    from scipy.sparse import coo_array, csgraph

    numbers = welded(corners, parts)
    count = numbers.max() + 1
    links = coo_array((np.ones(2 * len(numbers)), (numbers[:, :2].ravel(), numbers[:, 1:].ravel())), (count, count))
    return Triangles(corners, parts, csgraph.connected_components(links, directed=False)[1][numbers[:, 0]])


def bounds(triangles: Triangles, numbers: Array) -> tuple[Array, Array]:
    """Return the low and high corners of each group of faces. The groups are numbered from 0 with no gaps."""
    order = np.argsort(numbers, kind="stable")
    points = triangles.corners[order, :, POSITION].reshape(-1, 3)
    starts = 3 * np.flatnonzero(np.diff(numbers[order], prepend=-1))
    return np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)


def outward(triangles: Triangles) -> tuple[Triangles, Array]:
    """Turn closed pieces to face outwards, and return which faces are of these: nobody sees their backs.

    The listener is at the origin, and a piece that may hold the listener counts as open.
    """
    pieces, corners = triangles.pieces, welded(triangles.corners, triangles.parts)
    # Round a closed, consistently wound piece every edge is walked both ways, so any odd function of edges sums to 0.
    first, second = np.random.default_rng(0).random((2, corners.max() + 1))
    ahead = np.roll(corners, 1, axis=1)
    imbalance = np.bincount(pieces, (first[corners] * second[ahead] - first[ahead] * second[corners]).sum(axis=1))
    low, high = bounds(triangles, pieces)
    offsets = triangles.corners[:, 0, POSITION] - low[pieces]
    volumes = np.bincount(pieces, (offsets * triangles.areas()).sum(axis=1))
    closed = (np.abs(imbalance) < 1e-7) & (np.abs(volumes) > 1e-9) & ~np.all((low < 0) & (high > 0), axis=1)
    turned = triangles.corners.copy()
    inward = (closed & (volumes < 0))[pieces]
    turned[inward] = turned[inward, ::-1]
    return triangles._replace(corners=turned), closed[pieces]


def subdivided(triangles: Triangles, visited: Array, most_added: int, leafy: Array) -> Triangles:
    """Halve long edges, most finely near the (n, 3) `visited` places, adding at most about `most_added` faces.

    Whether an edge is halved depends on that edge alone, so neighbours agree and no crack opens. Narrow pieces,
    and the `leafy` parts, show too little of the light's changes to be worth as many faces.
    """
    lengths = np.linalg.norm(np.diff(triangles.corners[..., POSITION], axis=1), axis=2).max(axis=1)
    widest_m = np.zeros(triangles.pieces.max() + 1)
    np.maximum.at(widest_m, triangles.pieces, np.linalg.norm(triangles.areas(), axis=1) / (lengths + 1e-9))
    slack = np.where(widest_m < _NARROW_M, 3.0, 1.0)
    floorboards = (unit(triangles.areas())[:, 1] > 0.95) & (triangles.corners[:, 0, 1] < -1.2)
    slack[triangles.pieces[floorboards]] = 1.0
    slack[triangles.pieces[leafy[triangles.parts]]] = 8.0
    finest_m, excess = 32 * _FINEST_EDGE_M, _excess(triangles, visited, slack)
    most = len(triangles.parts) + most_added
    while finest_m > 0.99 * _FINEST_EDGE_M:
        finer, finer_excess = triangles, excess
        done: list[tuple[Triangles, Array]] = []
        while (long := finer_excess.max(axis=1) > finest_m).any():
            done.append((finer.take(~long), finer_excess[~long]))
            if sum(len(each) for _, each in done) + 2 * long.sum() > most:
                return triangles
            finer = _halved(finer.take(long), finer_excess[long].argmax(axis=1))
            finer_excess = _excess(finer, visited, slack)
        done.append((finer, finer_excess))
        triangles, excess = joined([each for each, _ in done]), np.concatenate([each for _, each in done])
        finest_m /= 2 if finest_m > 4.1 * _FINEST_EDGE_M else 2**0.5
    return triangles


def coarseness(points: Array, visited: Array) -> Array:
    """Return how many times coarser than the finest the detail at (..., 3) points may be."""
    squared = np.full(points.shape[:-1], np.inf, np.float32)
    x, y, z = (np.ascontiguousarray(points[..., axis]) for axis in range(3))
    for place in visited.astype(np.float32):
        np.minimum(squared, (x - place[0]) ** 2 + (y - place[1]) ** 2 + (z - place[2]) ** 2, out=squared)
    away = np.sqrt(squared) / _COARSENING_M
    return np.maximum(0.3 + away + 0.12 * away**2, 1)


def _excess(triangles: Triangles, visited: Array, slack: Array) -> Array:
    """Return (m, 3): the length of the edge from each corner to the next, over the coarseness at its middle."""
    starts = triangles.corners[..., POSITION]
    ends = np.roll(starts, -1, axis=1)
    return (
        np.linalg.norm(ends - starts, axis=2) / coarseness((starts + ends) / 2, visited) / slack[triangles.pieces, None]
    )


def _halved(triangles: Triangles, edges: Array) -> Triangles:
    rows = np.arange(len(edges))
    start, end, apex = (triangles.corners[rows, (edges + step) % 3] for step in range(3))
    middle = (start + end) / 2
    halves = np.stack([start, middle, apex, middle, end, apex], axis=1)
    return Triangles(halves.reshape(2 * len(edges), 3, -1), *(np.repeat(field, 2) for field in triangles[1:]))


def shading_normals(triangles: Triangles) -> Array:
    """Return (m, 3, 3) unit normals on each face's front: the stored ones, or else the face's own."""
    flat, smooth = unit(triangles.areas())[:, None], triangles.corners[..., NORMAL]
    return unit(np.where((smooth * flat).sum(axis=2, keepdims=True) < 0, -smooth, smooth) + 1e-3 * flat)
