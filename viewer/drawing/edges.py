"""Anti-aliasing after the fact, on the processor, which unlike a software shader can pass over flat pixels.

Each step of a staircase is found from end to end and shaded as the straight line it stands for (morphological
anti-aliasing: Reshetov, 2009).
"""

import numba
import numpy as np

from audible_world.world.units import Array

_CONTRAST = 11
"""In 255ths of brightness."""


def smoothed(pixels: Array) -> Array:
    """Return a uint8 (height, width, 4) picture with its edges smoothed."""
    out = pixels.copy()
    _smooth(pixels, _brightness(pixels.view(np.uint32)[..., 0]), out)
    return out


@numba.njit(cache=True, nogil=True)
def _brightness(packed: Array) -> Array:
    out = np.empty(packed.shape, np.int16)
    for y in range(packed.shape[0]):
        for x in range(packed.shape[1]):
            pixel = packed[y, x]
            out[y, x] = (3 * (pixel & 255) + 4 * (pixel >> 8 & 255) + (pixel >> 16 & 255)) >> 3
    return out


@numba.njit(cache=True, nogil=True)
def _smooth(pixels: Array, light: Array, out: Array) -> None:
    height, width = light.shape
    tops = np.zeros(width, np.int64)  # the row at which the upright edge now being followed in each column began
    for y in range(1, height - 1):
        left = 0
        for x in range(1, width - 1):
            if abs(light[y, x] - light[y + 1, x]) > _CONTRAST and x < width - 2:
                left = left or x
            elif left:
                _shade_step(pixels, light, out, y, left, x - left, 0, 1)
                left = 0
            if abs(light[y, x] - light[y, x + 1]) > _CONTRAST and y < height - 2:
                tops[x] = tops[x] or y
            elif tops[x]:
                _shade_step(pixels, light, out, tops[x], x, y - tops[x], 1, 0)
                tops[x] = 0


@numba.njit(cache=True, nogil=True, inline="always")
def _shade_step(pixels: Array, light: Array, out: Array, y: int, x: int, length: int, down: int, right: int) -> None:
    """Blend across the edge that runs from a pixel for `length`, between it and its neighbours below or to the right."""
    for end in range(2):
        along = 1 - 2 * end
        i, j = y + end * (length - 1) * down, x + end * (length - 1) * right
        near = abs(light[i, j] - light[i - along * down, j - along * right])
        far = abs(light[i + right, j + down] - light[i + right - along * down, j + down - along * right])
        if max(near, far) <= _CONTRAST:
            continue
        side = 1 if far > near else 0  # the side on which the staircase steps is the one that the line cuts into
        for step in range((length + 1) // 2):
            share = 0.125 if length == 1 else 0.5 - (step + 0.5) / length
            row, column = i + along * step * down, j + along * step * right
            own, other = (
                (row + side * right, column + side * down),
                (row + (1 - side) * right, column + (1 - side) * down),
            )
            for channel in range(3):
                now = np.float32(out[own[0], own[1], channel])
                out[own[0], own[1], channel] = now + share * (pixels[other[0], other[1], channel] - now) + 0.5
