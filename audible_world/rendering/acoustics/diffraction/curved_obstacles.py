"""Paths round obstacles with no sharp edge, such as a hill or a column. Ever wider bends are tried with rays."""

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import NO_OWNER, TOUCH_M, AcousticMesh
from audible_world.rendering.acoustics.diffraction.pathfinding import ROUTE
from audible_world.world.coordinates import unit
from audible_world.world.units import Array

_OFFSETS_M = 0.06 * 2.5 ** np.arange(8)
_STEPS = np.linspace(0, 1, 6)[1:]


def find_detours(surfaces: AcousticMesh, points: Array, owners: Array, listener: Array) -> Array:
    """Return as ROUTE the smallest clear bend over, left of and right of whatever hides each point."""
    heading = unit(listener - points)
    straight_m = np.linalg.norm(listener - points, axis=1)
    from_source = np.minimum(surfaces.walls.cast(points + TOUCH_M * heading, heading).distance, straight_m)
    from_listener = np.minimum(surfaces.walls.cast(listener, -heading).distance, straight_m)
    foot = points + heading * ((from_source + straight_m - from_listener) / 2)[:, None]
    right = unit(np.cross(heading, [1e-6, 1.0, 0.0]))
    sides = np.stack([np.cross(right, heading), right, -right], axis=1)

    def clear(point: Array, side: Array, offsets_m: Array) -> Array:
        apexes = (foot[point, None] + sides[point, side][:, None] * offsets_m[..., None]).reshape(-1, 3)
        each = np.repeat(point, offsets_m.shape[1])
        seen = surfaces.transmittance(apexes, listener[None], np.full(len(apexes), NO_OWNER))[1] < 0
        starts = points[each[seen]] + TOUCH_M * unit(apexes[seen] - points[each[seen]])
        seen[seen] = (
            surfaces.transmittance(starts, apexes[seen] + 0.005 * unit(apexes[seen] - starts), owners[each[seen]])[1]
            < 0
        )
        return seen.reshape(offsets_m.shape)

    point, side = np.divmod(np.arange(3 * len(points)), 3)
    open_at = clear(point, side, np.tile(_OFFSETS_M, (len(point), 1)))
    found = open_at.any(axis=1)
    point, side, first = point[found], side[found], open_at[found].argmax(axis=1)
    low, high = np.r_[0, _OFFSETS_M][first], _OFFSETS_M[first]
    for _ in range(2 if len(point) else 0):
        tried = low[:, None] + (high - low)[:, None] * _STEPS
        open_at = clear(point, side, tried)
        open_at[:, -1] = True
        step, high = (high - low) / len(_STEPS), tried[np.arange(len(point)), open_at.argmax(axis=1)]
        low = high - step
    apexes = foot[point] + sides[point, side] * high[:, None]
    routes = np.zeros(len(point), ROUTE)
    routes["point"], routes["bends"], routes["edges"][:, 0] = point, 1, -1 - side
    routes["corners"][:, 0], routes["corners"][:, 1], routes["corners"][:, 2] = points[point], apexes, listener
    legs_m = np.linalg.norm(apexes - points[point], axis=1) + np.linalg.norm(apexes - listener, axis=1)
    routes["detour_m"] = legs_m - straight_m[point]
    return routes
