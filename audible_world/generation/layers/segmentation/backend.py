"""Segments a panorama into layers and classifies the place, from its pixels and an optional plan."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import PIL.Image

from audible_world.generation.interfaces import Proxy
from audible_world.generation.layers.segmentation.asked_detection import FindsBoxes, ask_for_objects
from audible_world.generation.layers.segmentation.detection import Detection, detect_all, merged
from audible_world.generation.layers.segmentation.feature_affinity import affinity
from audible_world.generation.layers.segmentation.grounding import ground
from audible_world.generation.layers.segmentation.instance_masks import outline_all
from audible_world.generation.layers.segmentation.interfaces import PerceptionModels
from audible_world.generation.layers.segmentation.open_vocabulary_search import expectations, seek
from audible_world.generation.layers.segmentation.openings import LOOKS, in_their_places, openings_for, surest
from audible_world.generation.layers.segmentation.proposals import (
    HIGH_STRIPS,
    LEVEL_STRIPS,
    WIDE_STRIPS,
    Proposals,
    Ring,
    phrases_to_locate,
    plain_objects,
    propose,
)
from audible_world.generation.layers.segmentation.scene_classification import is_night, kind_of_place, survey
from audible_world.generation.layers.segmentation.sought import Sought, is_audible_object, named_in, usual_in
from audible_world.generation.layers.segmentation.sphere_filters import shares
from audible_world.generation.layers.segmentation.stuff_regions import (
    LabelledMask,
    find_regions,
    with_region,
    with_shallows,
)
from audible_world.generation.layers.segmentation.verification import Verifier, confirmed
from audible_world.generation.plan.free_labels import in_catalog_labels
from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.support.names import safe_names
from audible_world.support.progress import Progress, no_progress
from audible_world.vocabulary.ambience import unseen_sounds
from audible_world.vocabulary.perception_labels import phrases, rival_phrases, sights
from audible_world.vocabulary.places import Place, place_named
from audible_world.vocabulary.scene_plan import ScenePlan
from audible_world.world.layer import Layer, Role
from audible_world.world.media import Image
from audible_world.world.setting import Setting
from audible_world.world.units import Array

_MAX_HEIGHT = 1024
_LEAFY_SHARE = 0.08
_HIDDEN_CONFIDENCE = 0.5
_DIM = 0.35
"""The least median brightness along the horizon, from 0 to 1, that is left as it is."""


class SeenLayers:
    """Partitions the panorama into objects, background regions and the sky. Models are loaded one at a time."""

    def __init__(self, eyes: PerceptionModels, finder: FindsBoxes | None = None):
        self._eyes, self._finder = eyes, finder

    def read(
        self, proxy: Proxy, scene_plan: ScenePlan | None = None, progress: Progress = no_progress
    ) -> tuple[tuple[Layer, ...], Setting]:
        """A plan that names its place says what to look for. Without one, the picture is searched for everything."""
        eyes, panorama, own_plan = self._eyes, _brightened(proxy.panorama.rgb()), scene_plan or ScenePlan()
        scene_plan, wanted = in_catalog_labels(own_plan), named_in(own_plan)
        named = tuple(dict.fromkeys(mention.label for mention in scene_plan.objects))
        planned = place_named(scene_plan.place)
        indoor = planned.indoor if planned and scene_plan.indoor is None else scene_plan.indoor
        objects = sights().objects
        asked, objects = ask_for_objects(panorama, self._finder, objects) if self._finder else ([], objects)
        surveyed = tuple(dict.fromkeys([*phrases(), *(sight.phrase for sight in objects.values())]))
        progress("layers", 0.0)
        proposed = asked
        if not planned:
            with eyes.detecting([sight.phrase for sight in objects.values()]) as detect:
                proposed = merged([*asked, *detect_all(panorama, detect, eyes.detail, objects)])
        progress("layers", 0.1)
        with eyes.comparing(surveyed) as compare:
            seen = survey(panorama, compare, surveyed, closely=not planned)
        progress("layers", 0.3)
        chances = kind_of_place(seen, scene_plan.place, indoor)
        scene = next(iter(chances))
        place = sights().place(scene)
        place = planned if planned and planned.indoor == place.indoor else place
        here = {label: sight for label, sight in objects.items() if sight.can_be(place.indoor) or label in named}
        others = [label for label, sight in here.items() if sight.classes or sight.common]
        sought = [*wanted, *usual_in(place, others, wanted)] if planned or wanted else []
        elsewhere = [one for one in wanted if place.indoor and not one.is_promised]
        ways_in = openings_for([own_plan.objects[one.planned or 0] for one in elsewhere])
        high = any(one.count and one.habitat in ("air", "ceiling") for one in sought)
        proposals = self._proposals(panorama, sought, (LEVEL_STRIPS, HIGH_STRIPS)[: 1 + high])
        wide = self._proposals(panorama, ways_in, [WIDE_STRIPS])
        progress("layers", 0.5)
        own_phrases = [each for one in (*sought, *ways_in) for each in one.phrases]
        said, camera_m = tuple(dict.fromkeys([*surveyed, *rival_phrases(), *own_phrases])), proxy.listener.position[1]
        with eyes.comparing(said) as compare:
            openings = surest(ground(panorama, wide, ways_in, compare, said, camera_m, LOOKS)) if wide else []
            sightings = []
            if proposals:
                sightings = ground(panorama, proposals, sought, compare, said, camera_m)
                sightings = in_their_places(sightings, {one.label for one in elsewhere}, openings)
                sightings += _apart_from(sightings, plain_objects(proposals) if planned else [])
            judge = Verifier(panorama, compare, seen, here, place.indoor)
            sightings += confirmed(_apart_from(sightings, proposed), judge)
            if not planned:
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
        features = [feature.label for feature in planned.features] if planned else []
        regions = find_regions(rgb, seen, alike, scene, (*named, *features))
        shallows = [label for label, sight in here.items() if sight.low]
        for shallow in (part for part in found if part.label in shallows):
            regions = with_shallows(regions, shallow)
        for opening in openings:
            mask, material = _resized(opening.area, len(rgb)), sights().openings[opening.label].material
            regions = with_region(regions, LabelledMask(opening.label, mask, opening.confidence, material))
        found = [part for part in found if part.label not in shallows]
        hidden = [one.label for one in elsewhere if all(part.label != one.label for part in found)]
        found += [LabelledMask(label, np.zeros(rgb.shape[:2], bool), _HIDDEN_CONFIDENCE) for label in hidden]
        layers = _layers(found, regions, wanted, len(panorama))
        progress("layers", 1.0)
        time = scene_plan.time or ("night" if is_night(seen) else "day")
        unseen = unseen_sounds(_as_seen(place, regions), named, time, scene_plan.weather, scene_plan.excluded)
        labels = zip(own_plan.objects, scene_plan.objects, strict=True)
        return layers, Setting(
            place=place.label,
            indoor=place.indoor,
            named=tuple(dict.fromkeys((own if is_audible_object(own.label) else like).label for own, like in labels)),
            unseen=unseen,
            excluded=tuple(dict.fromkeys([*scene_plan.excluded, *own_plan.excluded])),
        )

    def _proposals(self, panorama: Array, sought: Sequence[Sought], rings: Sequence[Ring]) -> Proposals | None:
        if not sought:
            return None
        with self._eyes.locating(asked := phrases_to_locate(sought)) as locate:
            return propose(panorama, locate, asked, rings)


def _brightened(panorama: Array) -> Array:
    """Return a dim panorama with its shadows lifted, since the models were trained on well-lit pictures."""
    grey = np.median(panorama[len(panorama) * 3 // 8 : len(panorama) * 3 // 4 : 4, ::4].max(axis=-1)) / 255
    if grey >= _DIM:
        return panorama
    gamma = max(np.log(_DIM) / np.log(max(grey, 0.01)), 0.5)
    return np.rint(255 * np.linspace(0, 1, 256) ** gamma).astype(np.uint8)[panorama]


def _apart_from(found: Sequence[Detection], others: Sequence[Detection]) -> list[Detection]:
    """Return the others that are not another detection of something found."""

    def is_same(one: Detection, other: Detection) -> bool:
        shared = np.count_nonzero(one.area & other.area)
        is_part = other.label in ("person", one.label) and shared > 0.7 * np.count_nonzero(other.area)
        return bool(is_part or shared > 0.4 * np.count_nonzero(one.area | other.area))

    return [other for other in others if not any(is_same(one, other) for one in found)]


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


def _layers(
    objects: Sequence[LabelledMask], regions: Sequence[LabelledMask], wanted: Sequence[Sought], height: int
) -> tuple[Layer, ...]:
    planned = {one.label: one.planned for one in wanted}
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
            planned=planned.get(part.label),
            confidence=round(min(part.confidence, 1.0), 2),
        )
        for part, role, id in zip(parts, roles, safe_names(part.label for part in parts), strict=True)
    )


def _resized(mask: Array, height: int) -> Array:
    return np.asarray(PIL.Image.fromarray(mask).resize((2 * height, height), PIL.Image.Resampling.NEAREST))
