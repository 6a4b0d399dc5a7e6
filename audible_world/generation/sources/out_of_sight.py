"""Places a thing that the plan puts in another room or outside, and that the picture does not show."""

from collections.abc import Sequence

import numpy as np

from audible_world.generation.sources.unprojection import DepthView
from audible_world.graphics.panorama.equirect import column_directions
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.coordinates import unit
from audible_world.world.layer import Layer
from audible_world.world.units import Array

_BEYOND_M, _APART_M, _OFF_WALL_M, _HEIGHT_M = 2.0, 0.5, 0.4, 1.1
_FRAME_DEG = 3.0
_MAKE_UP_DB = 15.0
"""About half of what a door or a pane takes."""


def beyond_opening(layers: Sequence[Layer], view: DepthView, *, outside: bool, rank: int) -> Array:
    """Return a point beyond the door or the window that was found; without one, beyond the nearest wall.

    The first thing there has a `rank` of 0, and each other lies a little further.
    """
    known, height = sights().openings, len(view.depth)
    level_m, headings = np.nan_to_num(view.depth[height // 2], posinf=1e3), column_directions(2 * height)
    opening = _opening(layers, outside)
    away_m, column = _BEYOND_M + rank * _APART_M, int(level_m.argmin())
    wall_m = level_m[column]
    if opening:
        used = np.asarray(opening.mask.mask().any(axis=0))
        used = used[np.arange(2 * height) * len(used) // (2 * height)]
        column = int((headings @ unit(headings[used].sum(axis=0))).argmax())
        frame = round(_FRAME_DEG / 180 * height)
        beside = (np.roll(used, frame) | np.roll(used, -frame)) & ~used
        wall_m = min(float(np.median(level_m[beside])), level_m[column]) if beside.any() else level_m[column]
        if known[opening.label].open:  # the room that it shows may be shallow
            away_m = min(away_m, level_m[column] - wall_m - _OFF_WALL_M)
    x, z = headings[column] * (wall_m + away_m)
    return np.array([[view.eye[0] + x, _HEIGHT_M, view.eye[2] + z]])


def make_up_db(layers: Sequence[Layer], *, outside: bool) -> float:
    """Return how much to raise a thing that is out of sight, so that it can be heard through what is shut."""
    opening = _opening(layers, outside)
    return 0.0 if opening and sights().openings[opening.label].open else _MAKE_UP_DB


def _opening(layers: Sequence[Layer], outside: bool) -> Layer | None:
    known = sights().openings
    return next((it for it in layers if it.label in known and known[it.label].outside == outside), None)
