"""Fits vertical walls round the camera to the floor and ceiling boundaries in the layers.

Each column of the panorama is assigned one of a few thousand candidate walls, by the Viterbi algorithm. A wall's cost
counts the pixels that contradict it. A corner adds a small penalty, and a jump in distance a larger one.
"""

from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from scipy import ndimage

from audible_world.generation.geometry.layered.layer_properties import Form
from audible_world.graphics.panorama.equirect import WRAPPED, column_directions, pooled, resized_picture, row_pitches
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.world.units import Array

NEAREST_M = 0.8
FURTHEST_WALL_M = {True: 35.0, False: 80.0}
"""Keyed by whether the scene is indoors. Beyond this a wall's foot is too near the horizon to measure."""

_COLUMNS, _DISTANCES, _BEARINGS = 192, 72, 24
_HEADROOMS_M = np.geomspace(0.65, 11.5, 16)
"""The candidate heights of the ceiling above the camera."""
_LOWEST_CEILING_M = 2.1

# Costs are in degrees of contradicting pixels in one column. The dictionaries are keyed by `indoor`.
_CORNER, _STEP = {True: 22.0, False: 8.0}, {True: 100.0, False: 14.0}
_ASKEW = {True: 2.5, False: 0.35}
"""The cost per column of a wall that is not aligned with the image's dominant (Manhattan) directions."""
_CLUTTER_DEG = {True: 0.7, False: 2.0}
"""Upright pixels in front of a wall may be furniture, so beyond this their cost grows only logarithmically."""
_BLEED_DEG = {False: 3.0, True: 1.0}
"""A segmenter's floor runs far up a plain wall, so beyond this its cost grows only logarithmically too.

It is keyed by whether the plan gives the ceiling's height. Without that, only the foot gives the room's scale.
"""
_VASTNESS = 0.8
_UNUSUAL = {False: 40.0, True: 30_000.0}
"""The weight of a ceiling's squared log ratio to the expected height, keyed by whether the plan gives that height."""
_NEAR_PITCH = np.radians(-28)
_TOWERING, _BUILDINGS_M = 4.0, (3.0, 18.0)
"""The weight of the penalty on a building whose top is outside this range of heights above the camera."""
_LINE = 1.5
"""The reward for a strong edge in the picture along the wall's foot or top."""


@dataclass(frozen=True)
class FloorPlan:
    walls: Array
    """(k, 3): planes, as in `DepthLayer.planes`."""
    of_column: Array
    """The wall that each column of the panorama shows."""
    ceiling_m: float | None
    """The ceiling's height above the floor, or None outdoors."""

    @property
    def distances_m(self) -> Array:
        """The horizontal distance to the wall in each column."""
        nearness = np.einsum("ni,ni->n", self.walls[self.of_column][:, ::2], column_directions(len(self.of_column)))
        return 1 / np.maximum(nearness, 1e-3)


