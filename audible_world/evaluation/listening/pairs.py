"""Chooses the pairs of a listening test, as a few balanced sets of which each listener hears one.

No walk of a scene is in two pairs: the sound that they shared could only be ours. Every set has the same control pairs,
since few scenes have any, and so that all listeners are marked alike.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from audible_world.evaluation import paths
from audible_world.evaluation.definitions import CONTROLS, OURS
from audible_world.evaluation.records import Evaluation, SceneRecord
from audible_world.evaluation.summary import compared_with, finite, method_of, methods_in

# For each listener. At about 35 s a pair, they take a quarter of an hour with the headphone check.
_COMPARISONS, _CHECKS = 15, 6
_SCENES_PER_SET, _MAX_SETS = 15, 4


@dataclass(frozen=True)
class Pair:
    """Ours against a rival, which is a method or a control."""

    scene: str
    walk: str
    rival: str


def choose_sets(evaluation: Evaluation, folder: Path) -> list[list[Pair]]:
    """Return no sets if `folder` has the media for no comparison."""
    rivals = [name for name in methods_in(evaluation) if method_of(name).family in ("baseline", "external")]
    rivals = [name for name in rivals if compared_with(name) == OURS]
    scenes = [scene for scene in evaluation.scenes if _playable([scene], rivals, folder)]
    scenes.sort(key=lambda scene: _shuffle_key(scene.id))
    count = min(max(len(scenes) // _SCENES_PER_SET, 1), _MAX_SETS)
    checks = _checks(scenes, folder)
    sets: list[list[Pair]] = []
    for index in range(count):
        earlier = [pair for pairs in sets for pair in pairs if pair not in checks]
        if comparisons := _comparisons(_playable(scenes[index::count], rivals, folder), checks, earlier):
            sets.append(checks + comparisons)
    return sets


def _shuffle_key(*words: str) -> bytes:
    """Return a hash to sort by, which gives an arbitrary but fixed order."""
    return hashlib.sha256(repr(words).encode()).digest()


def _playable(scenes: Sequence[SceneRecord], rivals: Sequence[str], folder: Path) -> list[Pair]:
    return [
        Pair(scene.id, walk, rival)
        for scene in scenes
        for walk in scene.walks
        if (folder / paths.video(scene.id, walk)).is_file()
        for rival in rivals
        if all((folder / paths.player(name, scene.id, walk)).is_file() for name in (OURS, rival))
    ]


def _unused(pairs: Sequence[Pair], chosen: Sequence[Pair]) -> list[Pair]:
    used = {(pair.scene, pair.walk) for pair in chosen}
    return [pair for pair in pairs if (pair.scene, pair.walk) not in used]


def _checks(scenes: Sequence[SceneRecord], folder: Path) -> list[Pair]:
    """Return control pairs from the scenes whose sound has the clearest sides, so that attention is enough to pass."""
    clearest = sorted(scenes, key=lambda scene: -(finite(scene.scores, OURS, "interaural_agreement") or 0))
    candidates = _playable(clearest, list(CONTROLS), folder)
    chosen: list[Pair] = []
    while len(chosen) < _CHECKS and (left := _unused(candidates, chosen)):
        counts = Counter(pair.rival for pair in chosen)
        chosen.append(min(left, key=lambda pair: counts[pair.rival]))
    return chosen


def _comparisons(candidates: Sequence[Pair], checks: Sequence[Pair], earlier: Sequence[Pair]) -> list[Pair]:
    """Return pairs spread evenly over the rivals, then over each one's walks, and then over the scenes."""
    chosen: list[Pair] = []
    while len(chosen) < _COMPARISONS and (left := _unused(candidates, [*checks, *chosen])):
        chosen.append(min(left, key=lambda pair: _usage(pair, [*checks, *chosen], earlier)))
    return chosen


def _usage(pair: Pair, own: Sequence[Pair], earlier: Sequence[Pair]) -> tuple[object, ...]:
    """Return a sort key that counts how often this set and earlier ones use the pair's rival, walk and scene."""
    walks = [other.walk for other in (*earlier, *own) if other.rival == pair.rival]
    return (
        sum(other.rival == pair.rival for other in own),
        len(walks),
        walks.count(pair.walk),
        sum(other.scene == pair.scene for other in own),
        _shuffle_key(pair.scene, pair.walk, pair.rival),
    )
