"""Open-vocabulary search for objects that the detector missed. The place and the prompt say which to look for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from audible_world.generation.layers.segmentation.detection import GRID, Detection
from audible_world.generation.layers.segmentation.scene_classification import HEIGHT, VIEW_PIXELS
from audible_world.generation.layers.segmentation.sphere_filters import blurred, elevations, enlarged
from audible_world.generation.layers.segmentation.verification import Verifier
from audible_world.graphics.panorama.perspective_views import Tile, panorama_directions, reproject
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.units import Array

_EXPECTED, _LIKELY, _POSSIBLE = 1.0, -0.5, -2.2
"""Prior log odds of an object that the place has or the prompt names; that the place may have; that is common."""
_MIN_PROMISE = -3.0
_MAX_LOOKS = 16
_MAX_ALIKE = 4
_APART_DEG = 30.0
_VIEW_DEG = 40.0
_MIN_CHANCE = 0.1
"""A kind of place needs this probability before its objects are searched for."""
_LOW_DEG, _USUAL_DEG, _HIGH_DEG = (-55.0, -8.0), (-32.0, 50.0), (3.0, 65.0)
"""The pitch ranges searched for low, ordinary and high objects."""


@dataclass(frozen=True)
class _Candidate:
    label: str
    direction: Array
    promise: float


def expectations(judge: Verifier, places: Mapping[str, float], named: Collection[str]) -> dict[str, float]:
    """Return the prior log odds of each label worth searching for. `places` must have the likeliest first."""
    scenes = [sights().places[label] for label, chance in places.items() if chance >= _MIN_CHANCE]
    odds = {label: _POSSIBLE for label, sight in judge.objects.items() if sight.common}
    odds |= {label: _LIKELY for scene in scenes for label in (*scene.has, *scene.may_have)}
    odds |= dict.fromkeys([*(scenes[0].has if scenes else ()), *named], _EXPECTED)
    return {label: each for label, each in odds.items() if label in judge.objects}


def seek(judge: Verifier, expected: Mapping[str, float], found: Sequence[Detection]) -> list[Detection]:
    """Return further detections: peaks in the panorama's score map that a close-up view confirms."""
    allies = [label for label, odds in expected.items() if odds == _EXPECTED]
    leads = [lead for label, odds in expected.items() for lead in _leads(judge, label, odds, allies)]
    new: list[Detection] = []
    looks = 0
    for lead in sorted(leads, key=lambda lead: -lead.promise):
        alike = [one for one in (*found, *new) if one.label == lead.label]
        if looks >= _MAX_LOOKS or lead.promise < _MIN_PROMISE:
            break
        if (alike and not judge.objects[lead.label].several) or any(one.holds(lead.direction) for one in alike):
            continue
        toward = lead.direction
        for view_deg in (_VIEW_DEG, _VIEW_DEG / 2):  # a small object may only score well in the second, narrower view
            tile = Tile.towards(toward, view_deg, VIEW_PIXELS)
            whole, middle, patches = judge.look(tile, lead.label, allies)
            looks += 1
            patches = ndimage.gaussian_filter(patches, 0.8, mode="nearest")
            if (odds := (whole + middle) / 2 + expected[lead.label]) > 0:
                new.append(Detection(lead.label, float(expit(odds / 2)), _box_round_peak(patches, tile)))
            if odds > 0 or patches.max() + expected[lead.label] < -1:
                break
            toward = Tile(tile.yaw, tile.pitch, view_deg, len(patches)).directions().reshape(-1, 3)[patches.argmax()]
    return new


def _leads(judge: Verifier, label: str, prior: float, allies: Collection[str]) -> list[_Candidate]:
    """Return the peaks of a label's score map. Later peaks are penalised, so that other labels get checked too."""
    sight, height = judge.objects[label], 2 * HEIGHT
    heat = blurred(enlarged(judge.odds(judge.seen.patches, label, allies), height), 1.0)
    low, high = _HIGH_DEG if sight.high else _LOW_DEG if sight.low else _USUAL_DEG
    heat = np.where((elevations(height) > low) & (elevations(height) < high), heat, -np.inf).ravel()
    directions = panorama_directions(height).reshape(-1, 3)
    leads = []
    for rank in range(_MAX_ALIKE if sight.several else 2):
        peak = heat.argmax()
        leads.append(_Candidate(label, directions[peak], float(heat[peak]) + prior + 0.5 - 0.3 * rank))
        heat[directions @ directions[peak] > np.cos(np.radians(_APART_DEG))] = -np.inf
    return leads


def _box_round_peak(odds: Array, tile: Tile) -> Array:
    """Return the bounding box of the blob at a view's highest score, as a mask on the sphere."""
    numbers, _ = ndimage.label(odds >= min(odds.max() / 3, odds.max() - 1.5))
    inside = np.zeros(odds.shape, bool)
    inside[ndimage.find_objects(numbers)[numbers.flat[odds.argmax()] - 1]] = True
    return reproject(inside, tile, GRID)[0]
