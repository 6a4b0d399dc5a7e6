"""Decides which box is which thing. The most promising boxes get a close look, and each thing takes its best.

A thing that the plan names is in the picture unless it is hidden, so it needs far less evidence than one that its
place may or may not hold.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from audible_world.generation.layers.segmentation.detection import Detection
from audible_world.generation.layers.segmentation.interfaces import Compare
from audible_world.generation.layers.segmentation.proposals import Proposals, prior_odds
from audible_world.generation.layers.segmentation.scene_classification import SHARPNESS
from audible_world.generation.layers.segmentation.sought import Sought
from audible_world.graphics.panorama.perspective_views import Tile, view_of
from audible_world.vocabulary.perception_labels import rival_phrases
from audible_world.world.units import Array

_VIEW_PIXELS = 176
"""At 128 pixels, SigLIP names half of the things in generated panoramas; at this size, three quarters."""
_MARGIN, _VIEW_DEG = 1.15, (7.0, 120.0)
_MAX_LOOKS, _LOOKS_PER_NAMED = 10, 3
_SAME, _WITHIN = 0.45, 0.75
"""Two boxes show one object above this intersection over union; with one label, above this share of either."""
_PROMISED, _EXPECTED = 5.5, 2.8
"""Log odds in favour of a thing, until its count is met: if the plan promises it, or if its place usually holds it."""
_UNEXPECTED = -0.6
_MIN_PROMISE = -4.0
_EAGERNESS = 2.0
"""A look is cheap beside a miss, so what is still lacking counts this much more in choosing one."""
_PATIENCE = 1.0
"""What each look for a thing takes from the log odds of its next, so that the others get their turn."""
_SURE = 0.0


@dataclass(frozen=True)
class _Look:
    index: int
    """The box that was looked at."""
    odds: Array
    """Its log odds of being each thing that is sought, before what the plan and the place add."""


def ground(
    panorama: Array,
    proposals: Proposals,
    sought: Sequence[Sought],
    compare: Compare,
    phrases: Sequence[str],
    camera_m: float,
    most_looks: int | None = None,
) -> list[Detection]:
    """Return the things that are found, the surest first. `phrases` are those of `compare`."""
    if not sought:
        return []
    priors = np.column_stack([prior_odds(proposals, one, camera_m) for one in sought])
    unseen, tries, looks = priors.copy(), np.zeros(len(sought)), list[_Look]()
    for _ in range(most_looks or _MAX_LOOKS + _LOOKS_PER_NAMED * sum(one.is_promised for one in sought)):
        sure = [thing for look, thing, _ in _assigned(looks, proposals, sought) if look.odds[thing] > _SURE]
        promise = unseen + _EAGERNESS * _favour(sought, sure) - _PATIENCE * tries
        index, thing = np.unravel_index(promise.argmax(), promise.shape)
        if promise[index, thing] < _MIN_PROMISE:
            break
        same = proposals.overlaps(int(index))[0] > _SAME
        same[index] = True
        cosines, _ = compare(view_of(panorama, _tile_round(proposals.boxes[index])))
        looks.append(_Look(int(index), _odds(priors[same].max(axis=0), cosines, phrases, sought)))
        unseen[same] = -np.inf
        tries[thing] += 1
    return [
        Detection(sought[thing].label, float(expit(odds / 2)), proposals.area(look.index))
        for look, thing, odds in _assigned(looks, proposals, sought)
    ]


def _odds(priors: Array, cosines: Array, phrases: Sequence[str], sought: Sequence[Sought]) -> Array:
    """Return a box's log odds of being each thing, from the detector's and the classifier's evidence."""
    scores = dict(zip(phrases, SHARPNESS * cosines, strict=True))
    own = np.array([max(scores[phrase] for phrase in one.phrases) for one in sought])
    rivals = {*rival_phrases(), *(phrase for one in sought for phrase in one.phrases)}
    best = np.array([max(scores[phrase] for phrase in rivals.difference(one.all_phrases)) for one in sought])
    return 0.45 * priors + 0.15 * own + 0.65 * (own - best) - 0.8


def _favour(sought: Sequence[Sought], found: Sequence[int]) -> Array:
    """Return the log odds that the plan and the place add to each thing, given the indices of those found so far."""
    lacking = np.bincount(np.array(found, int), minlength=len(sought)) < [one.count for one in sought]
    usual = np.array([_PROMISED if one.is_promised else _EXPECTED for one in sought])
    return np.where([one.count > 0 for one in sought], lacking * usual, _UNEXPECTED)


def _assigned(looks: Sequence[_Look], proposals: Proposals, sought: Sequence[Sought]) -> list[tuple[_Look, int, float]]:
    """Match boxes to things greedily. Return each match's look, the index of its thing, and its log odds."""
    odds, indices = np.reshape([look.odds for look in looks], (-1, len(sought))), [look.index for look in looks]
    matches: list[tuple[_Look, int, float]] = []
    while (favoured := odds + _favour(sought, [thing for _, thing, _ in matches])).max(initial=0) > 0:
        at, thing = np.unravel_index(favoured.argmax(), favoured.shape)
        matches.append((looks[at], int(thing), float(favoured[at, thing])))
        over_union, over_smaller = (each[indices] for each in proposals.overlaps(indices[at]))
        odds[at] = odds[over_union > _SAME] = odds[over_smaller > _WITHIN, thing] = -np.inf
    return matches


def _tile_round(box: Array) -> Tile:
    left, top, right, bottom = box.tolist()
    pitch = float(np.clip(90 - (top + bottom) / 2, -90, 90))
    extent_deg = max((right - left) * np.cos(np.radians(pitch)), bottom - top)
    return Tile(180 - (left + right) / 2, pitch, float(np.clip(_MARGIN * extent_deg, *_VIEW_DEG)), _VIEW_PIXELS)
