"""Gathers what `report.html` shows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from audible_world.evaluation import definitions, paths
from audible_world.evaluation.bootstrap import FEWEST
from audible_world.evaluation.definitions import CONTROLS, METHODS, METRICS, OURS, PERCEIVED, QUESTIONS
from audible_world.evaluation.listening.pairs import Pair
from audible_world.evaluation.records import Evaluation, SceneRecord
from audible_world.evaluation.report.pages import page
from audible_world.evaluation.report.plots import Plot, strip_plot
from audible_world.evaluation.summary import (
    compared_with,
    differences_of,
    finite,
    in_order,
    leader,
    method_of,
    scores_of,
)

Results = dict[str, Any]


@dataclass(frozen=True)
class _Track:
    """Methods that are given the same input, and so can be ranked together."""

    title: str
    ours: str
    methods: list[str]


@dataclass(frozen=True)
class _PairedMeans:
    """A method's mean and ours, over the scenes that both have."""

    method: str
    metric: str
    ours: float
    theirs: float
    difference: dict[str, Any]


def report(evaluation: Evaluation, results: Results, sets: Sequence[Sequence[Pair]], folder: Path) -> bytes:
    methods = in_order([*results["methods"], *(name for name in evaluation.not_measured if name in METHODS)])
    measured = [metric for metric in METRICS if any(metric in means for means in results["methods"].values())]
    tracks = _tracks(list(results["methods"]))
    return page(
        "report.html",
        definitions=definitions,
        results=results,
        methods={name: method_of(name) for name in methods},
        measured=measured,
        tracks=tracks,
        best={
            metric: [name for it in tracks for name in _best(evaluation, results, it, metric)] for metric in measured
        },
        on_other_scenes={metric: _on_other_scenes(evaluation, methods, OURS, metric) for metric in measured},
        ablation_checks=_ablation_checks(evaluation, results),
        groups={group: [name for name in METRICS if METRICS[name].group == group] for group in definitions.GROUPS},
        outcomes={name: _outcomes(results, name) for name in results["differences"]},
        leads=_leads(evaluation, results),
        judged_losses=_judged_losses(results),
        score_plots={metric: _score_plot(evaluation, results, metric) for metric in measured},
        difference_plots={
            metric: plot for metric in measured if (plot := _difference_plot(evaluation, results, metric))
        },
        judge_plots={question: _judge_plot(evaluation, results, question) for question in QUESTIONS},
        scenes=[_scene(scene, folder) for scene in evaluation.scenes],
        listening=Counter(pair.rival for pair in {pair for pairs in sets for pair in pairs}),
        fewest=FEWEST,
        finite=finite,
        number=_number,
    )


def _number(value: float, digits: int, signed: bool = False) -> str:
    """Format a number. With `signed`, even a tiny one keeps its sign, to show whether an interval contains zero."""
    text = f"{value:+.{digits}f}" if signed and value else f"{round(value, digits) + 0.0:.{digits}f}"
    return text.replace("-", "−")


def _outcomes(results: Results, method: str) -> dict[str, str]:
    """Return whether ours "won" or "lost" each metric that has a better side, or else "undecided"."""
    return {
        metric: {compared_with(method): "won", None: "undecided"}.get(difference["winner"], "lost")
        for metric, difference in results["differences"][method].items()
        if METRICS[metric].better and method != PERCEIVED
    }


def _tracks(methods: Sequence[str]) -> list[_Track]:
    """Return the methods by what they are given, with the real test first."""
    theirs = [name for name in methods if method_of(name).family == "external"]
    perceived = [name for name in methods if method_of(name).perceived]
    tracks = [
        _Track("From pixels", PERCEIVED, perceived),
        _Track("Given the true scene: upper bounds", OURS, [it for it in methods if it not in (*theirs, *perceived)]),
        _Track("Other systems", OURS, theirs),
    ]
    return [track for track in tracks if track.methods]


def _on_other_scenes(evaluation: Evaluation, methods: Sequence[str], reference: str, metric: str) -> list[str]:
    """Return the methods whose mean of a metric is over other scenes than that of `reference`, if it has one."""
    scenes = scores_of(evaluation, reference, metric).keys()
    return [name for name in methods if scenes and scores_of(evaluation, name, metric).keys() not in (scenes, set())]


