"""Fits line and area sources to unprojected points, which are dense near the camera and sparse far away."""

import numpy as np
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist

from audible_world.spatial.source_points import nearest
from audible_world.world.coordinates import unit
from audible_world.world.units import Array, Vector

_EARSHOT_M = 80.0
"""Points more than this much further away than a region's nearest point are ignored."""
_MAX_CELLS = 500
_MAX_CORNERS = 16
_MAX_AREA_POINTS = 32
_MAX_VIEW_POINTS = 80
"""Enough to leave no gap of 30° in a canopy that fills the upper half of a photo."""
_MAX_SAMPLES = 4000
_VIEW_SPACING = 0.17
"""The angular spacing of an area's points, in radians: about ten degrees."""


def fit_line(points: Array, eye: Vector) -> Array:
    """Return the centre line of a ribbon of points. It follows bends, and bridges gaps where the ribbon is hidden."""
    cells, size = _cells(points, eye)
    gaps = cdist(cells, cells)
    links = np.where(gaps < 2.5 * size, gaps, 0.0)
    bridges = csgraph.minimum_spanning_tree(gaps).toarray()
    links = np.maximum(links, bridges)
    from_first = csgraph.dijkstra(links, directed=False, indices=np.argmax(gaps[0]))
    along = csgraph.dijkstra(links, directed=False, indices=np.argmax(from_first))
    width = len(cells) * size**2 / max(along.max(), size)
    count = int(np.clip(along.max() / max(width, 2 * size), 2, _MAX_CORNERS))
    stretch = np.minimum(along / max(along.max(), 1e-9) * count, count - 1).astype(int)
    corners = [cells[stretch == index].mean(axis=0) for index in np.unique(stretch)]
    if len(corners) < 2:
        return np.array(corners)
    # Each corner is the middle of its stretch, so the line runs on for half a stretch at each end.
    half = along.max() / count / 2
    first, last = (
        end + (end - next_) * half / np.linalg.norm(end - next_) for end, next_ in (corners[:2], corners[:-3:-1])
    )
    line = [first, *corners[1:-1], last]
    return np.array([_on(cells, corner, size) for corner in line])


def fit_area(points: Array, eye: Vector) -> Array:
    """Return points spread evenly over the surface that `points` lie on, by Lloyd's algorithm."""
    cells, size = _cells(points, eye)
    chosen = [nearest(cells, np.array(eye))]
    for _ in range(int(np.clip(len(cells) * size**2 / 4, 4, _MAX_AREA_POINTS)) - 1):  # about one in 4 m², at most
        chosen.append(cells[np.argmax(cdist(cells, chosen).min(axis=1))])
    centres = np.array(chosen)
    for _ in range(8):
        owner = np.argmin(cdist(cells, centres), axis=1)
        centres = np.array([cells[owner == index].mean(axis=0) for index in np.unique(owner)])
    return np.unique([nearest(points, centre) for centre in centres], axis=0)


def fit_in_view(points: Array, weights: Array, eye: Vector, *, is_line: bool) -> Array:
    """Fit a line or area to a photo's region. Far depths are unreliable, so an area is sampled evenly by angle."""
    if is_line:
        return fit_line(points, eye)
    step = -(-len(points) // _MAX_SAMPLES)
    points, weights = points[::step], weights[::step]
    towards = unit(points - eye)
    chosen = [towards[np.argmin(np.linalg.norm(points - eye, axis=1))]]
    while len(chosen) < _MAX_VIEW_POINTS and (gaps := cdist(towards, chosen).min(axis=1)).max() > _VIEW_SPACING:
        chosen.append(towards[np.argmax(gaps)])
    centres = np.array(chosen)
    for _ in range(4):
        owner = np.argmin(cdist(towards, centres), axis=1)
        centres = np.array(
            [np.average(towards[owner == index], 0, weights[owner == index]) for index in np.unique(owner)]
        )
    return points[np.unique(np.argmin(cdist(centres, towards), axis=1))]


def area_m2(points: Array) -> float:
    """Return the area that points are spread over, from how close together they are."""
    if (neighbours := min(len(points) - 1, 3)) < 1:
        return 1.0
    reach = np.sort(cdist(points, points), axis=1)[:, neighbours]
    return float(len(points) * np.median(np.pi * reach**2 / neighbours))


def _cells(points: Array, eye: Vector) -> tuple[Array, float]:
    """Return the mean point of each occupied cell of a grid, which evens out their density, and the cells' size."""
    away = np.linalg.norm(points - eye, axis=1)
    points, size = points[away < away.min() + _EARSHOT_M], 0.25
    while True:
        steps = np.floor((points - points.min(axis=0)) / size).astype(np.int64)
        _, cell, counts = np.unique(steps @ (1 << 40, 1 << 20, 1), return_inverse=True, return_counts=True)
        if len(counts) <= _MAX_CELLS:
            return np.stack([np.bincount(cell, axis) for axis in points.T], axis=1) / counts[:, None], size
        size *= 1.3


def _on(cells: Array, point: Array, size: float) -> Array:
    closest = nearest(cells, point)
    return point if np.linalg.norm(closest - point) < size else closest
