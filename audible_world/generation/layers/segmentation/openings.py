"""Finds the door or the window through which a thing is heard that the plan puts in another room, or outside."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from audible_world.generation.layers.segmentation.detection import Detection
from audible_world.generation.layers.segmentation.sought import Sought
from audible_world.vocabulary.perception_labels import sights
from audible_world.vocabulary.scene_plan import PlannedObject

LOOKS = 6
_FRAME = 0.1
"""The width of an opening's frame, at each side and at the top, as a share of its box's."""


def openings_for(elsewhere: Sequence[PlannedObject]) -> list[Sought]:
    """Return the kinds of opening through which these things may be heard."""
    return [
        Sought(label, opening.phrases, np.array([*opening.size_m, 0.1]), is_promised=True)
        for label, opening in sights().openings.items()
        if any(bool(each.outside) == opening.outside for each in elsewhere)
    ]


def surest(openings: Sequence[Detection]) -> list[Detection]:
    """Return the first opening to a room, and the first to the outside, without their frames."""
    return [_unframed(one) for one in {sights().openings[one.label].outside: one for one in openings[::-1]}.values()]


def in_their_places(
    found: Sequence[Detection], elsewhere: Collection[str], openings: Sequence[Detection]
) -> list[Detection]:
    """Return the detections, but of the things that are `elsewhere` only those that show through an opening."""
    return [one for one in found if one.label not in elsewhere or any(each.holds(one.centre) for each in openings)]


def _unframed(opening: Detection) -> Detection:
    area, frame = opening.area, int(_FRAME * opening.area.any(axis=0).sum())
    return replace(opening, area=area & np.roll(area, frame, 1) & np.roll(area, -frame, 1) & np.roll(area, frame, 0))
