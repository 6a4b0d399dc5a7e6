"""Projects 3D Gaussians to ellipses on the screen (Zwicker et al., 2001), and sorts them by depth."""

import functools
import math
from typing import NamedTuple

import numpy as np

from audible_world.io.splat_reader.formats import decode_splats
from audible_world.spatial.quaternions import quaternion_matrices
from audible_world.support.jit.decorators import fast_math, inlined
from audible_world.support.jit.vec3 import dot
from audible_world.support.threads import in_batches
from audible_world.world.media import StoredFile
from audible_world.world.splats import Splats
from audible_world.world.units import Array, Vector

X, Y, XX, XY, YY, REACH, NEARNESS, SLOPE_X, SLOPE_Y, SPREAD, RED, GREEN, BLUE, OPACITY = range(14)
"""The columns of a projected splat: its middle and covariance in pixels; the squared Mahalanobis distance at which it
is cut off; its nearness, the gradient of that, and the most that it varies; and its colour from 0 to 1."""

_BATCH = 1 << 17
_BLUR_PX2 = 0.2
"""The variance of the screen's low-pass filter. Opacity is lowered to make up for it, as in Mip-Splatting."""
_FRUSTUM_MARGIN = 1.3


class GaussianCloud(NamedTuple):
    """Splats as they are drawn."""

    positions: Array
    covariances: Array
    """float32 (n, 6): xx, xy, xz, yy, yz, zz."""
    colours: Array


class SplatView(NamedTuple):
    """A camera. A point's nearness is 1 / depth, or −depth if `parallel`: on a plane, either is linear in pixels."""

    eye: Array
    axes: Array
    """(3, 3): right, down and ahead."""
    focal_px: float
    """If `parallel`, the pixels in a unit of length."""
    width: int
    height: int
    near: float
    parallel: bool = False


def pinhole_view(
    eye: Vector | Array, rotation: Array, focal_px: float, size: tuple[int, int], near: float
) -> SplatView:
    """Return the view of a head with this rotation, in a picture of this width and height."""
    axes = np.ascontiguousarray(rotation.T * [[1], [-1], [-1]], float)
    return SplatView(np.array(eye, float), axes, float(focal_px), int(size[0]), int(size[1]), float(near))


def cloud_of(splats: Splats) -> GaussianCloud:
    covariances = np.empty((len(splats), 6), np.float32)
    for start in range(0, len(splats), _BATCH):
        rows = slice(start, start + _BATCH)
        axes = quaternion_matrices(splats.rotations[rows]) * splats.scales[rows, None]
        for column, (first, second) in enumerate(zip(*np.triu_indices(3), strict=True)):
            covariances[rows, column] = np.einsum("nk,nk->n", axes[:, first], axes[:, second])
    return GaussianCloud(splats.positions, covariances, splats.colours)


@functools.lru_cache(1)
def stored_cloud(file: StoredFile) -> GaussianCloud:
    """Return the splats of a world's file. The last that were asked for are kept."""
    return cloud_of(decode_splats(file))


def project(cloud: GaussianCloud, view: SplatView, faintest: float = 1 / 255) -> Array:
    """Return float32 rows for the splats in view, the nearest first. Each ends at the opacity `faintest`."""
    batches: dict[int, Array] = {}

    def project_batch(rows: slice) -> None:
        batches[rows.start] = _project(
            cloud.positions[rows], cloud.covariances[rows], cloud.colours[rows], view, faintest
        )

    in_batches(project_batch, len(cloud.positions), _BATCH)
    rows = np.concatenate([batches[start] for start in sorted(batches)])
    return np.take(rows, np.argsort(-rows[:, NEARNESS]), axis=0)


@fast_math
def _project(positions: Array, covariances: Array, colours: Array, view: SplatView, faintest: float) -> Array:
    out, count = np.empty((len(positions), OPACITY + 1), np.float32), 0
    right, down, ahead = _row(view.axes, 0), _row(view.axes, 1), _row(view.axes, 2)
    most_x, most_y = _FRUSTUM_MARGIN * view.width / 2, _FRUSTUM_MARGIN * view.height / 2
    for index in range(len(positions)):
        offset = _combined(_row(positions, index), 1.0, (view.eye[0], view.eye[1], view.eye[2]), -1.0)
        depth = dot(offset, ahead)
        if depth < view.near:
            continue
        zoom = view.focal_px if view.parallel else view.focal_px / depth
        x, y = dot(offset, right) * zoom, dot(offset, down) * zoom
        if abs(x) > 2 * most_x or abs(y) > 2 * most_y:
            continue
        # The rows of the Jacobian. Far outside the picture it would stretch a splat across all of it.
        lean = 0.0 if view.parallel else -1 / depth
        across = _combined(right, zoom, ahead, lean * min(max(x, -most_x), most_x))
        along = _combined(down, zoom, ahead, lean * min(max(y, -most_y), most_y))
        nearer = _combined(ahead, -1.0 if view.parallel else -lean * lean, ahead, 0.0)
        spread_x, spread_y = _spread(covariances, index, across), _spread(covariances, index, along)
        xx, xy, yy = dot(spread_x, across), dot(spread_x, along), dot(spread_y, along)
        sharp = max(xx * yy - xy * xy, 1e-12)
        opacity = colours[index, 3] / 255 * math.sqrt(sharp / (sharp + _BLUR_PX2 * (xx + yy + _BLUR_PX2)))
        if opacity <= faintest:
            continue
        reach = 2 * math.log(opacity / faintest)
        beyond_x, beyond_y = max(abs(x) - view.width / 2, 0.0), max(abs(y) - view.height / 2, 0.0)
        if beyond_x**2 > reach * (xx + _BLUR_PX2) or beyond_y**2 > reach * (yy + _BLUR_PX2):
            continue
        with_x, with_y = dot(spread_x, nearer), dot(spread_y, nearer)
        row = out[count]
        row[X], row[Y], row[REACH] = x + view.width / 2, y + view.height / 2, reach
        row[XX], row[XY], row[YY] = xx * 1.001 + _BLUR_PX2, xy, yy * 1.001 + _BLUR_PX2
        row[NEARNESS] = -depth if view.parallel else 1 / depth
        row[SLOPE_X], row[SLOPE_Y] = (with_x * yy - with_y * xy) / sharp, (with_y * xx - with_x * xy) / sharp
        row[SPREAD] = math.sqrt(max(reach * dot(_spread(covariances, index, nearer), nearer), 0.0))
        for channel in range(3):
            row[RED + channel] = colours[index, channel] / 255
        row[OPACITY] = opacity
        count += 1
    return out[:count].copy()


@inlined
def _row(rows: Array, index: int) -> Vector:
    return float(rows[index, 0]), float(rows[index, 1]), float(rows[index, 2])


@inlined
def _combined(a: Vector, first: float, b: Vector, second: float) -> Vector:
    return a[0] * first + b[0] * second, a[1] * first + b[1] * second, a[2] * first + b[2] * second


@inlined
def _spread(covariances: Array, index: int, by: Vector) -> Vector:
    """Return a splat's covariance matrix times a vector."""
    xx, xy, xz = covariances[index, 0], covariances[index, 1], covariances[index, 2]
    yy, yz, zz = covariances[index, 3], covariances[index, 4], covariances[index, 5]
    return (
        xx * by[0] + xy * by[1] + xz * by[2],
        xy * by[0] + yy * by[1] + yz * by[2],
        xz * by[0] + yz * by[1] + zz * by[2],
    )
