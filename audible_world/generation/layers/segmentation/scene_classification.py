"""Scores each direction of a panorama against the known phrases, and classifies the place from those scores."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.special import logit, softmax

from audible_world.generation.layers.segmentation.interfaces import Compare
from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.graphics.panorama.perspective_views import Tile, blend, ring_tiles, view_of
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.units import Array

SHARPNESS = 100.0
"""Scales a difference of cosine similarities into log odds. It is close to SigLIP's trained logit scale."""
VIEW_PIXELS = 224
HEIGHT = 64
_SMALL_HEIGHT = 576
"""A panorama this high has about the resolution of the wide views, so they need no supersampling."""

_AROUND = ring_tiles(6, VIEW_PIXELS, 75.0)
_POLES = tuple(Tile(0.0, pitch, 122.0, VIEW_PIXELS) for pitch in (90.0, -90.0))
_CLOSER = ring_tiles(10, VIEW_PIXELS, 44.0, pitch=-4.0, yaw=18.0)
"""Narrower views along the horizon, because most sound sources are small and lie near it."""
_ROOF_BY_PLAN = 6.0
"""The log odds for a plan that says indoors or outdoors. Only a picture that leaves no doubt overrules it."""
_SAID_BY_PROMPT = 0.02
"""Added to the similarity of the place that the prompt names: enough to break a tie, not to overrule the image."""


@dataclass(frozen=True)
class PhraseScores:
    """Cosine similarities between the panorama and `phrases`, which index the last axis of both arrays."""

    phrases: tuple[str, ...]
    views: Array
    """The scores of each wide, level view as a whole."""
    patches: Array
    """The scores of each pixel of a panorama `HEIGHT` high."""

    def columns(self, some: Iterable[str]) -> list[int]:
        """Return the indices of these phrases on the last axis."""
        return [self.phrases.index(phrase) for phrase in some]


def survey(panorama: Array, compare: Compare, phrases: tuple[str, ...], *, closely: bool) -> PhraseScores:
    """Score the panorama against `phrases`, which are the first of those that `compare` knows."""
    tiles = *_AROUND, *_POLES, *(_CLOSER if closely else ())
    small = resized_picture(panorama, _SMALL_HEIGHT)
    views = (view_of(panorama if tile in _CLOSER else small, tile) for tile in tiles)
    wholes, patches = zip(*map(compare, views), strict=True)
    around = np.array(wholes[: len(_AROUND)])[:, : len(phrases)]
    return PhraseScores(phrases, around, blend([each[..., : len(phrases)] for each in patches], tiles, HEIGHT))


def kind_of_place(seen: PhraseScores, named: str | None = None, indoor: bool | None = None) -> dict[str, float]:
    """Return the probability of each kind of place, likeliest first. Only indoor or only outdoor kinds are kept."""
    known = sights()
    labels = list(known.places)
    cosines = seen.views[:, seen.columns(scene.phrase for scene in known.places.values())]
    odds = SHARPNESS * (cosines.mean(axis=0) + _SAID_BY_PROMPT * np.array([label == named for label in labels]))
    is_indoor = np.array([known.place(label).indoor for label in labels])
    inside = np.clip(softmax(odds)[is_indoor].sum(), 0.02, 0.98)
    roofed = np.clip(_roofed_share(seen), 0.05, 0.95)
    by_plan = 0.0 if indoor is None else _ROOF_BY_PLAN if indoor else -_ROOF_BY_PLAN
    chances = softmax(np.where(is_indoor == (logit(inside) + logit(roofed) + by_plan > 0), odds, -np.inf))
    return {labels[index]: float(chances[index]) for index in np.argsort(-chances, kind="stable") if chances[index]}


def is_night(seen: PhraseScores) -> bool:
    day, night = seen.views[:, seen.columns(sights().day_and_night)].mean(axis=0)
    return bool(night > day)


def _roofed_share(seen: PhraseScores) -> float:
    """Return how much of what is overhead looks more like a ceiling than like sky or leaves."""

    def likeness(*labels: str) -> Array:
        said = [phrase for surface in sights().surfaces if surface.label in labels for phrase in surface.phrases]
        return seen.patches[: HEIGHT // 3, :, seen.columns(said)].max(axis=-1)

    return float(np.mean(likeness("ceiling") > likeness("sky", "forest")))
