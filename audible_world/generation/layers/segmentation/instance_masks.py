"""Instance masks. Objects are segmented in views centred on them, so neither the seam nor a pole splits one."""

from collections.abc import Sequence

import numpy as np
import PIL.Image
from scipy import ndimage

from audible_world.generation.layers.segmentation.detection import Detection
from audible_world.generation.layers.segmentation.interfaces import Outline
from audible_world.generation.layers.segmentation.stuff_regions import LabelledMask
from audible_world.graphics.panorama.perspective_views import Tile, panorama_directions, view_of
from audible_world.world.coordinates import unit
from audible_world.world.units import Array

_MIN_VIEW_DEG = 40.0
_SHARED_RADIUS_DEG = 44.0
"""Objects share a view if they all lie within this angle of its centre."""
_SPECKLED = 12
"""A mask wider than this many of the segmenter's cells is smoothed."""
_MIN_FILL = 0.1
"""A mask that fills less of the middle of its box than this is replaced by the box."""
_GROWTH = 0.15
"""How far a mask may reach beyond its box, as a share of the box's size."""


def outline_all(
    panorama: Array, sightings: Sequence[Detection], outline: Outline, size: int, height: int
) -> list[LabelledMask]:
    """Return disjoint masks `height` pixels high. Overlapping pixels go to the smaller object."""
    directions = panorama_directions(height)
    masks: dict[int, Array] = {}
    for tile, members in shared_views(sightings, size):
        boxes = np.array([_box(sightings[index], tile) for index in members])
        corner = np.arctan(np.sqrt(2) * np.tan(np.radians(tile.fov_deg) / 2))
        ahead = directions @ tile.axis.astype(np.float32) > np.cos(corner)
        rows, columns = np.rint(tile.camera.places(directions[ahead])).astype(int).clip(-1, size) + 1
        for index, box, logits in zip(members, boxes, outline(view_of(panorama, tile), boxes), strict=True):
            masks[index] = np.zeros(ahead.shape, bool)
            masks[index][ahead] = np.pad(_inside(logits, box, size), 1)[rows, columns]
    taken = np.zeros(directions.shape[:2], bool)
    for index in sorted(masks, key=lambda index: masks[index].sum()):
        whole = masks[index]
        masks[index] = whole & ~taken
        if masks[index].sum() < 0.3 * whole.sum():  # another detection of what is already outlined
            masks[index][:] = False
        taken |= masks[index]
    return [
        LabelledMask(one.label, masks[index], one.confidence)
        for index, one in enumerate(sightings)
        if masks[index].any()
    ]


def shared_views(sightings: Sequence[Detection], size: int) -> list[tuple[Tile, list[int]]]:
    """Group the detections into a few views. Return each view with the indices of the detections inside it."""
    groups: list[list[int]] = []
    for index in sorted(range(len(sightings)), key=lambda index: -sightings[index].radius_deg):
        reaches = [_cap([sightings[member] for member in (*group, index)])[1] for group in groups]
        room = [max(_SHARED_RADIUS_DEG, sightings[group[0]].radius_deg + 5) for group in groups]
        if fitting := [at for at in np.argsort(reaches, kind="stable") if reaches[at] <= room[at]]:
            groups[fitting[0]].append(index)
        else:
            groups.append([index])
    views = []
    for group in groups:
        centre, radius_deg = _cap([sightings[member] for member in group])
        views.append((Tile.towards(centre, np.clip(2.1 * radius_deg, _MIN_VIEW_DEG, 140), size), group))
    return views


def _cap(sightings: Sequence[Detection]) -> tuple[Array, float]:
    """Return the centre and radius, in degrees, of a nearly minimal spherical cap round the detections."""
    centres, radii = np.array([one.centre for one in sightings]), np.array([one.radius_deg for one in sightings])
    centre = centres[0]
    for step in range(2, 24):
        reaches = np.degrees(np.arccos(np.clip(centres @ centre, -1, 1))) + radii
        centre = unit(centre + (centres[reaches.argmax()] - centre) / step)
    return centre, float(reaches.max())


def _box(detection: Detection, tile: Tile) -> Array:
    rows, columns = np.clip(tile.camera.places(detection.directions), 0, tile.size - 1)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def _inside(logits: Array, box: Array, size: int) -> Array:
    """Return a `size` × `size` mask from SAM's logits, smoothed if the object is large, and cropped near its box."""
    if (extent := np.min(box[2:] - box[:2]) * len(logits) / size) > _SPECKLED:
        logits = ndimage.gaussian_filter(logits, extent / 2 / _SPECKLED, mode="nearest")
    fine = PIL.Image.fromarray(logits.astype(np.float32)).resize((size, size), PIL.Image.Resampling.BILINEAR)
    margin = _GROWTH * (box[2:] - box[:2]) + 1
    left, top, right, bottom = np.clip([*(box[:2] - margin), *(box[2:] + margin)], 0, size).round().astype(int)
    mask = np.zeros((size, size), bool)
    mask[top:bottom, left:right] = np.asarray(fine)[top:bottom, left:right] > 0
    left, top, right, bottom = box.round().astype(int)
    down, across = (bottom - top) // 4, (right - left) // 4
    if mask[top + down : bottom - down, left + across : right - across].mean() < _MIN_FILL:
        mask[:] = False  # the thing was too small or too dim, or the segmenter took the wall beside it
        mask[top:bottom, left:right] = True
    return mask
