"""Checks that a painted panorama has the poles of an equirectangular picture, and levels its horizon."""

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.graphics.panorama.perspective_views import panorama_directions, sample
from audible_world.world.coordinates import unit
from audible_world.world.units import Array

_HEIGHT = 256
_MAX_POLE_DETAIL = 0.4
_MIN_TILT_DEG, _MAX_TILT_DEG, _STEP_DEG = 4.0, 24.0, 1.5
_EDGES = 6000
_SPREAD_DEG = 1.5
_MIN_GAIN = 1.6
"""How many times more edges must meet at a tilted zenith than at the true one. Level photos reach 1.35 by chance."""


def has_poles(panorama: Array) -> bool:
    """Return whether the top and bottom rows are smooth. Each shows one point, where an ordinary picture has detail."""
    picture = resized_picture(panorama, min(len(panorama), _HEIGHT)).astype(np.float32)
    detail = np.abs(picture - np.roll(picture, 2, axis=1)).mean(axis=(1, 2))
    usual = max(np.median(detail[len(detail) // 4 : -len(detail) // 4]), 1.0)
    return bool(max(detail[0], detail[-1]) < _MAX_POLE_DETAIL * usual)


def levelled(panorama: Array) -> Array:
    """Return the panorama turned so that its upright edges are plumb, or as it is if they show no clear tilt."""
    up, gain = _vanishing_point(panorama)
    if gain < _MIN_GAIN or up[1] > np.cos(np.radians(_MIN_TILT_DEG)):
        return panorama
    turn = Rotation.align_vectors([up], [(0, 1, 0)])[0].as_matrix()
    return np.rint(sample(panorama, panorama_directions(len(panorama)) @ turn.T)).astype(np.uint8)


def _vanishing_point(panorama: Array) -> tuple[Array, float]:
    """Return where most upright edges meet, and how many times more meet there than at the zenith.

    An edge lies on the great circle whose normal is its gradient. That of a plumb line passes through the zenith.
    """
    grey = ndimage.gaussian_filter(resized_picture(panorama, _HEIGHT).mean(axis=2), 1.0, mode=("nearest", "wrap"))
    seen, gradient = panorama_directions(_HEIGHT), np.zeros((*grey.shape, 3))
    for axis in (0, 1):
        step = np.roll(seen, -1, axis) - np.roll(seen, 1, axis)
        change = ndimage.sobel(grey, axis, mode="wrap")
        gradient += change[..., None] * step / (step**2).sum(axis=2, keepdims=True)
    gradient = gradient[_HEIGHT // 5 : -_HEIGHT // 5].reshape(-1, 3)
    strength = np.linalg.norm(gradient, axis=1) * (np.abs(unit(gradient)[:, 1]) < 0.5)
    normals = unit(gradient[np.argsort(strength)[-_EDGES:]])
    slopes = np.tan(np.radians(np.arange(-_MAX_TILT_DEG, _MAX_TILT_DEG + 0.1, _STEP_DEG)))
    x, z = (each.ravel() for each in np.meshgrid(slopes, slopes))
    ups = unit(np.stack([x, np.ones_like(x), z], axis=1))
    votes = np.exp(-0.5 * (normals @ ups.T / np.radians(_SPREAD_DEG)) ** 2).sum(axis=0)
    return ups[votes.argmax()], float(votes.max() / max(votes[len(votes) // 2], 1e-9))
