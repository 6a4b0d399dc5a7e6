"""Renders and scores ours and the baselines in one scene, from the sources of the true world or of a perceived one."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from audible_world.evaluation import media
from audible_world.evaluation.agent import NavigationTask
from audible_world.evaluation.definitions import METHODS, METRICS, OURS
from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.evaluation.ground_truth.trials import Trials
from audible_world.evaluation.ground_truth.truth import SceneTruth, SubjectView
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.methods import baselines, responses
from audible_world.evaluation.methods.ours import Stems, apart, render_stems, with_ablations
from audible_world.evaluation.methods.panning import Pan, dry_pascals, panned, with_copies
from audible_world.evaluation.metrics.acoustics import Responder, score_acoustics
from audible_world.evaluation.metrics.ambisonics import FRAMES, held_still, mirrored, to_world
from audible_world.evaluation.metrics.mix import score_mixes
from audible_world.evaluation.metrics.stems import Heard, score_stems
from audible_world.rendering.dsp.source_signals import dry_signals
from audible_world.world.coordinates import vector
from audible_world.world.source import credits_of
from audible_world.world.units import Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

Scores = dict[str, dict[str, float]]
_SUFFIX = "-perceived"


@dataclass(frozen=True, eq=False)
class TrueScene:
    """A scene as the composer built it, and all that every method is tested on there."""

    id: str
    world: World
    visibility: Visibility
    walks: Mapping[str, Walk]
    truth: SceneTruth
    trials: Trials
    task: NavigationTask


@dataclass(frozen=True, eq=False)
class Sounding:
    """The world whose sources the methods play, and how those correspond to the true scene's things."""

    world: World
    source_of: Mapping[str, str]
    """The id of the source that stands for each true one. A thing that was missed has none."""
    subject_of: Mapping[str, Subject]
    """What a baseline sees of each source, in the true scene. One that it cannot see is diffuse."""
    perceived: bool

    def names(self) -> dict[str, str]:
        """Return the name of each method that plays this world, by that of its counterpart in the true one."""
        return {name.removesuffix(_SUFFIX): name for name, it in METHODS.items() if it.perceived == self.perceived}


def score_methods(scene: TrueScene, sounding: Sounding, folder: Path, *, full: bool) -> Scores:
    """Write each method's audio, and return its scores. Only a `full` scene has players and ablated walks."""
    shift = np.subtract(sounding.world.listener.position, scene.world.listener.position)
    along_walks = _score_walks(scene, sounding, shift, folder, full)
    scores = {name: along_walks.get(name, {}) | own for name, own in _score_responses(scene, sounding, shift).items()}
    kept = [name for name, metric in METRICS.items() if sounding.perceived or metric.group != "perception"]
    return {name: {metric: own[metric] for metric in kept if metric in own} for name, own in scores.items()}


def _score_responses(scene: TrueScene, sounding: Sounding, shift: Array) -> Scores:
    world, told = sounding.world, baselines.told_directions(sounding.world)

    @functools.cache
    def responders(true_id: str) -> dict[str, Responder]:
        if (id := sounding.source_of.get(true_id)) is None:
            return {}
        direction = told.get(world.source(id).label, np.zeros(3))
        rivals = responses.panned(sounding.subject_of[id], scene.visibility, direction)
        return responses.simulated(world, id, shift) | rivals

    def scores_of(method: str) -> dict[str, float]:
        def responder_of(true_id: str) -> Responder:
            return responders(true_id).get(method, responses.silence)

        return score_acoustics(scene.world, scene.trials, responder_of) | scene.task.score(responder_of)

    return {name: scores_of(method) for method, name in sounding.names().items()}


def _score_walks(scene: TrueScene, sounding: Sounding, shift: Array, folder: Path, full: bool) -> Scores:
    world, truth, names = sounding.world, scene.truth, sounding.names()
    signals = dry_signals(world.sources, world.listener.position, seed=world.seed)
    copies = {id: with_copies(dry_pascals(dry)) for id, dry in signals.items()}
    mixes, heard = defaultdict[str, dict[str, Array]](dict), defaultdict[str, dict[str, dict[int, Heard]]](dict)
    balance_at = functools.cache(functools.partial(baselines.balance_at, world, signals))
    for name, walk in scene.walks.items():
        turns, distances_m = to_world(walk), truth.walks[name].distance_m
        found = {at: id for at in truth.walks[name].scored.tolist() if (id := sounding.source_of.get(truth.ids[at]))}
        groups = apart(ids := list(dict.fromkeys(found.values())), signals)
        moved = Walk(walk.times, [replace(pose, position=vector("", pose.position + shift)) for pose in walk.poses])
        pans = _pans(scene, sounding, walk, balance_at(moved.poses[0].position), balance_at(world.listener.position))
        ours = _ours(world, moved, groups, ablated=full and not sounding.perceived)
        for rendered in (ours, _panned(pans, groups, copies)):
            for method, stems in rendered:
                delayed = METHODS[method].family != "baseline"
                mixes[names[method]][name] = stems.sum(axis=0)
                heard[names[method]][name] = {
                    at: Heard.of(stems[ids.index(id)], turns, copies[id][0], distances_m[at], delayed=delayed)
                    for at, id in found.items()
                }
    scores, credits = {}, credits_of(world.sources)
    for method in list(mixes):
        written = media.write_mixes(folder, method, scene.id, mixes.pop(method), credits)
        scores[method] = score_mixes(written, scene.walks, truth.walks) | score_stems(heard[method], truth)
        if full:
            _write_players(scene, method, written, credits, folder)
    return scores


def _ours(world: World, walk: Walk, groups: Stems, *, ablated: bool) -> Iterator[tuple[str, Array]]:
    yield from with_ablations(world, walk, groups) if ablated else [(OURS, render_stems(world, walk, groups))]


def _pans(
    scene: TrueScene, sounding: Sounding, walk: Walk, at_start: Mapping[str, float], at_listener: Mapping[str, float]
) -> dict[str, dict[str, Pan]]:
    """Return how each baseline pans each source. The last two arguments are the sources' gains in ours."""
    world, pans = sounding.world, {}
    if "text" in sounding.names():
        told = baselines.told_directions(world)
        pans["text"] = {each.id: Pan.fixed(at_listener[each.id], told.get(each.label, 0.0)) for each in world.sources}
    views = {id: SubjectView.of(subject, walk, scene.visibility) for id, subject in sounding.subject_of.items()}
    for method, follow in (("video", baselines.from_video), ("panorama", baselines.from_panorama)):
        pans[method] = {
            id: follow(views[id], walk, gain) if id in views else Pan.fixed(gain) for id, gain in at_start.items()
        }
    return pans


def _panned(
    pans: Mapping[str, Mapping[str, Pan]], groups: Stems, copies: Mapping[str, Array]
) -> Iterator[tuple[str, Array]]:
    for method, by_id in pans.items():
        stems = np.zeros((len(groups), 4, FRAMES), np.float32).swapaxes(1, 2)  # laid out as `panned` gives it
        for stem, group in zip(stems, groups, strict=True):
            for id in group:
                stem += panned(copies[id], by_id[id])
        yield method, np.ascontiguousarray(stems)


def _write_players(scene: TrueScene, method: str, mixes: Mapping[str, Array], credits: list[str], folder: Path) -> None:
    gain = media.write_players(folder, method, scene.id, mixes, credits)
    if method == OURS:
        controls = {"mirrored": mirrored(mixes["turn"]), "frozen": held_still(mixes["turn"], scene.walks["turn"])}
        for control, mix in controls.items():
            media.write_players(folder, control, scene.id, {"turn": mix}, credits, gain)
