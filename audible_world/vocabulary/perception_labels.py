"""What is looked for in a photo: surfaces, objects and kinds of place."""

import functools
from typing import Literal

from audible_world.vocabulary.assets import AssetEntry, checked
from audible_world.vocabulary.places import Place, places
from audible_world.vocabulary.things import things


class Situated(AssetEntry):
    where: Literal["indoors", "outdoors"] | None = None

    def can_be(self, indoor: bool) -> bool:
        return self.where != ("outdoors" if indoor else "indoors")


class SurfaceLabel(Situated):
    """What a stretch of background can be."""

    label: str
    phrases: tuple[str, ...]
    lies: Literal["above", "below", "standing"] | None = None
    """Its side of the horizon, or that it is upright and low enough to be looked down on. Otherwise it is upright."""
    rare: bool = False
    material: str | None = None


class ObjectLabel(Situated):
    """How an object is recognised."""

    phrase: str
    classes: tuple[str, ...] = ()
    """Its names in COCO, which detectors with fixed classes use."""
    common: bool = False
    """Whether it is sought in any kind of place."""
    several: bool = False
    """Whether more than one is sought."""
    high: bool = False
    """Whether it rises above the horizon, and sounds from near its top."""
    low: bool = False
    """Whether it is water that lies in the ground, too shallow to be found as a surface."""


class OpeningLabel(AssetEntry):
    """Something in a wall, beyond which a thing may be heard that the picture does not show."""

    phrases: tuple[str, ...]
    size_m: tuple[float, float]
    material: str
    open: bool = False
    outside: bool = False
    """Whether it leads outside, and not to another room."""


class PlaceLabel(AssetEntry):
    """How a kind of place is recognised, and what is sought there."""

    phrase: str
    like: str | None = None
    """The vocabulary's nearest place, if it has none of this name."""
    has: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()
    traffic: bool = False
    """Whether its roads carry traffic even when the photo shows none."""


class Rest(AssetEntry):
    """How a thing that stands still in a photo differs from the vocabulary's, which is in full swing."""

    quieter_db: float
    sound: str | None = None


class PerceptionLabels(AssetEntry):
    """assets/perception.yaml."""

    surfaces: tuple[SurfaceLabel, ...]
    waters: dict[str, str]
    objects: dict[str, ObjectLabel]
    looks: dict[str, str]
    generic: dict[str, str]
    plain: dict[str, str]
    openings: dict[str, OpeningLabel]
    scenery: tuple[str, ...]
    decoys: tuple[str, ...]
    day_and_night: tuple[str, str]
    places: dict[str, PlaceLabel]
    at_rest: dict[str, Rest]
    ambiences: tuple[str, ...]

    def place(self, label: str) -> Place:
        """Return the vocabulary's entry for a kind of place, or for the one that it is like."""
        return places()[self.places[label].like or label]


@functools.cache
def sights() -> PerceptionLabels:
    return checked(PerceptionLabels, "perception.yaml")


@functools.cache
def phrases() -> tuple[str, ...]:
    """Return every phrase that a photo is compared with."""
    known = sights()
    return tuple(
        dict.fromkeys(
            [
                *(phrase for surface in known.surfaces for phrase in surface.phrases),
                *known.waters.values(),
                *(sight.phrase for sight in known.objects.values()),
                *known.decoys,
                *known.day_and_night,
                *(scene.phrase for scene in known.places.values()),
            ]
        )
    )


@functools.cache
def rival_phrases() -> tuple[str, ...]:
    """Return what a close view may show, if it shows nothing that is sought."""
    known = sights()
    surfaces = [phrase for surface in known.surfaces if surface.lies != "standing" for phrase in surface.phrases]
    return tuple(dict.fromkeys([*surfaces, *known.decoys, *known.plain.values(), *known.scenery]))


def embedded_phrases() -> tuple[str, ...]:
    """Return the phrases whose embeddings are worth storing: those above, and those of every audible object."""
    labels = [thing.label for thing in things().values() if thing.voice and thing.shape]
    own = [each for label in (*labels, *sights().openings) for each in phrases_for(label)]
    return tuple(dict.fromkeys([*phrases(), *rival_phrases(), *own]))


def phrases_for(label: str) -> tuple[str, ...]:
    """Return how a thing of any label may look, in words."""
    known = sights()
    if label in known.openings:
        return known.openings[label].phrases
    listed = [known.objects[label].phrase] if label in known.objects else []
    listed += [known.looks[label]] if label in known.looks else []
    return tuple(dict.fromkeys(listed)) or (f"{'an' if label[:1] in 'aeiou' else 'a'} {label}",)
