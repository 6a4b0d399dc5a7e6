"""Decides what is audible in a photo: its layers and its kind of place, with a vision-language model's opinion."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from audible_world.generation.interfaces import Emitter, Proxy
from audible_world.generation.sources.balance import balanced, heard_db
from audible_world.generation.sources.by_vocabulary import of_layer, of_unseen
from audible_world.generation.sources.crowd_grouping import gathered
from audible_world.generation.sources.enclosure import in_the_open
from audible_world.generation.sources.extent_fitting import fit_in_view
from audible_world.generation.sources.out_of_sight import beyond_opening, make_up_db
from audible_world.generation.sources.unprojection import DepthView, middle
from audible_world.generation.sources.vlm_questions import Describer, about_scene, about_thing, understood, with_answer
from audible_world.support.errors import InputError
from audible_world.support.names import safe_names
from audible_world.vocabulary.perception_labels import sights
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import unit
from audible_world.world.layer import Layer
from audible_world.world.mesh import Mesh
from audible_world.world.setting import Setting
from audible_world.world.units import Array

_MIN_CONFIDENCE = 0.3
_MAX_ALIKE = 7
"""The most sources with one label. Of a row of parked cars, only the loudest are kept."""
_APART_DEG = 15.0
"""Of two point sources with one label that are closer than this angle, only the louder is kept, but for animals."""
_LOUDEST_DB = 68.0
"""The cap on a visible source's level at the listener, before balancing. Its activity and distance are guesses."""
_CLEARANCE_M = 0.25
"""A person's source is this far in front of their visible surface, so that a neighbour does not occlude it."""
_FROM_PLACE = 0.6
"""The confidence in a place's ambience, which nothing in the picture can confirm."""
_LOUDEST_GUESS_DB = 42.0
"""The highest level of an ambience that the prompt does not name, so that it stays under the visible sources."""
_VEHICLES = ("car", "van", "truck", "bus", "motorcycle")


class SeenSources:
    """Makes point sources of objects, groups of people, lines or areas of regions, and ambience from the place."""

    def __init__(self, describer: Describer, prompt: str | None = None, outside: Collection[int] = ()):
        """`outside` are the indices of the plan's objects that it puts outside."""
        self._describer, self._prompt, self._outside = describer, prompt, outside

    def place(self, proxy: Proxy, layers: Sequence[Layer], mesh: Mesh) -> tuple[Emitter, ...]:
        if proxy.depth is None:
            raise InputError("sources: the panorama has no depth; choose a geometry backend that gives one")
        view, setting = DepthView(proxy.listener.position, proxy.depth.metres()), proxy.setting
        hidden = [it for it in layers if it.planned is not None and not it.extent and not it.mask.mask().any()]
        beyond = {
            it.id: beyond_opening(layers, view, outside=it.planned in self._outside, rank=rank)
            for rank, it in enumerate(hidden)
        }
        layers = [replace(it, extent=tuple(map(tuple, beyond[it.id]))) if it.id in beyond else it for it in layers]
        placed = [emitter for emitter in _placed(layers, view, mesh, setting) if emitter.label not in setting.excluded]
        lifted = {layer.id for layer in layers if not layer.extent}
        if solids := proxy.acoustic_mesh:
            placed = [
                in_the_open(it, solids, view.eye) if it.kind == "point" and it.layer in lifted else it for it in placed
            ]
        placed, ambience = self._asked(placed, proxy.panorama.rgb(), {layer.id: layer for layer in layers}, view)
        emitters = [
            replace(each, level_db=round(each.level_db - max(heard_db(each, view.eye) - _LOUDEST_DB, 0), 1))
            for each in placed
            if each.label not in setting.excluded
            if each.label in setting.named or each.confidence is None or each.confidence >= _MIN_CONFIDENCE
        ]
        emitters += _ambient(setting, ambience)
        named = [
            replace(each, id=id, confidence=None if each.confidence is None else round(each.confidence, 2))
            for each, id in zip(emitters, safe_names(each.label for each in emitters), strict=True)
        ]
        raised_db = {it.id: make_up_db(layers, outside=it.planned in self._outside) for it in hidden}
        return tuple(
            replace(each, level_db=each.level_db + raised_db.get(each.layer or "", 0))
            for each in balanced(named, setting.named, view.eye)
        )

    def _asked(
        self, placed: list[Emitter], panorama: Array, layers: dict[str, Layer], view: DepthView
    ) -> tuple[list[Emitter], str]:
        """Ask the model about up to `looks` sources, each label's loudest first, and then about the whole scene."""
        describer, counts, turns = self._describer, Counter[str](), {}
        for index in sorted(range(len(placed)), key=lambda index: -heard_db(placed[index], view.eye)):
            turns[index] = counts[placed[index].label]
            counts[placed[index].label] += 1
        in_turn = sorted(turns, key=turns.__getitem__)
        masks = ((index, layers[placed[index].layer or ""].mask.mask()) for index in in_turn)
        shown = dict(itertools.islice(((index, mask) for index, mask in masks if mask.any()), describer.looks))
        questions = [about_thing(panorama, mask, describer, self._prompt) for mask in shown.values()]
        if describer.scene_question:
            questions.append(about_scene(panorama, describer, self._prompt))
        if not questions:
            return placed, ""
        with describer.asking() as ask:
            answers = ask(questions)
        said = dict(zip(shown, answers, strict=False))
        ambience = answers[-1] if describer.scene_question else ""
        return [with_answer(emitter, said.get(index, "")) for index, emitter in enumerate(placed)], ambience


