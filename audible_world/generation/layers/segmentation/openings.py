"""Finds the door or the window through which a thing is heard that the plan puts in another room, or outside."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from audible_world.generation.layers.segmentation.detection import Detection
from audible_world.generation.layers.segmentation.sought import Sought
from audible_world.vocabulary.perception_labels import sights
from audible_world.vocabulary.scene_plan import PlannedObject

LOOKS = 8
_SURELY_OPEN = 0.94
"""A large window passes for a doorway to the outside with a confidence of nearly this."""
_FRAME = 0.1
"""The width of an opening's frame, at each side and at the top, as a share of its box's."""


def openings_for(elsewhere: Sequence[PlannedObject]) -> list[Sought]:
    """Return the kinds of opening through which these things may be heard, or that could pass for one."""
    return [
        Sought(label, opening.phrases, np.array([*opening.size_m, 0.1]), is_promised=True)
        for label, opening in sights().openings.items()
        if any(each.outside or not opening.outside for each in elsewhere)
    ]


def surest(openings: Sequence[Detection]) -> list[Detection]:
    """Return one opening to a room and one to the outside, without their frames. They are given the surest first."""
    known, chosen = sights().openings, dict[bool, Detection]()
    for one in openings:
        if not (known[one.label].open and known[one.label].outside):
            chosen.setdefault(known[one.label].outside, one)
        elif one.confidence >= _SURELY_OPEN:  # far more comes in by it than by any window
            chosen[True] = one
    return [_unframed(one) for one in chosen.values()]


def in_their_places(
    found: Sequence[Detection], elsewhere: Collection[str], openings: Sequence[Detection]
) -> list[Detection]:
    """Return the detections, but of the things that are `elsewhere` only those that show through an opening."""
    return [one for one in found if one.label not in elsewhere or any(each.holds(one.centre) for each in openings)]


def _unframed(opening: Detection) -> Detection:
    area, frame = opening.area, int(_FRAME * opening.area.any(axis=0).sum())
    return replace(opening, area=area & np.roll(area, frame, 1) & np.roll(area, -frame, 1) & np.roll(area, frame, 0))
