"""From a mask on the panorama to places in the world, through the depth.

All reasoning is on 3D points, so a mask that crosses the seam or covers a pole is no special case.
"""

from dataclasses import dataclass

import numpy as np

from audible_world.world.coordinates import direction_pixels, pixel_directions
from audible_world.world.spots import nearest
from audible_world.world.units import Array, Vector

_MOST_PIXELS = 60_000


@dataclass(frozen=True)
class View:
    """A panorama's (height, 2 × height) depth, and where it was taken."""

    eye: Vector
    depth: Array

    def lift(self, mask: Array) -> tuple[Array, Array]:
        """Return (n, 3) points on what a mask shows, and the solid angle that each stands for, in any unit.

        The mask's rim is left out where it can be, since depth there may be that of what lies behind.
        """
        height = len(mask)
        rows, columns = np.nonzero(inner(mask))
        if len(rows) > _MOST_PIXELS:  # whole rows are kept, since near the horizon each covers metres of ground
            kept = (columns + 7 * rows) % -(-len(rows) // _MOST_PIXELS) == 0
            rows, columns = rows[kept], columns[kept]
        directions = pixel_directions(rows, columns, height)
        depth = self.depth[direction_pixels(directions, len(self.depth))]
        solid = np.isfinite(depth) & (depth > 0)
        return self.eye + directions[solid] * depth[solid, None], np.hypot(directions[solid, 0], directions[solid, 2])

    def shows(self, mask: Array, point: Array) -> bool:
        """Return whether a point's direction is inside a mask, clear of its rim."""
        return bool(inner(mask)[direction_pixels(point - self.eye, len(mask))])


def inner(mask: Array) -> Array:
    """Return a mask without its outermost pixels; or whole, if that is all it has."""
    core = mask & np.roll(mask, 1, axis=1) & np.roll(mask, -1, axis=1)
    core[1:] &= mask[:-1]
    core[:-1] &= mask[1:]
    return core if core.any() else mask


def middle(points: Array, weights: Array) -> Array:
    """Return the point nearest the median of all, so that it lies on the thing whatever the thing's shape."""
    return nearest(points, np.quantile(points, 0.5, axis=0, weights=weights, method="inverted_cdf"))
