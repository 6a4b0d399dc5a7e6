"""Ranks an open-vocabulary detector's boxes for each thing that is sought, by its score and by the thing's size.

The weights are those of a conditional logit that was fitted to generated panoramas, rounded.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from audible_world.generation.layers.segmentation.detection import GRID, Detection, merged
from audible_world.generation.layers.segmentation.interfaces import Locate
from audible_world.generation.layers.segmentation.sought import Sought
from audible_world.generation.sizes import TABLE_M, distance_by_size_m
from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.units import Array

_STRIP_PIXELS = 768
Ring = tuple[int, float, float, int]
"""The number of strips in a ring, each one's width and top pitch in degrees, and its height in pixels."""
LEVEL_STRIPS, HIGH_STRIPS = (5, 88.0, 22.0, 608), (3, 136.0, 74.0, 352)
WIDE_STRIPS = (4, 136.0, 48.0, 576)
"""These hold the whole of a doorway that is a step away."""
_EDGE_PIXELS = 6
_AFLOAT = 4.0
_ALOFT = ("wall", "ceiling", "air", "perch")
_MIN_PLAIN_ODDS, _MAX_PLAIN = -1.8, 12
"""Limits for people and furniture, which are kept on the detector's word alone."""


@dataclass(frozen=True)
class Proposals:
    """Boxes on the panorama, with the detector's log odds for each phrase."""

    boxes: Array
    """(n, 4): left, top, right and bottom, in degrees from the top left corner. They may run over the seam."""
    is_cut: Array
    """(n,): whether the side of a strip truncates the box."""
    phrases: tuple[str, ...]
    logits: Array

    def best_of(self, phrases: Sequence[str]) -> Array:
        return self.logits[:, [self.phrases.index(phrase) for phrase in phrases]].max(axis=1)

    def overlaps(self, index: int) -> tuple[Array, Array]:
        """Return each box's intersection with one of them: over their union, and over the smaller of the two."""
        own, boxes = self.boxes[index], self.boxes.copy()
        boxes[:, ::2] -= 360 * np.round((boxes[:, :1] + boxes[:, 2:3] - own[0] - own[2]) / 720)
        shared = np.maximum(np.minimum(boxes[:, 2:], own[2:]) - np.maximum(boxes[:, :2], own[:2]), 0).prod(axis=1)
        areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1) + 1e-9
        return shared / (areas + areas[index] - shared), shared / np.minimum(areas, areas[index])

    def area(self, index: int) -> Array:
        """Return a box as the mask of a `Detection`."""
        left, top, right, bottom = np.rint(self.boxes[index] * GRID / 180).astype(int)
        top = np.clip(top, 0, GRID - 1)
        area = np.zeros((GRID, 2 * GRID), bool)
        area[top : max(bottom, top + 1), np.arange(left, max(right, left + 1)) % (2 * GRID)] = True
        return area


def phrases_to_locate(sought: Sequence[Sought]) -> tuple[str, ...]:
    own = [phrase for one in sought for phrase in (*one.phrases, one.generic_phrase)]
    return tuple(dict.fromkeys([*own, *sights().plain.values(), *sights().scenery]))


def propose(panorama: Array, locate: Locate, phrases: tuple[str, ...], rings: Sequence[Ring]) -> Proposals:
    """Run the detector on rings of strips."""
    found = [each for ring in rings for each in _in_strips(panorama, locate, *ring)]
    boxes, is_cut, logits = map(np.concatenate, zip(*found, strict=True))
    return Proposals(boxes, is_cut, phrases, logits)


def prior_odds(proposals: Proposals, sought: Sought, camera_m: float) -> Array:
    """Return each box's log odds of being this thing, but for a constant."""
    own, generic = proposals.best_of(sought.phrases), proposals.best_of([sought.generic_phrase])
    rival = proposals.best_of([each for each in proposals.phrases if each not in sought.all_phrases])
    by_looks = 1.2 * own + 0.3 * generic - 0.1 * rival - 0.35 * np.maximum(rival - own, 0)
    return by_looks - _misfit(proposals.boxes, sought, camera_m) - 1.4 * proposals.is_cut


def plain_objects(proposals: Proposals) -> list[Detection]:
    """Return the people and the furniture of which the detector is sure."""
    found = []
    for label, phrase in sights().plain.items():
        odds = proposals.best_of([phrase])
        for index in np.argsort(-odds, kind="stable")[: min(np.sum(odds > _MIN_PLAIN_ODDS), 2 * _MAX_PLAIN)]:
            confidence = min(0.8 + 0.1 * float(odds[index] - _MIN_PLAIN_ODDS), 1.0)
            found.append(Detection(label, confidence, proposals.area(index), bool(proposals.is_cut[index])))
    return merged(found)[:_MAX_PLAIN]


def _misfit(boxes: Array, sought: Sought, camera_m: float) -> Array:
    """Return the log odds against a thing of this size filling each box, and yet standing where such things stand."""
    size, (top, bottom) = sought.size_m, np.radians(90 - boxes[:, 1::2].T)
    away_m = distance_by_size_m(size, top, bottom)
    base_m = camera_m + away_m * np.tan((top + bottom) / 2) - size[1] / 2
    off_floor, off_table = ((base_m - support_m) / (0.15 + 0.03 * away_m + 0.1 * size[1]) for support_m in (0, TABLE_M))
    if sought.habitat == "water":  # it lies below the ground, and hides a part of what floats
        squares = (off_floor / _AFLOAT) ** 2
    elif sought.habitat in _ALOFT:
        squares = np.minimum(off_floor, 0) ** 2 + np.minimum(off_table, 0) ** 2
    else:
        squares = np.minimum(off_floor**2, off_table**2) if sought.habitat == "table" else off_floor**2
    width_m = np.maximum(np.radians(boxes[:, 2] - boxes[:, 0]) * away_m, 1e-6)
    widest_m = np.hypot(size[0], size[2])
    misshapen = np.abs(np.log(width_m / np.clip(width_m, max(size[::2].min(), widest_m / 2), widest_m)))
    remote = np.maximum(np.log(away_m / (3 + 2 * size.max())), 0)
    return 1.3 * np.log1p(squares) + 2 * misshapen + 2 * remote


def _in_strips(
    panorama: Array, locate: Locate, count: int, width_deg: float, top_deg: float, height: int
) -> Iterator[tuple[Array, Array, Array]]:
    per_degree = _STRIP_PIXELS / width_deg
    whole, top = resized_picture(panorama, round(180 * per_degree)), round((90 - top_deg) * per_degree)
    for strip in range(count):
        left = round((180 + 360 * strip / count - width_deg / 2) * per_degree)
        boxes, logits = locate(whole[top : top + height, (left + np.arange(_STRIP_PIXELS)) % whole.shape[1]])
        is_cut = (boxes[:, 0] < _EDGE_PIXELS) | (boxes[:, 2] > _STRIP_PIXELS - _EDGE_PIXELS)
        yield (boxes + np.tile([left, top], 2)) / per_degree, is_cut, logits
