"""Blends splats over a finished frame on the processor, which is several times as fast as OpenGL in software."""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from audible_world.graphics.splats import projection as p
from audible_world.support.jit import simd
from audible_world.support.jit.decorators import fast_math
from audible_world.support.threads import in_batches
from audible_world.world.units import Array

_BAND_ROWS = 64
_FALL_OFF = 1 / 18
"""exp(−q / 2) is taken as (1 − q / 18) to the eighth power, which is within 0.03 of it."""


def blend_splats(rows: Array, pixels: Array, nearness: Array) -> None:
    """Draw projected splats, sorted from the nearest, into uint8 RGBA pixels, in front of what has this nearness."""
    in_batches(lambda band: _blend(rows, pixels, nearness, band.start, band.stop), len(pixels), _BAND_ROWS)


@intrinsic
def _where_positive(_: Any, test: Any, value: Any) -> Any:
    """Return the lanes of `value` in which `test` is positive, and zero in the others."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = ir.Constant(arguments[0].type, None)
        return builder.select(builder.fcmp_ordered(">", arguments[0], zeros), arguments[1], zeros)

    return value(test, value), emit


@fast_math
def _blend(rows: Array, pixels: Array, nearness: Array, top: int, bottom: int) -> None:
    width = pixels.shape[1]
    planes = np.zeros((bottom - top, 4, width + simd.LANES), np.float32)
    for y in range(top, bottom):
        for x in range(width):
            for channel in range(3):
                planes[y - top, channel, x] = pixels[y, x, channel]
            planes[y - top, 3, x] = nearness[y, x]
    columns = np.arange(width + simd.LANES).astype(np.float32) + np.float32(0.5)
    for index in range(len(rows) - 1, -1, -1):
        row = rows[index]
        if max(top - row[p.Y], row[p.Y] - bottom, 0) ** 2 > row[p.REACH] * row[p.YY]:
            continue
        half_height, down_scale = math.sqrt(row[p.REACH] * row[p.YY]), 1 / row[p.YY]
        shear = row[p.XY] * down_scale
        variance = max(row[p.XX] - shear * row[p.XY], 1e-3)
        across, opacity, own = simd.splat(_FALL_OFF / variance), simd.splat(row[p.OPACITY]), simd.splat(row[p.NEARNESS])
        paint = simd.splat(255 * row[p.RED]), simd.splat(255 * row[p.GREEN]), simd.splat(255 * row[p.BLUE])
        for y in range(int(max(row[p.Y] - half_height + 0.5, top)), int(min(row[p.Y] + half_height + 0.5, bottom))):
            dy = y + 0.5 - row[p.Y]
            down, middle = dy * dy * down_scale, row[p.X] + shear * dy
            half_width = math.sqrt(max(row[p.REACH] - down, 0.0) * variance)
            peak, centre = simd.splat(1 - down * _FALL_OFF), simd.splat(middle)
            x, end = int(min(max(middle - half_width + 0.5, 0), width)), min(middle + half_width - 0.5, width)
            while x < end:
                dx = simd.load(columns, (x,)) - centre
                alpha = peak - dx * dx * across
                alpha = _where_positive(alpha, alpha * alpha)
                alpha = alpha * alpha
                alpha = _where_positive(own - simd.load(planes, (y - top, 3, x)), alpha * alpha * opacity)
                for channel in range(3):
                    behind = simd.load(planes, (y - top, channel, x))
                    simd.store(planes, (y - top, channel, x), behind + alpha * (paint[channel] - behind))
                x += simd.LANES
    for y in range(top, bottom):
        for x in range(width):
            for channel in range(3):
                pixels[y, x, channel] = int(planes[y - top, channel, x] + 0.5)
