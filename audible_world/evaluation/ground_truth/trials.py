"""Chooses from a scene's geometry where its acoustics are tested, and has the reference solvers say what is right."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np
from scipy.spatial import KDTree

from audible_world.evaluation.ground_truth.rays import STEP_S, traced_echograms
from audible_world.evaluation.ground_truth.solids import Solids
from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.ground_truth.waves import early_waves
from audible_world.evaluation.metrics.responses import PULSE_HALF_S, decay_s, first_direction, level_db, pulse
from audible_world.navigation.navgrid import NavGrid
from audible_world.navigation.walkable import floor_of
from audible_world.world.coordinates import unit
from audible_world.world.units import EYE_HEIGHT_M, Array
from audible_world.world.world import World

DEEPEST_DROP_DB = 30.0
"""Deeper in the shadow, what passes through the wall would count, and the wave solver's walls pass nothing."""
_UP = np.array([0.0, 1.0, 0.0])
_EYES = EYE_HEIGHT_M * _UP
_CANDIDATES = 6
_RANGE_M = (1.5, 12.0)
_BESIDE_M = 0.6
"""About half of the pulse's wavelength."""
_SHIN_M = 0.25
_DEEPEST_M = 3.0
"""From further into the shadow, the way round is too long for the early sound."""
_SPOTS, _SPOTS_WITHIN_M, _SPOTS_APART_M = 5, 4.0, 0.8
_AMPLE_CELLS = 100
_OFF_SURFACE_M = 0.05
_BURIED_DB = -10.0
"""A source this far under its free-field level where it is in sight has been shut into a wall by the solver's cells."""
_RAYS, _RADIUS_M, _FLOOR_DB = 4000, 0.8, -45.0
_MIN_RAYS_MET, _SHORTEST_DECAY_S = 500, 0.15


@dataclass(frozen=True)
class HiddenSpot:
    source: str
    heads: list[list[float]]
    """The walk to the spot, from one where the source is in sight and about as far away."""
    drop_db: float
    """How far the early sound falls from the first head to the last."""
    direction: list[float]
    """Of the first arrival at the last head."""


@dataclass(frozen=True)
class RoomDecay:
    source: str
    head: list[float]
    decay_s: float


@dataclass(frozen=True)
class Trials:
    spots: list[HiddenSpot]
    rooms: list[RoomDecay]

    def encode(self) -> bytes:
        return json.dumps(asdict(self)).encode() + b"\n"

    @classmethod
    def decode(cls, data: bytes) -> Self:
        read = json.loads(data)
        return cls([HiddenSpot(**each) for each in read["spots"]], [RoomDecay(**each) for each in read["rooms"]])


def plan_trials(world: World, subjects: Sequence[Subject], visibility: Visibility, area: NavGrid) -> Trials:
    """`subjects` are in their order of importance. A scene with nothing to hide behind has no spots."""
    still = [each for each in subjects if each.is_object and not each.source.moves][:_CANDIDATES]
    solids = {each: Solids.of(world, each.source.object) for each in still}
    shadows = {each: _shadow(each, solids[each], visibility, area) for each in still}
    hidden = max(still, key=lambda each: min(len(shadows[each][0]), _AMPLE_CELLS), default=None)
    spots = _hidden_spots(world, hidden, solids[hidden], area, *shadows[hidden]) if hidden else []
    start = np.array(world.listener.position)
    shown = max(still, key=lambda each: visibility.to_eyes.clear(each, start, each.points).mean() > 0.5, default=None)
    heads = [(shown, start), *((hidden, np.array(spot.heads[-1])) for spot in spots[-1:])]
    rooms = [_room_decay(world, subject, solids[subject], head) for subject, head in heads if subject]
    return Trials(spots, [room for room in rooms if room])


