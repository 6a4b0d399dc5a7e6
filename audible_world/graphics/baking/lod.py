"""Faces in runs that are culled together, each at several levels of detail."""

import numpy as np

from audible_world.graphics.baking.triangles import groups, means
from audible_world.world.units import Array

CELLS_M = 0.07 * 1.7 ** np.arange(9)
"""Each level of detail after the first merges the vertices within cells of one of these sizes."""
_FACES = 450
_SPECK_CELLS = 0.3
"""A piece whose area is under this many cells is left out."""
_LONG_EDGE_CELLS = 3.5
_WORTH_A_LEVEL = 0.85


def chunks_of(centres: Array, looks: Array) -> Array:
    """Number compact runs of faces that share a look, given each face's centre and look."""
    numbers, count = np.empty(len(centres), np.int64), 0
    waiting = [np.flatnonzero(looks == look) for look in np.unique(looks)[::-1]]
    while waiting:
        faces = waiting.pop()
        points = centres[faces]
        low, high = np.percentile(points, [3, 97], axis=0) if len(faces) > _FACES else np.zeros((2, 3))
        axis = np.argmax(high - low)
        lower = points[:, axis] < (low[axis] + high[axis]) / 2
        if len(faces) > _FACES and lower.any() and not lower.all():
            waiting += [faces[lower], faces[~lower]]
        else:
            numbers[faces], count = count, count + 1
    return numbers


def levels_of_detail(
    positions: Array, faces: Array, chunks: Array, parts: Array, piece_areas: Array, cells_m: Array
) -> tuple[Array, Array, Array, Array]:
    """Simplify faces, sorted by chunk, by vertex clustering (Rossignac and Borrel, 1993).

    The ends of long edges stay, so that poles and window frames do not vanish, as do vertices between two chunks, so
    that no crack opens. Return which vertex each added one copies, the added positions, all levels' faces, and the
    (chunks, 1 + len(CELLS_M), 2) first face and count of each run.
    """
    places, firsts = groups(np.rint(positions * 5e3))
    corners, count = places[faces], len(firsts)
    lengths = np.linalg.norm(positions[faces] - positions[np.roll(faces, 1, axis=1)], axis=2)
    longest, some_chunk = np.zeros(count), np.zeros(count, np.int64)
    np.maximum.at(longest, corners.ravel(), np.maximum(lengths, np.roll(lengths, -1, axis=1)).ravel())
    some_chunk[corners] = chunks[:, None]
    longest[corners[some_chunk[corners] != chunks[:, None]]] = np.inf

    sizes = np.bincount(chunks)
    runs = [np.stack([np.cumsum(sizes) - sizes, sizes], axis=1)]
    all_faces, copied, moved = [faces], [np.zeros(0, np.int64)], [np.zeros((0, 3))]
    for cell_m in cells_m:
        pinned = np.where(longest > _LONG_EDGE_CELLS * cell_m, np.arange(count), -1)
        clusters = groups(np.floor(positions[firsts] / cell_m), parts[firsts], some_chunk, pinned)[0]
        merged = clusters[corners]
        kept = np.all(merged != np.roll(merged, 1, axis=1), axis=1) & (piece_areas > _SPECK_CELLS * cell_m**2)
        simpler = np.bincount(chunks[kept], minlength=len(sizes)) < _WORTH_A_LEVEL * runs[-1][:, 1]
        kept &= simpler[chunks]
        used = np.unique(faces[kept])
        used = used[np.bincount(clusters)[clusters[places[used]]] > 1]
        renumbered = np.arange(len(positions))
        renumbered[used] = len(positions) + sum(map(len, copied)) + np.arange(len(used))
        sizes = np.bincount(chunks[kept], minlength=len(sizes))
        run = np.stack([sum(map(len, all_faces)) + np.cumsum(sizes) - sizes, sizes], axis=1)
        runs.append(np.where(simpler[:, None], run, runs[-1]))
        all_faces.append(renumbered[faces[kept]])
        copied.append(used)
        moved.append(means(clusters, positions[firsts])[clusters[places[used]]])
    runs += runs[-1:] * (len(CELLS_M) - len(cells_m))
    return np.concatenate(copied), np.concatenate(moved), np.concatenate(all_faces), np.stack(runs, axis=1)
