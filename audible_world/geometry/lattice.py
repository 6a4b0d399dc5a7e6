"""Triangles over a panorama's pixels, small only where the surface bends or ends.

They form a right-triangulated irregular network (Evans, Kirkpatrick and Townsend, 2001), which has no cracks. A lattice
point is a pixel's centre; the last column repeats the first, and the last row the one before it.
"""

import math

import numpy as np

from audible_world.compiled.kernel import inlined, kernel
from audible_world.geometry.sheet import NOTHING, Sheet
from audible_world.world.units import Array

CELL = 16
"""The largest square, in pixels. A sheet's height is a multiple of it."""
_BEND = 0.004
"""The error allowed in the distance, as a share of it."""
_SLIDE_PX = 0.4
"""How far the texture may slide from where the panorama has it, being linear on a triangle that recedes."""
_BORDER_PX = 6.0
"""The size of triangles where one layer runs smoothly into another."""


def urgencies(sheet: Sheet, edge_px: float) -> Array:
    """Return, for each lattice point, how many times too large the triangles are that it would split."""
    return _urgencies(sheet.owners, sheet.nearness, edge_px)


def triangles(urgency: Array, threshold: float) -> Array:
    """Return the (n, 3, 2) rows and columns of the triangles left by making all splits above a threshold."""
    rows, columns = np.indices((urgency.shape[0] // CELL, urgency.shape[1] // CELL)).reshape(2, -1)
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    turned = square[(np.arange(4) + (rows + columns)[:, None] % 2) % 4]
    corners = (np.stack([rows, columns], axis=1)[:, None] + turned) * CELL
    waiting, done = np.concatenate([corners[:, [2, 0, 1]], corners[:, [0, 2, 3]]]), []
    while len(waiting):  # the first two corners are the ends of the hypotenuse
        doubled = waiting[:, 0] + waiting[:, 1]
        split = (doubled % 2 == 0).all(axis=1) & (urgency[tuple(doubled.T // 2)] > threshold)
        done.append(waiting[~split])
        (first, second, apex), middle = waiting[split].transpose(1, 0, 2), doubled[split] // 2
        waiting = np.concatenate([np.stack([apex, first, middle], axis=1), np.stack([second, apex, middle], axis=1)])
    return np.concatenate(done)


@kernel
def _urgencies(owners: Array, nearness: Array, edge_px: float) -> Array:
    height, width = owners.shape
    wanted = np.full((height + 1, width), np.inf, np.float32)  # the least size asked for by a point or those below it
    urgency = np.zeros((height + 1, width + 1), np.float32)
    half = 1
    while half < CELL:
        for diagonal in (False, True):
            for row in range(half if diagonal else 0, height + 1, 2 * half if diagonal else half):
                upright = row % (2 * half) != 0
                level = math.sin(math.pi * (row + 0.5) / height) ** 2
                for column in range(0 if upright and not diagonal else half, width, 2 * half):
                    down, across = half * upright, half * (diagonal or not upright)
                    if diagonal and (row // (2 * half) + column // (2 * half)) % 2:
                        across = -half
                    size = _wanted_px(owners, nearness, row, column, down, across, level, edge_px)
                    for i, j in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                        below = (
                            (row + half * (i + j) // 2, column + half * (i - j) // 2)
                            if diagonal
                            else (row + i * (half // 2), column + j * (half // 2))
                        )
                        if 0 <= below[0] <= height:
                            size = min(size, wanted[below[0], below[1] % width])
                    wanted[row, column] = size
                    urgency[row, column] = 2 * math.hypot(down, across) / size
        half *= 2
    urgency[:, width] = urgency[:, 0]
    return urgency


@inlined
def _wanted_px(
    owners: Array, nearness: Array, row: int, column: int, down: int, across: int, level: float, edge_px: float
) -> float:
    """Return the size of triangle that the line through a point needs, or infinity if it is good as it is."""
    last, width = len(owners) - 1, owners.shape[1]
    first, middle = (row - down if row <= last else last, (column - across) % width), (min(row, last), column)
    second = min(row + down, last), (column + across) % width
    a, m, b = nearness[first], nearness[middle], nearness[second]
    nearest = max(a, m, b)
    finest = edge_px * (1.0 + 1.0 / (1.0 + 15.0 * nearest))  # a far edge hardly moves as one walks
    alone = owners[first] == owners[middle] == owners[second]
    if owners[first] == NOTHING or owners[middle] == NOTHING or owners[second] == NOTHING:
        return np.inf if alone else finest
    chord = 2.0 - (down**2 + level * across**2) * (math.pi / (last + 1)) ** 2
    size = 2.0 * math.sqrt(down**2 + across**2)
    excess = max(abs((a + b) / chord - m) / (_BEND * m), size * abs(a - b) / (2 * _SLIDE_PX * (a + b)))
    return min(max(size / math.sqrt(excess), finest) if excess > 1.0 else np.inf, np.inf if alone else _BORDER_PX)
