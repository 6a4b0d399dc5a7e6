"""A sheet → textured triangles, torn apart at depth edges so that nothing is stretched across them."""

from dataclasses import dataclass

import numpy as np

from audible_world.compiled.kernel import inlined, kernel
from audible_world.geometry.lattice import triangles, urgencies
from audible_world.geometry.sheet import NOTHING, Sheet
from audible_world.world.coordinates import pixel_directions
from audible_world.world.units import Array

_LEAST_JUMP, _CERTAIN_JUMP = 0.025, 0.35
"""Shares of the nearer side's nearness. Between them, a step is a jump if it is far steeper than those beside it."""

# How a triangle is divided when its first, its first two, or all of its sides are cut. Corners are 0 to 2; side s, from
# corner s to the next, has the points 3 + 2s and 4 + 2s at its cut; and 9 + c is the middle at the depth of corner c.
_DIVISIONS = {
    1: [(0, 3, 2), (1, 2, 4)],
    2: [(1, 5, 4), (0, 3, 6), (2, 0, 6)],
    3: [(0, 3, 9), (0, 9, 8), (1, 5, 10), (1, 10, 4), (2, 7, 11), (2, 11, 6)],
}


@dataclass(frozen=True)
class Skin:
    """Vertices are relative to the panorama's centre."""

    vertices: Array
    places: Array
    """(n, 2): each vertex's place across and down the panorama, from 0 to 1."""
    faces: Array
    owners: Array
    """Of each face."""


def skin_of(sheet: Sheet, most_faces: int, edge_px: float) -> Skin:
    """Return a sheet's triangles, which are about `edge_px` long at its edges if `most_faces` allows that."""
    urgency = urgencies(sheet, edge_px)
    ranked, splits = np.sort(urgency[urgency > 1])[::-1], most_faces // 2
    while True:
        skin = _torn(sheet, triangles(urgency, ranked[splits] if splits < len(ranked) else 1.0))
        if len(skin.faces) <= most_faces or not splits:
            return skin
        splits = int(min(splits, len(ranked)) * 0.9 * most_faces / len(skin.faces))


def _torn(sheet: Sheet, corners: Array) -> Skin:
    height, width = sheet.owners.shape
    pixels = np.minimum(corners[..., 0], height - 1), corners[..., 1] % width
    used = (sheet.owners[pixels] != NOTHING).any(axis=1)
    corners, owners, nearness = corners[used], sheet.owners[pixels][used], sheet.nearness[pixels][used]
    cuts = _cuts(sheet.owners, sheet.nearness, corners)
    is_cut = np.isfinite(cuts[:, :, 0, 0])
    counts, own = is_cut.sum(axis=1), np.concatenate([corners, nearness[..., None]], axis=2)
    found = [(own[counts == 0], owners[counts == 0, 0])]
    for count, division in _DIVISIONS.items():
        chosen = np.flatnonzero(counts == count)
        first = (is_cut[chosen] & ~np.roll(is_cut[chosen], 1, axis=1)).argmax(axis=1)
        order = chosen[:, None], (first[:, None] + np.arange(3)) % 3
        middles = own[order].copy()
        middles[..., :2] = cuts[order][:, :, 0, :2].mean(axis=1, keepdims=True)
        points = np.concatenate([own[order], cuts[order].reshape(-1, 6, 3), middles], axis=1)
        found += [(points[:, piece], owners[order][:, piece[0]]) for piece in division]
    points, face_owners = (np.concatenate(column) for column in zip(*found, strict=True))
    # Two corners in the first or the last row are one point: a pole.
    kept = (face_owners != NOTHING) & (np.isin(points[..., 0], (0, height)).sum(axis=1) < 2)
    return _welded(points[kept].reshape(-1, 3), face_owners[kept], height)


def _welded(points: Array, owners: Array, height: int) -> Skin:
    """Return the skin of (3n, 3) corners, each a row, a column and a nearness."""
    place = np.rint(points[:, :2] * 6).astype(np.int64) @ (16 * height, 1)
    keys = place << 32 | points[:, 2].astype(np.float32).view(np.int32)
    _, firsts, faces = np.unique(keys, return_index=True, return_inverse=True)
    rows, columns, nearness = points[firsts].T
    directions = pixel_directions(np.where(rows == 0, -0.5, np.minimum(rows, height - 0.5)), columns, height)
    places = np.stack([(columns + 0.5) / (2 * height), (np.minimum(rows, height - 1) + 0.5) / height], axis=1)
    return Skin(directions / nearness[:, None], places, faces.reshape(-1, 3), owners)


@kernel
def _cuts(owners: Array, nearness: Array, corners: Array) -> Array:
    """Return (n, 3, 2, 3): for each side, the row, column and nearness of the two lips of its cut; NaN if it has none."""
    cuts = np.full((len(corners), 3, 2, 3), np.nan)
    for face in range(len(corners)):
        for side in range(3):
            start, end = corners[face, side], corners[face, (side + 1) % 3]
            # Both triangles that share a side must walk it the same way, to find the same cut.
            backwards = int((start[0], start[1]) > (end[0], end[1]))
            start, end = (end, start) if backwards else (start, end)
            steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
            line = start[0], start[1], (end[0] - start[0]) // steps, (end[1] - start[1]) // steps
            step, before, after = _cut_along(owners, nearness, line, steps)
            if step >= 0:
                cuts[face, side, :, 0] = line[0] + (step + 0.5) * line[2]
                cuts[face, side, :, 1] = line[1] + (step + 0.5) * line[3]
                cuts[face, side, backwards, 2], cuts[face, side, 1 - backwards, 2] = before, after
    return cuts


@inlined
def _at(values: Array, line: tuple[int, int, int, int], step: int) -> float:
    return values[min(max(line[0] + step * line[2], 0), len(values) - 1), (line[1] + step * line[3]) % values.shape[1]]


@kernel
def _cut_along(owners: Array, nearness: Array, line: tuple[int, int, int, int], steps: int) -> tuple[int, float, float]:
    """Return the step after which a line of pixels is cut, or −1, and the nearness of each lip."""
    first, last = _at(nearness, line, 0), _at(nearness, line, steps)
    parted = _at(owners, line, 0) != _at(owners, line, steps)
    jumps_from, jumps_to, greatest, greatest_at, border = -1, -1, 0.0, -1, -1
    for step in range(steps):
        here, there = _at(nearness, line, step), _at(nearness, line, step + 1)
        rise, sign = abs(there - here), np.sign(there - here)
        beside = max(sign * (here - _at(nearness, line, step - 1)), sign * (_at(nearness, line, step + 2) - there))
        if rise > _CERTAIN_JUMP * max(here, there) or rise > max(_LEAST_JUMP * max(here, there), 1.7 * beside):
            jumps_from, jumps_to = step if jumps_from < 0 else jumps_from, step
            if rise > greatest:
                greatest, greatest_at = rise, step
        if border < 0 and _at(owners, line, step + 1) != _at(owners, line, 0):
            border = step
    if greatest_at >= 0 and (parted or abs(last - first) > _LEAST_JUMP * max(first, last)):
        return greatest_at, float(_at(nearness, line, jumps_from)), float(_at(nearness, line, jumps_to + 1))
    shared = (_at(nearness, line, border) + _at(nearness, line, border + 1)) / 2
    return border if parted else -1, float(shared), float(shared)
