"""Composites projected splats from front to back, into colour, transmittance and depth."""

import math
from typing import NamedTuple

import numpy as np

from audible_world.graphics.splats import projection as p
from audible_world.graphics.splats.projection import GaussianCloud, SplatView, project
from audible_world.support.jit.decorators import fast_math
from audible_world.support.threads import in_batches
from audible_world.world.units import Array

_OPAQUE = 0.01
"""A pixel that lets less than this through is finished."""
_BAND_ROWS = 96


class SplatImage(NamedTuple):
    colour: Array
    """float32 (height, width, 3) sRGB, already multiplied by its opacity."""
    transmittance: Array
    nearness: Array
    """That of the splat at which half of the light has been stopped. If less is, the opacity-weighted mean."""


def rasterise(cloud: GaussianCloud, view: SplatView, solid: Array | None = None) -> SplatImage:
    """`solid` is the (height, width) nearness of whatever hides the splats behind it."""
    rows, shape = project(cloud, view), (view.height, view.width)
    image = SplatImage(np.zeros((*shape, 3), np.float32), np.ones(shape, np.float32), np.zeros(shape, np.float32))
    limits = np.full(shape, -1e30, np.float32) if solid is None else np.maximum(solid, -1e30).astype(np.float32)
    in_batches(lambda band: _composite(rows, limits, band.start, band.stop, image), view.height, _BAND_ROWS)
    is_faint = image.transmittance > 0.5
    image.nearness[is_faint] /= np.maximum(1 - image.transmittance[is_faint], 1e-6)
    return image


@fast_math
def _composite(rows: Array, limits: Array, top: int, bottom: int, image: SplatImage) -> None:
    colour, through, nearness = image
    for splat in rows:
        half_height = math.sqrt(splat[p.REACH] * splat[p.YY])
        first = int(max(math.ceil(splat[p.Y] - half_height - 0.5), top))
        last = int(min(splat[p.Y] + half_height + 0.5, bottom))
        if first >= last:
            continue
        # Along each row the splat is a Gaussian of one variable, about a middle that shifts with the row.
        shear = splat[p.XY] / splat[p.YY]
        variance = max(splat[p.XX] - shear * splat[p.XY], 1e-3)
        for y in range(first, last):
            dy = y + 0.5 - splat[p.Y]
            down, middle = dy * dy / splat[p.YY], splat[p.X] + shear * dy
            half_width = math.sqrt(max(splat[p.REACH] - down, 0.0) * variance)
            left = int(min(max(math.ceil(middle - half_width - 0.5), 0), limits.shape[1]))
            for x in range(left, int(max(min(middle + half_width + 0.5, limits.shape[1]), 0))):
                before = through[y, x]
                if before < _OPAQUE or splat[p.NEARNESS] < limits[y, x]:
                    continue
                weight = before * splat[p.OPACITY] * math.exp(-0.5 * (down + (x + 0.5 - middle) ** 2 / variance))
                for channel in range(3):
                    colour[y, x, channel] += weight * splat[p.RED + channel]
                through[y, x] = before - weight
                if before > 0.5:
                    change = splat[p.SLOPE_X] * (x + 0.5 - splat[p.X]) + splat[p.SLOPE_Y] * dy
                    own = splat[p.NEARNESS] + min(max(change, -splat[p.SPREAD]), splat[p.SPREAD])
                    nearness[y, x] = own if through[y, x] <= 0.5 else nearness[y, x] + weight * own
