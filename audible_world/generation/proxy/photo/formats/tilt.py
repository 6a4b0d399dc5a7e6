"""Finds how a camera was tilted from the vertical lines in its panorama, which all meet at the zenith."""

import numpy as np
from scipy import ndimage

from audible_world.graphics.panorama.equirect import WRAPPED, resized_picture, row_pitches
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.world.coordinates import rotation, unit
from audible_world.world.units import Array

_HEIGHT, _EDGES = 512, 5000
_MAX_TILT_DEG, _MIN_TILT_DEG = 22.0, 3.0
_SECTORS = 24
_FAINT, _STRONG = 0.004, 0.03
"""Squared gradients of the root of the grey level: below the first is shading, and above the second all count alike."""
_ON_LINE = np.radians(1.2)
"""How nearly an edge's great circle must pass through a direction, to vote for it."""
_MIN_GAIN = 1.3
"""How many times the votes of the picture's own zenith another direction needs. Trees and roofs lean, too."""


def tilt_of(panorama: Array) -> tuple[float, float]:
    """Return the camera's pitch and roll in degrees; or zeros if it was nearly level, or its lines leave a doubt."""
    normals, weights = _edges(panorama)

    def votes(tilts: Array, tolerance: float) -> Array:
        zeniths = np.array([rotation(0, *tilt)[1] for tilt in tilts.tolist()], np.float32)
        by_sector = weights @ np.exp(-np.square(normals @ zeniths.T / np.float32(tolerance)))
        return np.sqrt(by_sector).sum(axis=0)  # so that no one railing or roof can outvote the rest

    best = np.zeros(2)
    for reach, step in ((_MAX_TILT_DEG, 2.0), (2.0, 0.25)):
        steps = np.arange(-reach, reach + step / 2, step)
        tilts = best + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        best = tilts[votes(tilts, max(_ON_LINE, np.radians(step))).argmax()]
    # The sides of conifers, tents and roofs lean both ways, and so vote as well for the same tilt in another direction.
    across = best[::-1] * (1, -1)
    tilted, *rivals = votes(np.array([best, (0, 0), -best, across, -across]), _ON_LINE)
    is_tilted = np.hypot(*best) >= _MIN_TILT_DEG and tilted > _MIN_GAIN * max(rivals)
    return (float(best[0]), float(best[1])) if is_tilted else (0.0, 0.0)


def _edges(panorama: Array) -> tuple[Array, Array]:
    """Return the great circles along the straightest upright edges: unit normals, and weights by (sector, edge)."""
    grey = np.sqrt(resized_picture(panorama, _HEIGHT).mean(axis=2, dtype=np.float32))
    down, across = (ndimage.gaussian_filter(grey, 1.0, order, mode=WRAPPED) for order in ((1, 0), (0, 1)))
    level = np.cos(row_pitches(_HEIGHT))[:, None].astype(np.float32)
    across /= level
    # The structure tensor, as a complex number whose angle is twice the gradient's.
    doubled = ndimage.gaussian_filter(np.square(across + 1j * down), 2.0, mode=WRAPPED)
    energy = ndimage.gaussian_filter(across**2 + down**2, 2.0, mode=WRAPPED)
    straightness = np.abs(doubled) / (energy + 1e-6)
    is_upright = (doubled.real > 0.5 * np.abs(doubled)) & (level > 0.7)  # within 30° of a meridian, and of 45° pitch
    merit = (straightness**8 * np.minimum(energy, _STRONG) * (energy > _FAINT) * is_upright)[::2, ::2]
    rows, columns = 2 * np.array(np.unravel_index(np.argsort(-merit, axis=None)[:_EDGES], merit.shape))
    towards, turn = panorama_directions(_HEIGHT)[rows, columns], np.angle(doubled[rows, columns])[:, None] / 2
    right = unit(np.cross(towards, (0, 1, 0)))
    normals = np.cos(turn) * right + np.sin(turn) * np.cross(towards, right)
    sectors = columns * _SECTORS // (2 * _HEIGHT) == np.arange(_SECTORS)[:, None]
    return normals.astype(np.float32), merit[rows // 2, columns // 2] * sectors
