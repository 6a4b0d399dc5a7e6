"""Scores the methods from pixels: all three play the sources of a world rebuilt from the panorama and the prompt."""

import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np

import audible_world as aw
from audible_world.batching.prompt_list import ListedPrompt
from audible_world.batching.world_factory import WorldFactory
from audible_world.evaluation import paths
from audible_world.evaluation.agent import NavigationTask
from audible_world.evaluation.definitions import PERCEIVED
from audible_world.evaluation.ground_truth.subjects import Subject, subject_of, subjects_of
from audible_world.evaluation.ground_truth.trials import Trials
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.metrics.correlation import mean_of
from audible_world.evaluation.passes.findings import Findings, SceneInputs
from audible_world.evaluation.passes.scoring import Scores, Sounding, TrueScene, score_methods
from audible_world.evaluation.steady_world import held_steady
from audible_world.evaluation.walks import ground_of
from audible_world.support.atomic import write_file
from audible_world.world.layer import Layer
from audible_world.world.source import Source, credits_of
from audible_world.world.units import Array
from audible_world.world.world import World

PART = "perceived"
_MIN_OVERLAP = 0.1


def perceive_scene(factory: WorldFactory, scene: ListedPrompt, given: SceneInputs, full: bool, folder: Path) -> None:
    """`given` holds the scene's trials and the files of its world, of which only the panorama reaches the methods."""
    keywords = factory.keywords()
    keywords["backends"] = {stage: it for stage, it in keywords["backends"].items() if stage in ("plan", "sounds")}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for path, data in given.files.items():
            write_file(Path(scratch, path), data)
        composed = aw.load(Path(scratch, paths.world(scene.id)))
        assert composed.panorama
        write_file(photo := Path(scratch, Path(composed.panorama.name).name), composed.panorama.data)
        perceived = held_steady(aw.generate(scene.prompt, panorama=photo, seed=scene.seed, **keywords))
    perceived.save(folder / paths.perceived_world(scene.id))
    scores = score_perceived(composed, perceived, given, folder, full=full)
    Findings(scores=scores, credits=credits_of(perceived.sources)).write(folder, scene.id, PART)


def score_perceived(composed: World, perceived: World, given: SceneInputs, folder: Path, *, full: bool) -> Scores:
    """Render and score the sources of a world that was made from another's panorama, along that one's walks."""
    subjects, visibility, truth = subjects_of(composed), Visibility(composed), given.truth
    trials = Trials.decode(given.files[paths.trials(given.scene)])
    task = NavigationTask(subjects, visibility, ground_of(composed), composed.listener, trials.spots)
    scene = TrueScene(given.scene, composed, visibility, given.walks, truth, trials, task)
    sounding = _matched(composed, subjects, perceived)
    scores = score_methods(scene, sounding, folder, full=full)
    scored = [composed.source(truth.ids[at]) for walk in truth.walks.values() for at in walk.scored]
    scores[PERCEIVED] |= _shares(scored, sounding)
    return scores


def _shares(scored: list[Source], sounding: Sounding) -> dict[str, float]:
    """Return how many scored things were seen, named or only guessed, and how many sources stand for no sound."""
    world, shares = sounding.world, defaultdict[str, list[float]](list)
    unseen = {layer.id for layer in world.layers if not layer.mask.mask().any()}
    for thing in scored:
        source = world.source(sounding.source_of[thing.id]) if thing.id in sounding.source_of else None
        seen = source if source and source.layer not in unseen else None
        shares["found_share"].append(bool(seen))
        shares["named_share"].append(bool(seen and seen.label == thing.label))
        shares["guessed_share"].append(bool(source and not seen))
    for source in (source for source in world.sources if source.kind != "ambient"):
        subject = sounding.subject_of.get(source.id)
        shares["extra_share"].append(subject is None or subject.source is source)  # as `_matched` leaves one unpaired
    return mean_of(shares)


def _matched(composed: World, subjects: list[Subject], perceived: World) -> Sounding:
    """Pair things and sources by the intersection over union of their masks, whatever their labels.

    A source that was placed out of sight has no mask, and is paired by its label.

    A baseline follows the true outline of the thing that a source stands for, and so suffers no error of depth. A
    source that stands for none is followed where its mask falls on the true scene.
    """
    layers = {layer.id: layer for layer in perceived.layers}
    placed = [(it, layers[it.layer]) for it in perceived.sources if it.kind != "ambient" and it.layer in layers]
    overlaps = _overlaps([subject.layer for subject in subjects], [layer for _, layer in placed])
    ids, source_of, seen = [source.id for source, _ in placed], {}, {}
    for subject, row in zip(subjects, overlaps, strict=True):
        if row.max(initial=0) >= _MIN_OVERLAP:
            source_of[subject.source.id] = ids[row.argmax()]
    for (source, layer), column in zip(placed, overlaps.T, strict=True):
        if column.max(initial=0) >= _MIN_OVERLAP:
            seen[source.id] = subjects[column.argmax()]
        elif lifted := subject_of(composed, source, replace(layer, object=None)):
            seen[source.id] = lifted
    for source in (source for source, layer in placed if not layer.mask.mask().any()):
        alike = (it for it in subjects if it.source.label == source.label and it.source.id not in source_of)
        if hidden := next(alike, None):
            source_of[hidden.source.id], seen[source.id] = source.id, hidden
    return Sounding(perceived, source_of, seen, perceived=True)


def _overlaps(true: list[Layer], found: list[Layer]) -> Array:
    """Return the (true, found) intersection over union of masks, at the resolution of each that was found."""
    overlaps, true_masks = np.zeros((len(true), len(found))), [layer.mask.mask() for layer in true]
    true_shares = [mask.mean() for mask in true_masks]
    for column, layer in enumerate(found):
        rows, columns = np.nonzero(mask := layer.mask.mask())
        for row, (other, share) in enumerate(zip(true_masks, true_shares, strict=True)):
            shared = other[rows * len(other) // len(mask), columns * len(other) // len(mask)].sum()
            overlaps[row, column] = shared / max(len(rows) + share * mask.size - shared, 1)
    return overlaps
