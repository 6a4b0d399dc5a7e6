"""Segments a panorama into layers and classifies the place, from its pixels and an optional plan."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import PIL.Image

from audible_world.generation.interfaces import Proxy
from audible_world.generation.layers.segmentation.asked_detection import FindsBoxes, ask_for_objects
from audible_world.generation.layers.segmentation.detection import detect_all, merged
from audible_world.generation.layers.segmentation.feature_affinity import affinity
from audible_world.generation.layers.segmentation.instance_masks import outline_all
from audible_world.generation.layers.segmentation.interfaces import PerceptionModels
from audible_world.generation.layers.segmentation.open_vocabulary_search import expectations, seek
from audible_world.generation.layers.segmentation.scene_classification import is_night, kind_of_place, survey
from audible_world.generation.layers.segmentation.sphere_filters import shares
from audible_world.generation.layers.segmentation.stuff_regions import LabelledMask, find_regions, with_shallows
from audible_world.generation.layers.segmentation.verification import Verifier, confirmed
from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.support.names import safe_names
from audible_world.support.progress import Progress, no_progress
from audible_world.vocabulary.ambience import unseen_sounds
from audible_world.vocabulary.perception_labels import ObjectLabel, phrases, sights
from audible_world.vocabulary.places import Place
from audible_world.vocabulary.scene_plan import ScenePlan
from audible_world.vocabulary.things import things
from audible_world.world.layer import Layer, Role
from audible_world.world.media import Image
from audible_world.world.setting import Setting
from audible_world.world.units import Array

_MAX_HEIGHT = 1024
_LEAFY_SHARE = 0.08
_MAX_NAMED = 8
"""The most labels that the prompt can add to the default objects."""


class SeenLayers:
    """Partitions the panorama into objects, background regions and the sky. Models are loaded one at a time."""

    def __init__(self, eyes: PerceptionModels, finder: FindsBoxes | None = None):
        self._eyes, self._finder = eyes, finder

    def read(
        self, proxy: Proxy, scene_plan: ScenePlan | None = None, progress: Progress = no_progress
    ) -> tuple[tuple[Layer, ...], Setting]:
        eyes, panorama, scene_plan = self._eyes, proxy.panorama.rgb(), scene_plan or ScenePlan()
        named = tuple(dict.fromkeys(mention.label for mention in scene_plan.objects))
        objects = _objects(named)
        asked, objects = ask_for_objects(panorama, self._finder, objects) if self._finder else ([], objects)
        said = tuple(dict.fromkeys([*phrases(), *(sight.phrase for sight in objects.values())]))
        progress("layers", 0.0)
        with eyes.detecting([sight.phrase for sight in objects.values()]) as detect:
            proposed = detect_all(panorama, detect, eyes.detail, objects)
        proposed = merged([*asked, *proposed]) if asked else proposed
        progress("layers", 0.15)
        with eyes.comparing(said) as compare:
            seen = survey(panorama, compare, said)
            progress("layers", 0.4)
            chances = kind_of_place(seen, scene_plan.place)
            scene = next(iter(chances))
            place = sights().place(scene)
            here = {label: sight for label, sight in objects.items() if sight.can_be(place.indoor) or label in named}
            judge = Verifier(panorama, compare, seen, here, place.indoor)
            sightings = confirmed(proposed, judge)
            sightings += seek(judge, expectations(judge, chances, named), sightings)
        progress("layers", 0.7)
        with eyes.grouping() as describe:
            alike = affinity(panorama, describe)
        progress("layers", 0.85)
        rgb = _at_working_height(panorama)
        found = []
        if sightings:
            with eyes.segmenting() as outline:
                found = outline_all(panorama, sightings, outline, eyes.outline_pixels, len(rgb))
        regions = find_regions(rgb, seen, alike, scene, named)
        for shallow in (part for part in found if here[part.label].low):
            regions = with_shallows(regions, shallow)
        layers = _layers([part for part in found if not here[part.label].low], regions, len(panorama))
        progress("layers", 1.0)
        time = scene_plan.time or ("night" if is_night(seen) else "day")
        unseen = unseen_sounds(_as_seen(place, regions), named, time, scene_plan.weather, scene_plan.excluded)
        return layers, Setting(
            place=place.label, indoor=place.indoor, named=named, unseen=unseen, excluded=scene_plan.excluded
        )


def _objects(named: Sequence[str]) -> dict[str, ObjectLabel]:
    """Return the default object labels, plus any other audible object that the prompt names."""
    usual = sights().objects
    others = [
        label
        for label in named
        if label not in usual and things()[label].voice and things()[label].habitat not in ("region", "unseen")
    ]
    return usual | {label: ObjectLabel(phrase=f"a {label}") for label in others[:_MAX_NAMED]}


def _as_seen(place: Place, regions: Sequence[LabelledMask]) -> Place:
    """Return the place with daytime birdsong added, if the panorama shows many trees."""
    leafy = sum(shares(len(part.mask))[part.mask].sum() for part in regions if part.label == "forest")
    if leafy < _LEAFY_SHARE:
        return place
    by_night = place.unseen if place.unseen_at_night is None else place.unseen_at_night
    return place.model_copy(update={"unseen": (*place.unseen, "birdsong"), "unseen_at_night": by_night})


def _at_working_height(panorama: Array) -> Array:
    height = int(np.clip(round(len(panorama) / 256) * 256, 256, _MAX_HEIGHT))
    return resized_picture(panorama, height)


def _layers(objects: Sequence[LabelledMask], regions: Sequence[LabelledMask], height: int) -> tuple[Layer, ...]:
    covered = np.zeros_like(regions[0].mask)
    for part in objects:
        covered |= part.mask
    behind = [replace(part, mask=mask) for part in regions if (mask := part.mask & ~covered).any()]
    roles: list[Role] = ["foreground"] * len(objects)
    roles += ["sky" if part.label == "sky" else "background" for part in behind]
    parts = [*objects, *behind]
    return tuple(
        Layer(
            id=id,
            label=part.label,
            role=role,
            mask=Image.from_pixels(_resized(part.mask, height), f"layers/{id}.png"),
            material=part.material,
            confidence=round(min(part.confidence, 1.0), 2),
        )
        for part, role, id in zip(parts, roles, safe_names(part.label for part in parts), strict=True)
    )


def _resized(mask: Array, height: int) -> Array:
    return np.asarray(PIL.Image.fromarray(mask).resize((2 * height, height), PIL.Image.Resampling.NEAREST))