def _best(evaluation: Evaluation, results: Results, track: _Track, metric: str) -> list[str]:
    """Return those of a track that share the best mean as it is printed, among those scored on the same scenes."""
    others = _on_other_scenes(evaluation, track.methods, track.ours, metric)
    means = {
        name: round(results["methods"][name][metric]["mean"], METRICS[metric].digits)
        for name in track.methods
        if metric in results["methods"][name] and name not in others
    }
    if METRICS[metric].better is None or len(means) < 2:
        return []
    best = max(means.values()) if METRICS[metric].better == "higher" else min(means.values())
    return [name for name, mean in means.items() if mean == best]


def _paired(evaluation: Evaluation, results: Results, method: str, metric: str) -> _PairedMeans:
    difference = results["differences"][method][metric]
    scores, shared = scores_of(evaluation, compared_with(method), metric), differences_of(evaluation, method, metric)
    ours = sum(scores[scene] for scene in shared) / len(shared)
    return _PairedMeans(method, metric, ours, ours - difference["mean"], difference)


def _leads(evaluation: Evaluation, results: Results) -> list[_PairedMeans]:
    """Return each metric on which another method's mean is better than ours, with the clear ones first."""
    leads = [
        _paired(evaluation, results, method, metric)
        for method, differences in results["differences"].items()
        for metric, difference in differences.items()
        if leader(difference, method, metric) == method
    ]
    return sorted(leads, key=lambda lead: lead.difference["winner"] is None)


def _ablation_checks(evaluation: Evaluation, results: Results) -> list[_PairedMeans]:
    return [
        _paired(evaluation, results, name, metric)
        for name, differences in results["differences"].items()
        if (metric := method_of(name).checked_by) and metric in differences
    ]


def _judged_losses(results: Results) -> list[tuple[str, str, dict[str, Any]]]:
    rivals = results["judge"].get("rivals", {})
    return [
        (rival, name, share) for rival in rivals for name, share in rivals[rival].items() if share["winner"] == rival
    ]


def _score_plot(evaluation: Evaluation, results: Results, metric: str) -> Plot:
    rows = {
        name: (found[metric], list(scores_of(evaluation, name, metric).values()))
        for name, found in results["methods"].items()
        if metric in found
    }
    return strip_plot(rows, METRICS[metric].chance)


def _difference_plot(evaluation: Evaluation, results: Results, metric: str) -> Plot | None:
    rows = {
        name: (found[metric], list(differences_of(evaluation, name, metric).values()))
        for name, found in results["differences"].items()
        if metric in found and name != PERCEIVED
    }
    return strip_plot(rows, 0) if rows else None


def _judge_plot(evaluation: Evaluation, results: Results, question: str) -> Plot | None:
    judge, control = results["judge"], QUESTIONS[question].control
    if not judge or not judge["informative"][question]:
        return None
    rows = {}
    for name, found in {control: judge["controls"][control], **judge["rivals"]}.items():
        if question in found:
            shares = (finite(scene.judged, name, question) for scene in evaluation.scenes)
            rows[name] = (found[question], [share for share in shares if share is not None])
    return strip_plot(rows, 0.5)


def _scene(scene: SceneRecord, folder: Path) -> dict[str, Any]:
    """Return a scene with links to those of its files that exist."""

    def link(path: PurePosixPath) -> str | None:
        return quote(str(path)) if (folder / path).is_file() else None

    names, walks = [*in_order(scene.scores), *CONTROLS], dict[str, dict[str, Any]]()
    for walk in scene.walks:
        if sounds := {name: url for name in names if (url := link(paths.player(name, scene.id, walk)))}:
            walks[walk] = {"video": link(paths.video(scene.id, walk)), "sounds": sounds}
    return {
        "record": scene,
        "picture": link(paths.picture(scene.id)),
        "thumbnail": link(paths.panorama(scene.id)) or link(paths.picture(scene.id)),
        "perceived": link(paths.perceived_world(scene.id) / "overview.png"),
        "sheet": quote(str(paths.scores(scene.id))),
        "walks": walks,
        "players": [name for name in names if any(name in walk["sounds"] for walk in walks.values())],
    }
