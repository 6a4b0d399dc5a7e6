"""A task: an agent walks the true floor to a source that it can only hear, with each method's audio."""

import functools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph
from scipy.spatial import KDTree

from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.evaluation.ground_truth.trials import HiddenSpot
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.metrics.acoustics import Responder
from audible_world.evaluation.metrics.correlation import mean_of
from audible_world.evaluation.metrics.responses import first_direction
from audible_world.navigation.navgrid import NavGrid
from audible_world.world.coordinates import angles, direction, unit
from audible_world.world.pose import Pose
from audible_world.world.units import EYE_HEIGHT_M, SAMPLE_RATE, Array

_EYES = np.array([0.0, EYE_HEIGHT_M, 0.0])
_EPISODES = 3
_WALK_M = (2.0, 15.0)
_REACH_M, _FURTHEST_REACH_M = 1.0, 3.0
"""A goal is reached within the first distance, or as near as one can get, if that is within the second."""
_STEP_M = 0.65
_PATIENCE, _SPARE_STEPS = 3, 10
"""An episode has this many times the steps of the shortest walk, and a few more."""
_LISTENED_S, _CLICK_S = 0.08, 0.002
_REVISIT_PENALTY = 0.7
_SCANNING_TURNS = 4


@dataclass(frozen=True, eq=False)
class _Episode:
    source: str
    start: int
    is_reached: Array
    """In each cell."""
    shortest_m: float


class NavigationTask:
    """A scene's episodes, from the world's start and from behind a wall. Each ends once the goal is within reach."""

    def __init__(
        self,
        subjects: Sequence[Subject],
        visibility: Visibility,
        area: NavGrid,
        start: Pose,
        spots: Sequence[HiddenSpot],
    ):
        """The goals from the start are the first of the `subjects` that stand still and can be walked to."""
        first, second = area.links.nonzero()
        lengths_m = np.linalg.norm(area.feet[first] - area.feet[second], axis=1)
        self._links = sparse.csr_array((lengths_m, (first, second)), shape=area.links.shape)
        self._eyes, self._yaw, self._visibility = area.feet + _EYES, start.yaw, visibility
        self._steps_from = functools.cache(self._within_a_step)
        still = {each.source.id: each for each in subjects if each.is_object and not each.source.moves}
        hidden = [(still[spot.source], area.cells_at(spot.heads[-1:] - _EYES)[0]) for spot in spots]
        self._episodes = {
            "agent": self._possible((subject, 0) for subject in still.values()),
            "agent_hidden": self._possible(hidden),
        }

    def score(self, responder_of: Callable[[str], Responder]) -> dict[str, float]:
        """Return the share of goals that are reached, and that share weighted by the shortness of the walk (SPL)."""
        scores = {}
        for name, episodes in self._episodes.items():
            walked_m = np.array([self._walked_m(each, responder_of(each.source)) for each in episodes])
            shortest_m = np.array([each.shortest_m for each in episodes])
            scores[f"{name}_success"] = np.isfinite(walked_m).tolist()
            scores[f"{name}_spl"] = (shortest_m / np.maximum(walked_m, shortest_m)).tolist()
        return mean_of(scores)

    def _possible(self, candidates: Iterable[tuple[Subject, int]]) -> list[_Episode]:
        """Return the first episodes, each of a goal and a start cell, whose walk is neither trivial nor too long."""
        episodes, within_reach = list[_Episode](), functools.cache(self._within_reach)
        for subject, start in candidates:
            walks_m = csgraph.dijkstra(self._links, indices=start, limit=_WALK_M[1])
            if _WALK_M[0] <= (shortest_m := walks_m[within_reach(subject)].min(initial=np.inf)) < np.inf:
                episodes.append(_Episode(subject.source.id, int(start), within_reach(subject), float(shortest_m)))
            if len(episodes) == _EPISODES:
                break
        return episodes

    def _walked_m(self, episode: _Episode, respond: Responder) -> float:
        """Return how far the agent walks to the goal, or infinity if it runs out of steps.

        It faces each click's first arrival, and takes the free step that best follows it and is not to where it has
        been. While it hears no direction it turns on the spot, and steps ahead once in each full turn.
        """
        cells, poses = [episode.start], [Pose(self._eyes[episode.start].tolist(), self._yaw)]
        walked_m, lost = 0.0, 0
        for _ in range(_SPARE_STEPS + round(_PATIENCE * episode.shortest_m / _STEP_M)):
            heard = first_direction(respond(poses, _LISTENED_S), SAMPLE_RATE, _CLICK_S)
            lost = 0 if heard[::2].any() else lost + 1
            yaw = poses[-1].yaw + 360 / _SCANNING_TURNS if lost else float(angles(heard)[0])
            options, lengths_m = self._steps_from(cells[-1])
            if lost % _SCANNING_TURNS == 0 and len(options):
                ends = self._eyes[options]
                visits = (np.linalg.norm(ends[:, None] - self._eyes[cells], axis=2) < 0.6 * _STEP_M).sum(axis=1)
                best = np.argmax(unit(ends - self._eyes[cells[-1]]) @ direction(yaw) - _REVISIT_PENALTY * visits)
                cells.append(int(options[best]))
                walked_m += lengths_m[best]
                if episode.is_reached[cells[-1]]:
                    return walked_m
            poses.append(Pose(self._eyes[cells[-1]].tolist(), yaw))
        return np.inf

    def _within_a_step(self, cell: int) -> tuple[Array, Array]:
        walks_m = csgraph.dijkstra(self._links, indices=cell, limit=_STEP_M)
        options = np.flatnonzero(np.isfinite(walks_m) & (walks_m > 0.6 * _STEP_M))
        return options, walks_m[options]

    def _within_reach(self, subject: Subject) -> Array:
        across_m = KDTree(subject.points[:, ::2]).query(self._eyes[:, ::2], distance_upper_bound=_FURTHEST_REACH_M)[0]
        if (near := np.isfinite(across_m)).any():
            seen = self._visibility.to_eyes.clear(subject, self._eyes[near, None], subject.points[::8])
            near[near] = seen.any(axis=1)
        return near & (across_m <= max(_REACH_M, across_m[near].min(initial=np.inf) + _STEP_M / 2))