def _placed(layers: Sequence[Layer], view: DepthView, mesh: Mesh, setting: Setting) -> list[Emitter]:
    scene = sights().places.get(setting.place or "")
    has_traffic = (scene and scene.traffic) or "road" in setting.named or any(e.label in _VEHICLES for e in layers)
    people, others = list[Emitter](), list[Emitter]()
    for layer in layers:
        thing = things().get("walker" if layer.label == "person" else layer.label)
        if not (thing and thing.voice) or (layer.label == "road" and not has_traffic):
            continue
        extent = _extent(layer, thing.voice.kind, view)
        emitter = of_layer(replace(layer, extent=tuple(map(tuple, extent.tolist()))), thing, thing.voice, None, mesh)
        if emitter:
            (people if layer.label == "person" else others).append(_at_rest(emitter, layer, setting))
    return [*gathered(people, view.eye), *_thinned(others, view)]


def _extent(layer: Layer, kind: str, view: DepthView) -> Array:
    """Return the points that a layer sounds from: one for an object, and a fitted line or area for a region."""
    points, weights = view.lift(layer.mask.mask())
    if layer.extent or not len(points):
        return np.array(layer.extent).reshape(-1, 3)
    if layer.role != "foreground":
        return fit_in_view(points, weights, view.eye, is_line=kind == "line")
    sight = sights().objects.get(layer.label)
    if layer.label == "person" or (sight and sight.high):
        upper = points[:, 1] >= np.quantile(points[:, 1], 0.6)
        points, weights = points[upper], weights[upper]
    point = middle(points, weights)
    return (point - (layer.label == "person") * _CLEARANCE_M * unit(point - view.eye))[None]


def _at_rest(emitter: Emitter, layer: Layer, setting: Setting) -> Emitter:
    """Apply the level and sound of a stationary object, such as a parked car, unless the prompt names it."""
    emitter = replace(emitter, confidence=layer.confidence)
    if (rest := sights().at_rest.get(layer.label)) is None or layer.label in setting.named:
        return emitter
    return replace(
        emitter, level_db=emitter.level_db - rest.quieter_db, sound_prompt=rest.sound or emitter.sound_prompt
    )


def _thinned(emitters: Sequence[Emitter], view: DepthView) -> list[Emitter]:
    kept: list[Emitter] = []
    counts = Counter[str]()

    def bearing(emitter: Emitter) -> Array:
        return unit(np.subtract(emitter.points[0], view.eye))

    if plates := [each for each in emitters if each.label == "dishes"]:  # the detector finds each plate of one meal
        meal = np.median([bearing(each) for each in plates], axis=0)
        emitters = [
            *(each for each in emitters if each.label != "dishes"),
            max(plates, key=lambda it: bearing(it) @ meal),
        ]
    for one in sorted(emitters, key=lambda emitter: -heard_db(emitter, view.eye)):
        alike = [other for other in kept if other.label == one.label and other.kind == one.kind == "point"]
        is_animal = not {"animal", "bird"}.isdisjoint(things()[one.label].families)
        is_apart = is_animal or all(bearing(one) @ bearing(other) < np.cos(np.radians(_APART_DEG)) for other in alike)
        if is_apart and counts[one.label] < _MAX_ALIKE:
            kept.append(one)
            counts[one.label] += 1
    return kept


def _ambient(setting: Setting, answer: str) -> list[Emitter]:
    """Return the place's ambience, plus the model's answer if it is a known ambience that suits indoors or out."""
    found = {
        label: replace(of_unseen(label, label, voice), confidence=1.0 if label in setting.named else _FROM_PLACE)
        for label in setting.unseen
        if label in things() and (voice := things()[label].voice)
    }
    if (said := understood(answer)) and (voice := said[0].voice) and said[0].label in sights().ambiences:
        label = said[0].label
        if label in found:
            found[label] = with_answer(found[label], answer)
        elif voice.indoor == bool(setting.indoor):
            found[label] = with_answer(replace(of_unseen(label, label, voice), confidence=0.0), answer)
    return [
        emitter if label in setting.named else replace(emitter, level_db=min(emitter.level_db, _LOUDEST_GUESS_DB))
        for label, emitter in found.items()
        if label not in setting.excluded
    ]
