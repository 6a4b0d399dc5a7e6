"""Stitches the six faces of a cube map into an equirectangular panorama."""

import math

import numpy as np

from audible_world.graphics.panorama.perspective_views import sphere_tiles
from audible_world.support.jit.decorators import kernel
from audible_world.support.threads import in_batches
from audible_world.world.units import Array

FACES = tuple(tile.camera.pose for tile in sphere_tiles(1))
"""How a head is turned to see the front, left, back, right, top and bottom."""
_AXES = np.array([face.rotation.T for face in FACES])


def stitched(faces: Array, height: int, fov_deg: float = 90.0, rotation: Array | None = None) -> Array:
    """Return the (height, 2 × height, 3) panorama of (6, size, size, 3 or more) `FACES`, each `fov_deg` across.

    It has their dtype, and is as a head with this `rotation` sees them.
    """
    panorama = np.empty((height, 2 * height, 3), faces.dtype)
    axes = _AXES if rotation is None else _AXES @ rotation
    focal_px = faces.shape[1] / 2 / math.tan(math.radians(fov_deg) / 2)
    rounding = 0.0 if faces.dtype.kind == "f" else 0.5
    in_batches(lambda rows: _stitch(faces, axes, focal_px, rounding, rows.start, panorama[rows]), height, 64)
    return panorama


@kernel
def _stitch(faces: Array, axes: Array, focal_px: float, rounding: float, first_row: int, out: Array) -> None:
    step, last = 2 * math.pi / out.shape[1], faces.shape[1] - 1
    yaws = math.pi - (np.arange(out.shape[1]) + 0.5) * step
    sines, cosines = np.sin(yaws), np.cos(yaws)
    for row in range(len(out)):
        pitch = math.pi / 2 - (first_row + row + 0.5) * step
        y, level = math.sin(pitch), math.cos(pitch)
        for column in range(out.shape[1]):
            x, z, face, ahead = -sines[column] * level, -cosines[column] * level, 0, 0.0
            for other in range(6):
                along = -(axes[other, 2, 0] * x + axes[other, 2, 1] * y + axes[other, 2, 2] * z)
                if along > ahead:
                    face, ahead = other, along
            right = axes[face, 0, 0] * x + axes[face, 0, 1] * y + axes[face, 0, 2] * z
            up = axes[face, 1, 0] * x + axes[face, 1, 1] * y + axes[face, 1, 2] * z
            u = min(max(last / 2 + right * focal_px / ahead, 0.0), last - 1e-3)
            v = min(max(last / 2 - up * focal_px / ahead, 0.0), last - 1e-3)
            i, j = int(v), int(u)
            u, v = u - j, v - i
            for channel in range(3):
                upper = faces[face, i, j, channel] * (1 - u) + faces[face, i, j + 1, channel] * u
                lower = faces[face, i + 1, j, channel] * (1 - u) + faces[face, i + 1, j + 1, channel] * u
                out[row, column, channel] = upper * (1 - v) + lower * v + rounding
