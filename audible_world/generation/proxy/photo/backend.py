"""Reads a user's 360° photo, and an optional depth map, into a `Proxy`."""

import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np

from audible_world.generation.context import Context
from audible_world.generation.interfaces import Proxy
from audible_world.generation.plan.free_labels import STAND_IN, heard_substitutions
from audible_world.generation.proxy.photo.formats.coverage import Coverage, coverage_of
from audible_world.generation.proxy.photo.formats.cubemap import read_faces
from audible_world.generation.proxy.photo.formats.depth import read_depth
from audible_world.generation.proxy.photo.formats.exposure import exposed
from audible_world.generation.proxy.photo.formats.fill import filled
from audible_world.generation.proxy.photo.formats.ldr import OrdinaryFile
from audible_world.generation.proxy.photo.formats.limits import Size
from audible_world.generation.proxy.photo.formats.open import open_picture, pixels_of
from audible_world.generation.proxy.photo.formats.tilt import tilt_of
from audible_world.support.errors import InputError, InputWarning, number
from audible_world.support.progress import Progress
from audible_world.world.media import DepthMap, Image
from audible_world.world.pose import Pose
from audible_world.world.units import EYE_HEIGHT_M, Array

_MIN_SHARE = 0.05
"""The least share of the sphere that a panorama must cover. An ordinary photo covers about this much."""
_OPAQUE = 128


class PhotoProxy:
    """The proxy backend of a photo. Its files are read at once, so that a wrong one is refused before any download."""

    imported = True

    def __init__(self, path: str | Path, depth: str | Path | None, camera_height_m: float, depth_scale: float | None):
        self._proxy = read_photo(path, depth, camera_height_m, depth_scale)
        self.provides = ("panorama",) if depth is None else ("panorama", "depth")

    def use_context(self, context: Context) -> None:
        self._context = context

    def imagine(self, prompt: str, seed: int, progress: Progress) -> Proxy:
        scene_plan = self._context.plan
        not_built = [each.asked for each in scene_plan.substitutions if each.made == STAND_IN]
        ignored_words = (*scene_plan.ignored_words, *not_built)
        return replace(self._proxy, substitutions=heard_substitutions(scene_plan), ignored_words=ignored_words)


def read_photo(
    path: str | Path,
    depth: str | Path | None = None,
    camera_height_m: float = EYE_HEIGHT_M,
    depth_scale: float | None = None,
) -> Proxy:
    """Read a panorama or a folder of cube faces, taken at (0, camera height, 0). Names and metadata are dropped."""
    listener = Pose((0.0, number("camera height", camera_height_m, 0.05, 1000), 0.0))
    pixels, size, coverage = _panorama(Path(path))
    metres = None if depth is None else read_depth(Path(depth), depth_scale, size, coverage)
    rgb = exposed(pixels) if pixels.dtype.kind == "f" else _completed(path, pixels)
    if metres is None and coverage == Coverage() and any(tilt := tilt_of(rgb)):
        coverage = Coverage(pitch=tilt[0], roll=tilt[1])
        message = f"{path}: its vertical lines lean by {np.hypot(*tilt):.0f}°, so it has been levelled"
        warnings.warn(message, InputWarning, stacklevel=1)
    return Proxy(
        panorama=Image.from_pixels(coverage.levelled(rgb), "panorama.jpg"),
        listener=listener,
        depth=None if metres is None else DepthMap.from_metres(metres),
    )


def _panorama(path: Path) -> tuple[Array, Size, Coverage]:
    """Return the full sphere's pixels, transparent where the photo has none, and the photo's size and coverage."""
    if path.is_dir():
        return read_faces(path), (2, 1), Coverage()
    file = open_picture(path)
    coverage = coverage_of(path, file.size, file.xmp if isinstance(file, OrdinaryFile) else "")
    size, height = coverage.kept_size(file.size)
    return coverage.placed(pixels_of(file, size), height, 0), file.size, coverage


def _completed(path: str | Path, pixels: Array) -> Array:
    rgb, known = pixels[..., :3], pixels[..., 3:].min(axis=2, initial=255) >= _OPAQUE
    if known.all():
        return rgb
    share = np.average(known.mean(axis=1), weights=np.sin((np.arange(len(rgb)) + 0.5) * np.pi / len(rgb)))
    covers = f"{path}: it covers {int(100 * share)}% of the sphere"
    if share < _MIN_SHARE:
        raise InputError(f"{covers}, too little to make a world of; give a wider panorama")
    warnings.warn(f"{covers}; the rest is filled with the colours round about", InputWarning, stacklevel=1)
    return filled(rgb, known)
