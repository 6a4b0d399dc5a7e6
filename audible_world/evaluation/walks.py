"""Plans a scene's four evaluation walks from its geometry alone, so that every method gets the same ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csgraph
from scipy.spatial import KDTree

from audible_world.evaluation.definitions import WALK_S
from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.navigation.navgrid import CELL_M, NavGrid
from audible_world.navigation.tour import smoothed, walkable
from audible_world.spatial.polyline import distances_along
from audible_world.support.errors import InputError
from audible_world.world.coordinates import angles, direction, shortest_turn, unit
from audible_world.world.pose import Pose
from audible_world.world.units import EYE_HEIGHT_M, Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

RETURN_STANDS_S, BEHIND_STANDS_S = 1.0, 2.0
"""How long these walks stand still at each end. The turn ends with the same stand as the return."""
_TIMES_S = np.linspace(0, WALK_S, 161).round(2)
_EYES = np.array([0.0, EYE_HEIGHT_M, 0.0])
_APPROACH_M, _BEYOND_M, _AWAY_M, _HIDING_M = 7.0, 3.6, 4.4, 6.0
_LINES, _BEST_LINES, _MAX_CELLS, _HIDING_PLACES = 3000, 40, 4000, 24
_ROUGHEST = 6.0
"""The cost of ground beside a wall or in a bush."""
_MATCHED = 1.1
"""The greatest ratio between the distances of a source in sight and hidden."""


@dataclass(frozen=True)
class Walks:
    by_name: dict[str, Walk]
    passed: Subject | None
    hidden: Subject | None


def ground_of(world: World) -> NavGrid:
    if (area := walkable(world)) is None:
        raise InputError("the listener stands on no ground, so the scene cannot be walked; try another seed")
    return area


def plan_walks(world: World, subjects: Sequence[Subject], visibility: Visibility, area: NavGrid) -> Walks:
    """`subjects` are in their order of importance."""
    start, still = world.listener, [each for each in subjects if each.is_object and not each.source.moves][:6]
    turned = np.minimum(_TIMES_S / (WALK_S - RETURN_STANDS_S), 1)
    turn = _walk(np.tile(start.position, (len(_TIMES_S), 1)), start.yaw + 360 * turned)
    passing, passed = _passing(area, still or subjects[:1], visibility)
    hiding = [found for rank, each in enumerate(still) if (found := _hiding(area, each, visibility, rank))]
    _, feet, hidden = max(hiding, key=lambda found: found[0]) if hiding else (0, _away(area, start.yaw + 90), None)
    heads = _along(feet + _EYES, _eased(BEHIND_STANDS_S, WALK_S - BEHIND_STANDS_S))
    looked_at = hidden or passed
    behind = _walk(heads, angles(looked_at.centre - heads)[0] if looked_at else np.full(len(heads), start.yaw))
    walks = {"turn": turn, "pass": passing, "behind": behind, "return": _returning(area, start)}
    return Walks(walks, passed if passed in still else None, hidden)


def _returning(area: NavGrid, start: Pose) -> Walk:
    """Return the walk that goes out and back along one path, turning once round."""
    heads = _away(area, start.yaw) - area.feet[0] + start.position
    out, back = _eased(RETURN_STANDS_S, WALK_S / 2), _eased(WALK_S / 2, WALK_S - RETURN_STANDS_S)
    yaws = start.yaw + 180 * (_eased(2.8, 4.6) + _eased(5.2, WALK_S - RETURN_STANDS_S))
    return _walk(_along(heads, out - back), yaws)


def _away(area: NavGrid, yaw: float) -> Array:
    """Return a path from the start, roughly in the direction `yaw`, as long as there is time for."""
    costs, previous = area.paths_from(0)
    offsets = area.feet - area.feet[0]
    away_m = np.linalg.norm(offsets, axis=1)
    merit = np.minimum(away_m, _AWAY_M) + unit(offsets) @ direction(yaw) - 0.3 * (costs - away_m) - 0.2 * area.costs
    for goal in np.argsort(-np.where(away_m <= _AWAY_M, merit, -np.inf))[::10]:
        if distances_along(feet := _path_to(area, previous, goal))[-1] <= 1.15 * _AWAY_M:
            return feet
    return area.feet[:1]


def _passing(area: NavGrid, subjects: Sequence[Subject], visibility: Visibility) -> tuple[Walk, Subject | None]:
    """Return the straight walk that best nears a subject in sight and then leaves it behind."""
    steps_m = np.arange(-_APPROACH_M, _BEYOND_M, CELL_M / 2)
    middles = np.linspace(0, len(area.feet) ** 0.5, _LINES, endpoint=False) ** 2  # more of them near the start
    yaws = np.arange(_LINES) * 180 * (3 - 5**0.5)
    feet = area.feet[middles.astype(int), None] + direction(yaws)[:, None] * steps_m[:, None]
    cells = area.cells_at(feet.reshape(-1, 3)).reshape(feet.shape[:2])
    feet[..., 1] = area.feet[cells, 1]
    stops = (cells < 0) | (area.costs[cells] > _ROUGHEST)
    stops[:, 1:] |= np.abs(np.diff(feet[..., 1])) > 0.25
    middle, lines = int(np.searchsorted(steps_m, 0)), np.arange(_LINES)
    first = middle - np.cumprod(~stops[:, middle - 1 :: -1], axis=1).sum(axis=1)
    last = np.maximum(middle + np.cumprod(~stops[:, middle:], axis=1).sum(axis=1) - 1, first)
    heads = feet[lines[:, None], np.linspace(first, last, 24, axis=1).round().astype(int)] + _EYES
    plain = 0.08 * (steps_m[last] - steps_m[first]) - 20 * stops[:, middle]
    best: tuple[float, int, Subject | None] = (-np.inf, int(np.argmax(plain)), None)
    for rank, subject in enumerate(subjects):
        points = subject.points[::8]
        offsets = heads[:, :, None] - points
        distance_m = np.mean(1 / np.maximum(np.square(offsets).sum(axis=3), 0.01), axis=2) ** -0.5
        nearest_m, room_m = distance_m.min(axis=1), np.linalg.norm(offsets, axis=3).min(axis=(1, 2))
        nearing, leaving = (np.log2(distance_m[:, end] / nearest_m) for end in (0, -1))
        merit = plain + np.minimum(nearing, 1.6) + 1.5 * np.minimum(leaving, 0.5) - 3 * np.maximum(1.2 - room_m, 0)
        merit -= 0.15 * rank + 0.01 * nearest_m
        likely = np.argsort(-merit, kind="stable")[:_BEST_LINES]
        merit = merit[likely] + 2 * visibility.to_eyes.clear(subject, heads[likely, :, None], points).mean(axis=(1, 2))
        best = max(best, (float(merit.max()), int(likely[merit.argmax()]), subject), key=lambda each: each[0])
    _, line, passed = best
    return _walk(_along(heads[line], _TIMES_S / WALK_S), np.full(len(_TIMES_S), yaws[line])), passed


def _hiding(area: NavGrid, subject: Subject, visibility: Visibility, rank: int) -> tuple[float, Array, Subject] | None:
    """Return the score and path of a walk from full sight of a subject to a hidden spot at the same distance."""
    cells = np.unique(np.linspace(0, len(area.feet) - 1, _MAX_CELLS).astype(int))
    eyes, points = area.feet[cells] + _EYES, subject.points[::4]
    is_hidden = ~visibility.to_sound.clear(subject, eyes[:, None], points).any(axis=1)
    is_open = visibility.to_eyes.clear(subject, eyes[:, None], points).mean(axis=1) > 0.8
    if not (is_hidden.any() and is_open.any()):
        return None
    distance_m = np.linalg.norm(eyes - subject.centre, axis=1)
    to_open_m, to_shadow_m = (KDTree(eyes[each]).query(eyes)[0] for each in (is_open, is_hidden))
    depth_m = KDTree(eyes[~is_hidden]).query(eyes)[0]
    merit = np.minimum(depth_m, 1) - 0.3 * np.log2(distance_m) - 0.05 * area.costs[cells] - 0.1 * rank
    places = np.flatnonzero(is_hidden & (to_open_m < 0.6 * _HIDING_M))
    if not len(places):
        return None
    places = places[np.argsort(-merit[places], kind="stable")]
    places = places[np.unique((np.linspace(0, 1, _HIDING_PLACES) ** 2 * (len(places) - 1)).astype(int))]
    costs, previous = csgraph.dijkstra(area.links, indices=cells[places], return_predecessors=True, limit=3 * _HIDING_M)
    matched = np.abs(np.log(distance_m / distance_m[places, None])) < np.log(_MATCHED)
    starts = np.minimum(to_shadow_m, 1.5) - 0.2 * np.abs(costs[:, cells] - 4) - 0.05 * area.costs[cells]
    starts = np.where(matched & is_open, starts, -np.inf)
    merits = merit[places] + starts.max(axis=1)
    for place in np.argsort(-merits, kind="stable")[: np.isfinite(merits).sum()]:
        feet = _path_to(area, previous[place], cells[starts[place].argmax()])[::-1]
        if distances_along(feet)[-1] <= _HIDING_M:
            return float(merits[place]), feet, subject
    return None


def _path_to(area: NavGrid, previous: Array, goal: int) -> Array:
    cells = [goal]
    while previous[cells[-1]] >= 0:
        cells.append(previous[cells[-1]])
    return smoothed(area, area.feet[cells[::-1]])


def _eased(start_s: float, end_s: float) -> Array:
    """Return how much, at each of the walk's times, is done of a move that starts and ends gently."""
    share = np.clip((_TIMES_S - start_s) / (end_s - start_s), 0, 1)
    return share - 0.5 * np.sin(2 * np.pi * share) / (2 * np.pi)


def _along(points: Array, shares: Array) -> Array:
    along_m = distances_along(points)
    return np.column_stack([np.interp(shares * along_m[-1], along_m, axis) for axis in points.T])


def _walk(heads: Array, yaws: Array) -> Walk:
    rows = np.column_stack([heads, shortest_turn(yaws)]).round(4) + 0.0
    return Walk(_TIMES_S, [Pose((x, y, z), yaw) for x, y, z, yaw in rows.tolist()])
