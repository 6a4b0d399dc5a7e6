"""What to look for in a panorama: the things that the plan names, and those that its kind of place usually holds.

Only what a thing is, how many there are and how large it is are taken from the plan; never where it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from audible_world.generation.sizes import size_m
from audible_world.vocabulary.perception_labels import phrases_for, sights
from audible_world.vocabulary.places import Place
from audible_world.vocabulary.scene_plan import PlannedObject, ScenePlan
from audible_world.vocabulary.things import things
from audible_world.world.units import Array

_MAX_NAMED, _MAX_ALIKE = 24, 4


@dataclass(frozen=True, eq=False)
class Sought:
    """A kind of object to look for."""

    label: str
    phrases: tuple[str, ...]
    """How it may look, in words."""
    size_m: Array
    """Its width, height and depth."""
    count: int = 1
    """How many are expected. More are kept where the evidence is clear."""
    planned: int | None = None
    """Its index among the plan's objects, if the plan names it."""
    is_promised: bool = False
    """Whether the plan puts it where the camera is, so that it is in the picture unless something hides it."""

    @property
    def habitat(self) -> str:
        if opening := sights().openings.get(self.label):
            return "wall" if opening.outside and not opening.open else "ground"
        return things()[self.label].habitat

    @property
    def generic_phrase(self) -> str:
        """A more general phrase, which a detector knows better than "a lutenist" or "a toucan"."""
        general = sights().generic
        if opening := sights().openings.get(self.label):
            return "a window" if opening.outside else "a door"
        return next((general[name] for name in general if name in things()[self.label].families), self.phrases[0])

    @property
    def all_phrases(self) -> tuple[str, ...]:
        """Every phrase that may be true of it, and so is no rival."""
        return *self.phrases, self.generic_phrase


def named_in(scene_plan: ScenePlan) -> list[Sought]:
    """Return the audible objects of a plan, under its own labels. A free label is also sought as what it is `like`."""
    found: dict[str, Sought] = {}
    first_room = scene_plan.rooms[0].id if scene_plan.rooms and scene_plan.indoor is not False else None
    for index, planned in enumerate(scene_plan.objects):
        if is_audible_object(planned.label) and planned.label not in found:
            phrases = tuple(dict.fromkeys([*phrases_for(planned.like or planned.label), *phrases_for(planned.label)]))
            count = sum(each.count or 1 for each in scene_plan.objects if each.label == planned.label)
            is_elsewhere = planned.next_room or planned.room not in (None, first_room)
            is_elsewhere |= planned.outside and scene_plan.indoor is not False
            found[planned.label] = Sought(
                planned.label, phrases, size_m(planned), min(count, _MAX_ALIKE), index, not is_elsewhere
            )
    return list(found.values())[:_MAX_NAMED]


def usual_in(place: Place, others: Sequence[str], named: Sequence[Sought]) -> list[Sought]:
    """Return the audible objects that a place has by itself, and `others`, unless they look like one that is named."""
    counts = dict.fromkeys(others, 0)
    counts |= {label: 1 for feature in place.features for label in (feature.label, *feature.things)}
    counts |= {content.thing: min(content.count, _MAX_ALIKE) for content in place.contents if not content.silent}
    taken = {phrase for one in named for phrase in one.phrases}
    return [
        Sought(label, phrases_for(label), size_m(PlannedObject(label=label)), count)
        for label, count in counts.items()
        if is_audible_object(label) and taken.isdisjoint(phrases_for(label))
    ]


def is_audible_object(label: str) -> bool:
    return label in things() and things()[label].voice is not None and things()[label].shape is not None