def _shadow(subject: Subject, solids: Solids, visibility: Visibility, area: NavGrid) -> tuple[Array, Array]:
    """Return the cells that a wall hides from a source, and those in full sight of it.

    A wall also blocks the lines beside, above and below the straight one, and one along the ground, as a post, a rail
    or a cart does not. In full sight the lines beside it are clear, as they are not through a slit.
    """
    source = np.array(subject.source.points[0])
    away_m = np.linalg.norm(area.feet + _EYES - source, axis=1)
    cells = np.flatnonzero((away_m >= _RANGE_M[0]) & (away_m <= _RANGE_M[1]))
    if not len(cells):
        return cells, cells
    eyes = area.feet[cells] + _EYES
    lines, aside = source - eyes, _BESIDE_M * unit(np.cross(source - eyes, _UP))
    starts = np.array([eyes, eyes + aside, eyes - aside, eyes + _BESIDE_M * _UP, eyes - _BESIDE_M * _UP])
    blocked = solids.caster.blocked(starts, lines, reach=0.9)
    is_hidden, is_open = blocked.all(axis=0), ~blocked[:3].any(axis=0)
    is_hidden &= solids.caster.blocked(area.feet[cells] + _SHIN_M * _UP, lines * (1, 0, 1), reach=0.9)
    if not (is_hidden.any() and is_open.any()):
        return cells[:0], cells[:0]
    is_hidden &= KDTree(eyes[~blocked[0]]).query(eyes)[0] <= _DEEPEST_M
    seen = visibility.to_eyes.clear(subject, eyes[:, None], subject.points[::16]).mean(axis=1)
    is_open &= seen > 0.7
    return cells[is_hidden & (seen == 0) & is_open.any()], cells[is_open]


def _hidden_spots(
    world: World, subject: Subject, solids: Solids, area: NavGrid, hidden: Array, in_sight: Array
) -> list[HiddenSpot]:
    if not len(hidden):
        return []
    eyes, source = area.feet + _EYES, np.array(subject.source.points[0])
    away_m, chosen = np.linalg.norm(eyes - source, axis=1), _spread(eyes, hidden)
    mismatch = np.abs(np.log(away_m[in_sight] / away_m[chosen].mean()))
    start = in_sight[np.argmin(mismatch + 0.02 * area.paths_from(chosen[0])[0][in_sight] + 0.02 * area.costs[in_sight])]
    source += _OFF_SURFACE_M * unit(eyes[start] - source)
    (seen, *waves), rate_hz = early_waves(solids, source, eyes[[start, *chosen]], world.air.speed_of_sound)
    free = np.tile(pulse(np.arange(-PULSE_HALF_S, PULSE_HALF_S, 1 / rate_hz)) / away_m[start], (2, 1))
    if level_db(seen, rate_hz) - level_db(free, rate_hz) < _BURIED_DB:
        return []
    previous, spots = area.paths_from(start)[1], []
    for cell, wave in zip(chosen, waves, strict=True):
        drop_db = level_db(seen, rate_hz) - level_db(wave, rate_hz)
        direction = first_direction(wave, rate_hz, PULSE_HALF_S)
        if drop_db < DEEPEST_DROP_DB and direction.any():
            path = [cell]
            while previous[path[-1]] >= 0:
                path.append(previous[path[-1]])
            heads = eyes[path[::-1]].round(3).tolist()
            spots.append(HiddenSpot(subject.source.id, heads, round(drop_db, 2), direction.round(4).tolist()))
    return spots


def _spread(eyes: Array, cells: Array) -> list[int]:
    """Return the cell nearest the middle of these, and others round it, each the furthest from those before."""
    chosen = [cells[np.linalg.norm(eyes[cells] - np.median(eyes[cells], axis=0), axis=1).argmin()]]
    cells = cells[np.linalg.norm(eyes[cells] - eyes[chosen[0]], axis=1) <= _SPOTS_WITHIN_M]
    while len(chosen) < _SPOTS and (gaps_m := KDTree(eyes[chosen]).query(eyes[cells])[0]).max() >= _SPOTS_APART_M:
        chosen.append(cells[gaps_m.argmax()])
    return chosen


def _room_decay(world: World, subject: Subject, solids: Solids, head: Array) -> RoomDecay | None:
    """Return the decay at a head under a roof, if enough rays get there to tell it."""
    if (floor := floor_of(world)) is None or not floor.is_roofed(head):
        return None
    source = np.array(subject.source.points[0])
    source += _OFF_SURFACE_M * unit(head - source)
    (echogram,), (met,) = traced_echograms(solids, world.air, source, head[None], _RAYS, _RADIUS_M, _FLOOR_DB)
    found_s = decay_s(echogram, STEP_S)
    is_told = met >= _MIN_RAYS_MET and found_s >= _SHORTEST_DECAY_S
    return RoomDecay(subject.source.id, head.tolist(), round(found_s, 3)) if is_told else None
