"""How large a thing is, and so how far away it must be to look as large as it does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from audible_world.generation.proxy.composer.placement.request import usual_size_m
from audible_world.vocabulary.places import place_named
from audible_world.vocabulary.scene_plan import PlannedObject, ScenePlan
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import vector
from audible_world.world.layer import Layer
from audible_world.world.setting import Setting
from audible_world.world.units import Array, Vector

TABLE_M = 0.8
_ONE_STOREY_M = 4.0
"""Rooms of one kind are about as high as each other only up to this height. Halls differ far more."""


@dataclass(frozen=True)
class KnownSizes:
    """What gives a picture its scale, where its depth is estimated."""

    objects_m: Mapping[str, Vector] = field(default_factory=dict)
    """The width, height and depth of audible objects, by their layers' ids."""
    ceiling_m: float | None = None
    """The height of the room's walls, if the plan gives it or names a kind of room that is one storey high."""


def size_m(planned: PlannedObject) -> Array:
    """Return an object's width, height and depth: as the plan gives them, or else as the catalogue has them."""
    return np.array(planned.size_m) if planned.size_m else planned.scale * usual_size_m(planned.label)


def known_sizes(layers: Sequence[Layer], scene_plan: ScenePlan, setting: Setting) -> KnownSizes:
    """Return the sizes that a plan implies. Without one, a label such as "crane" says too little of a thing's size."""
    planned = {each.label: each for each in reversed(scene_plan.objects)}
    objects_m = {
        layer.id: vector("size", size_m(planned.get(layer.label) or PlannedObject(label=layer.label)))
        for layer in (layers if scene_plan.place or scene_plan.objects else ())
        if layer.role == "foreground" and (thing := things().get(layer.label)) and thing.shape and thing.voice
    }
    place, given = place_named(scene_plan.like or scene_plan.place), scene_plan.rooms and scene_plan.rooms[0].size_m
    room = place.room if place and place.label == setting.place else None
    usual_m = room and (room.eaves_m or (room.size_m[2] if room.section == "box" else None))
    usual_m = usual_m if usual_m and usual_m <= _ONE_STOREY_M else None
    return KnownSizes(objects_m, given[1] if given else usual_m)


def distance_by_size_m(size: Array, top_rad: Array | float, bottom_rad: Array | float) -> Array:
    """Return the horizontal distance to the middle of a thing whose outline spans these pitches.

    Seen from above or below, part of what it spans is its depth.
    """
    top, bottom = (np.tan(np.clip(pitch, -1.4, 1.4)) for pitch in (top_rad, bottom_rad))
    depth_m = 0.35 * np.sqrt(size[0] * size[2])
    return (size[1] + depth_m * (np.abs(top) + np.abs(bottom))) / np.maximum(top - bottom, 1e-3)
