"""Makes a scene's world, walks and truth, and scores the methods that are given its true geometry and masks."""

import io
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import PIL.Image

from audible_world.batching.prompt_list import ListedPrompt
from audible_world.batching.world_factory import WorldFactory
from audible_world.evaluation import media, paths
from audible_world.evaluation.agent import NavigationTask
from audible_world.evaluation.ground_truth.subjects import Subject, subjects_of
from audible_world.evaluation.ground_truth.trials import plan_trials
from audible_world.evaluation.ground_truth.truth import SceneTruth, SubjectView, truth_of
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.metrics.stems import IN_SIGHT
from audible_world.evaluation.passes.findings import Findings
from audible_world.evaluation.passes.scoring import Sounding, TrueScene, score_methods
from audible_world.evaluation.report.scene_picture import draw_scene
from audible_world.evaluation.steady_world import held_steady
from audible_world.evaluation.walks import Walks, ground_of, plan_walks
from audible_world.navigation.walkable import floor_of
from audible_world.support.atomic import write_file
from audible_world.support.errors import InputError
from audible_world.world.source import credits_of
from audible_world.world.world import World

PART = "scene"
_STEMS = 2
"""How many things are scored on each walk."""


def make_scene(factory: WorldFactory, scene: ListedPrompt, full: bool, folder: Path) -> None:
    world = held_steady(factory.make(scene))
    world.save(folder / paths.world(scene.id))
    evaluate_world(world, scene.id, folder, full=full)


def evaluate_world(world: World, id: str, folder: Path, *, full: bool = True) -> None:
    """Score a world that is `held_steady`. Only a `full` scene has videos, players and the ablations' walks."""
    if not world.sources:
        raise InputError("nothing sounds in this world, so there is nothing to score; name a sound in the prompt")
    subjects = subjects_of(world)
    _export(scene := _true_scene(id, world, subjects), folder, full)
    by_id = {subject.source.id: subject for subject in subjects}
    scores = score_methods(scene, Sounding(world, {id: id for id in by_id}, by_id, perceived=False), folder, full=full)
    floor = floor_of(world)
    indoor = floor is not None and floor.is_roofed(np.array(world.listener.position))
    sounds = {id: subject.source.sound_prompt or subject.source.label for id, subject in by_id.items()}
    Findings(scores=scores, indoor=indoor, sounds=sounds, credits=credits_of(world.sources)).write(folder, id, PART)


def _true_scene(id: str, world: World, subjects: list[Subject]) -> TrueScene:
    visibility, area = Visibility(world), ground_of(world)
    planned = plan_walks(world, subjects, visibility, area)
    walks = planned.by_name
    views = {name: [SubjectView.of(subject, walk, visibility) for subject in subjects] for name, walk in walks.items()}
    scored = _scored(subjects, planned, views)
    truths = {name: truth_of(subjects, views[name], scored[name]) for name in walks}
    hidden = subjects.index(planned.hidden) if planned.hidden else None
    truth = SceneTruth(truths, [subject.source.id for subject in subjects], hidden)
    trials = plan_trials(world, subjects, visibility, area)
    task = NavigationTask(subjects, visibility, area, world.listener, trials.spots)
    return TrueScene(id, world, visibility, walks, truth, trials, task)


def _scored(subjects: list[Subject], walks: Walks, views: Mapping[str, list[SubjectView]]) -> dict[str, list[int]]:
    """Return for each walk the object that it is about, and then those in sight whose labels have been scored least."""
    scored, counts = dict[str, list[int]](), Counter[str]()
    for name, along in views.items():
        own = {"pass": walks.passed, "behind": walks.hidden}.get(name)
        in_sight = [(view.share(view.seen) >= IN_SIGHT).mean() > 0.25 for view in along]
        left = [at for at, subject in enumerate(subjects) if subject.is_object and (in_sight[at] or subject is own)]
        scored[name] = []
        while left and len(scored[name]) < _STEMS:
            left.remove(best := min(left, key=lambda at: (subjects[at] is not own, counts[subjects[at].source.label])))
            scored[name].append(best)
            counts[subjects[best].source.label] += 1
    return scored


def _export(scene: TrueScene, folder: Path, full: bool) -> None:
    """Write the truth, and all that another system might be given."""
    world = scene.world
    write_file(folder / paths.truth(scene.id), scene.truth.encode())
    write_file(folder / paths.trials(scene.id), scene.trials.encode())
    for name, walk in scene.walks.items():
        walk.write(folder / paths.poses(scene.id, name))
    if full:
        media.write_videos(folder, scene.id, world, scene.walks)
    if world.panorama and world.mesh:
        pictures = {paths.panorama: PIL.Image.fromarray(world.panorama.rgb())}
        pictures |= {paths.picture: draw_scene(world, scene.walks)} if full else {}
        for path, picture in pictures.items():
            picture.save(file := io.BytesIO(), "JPEG", quality=90)
            write_file(folder / path(scene.id), file.getvalue())
