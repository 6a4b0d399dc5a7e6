"""Detections from a large vision-language model, which is shown perspective views and may name anything audible."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np

from audible_world.generation.layers.segmentation.detection import GRID, Detection, merged
from audible_world.generation.plan.reader.matching import find_thing
from audible_world.graphics.panorama.perspective_views import Tile, reproject, ring_tiles, view_of
from audible_world.vocabulary.perception_labels import ObjectLabel
from audible_world.world.coordinates import angles
from audible_world.world.units import Array

_CONFIDENCE = 0.95
"""A chat model gives no score. At this one, the close-up check alone decides whether a box is kept."""
_TRIPOD_DEG = -72.0
_EDGE = 0.005
_MAX_NAME = 80


class FindsBoxes(Protocol):
    @property
    def size(self) -> int:
        """The side of a view, in pixels."""

    def find(self, views: Sequence[Array], phrases: Sequence[str]) -> Sequence[Sequence[tuple[str, Array]]]:
        """Return each view's objects: a free name, and left, top, right and bottom as shares of the side."""


def ask_for_objects(
    panorama: Array, finder: FindsBoxes, objects: Mapping[str, ObjectLabel]
) -> tuple[list[Detection], dict[str, ObjectLabel]]:
    """Return the detections, and `objects` with the other audible things of the catalogue that the model found."""
    size, objects = finder.size, dict(objects)
    tiles = (*ring_tiles(6, size, pitch=-10.0), Tile(0.0, 90.0, 130.0, size), Tile(0.0, -90.0, 100.0, size))
    labels = {_bare(name): label for label, own in objects.items() for name in (*own.classes, own.phrase)}
    labels |= {label: label for label in objects}
    answers = finder.find([view_of(panorama, tile) for tile in tiles], [own.phrase for own in objects.values()])
    found = []
    for tile, boxes in zip(tiles, answers, strict=True):
        for name, box in boxes:
            if label := labels.get(_bare(name)) or _audible_label(_bare(name)):
                is_cut = bool(min(*box[:2], *(1 - box[2:])) < _EDGE)
                found.append(Detection(label, _CONFIDENCE, _area(box, tile), is_cut))
    # Whole boxes go first, so that of two views of an object the better is kept.
    found = sorted((one for one in found if one.area.any()), key=lambda one: one.is_cut)
    found = [one for one in merged(found) if angles(one.directions)[1].max() > _TRIPOD_DEG]
    return found, {one.label: ObjectLabel(phrase=f"a {one.label}") for one in found} | objects


def _bare(name: str) -> str:
    return re.sub(r"^(an?|the) ", "", " ".join(name[:_MAX_NAME].lower().replace("_", " ").split()))


def _audible_label(name: str) -> str | None:
    thing = find_thing(name) if name else None
    return thing.label if thing and thing.voice and thing.habitat not in ("region", "unseen") else None


def _area(box: Array, tile: Tile) -> Array:
    """Return a box as a mask on the sphere. It is rounded outwards, so that a small one keeps a pixel."""
    (left, top), (right, bottom) = np.floor(box[:2] * GRID).astype(int), np.ceil(box[2:] * GRID).astype(int)
    inside = np.zeros((GRID, GRID), bool)
    inside[top : bottom + 1, left : right + 1] = True
    return reproject(inside, tile, GRID)[0]
