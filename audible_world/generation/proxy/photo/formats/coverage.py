"""Where on the sphere a picture lies, by its shape and its Photo Sphere (GPano) tags.

The tags are those of https://developers.google.com/streetview/spherical-metadata.
"""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from audible_world.generation.proxy.photo.formats.limits import MAX_HEIGHT, MIN_HEIGHT, TOLERANCE, Size, has_shape
from audible_world.graphics.panorama.perspective_views import sample
from audible_world.support.errors import InputError
from audible_world.support.threads import in_batches
from audible_world.world.coordinates import pixel_directions, rotation
from audible_world.world.units import Array

_TAG = re.compile(r"""GPano:(\w{1,40})(?:\s*=\s*["']|>)([^<"']*)""")
_MIN_TILT_DEG = 0.25


@dataclass(frozen=True)
class Coverage:
    """A picture's edges and extent as shares of the whole panorama's, and how the camera was tilted, in degrees."""

    left: float = 0.0
    top: float = 0.0
    width: float = 1.0
    height: float = 1.0
    pitch: float = 0.0
    roll: float = 0.0
    is_tilt_known: bool = False

    def whole(self) -> "Coverage":
        return Coverage(pitch=self.pitch, roll=self.roll)

    def kept_size(self, size: Size) -> tuple[Size, int]:
        """Return the size at which to read a picture, and the height of the full panorama at that scale."""
        height = min(round(size[1] / self.height), MAX_HEIGHT)
        return (max(1, round(2 * height * self.width)), max(1, round(height * self.height))), height

    def placed(self, values: Array, height: int, unknown: float) -> Array:
        """Paste a picture of its `kept_size` into a full panorama, and fill the rest with `unknown`."""
        if values.shape[:2] == (height, 2 * height):
            return values
        panorama = np.full((height, 2 * height, *values.shape[2:]), unknown, values.dtype)
        top = min(round(self.top * height), height - len(values))
        columns = (round(self.left * 2 * height) + np.arange(values.shape[1])) % (2 * height)
        panorama[top : top + len(values), columns] = values
        return panorama

    def levelled(self, panorama: Array) -> Array:
        """Rotate a panorama of uint8 colour, or of depth, to undo the camera's tilt."""
        if math.hypot(self.pitch, self.roll) < _MIN_TILT_DEG:
            return panorama
        level, height, is_colour = np.empty_like(panorama), len(panorama), panorama.dtype == np.uint8

        def turn(rows: slice) -> None:
            seen = pixel_directions(np.arange(height)[rows, None], np.arange(2 * height), height)
            values = sample(panorama, seen @ rotation(0, self.pitch, self.roll), nearest=not is_colour)
            level[rows] = np.rint(values) if is_colour else values

        in_batches(turn, height, 16)
        return level


def coverage_of(path: Path, size: Size, xmp: str = "") -> Coverage:
    """Return a picture's coverage. Only the tags' ratios are used, as editors resize without updating them."""
    tags = {name: text.strip() for name, text in _TAG.findall(xmp) if text.strip()}
    if (projection := tags.get("ProjectionType", "equirectangular")).lower() != "equirectangular":
        raise InputError(f"{path}: its GPano tags say that it is {projection[:30]}; export it as equirectangular")
    numbers = {name: value for name, text in tags.items() if math.isfinite(value := _number(text))}
    coverage = _cropped(size, numbers) or (Coverage() if has_shape(size) else None)
    if coverage is None:
        wanted = max(size[0] // 2, MIN_HEIGHT)
        why = "its GPano tags are of another crop" if "FullPanoWidthPixels" in tags else "no GPano tags place it"
        raise InputError(
            f"{path}: it is {size[0]}×{size[1]} and {why}; a whole 360° panorama is twice as wide as high, such as "
            f"{2 * wanted}×{wanted}, so export it as a full equirectangular picture"
        )
    if coverage.kept_size(size)[1] < MIN_HEIGHT:
        least = f"{2 * MIN_HEIGHT}×{MIN_HEIGHT}"
        raise InputError(f"{path}: it is only {size[0]}×{size[1]}; give a panorama of {least} or more")
    pitch, roll = numbers.get("PosePitchDegrees"), numbers.get("PoseRollDegrees")
    return replace(coverage, pitch=pitch or 0.0, roll=roll or 0.0, is_tilt_known=(pitch, roll) != (None, None))


def _cropped(size: Size, tags: dict[str, float]) -> Coverage | None:
    """Return the crop that the tags describe, or None if they do not match this picture or it is not cropped."""
    around = tags.get("FullPanoWidthPixels", 0.0)
    width, height = tags.get("CroppedAreaImageWidthPixels", size[0]), tags.get("CroppedAreaImageHeightPixels", size[1])
    if min(around, width, height) < 1 or not has_shape(size, (width, height)):
        return None
    # Some phones give less than half the width, centred on the horizon.
    tall = tags.get("FullPanoHeightPixels", around / 2)
    left = tags.get("CroppedAreaLeftPixels", (around - width) / 2)
    top = tags.get("CroppedAreaTopPixels", (tall - height) / 2) + (around / 2 - tall) / 2
    left, top, width, height = left / around, 2 * top / around, width / around, 2 * height / around
    if top < -TOLERANCE or max(width, top + height) > 1 + TOLERANCE:
        return None
    if has_shape(size) and (width > 1 - TOLERANCE or left == top == 0):
        return None  # a full panorama, perhaps resized by an editor that updated only the crop's size
    return Coverage(left % 1, max(top, 0), 1.0 if width > 1 - TOLERANCE / 10 else width, min(height, 1))


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
