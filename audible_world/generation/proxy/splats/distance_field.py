"""A truncated distance field on a grid of voxels, into which depth maps are fused (Curless and Levoy, 1996)."""

import math

import numpy as np

from audible_world.generation.proxy.splats.depth_views import CUBE_AXES, DepthCube
from audible_world.support.jit.decorators import fast_math, inlined
from audible_world.support.threads import in_batches
from audible_world.world.units import Array

TRUNCATION = 2.5
"""In voxels."""
_CLEAR, _NEAR, _IN_FRONT, _TOTAL = range(4)
"""For each voxel: the views that see well past it; those that see a surface near it; how many of those see it in
front of that surface; and the sum of its distances from those surfaces."""
_CLEAR_WEIGHT = 0.25
_MIN_FRONT_SHARE = 0.25
_MIN_COSINE = 0.25
"""A noisy depth map looks steep everywhere, so no surface is taken to be seen at a more glancing angle than this."""


class DistanceField:
    """Distances are averaged without their sign, so that a wall with no thickness, seen from both sides, is kept."""

    def __init__(self, low: Array, high: Array, voxels: int):
        self.low, self.voxel = low, float(np.cbrt(np.prod(high - low) / voxels))
        self.shape = tuple(np.ceil((high - low) / self.voxel).astype(int) + 1)
        self._sums = np.zeros((*self.shape, 4), np.float32)

    def add(self, view: DepthCube, *, sky_is_clear: bool) -> None:
        """With `sky_is_clear`, a ray that meets no surface shows that all along it is empty."""
        eye, nearness = (view.eye - self.low) / self.voxel, (view.nearness * self.voxel).astype(np.float32)
        in_batches(
            lambda xs: _add(self._sums, xs.start, xs.stop, eye, nearness, CUBE_AXES, sky_is_clear), len(self._sums), 32
        )

    def distances(self, stride: int = 1) -> Array:
        """Return each voxel's distance from the surface, in voxels. It is negative behind it, and where unseen."""
        clear, near, in_front, total = np.moveaxis(self._sums[::stride, ::stride, ::stride], -1, 0)
        weight = near + _CLEAR_WEIGHT * clear
        distance = np.where(weight > 0, (total + _CLEAR_WEIGHT * TRUNCATION * clear) / np.maximum(weight, 1e-6), 1)
        return np.where(clear + in_front > _MIN_FRONT_SHARE * (near - in_front), distance, -distance)

    @property
    def is_near_surface(self) -> Array:
        return self._sums[..., _NEAR] > 0


@fast_math
def _add(sums: Array, first: int, last: int, eye: Array, nearness: Array, axes: Array, sky_is_clear: bool) -> None:
    size = nearness.shape[1]
    for i in range(first, last):
        for j in range(sums.shape[1]):
            for k in range(sums.shape[2]):
                x, y, z = i - eye[0], j - eye[1], k - eye[2]
                face, depth = 0, 1e-9
                for other in range(6):
                    ahead = axes[other, 2, 0] * x + axes[other, 2, 1] * y + axes[other, 2, 2] * z
                    if ahead > depth:
                        face, depth = other, ahead
                u = (axes[face, 0, 0] * x + axes[face, 0, 1] * y + axes[face, 0, 2] * z) / depth
                v = (axes[face, 1, 0] * x + axes[face, 1, 1] * y + axes[face, 1, 2] * z) / depth
                column, row = min(int((u + 1) * size / 2), size - 1), min(int((v + 1) * size / 2), size - 1)
                seen = nearness[face, row, column]
                if seen == 0:
                    sums[i, j, k, _CLEAR] += sky_is_clear
                    continue
                if seen * (depth - TRUNCATION / _MIN_COSINE) > 1.5:
                    continue
                # The surface here is the plane whose nearness is slope_u · u + slope_v · v + constant.
                slope_u = _slope(nearness[face, row], column) * size / 2
                slope_v = _slope(nearness[face, :, column], row) * size / 2
                constant = seen - slope_u * ((column + 0.5) * 2 / size - 1) - slope_v * ((row + 0.5) * 2 / size - 1)
                own = max(slope_u * u + slope_v * v + constant, 1e-9)
                along_ray = (1 / own - depth) * math.sqrt(1 + u * u + v * v)
                from_plane = abs(1 - depth * own) / math.sqrt(slope_u**2 + slope_v**2 + constant**2)
                distance = max(from_plane, _MIN_COSINE * abs(along_ray))
                if distance < TRUNCATION:
                    sums[i, j, k, _NEAR] += 1
                    sums[i, j, k, _IN_FRONT] += along_ray > 0
                    sums[i, j, k, _TOTAL] += distance
                elif along_ray > 0:
                    sums[i, j, k, _CLEAR] += 1


@inlined
def _slope(values: Array, index: int) -> float:
    """Return the smaller of the two one-sided differences, so that the edge of a thing is not taken for a slope."""
    before = values[max(index, 1)] - values[max(index, 1) - 1]
    after = values[min(index, len(values) - 2) + 1] - values[min(index, len(values) - 2)]
    return before if abs(before) < abs(after) else after
