"""Aggregates an evaluation's scores over its scenes, for `results.json`."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from audible_world.evaluation.bootstrap import Estimate, estimate, side
from audible_world.evaluation.definitions import CONTROLS, METHODS, METRICS, OURS, PERCEIVED, QUESTIONS, Method
from audible_world.evaluation.records import Evaluation

_EXTERNAL = Method("external", "Another system's audio for the exported walks, scored from its mix.")
_FAMILIES = ("ours", "baseline", "external", "ablation")


def method_of(name: str) -> Method:
    return METHODS.get(name, _EXTERNAL)


def compared_with(name: str) -> str:
    """Return which of ours a method is paired with: a baseline from pixels meets ours from the same pixels."""
    return PERCEIVED if method_of(name).perceived and name != PERCEIVED else OURS


def in_order(names: Iterable[str]) -> list[str]:
    """Return methods as tables list them: ours, its rivals and its ablations, and then the same from pixels."""
    known = list(METHODS)
    names = sorted(set(names), key=lambda name: (known.index(name) if name in known else len(known), name))
    return sorted(names, key=lambda name: (method_of(name).perceived, _FAMILIES.index(method_of(name).family)))


def methods_in(evaluation: Evaluation) -> list[str]:
    return in_order(name for scene in evaluation.scenes for name in scene.scores)


def finite(table: Mapping[str, Mapping[str, float]], row: str, column: str) -> float | None:
    """Return an entry of a scene's scores or verdicts. One that is not finite counts as absent."""
    value = table.get(row, {}).get(column)
    return float(value) if value is not None and math.isfinite(value) else None


def scores_of(evaluation: Evaluation, method: str, metric: str) -> dict[str, float]:
    """Return the score of each scene that has one."""
    scores = {scene.id: finite(scene.scores, method, metric) for scene in evaluation.scenes}
    return {scene: score for scene, score in scores.items() if score is not None}


def differences_of(evaluation: Evaluation, method: str, metric: str) -> dict[str, float]:
    """Return the one of ours that `method` is compared with, minus `method`, for each scene that both have."""
    ours, theirs = scores_of(evaluation, compared_with(method), metric), scores_of(evaluation, method, metric)
    return {scene: ours[scene] - theirs[scene] for scene in ours if scene in theirs}


def leader(difference: Estimate, method: str, metric: str) -> str | None:
    """Return which of ours and `method` has the better mean. A lead too small to print is none."""
    better, digits = METRICS[metric].better, METRICS[metric].digits
    if better is None or round(difference["mean"], digits) == 0:
        return None
    return compared_with(method) if (difference["mean"] > 0) == (better == "higher") else method


def preferred(share: Estimate, rival: str) -> str | None:
    """Return which of ours and `rival` clearly has more than half of the verdicts."""
    return {1: OURS, -1: rival}.get(side(share, 0.5))


def summarise(evaluation: Evaluation) -> dict[str, Any]:
    methods = methods_in(evaluation)
    ran = {name: {scene.id for scene in evaluation.scenes if name in scene.scores} for name in methods}
    return {
        "methods": {name: _means(evaluation, name) for name in methods},
        "scenes": {name: len(scenes) for name, scenes in ran.items()},
        "paired_only": [name for name, scenes in ran.items() if scenes != ran.get(OURS, scenes)],
        "differences": {name: _differences(evaluation, name) for name in methods if name != OURS},
        "compared_with": {name: compared_with(name) for name in methods if name != OURS},
        "judge": _judge(evaluation),
        "not_measured": dict(sorted(evaluation.not_measured.items())),
        "failed": dict(sorted(evaluation.failed.items())),
        "settings": dict(evaluation.settings),
    }


def _means(evaluation: Evaluation, method: str) -> dict[str, Estimate]:
    return {
        metric: estimate(scores.values()) for metric in METRICS if (scores := scores_of(evaluation, method, metric))
    }


def _differences(evaluation: Evaluation, method: str) -> dict[str, Any]:
    found = {}
    for metric in METRICS:
        if paired := differences_of(evaluation, method, metric):
            difference = estimate(paired.values())
            found[metric] = {
                **difference,
                "winner": leader(difference, method, metric) if side(difference, 0) else None,
            }
    return found


def _verdicts(evaluation: Evaluation, rival: str) -> dict[str, Estimate]:
    found = {}
    for question in QUESTIONS:
        shares = [finite(scene.judged, rival, question) for scene in evaluation.scenes]
        if given := [share for share in shares if share is not None]:
            found[question] = estimate(given)
    return found


def _judge(evaluation: Evaluation) -> dict[str, Any]:
    """Return the shares of verdicts for ours. A question has winners only if the judge passed its control."""
    judged = {rival for scene in evaluation.scenes for rival in scene.judged}
    if not judged:
        return {}
    controls = {name: _verdicts(evaluation, name) for name in CONTROLS}
    informative = {
        name: name in controls[question.control] and side(controls[question.control][name], 0.5) == 1
        for name, question in QUESTIONS.items()
    }
    rivals = {
        rival: {
            name: {
                **share,
                "informative": informative[name],
                "winner": preferred(share, rival) if informative[name] else None,
            }
            for name, share in _verdicts(evaluation, rival).items()
        }
        for rival in in_order(judged - CONTROLS.keys())
    }
    return {"informative": informative, "controls": controls, "rivals": rivals}