def fit_plan(
    forms: Array, rgb: Array, camera_m: float, usual_ceiling_m: float | None, planned: bool = False
) -> FloorPlan:
    """Return the walls round a camera this high above level ground. `forms` is a panorama of `Form`.

    `usual_ceiling_m` is the height to expect of this kind of room, or None outdoors. If it is `planned`, it sets the
    room's scale, as the top of a wall is told far better than its foot, which furniture hides and panelling mimics.
    """
    indoor = usual_ceiling_m is not None
    distances = np.geomspace(NEAREST_M, FURTHEST_WALL_M[indoor], _DISTANCES)
    bearings = main_bearing(rgb) + np.arange(_BEARINGS) * 2 * np.pi / _BEARINGS
    normals = np.stack([np.sin(bearings), np.cos(bearings)], axis=1)
    with np.errstate(divide="ignore", invalid="ignore"):  # where a column looks away from a wall
        further = np.nan_to_num(-np.log(column_directions(_COLUMNS) @ normals.T), nan=1e3, posinf=1e3)
    # (columns, walls): the index among `distances` of where each column meets each wall.
    meets = np.rint(further[:, :, None] / np.log(distances[1] / distances[0])).astype(int) + np.arange(_DISTANCES)
    meets = np.where(further[:, :, None] < 3, np.minimum(meets, _DISTANCES), _DISTANCES).reshape(_COLUMNS, -1)
    askew = np.repeat(_ASKEW[indoor] * (np.arange(_BEARINGS) % (_BEARINGS // 4) != 0), _DISTANCES)
    evidence = _Evidence(forms, rgb)
    feet = evidence.of_feet(distances, camera_m, indoor, planned)

    def fitted(ceiling_m: float | None) -> tuple[float, float | None, Array]:
        costs = feet if ceiling_m is None else feet + evidence.of_tops(distances, ceiling_m - camera_m)
        costs = np.take_along_axis(np.pad(costs, ((0, 0), (0, 1)), constant_values=1e4), meets, axis=1) + askew
        total, chosen = _cheapest(costs.astype(np.float32), meets, _CORNER[indoor], _STEP[indoor])
        return total + _UNUSUAL[planned] * np.log((ceiling_m or 1.0) / (usual_ceiling_m or 1.0)) ** 2, ceiling_m, chosen

    ceilings = [height for height in (camera_m + _HEADROOMS_M).tolist() if height > _LOWEST_CEILING_M]
    _, ceiling_m, chosen = min(map(fitted, ceilings), key=itemgetter(0)) if indoor else fitted(None)
    if ceiling_m is not None:
        finer = camera_m + (ceiling_m - camera_m) * np.array([0.93, 1.0, 1.07])
        _, ceiling_m, chosen = min(map(fitted, finer.tolist()), key=itemgetter(0))
    used, of_column = np.unique(chosen, return_inverse=True)
    walls = normals[used // _DISTANCES] / distances[used % _DISTANCES, None]
    return FloorPlan(np.insert(walls, 1, 0, axis=1), _mitred(walls, of_column, forms.shape[1]), ceiling_m)


def main_bearing(rgb: Array) -> float:
    """Return the dominant direction of the image's horizontal lines, in radians modulo a right angle."""
    grey = ndimage.gaussian_filter(np.sqrt(resized_picture(rgb, 384).mean(axis=2, dtype=np.float32)), 1.0, mode=WRAPPED)
    directions, level = panorama_directions(384), np.cos(row_pitches(384))[:, None]
    down, across = (np.gradient(grey, axis=axis) for axis in (0, 1))
    # The gradient on the sphere is the normal of the plane through the eye and the line.
    normals = down[..., None] * np.gradient(directions, axis=0)
    normals += (across / level**2)[..., None] * np.gradient(directions, axis=1)
    strengths = np.linalg.norm(normals, axis=2)
    tilts = np.abs(normals[..., 1]) / (strengths + 1e-20)
    weights = np.minimum(strengths, np.quantile(strengths, 0.95)) * level * ((tilts > 0.25) & (tilts < 0.98))
    bins = np.rint(np.degrees(np.arctan2(normals[..., 0], normals[..., 2])) * 2).astype(int) % 180
    votes = ndimage.gaussian_filter1d(np.bincount(bins.ravel(), weights.ravel(), 180), 2.0, mode="wrap")
    return float(np.radians(votes.argmax() / 2))


class _Evidence:
    """Costs for a wall's distance in each column, from the layers and the image's edges."""

    def __init__(self, forms: Array, rgb: Array):
        self._forms = forms[:, (2 * np.arange(3 * _COLUMNS) + 1) * forms.shape[1] // (6 * _COLUMNS)]
        colours = pooled(resized_picture(rgb, 2 * _COLUMNS), 1).reshape(2 * _COLUMNS, _COLUMNS, 4, 3).mean(axis=2)
        edges = np.linalg.norm(np.gradient(ndimage.gaussian_filter1d(colours, 1.0, axis=0), axis=0), axis=2)
        self._edges = np.minimum(edges / (np.quantile(edges, 0.9) + 1e-3), 1)

    def of_feet(self, distances: Array, camera_m: float, indoor: bool, planned: bool) -> Array:
        """Return the (columns, distances) cost of a wall whose foot is at each distance."""
        pitches, horizon = -np.arctan2(camera_m, distances), np.zeros(1)
        costs = self._above(pitches, Form.LEVEL, Form.WATER) - self._above(horizon, Form.LEVEL, Form.WATER)
        if indoor:
            costs = _BLEED_DEG[planned] * np.log1p(costs / _BLEED_DEG[planned])
        before = self._above(np.full(1, -np.pi / 2), Form.UPRIGHT) - self._above(pitches, Form.UPRIGHT)
        # Water lies below the ground and mirrors what is beyond it, so a far shore seems nearer than it is.
        trust = np.where(self._above(np.full(1, -np.pi / 2), Form.WATER) > 3, 0.1, 1.0)
        costs += trust * _CLUTTER_DEG[indoor] * np.log1p(np.maximum(before, 0) / _CLUTTER_DEG[indoor])
        if not indoor:  # a building that fills much of the sky is more often near than a skyscraper
            rises = np.tan(np.radians(np.minimum(self._above(horizon, Form.UPRIGHT), 70)))
            above_m = np.maximum(rises * distances, 0.01)
            costs += _TOWERING * np.log(np.maximum(above_m / _BUILDINGS_M[1], 1)) ** 2
            # Penalise tiny buildings too, or a house behind a railing would be put at the railing's distance.
            costs += _TOWERING * (rises > 0.25) * np.log(np.minimum(above_m / _BUILDINGS_M[0], 1)) ** 2
        if indoor:  # a table hides the foot of a wall that is well beyond it
            low = np.full(1, _NEAR_PITCH)
            costs += 0.6 * np.maximum(self._above(pitches, Form.OBJECT) - self._above(low, Form.OBJECT), 0)
        for form, weight in ((Form.LEAFY, 0.15), (Form.UNKNOWN, 0.2)):
            costs -= weight * self._above(pitches, form)
        # The prior puts a room's wall a few metres away, and a building far off. A floor that seems to reach the
        # horizon is more often furniture than a vast hall.
        further = np.log(distances / 5.0)
        usual = 0.25 * np.abs(further) + _VASTNESS * np.maximum(further, 0) ** 2 if indoor else -0.1 * further
        # An edge with no floor just below it is the top of panelling or furniture, not the wall's foot.
        floor_deg = self._above(pitches - np.radians(3), Form.LEVEL) - self._above(pitches, Form.LEVEL)
        lines = self._edge(pitches) * np.minimum(floor_deg / 2, 1)
        return costs - costs.min(axis=1, keepdims=True) + usual - _LINE * indoor * lines

    def of_tops(self, distances: Array, headroom_m: float) -> Array:
        """Return the (columns, distances) cost of a wall that meets a ceiling this far above the camera."""
        pitches = np.arctan2(headroom_m, distances)
        return 0.6 * (
            self._above(pitches, Form.UPRIGHT, Form.OBJECT) - self._above(pitches, Form.CEILING)
        ) - _LINE * self._edge(pitches)

    def _above(self, pitches: Array, *forms: Form) -> Array:
        """Return, as (columns, pitches), how many degrees of each column above each pitch show these forms."""
        shares = np.isin(self._forms, forms).reshape(len(self._forms), _COLUMNS, 3).mean(axis=2)
        return _at_pitches(np.cumsum(shares, axis=0) * 180 / len(shares), pitches)

    def _edge(self, pitches: Array) -> Array:
        return _at_pitches(self._edges, pitches)


def _at_pitches(values: Array, pitches: Array) -> Array:
    return values[np.clip(((0.5 - pitches / np.pi) * len(values)).astype(int), 0, len(values) - 1)].T


def _cheapest(costs: Array, meets: Array, corner: float, step: float) -> tuple[float, Array]:
    """Return the Viterbi path's cost and its wall for each column. The columns are a ring, so both ends overlap."""
    count, lead = len(costs), len(costs) // 4
    columns = np.arange(-lead, count + lead) % count
    totals = [costs[columns[0]]]

    def turns(column: int, before: Array) -> Array:
        """Return the least cost of switching to another wall, for each distance at which the new wall starts."""
        at = np.full(_DISTANCES + 1, np.inf, np.float32)
        np.minimum.at(at, meets[column - 1], before)
        return np.minimum(ndimage.minimum_filter1d(at, 3) + corner, at.min() + step)

    for column in columns[1:]:
        totals.append(costs[column] + np.minimum(totals[-1], turns(column, totals[-1])[meets[column]]))
    path = [int(totals[-1].argmin())]
    for column, before in zip(columns[:0:-1], totals[-2::-1], strict=True):
        headings = before + np.where(np.abs(meets[column - 1] - meets[column, path[-1]]) <= 1, corner, step)
        headings[path[-1]] = before[path[-1]]
        path.append(int(headings.argmin()))
    path.reverse()
    return float(totals[lead + count][path[lead + count]] - totals[lead][path[lead]]), np.array(
        path[lead : lead + count]
    )


def _mitred(walls: Array, coarse: Array, width: int) -> Array:
    """Upsample the walls to `width` columns, moving each change to the two walls' intersection if that is near."""
    of_column, headings = coarse[np.arange(width) * len(coarse) // width], column_directions(width)
    reach = 2 * width // len(coarse)
    for change in np.flatnonzero(of_column != np.roll(of_column, 1)):
        near = np.arange(change - reach, change + reach) % width
        before, after = of_column[change - 1], of_column[change]
        lead = headings[near] @ (walls[before] - walls[after])
        if lead[0] * lead[-1] < 0:
            either = np.isin(of_column[near], (before, after))
            of_column[near[either]] = np.where(lead * lead[0] > 0, before, after)[either]
    return of_column
