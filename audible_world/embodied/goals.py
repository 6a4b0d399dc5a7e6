"""The goals of a world, the walking distance to each, and the places from which an episode can start."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from audible_world.navigation.walkable import floor_of
from audible_world.navigation.walkable_area import walkable_area, with_open_doors
from audible_world.spatial.raycast import caster_of
from audible_world.support.errors import InputError
from audible_world.world.coordinates import unit, vector
from audible_world.world.media import Clip
from audible_world.world.pose import Pose, check_pose
from audible_world.world.source import Source
from audible_world.world.timing import TIME_KEYS
from audible_world.world.units import EYE_HEIGHT_M, SAMPLE_RATE, Array, Vector
from audible_world.world.world import World

_EYES = np.array([0.0, EYE_HEIGHT_M, 0.0])
_REACH_M = 3.0
"""A goal can be reached if it is seen from ground within this distance, both across and in height from the eyes."""
_MOUNT_M = 0.15
"""What lies this near a source, such as the wall that it hangs on, does not hide it."""
_CELL_REACH_M = 0.15
"""No point of open ground is further than this from the middle of a cell."""
_APPROACH_M = 1.0
"""The last stretch to a goal is measured straight, from cells up to this much further away than the nearest."""
_OFF_AREA_M = 0.5
_BEACON_DB = 70.0
_BEACON_HEIGHT_M = 1.5


@dataclass(frozen=True, eq=False)
class Goal:
    source: Source
    walks_m: Array
    """From each cell of the walkable area."""


class Arena:
    """A world, prepared for episodes."""

    def __init__(self, world: World, *, distractors: bool):
        self._distractors = distractors
        # A travelling source that is not heard leaves its object standing.
        sources = tuple(each for each in world.sources if distractors or not each.moves)
        self._world = replace(with_open_doors(world), sources=sources, footsteps=world.footsteps and distractors)
        self._area = walkable_area(self._world)

    def world_with(self, goal: Goal) -> World:
        """Return the world of an episode, whose first source is the goal."""
        others = [each for each in self._world.sources if self._distractors and each.id != goal.source.id]
        return replace(self._world, sources=(goal.source, *others))

    def source_goal(self, id: str | None, rng: np.random.Generator) -> Goal:
        """Return the goal at a source of the world; with no `id`, at any that can be reached."""
        if id is not None:
            if (source := self._world.source(id)).kind != "point" or source.moves:
                raise InputError(f"goal: {id!r} is not a point source that stands still; choose another")
            return self._goal_at(source)
        if not (sources := self._reachable):
            raise InputError(
                "no goal can be reached: no point source that stands still is in sight of the ground that the listener "
                f"can walk to, within {_REACH_M:g} m; add one, or pass goals='anywhere'"
            )
        return self._goal_at(sources[rng.integers(len(sources))])

    def beacon_goal(self, position: Vector | None, audio: Clip, rng: np.random.Generator) -> Goal:
        """Return a goal that is heard and not seen; with no `position`, over a random cell."""
        point = self._area.feet[rng.integers(len(self._area.feet))] + (0, _BEACON_HEIGHT_M, 0)
        points = (vector("goal", point if position is None else position),)
        return self._goal_at(Source(id="(goal)", points=points, audio=audio, level_db=_BEACON_DB))

    def start(self, goal: Goal, range_m: tuple[float, float], rng: np.random.Generator) -> Pose:
        """Return a random pose whose walk to the goal is within a range."""
        cells = np.flatnonzero((goal.walks_m >= range_m[0]) & (goal.walks_m <= range_m[1]))
        if not len(cells):
            raise InputError(
                f"no start is from {range_m[0]:g} to {range_m[1]:g} m from the goal {goal.source.id!r}, since the "
                f"longest walk to it is {goal.walks_m[np.isfinite(goal.walks_m)].max():.1f} m; change distance_m"
            )
        return Pose(tuple(self._area.feet[rng.choice(cells)] + _EYES), rng.uniform(-180, 180))

    def check_start(self, pose: Pose) -> None:
        check_pose("start", pose)
        feet, floor = self._feet(pose), floor_of(self._world)
        away_m, cell = self._area.tree.query(feet)
        if away_m > _OFF_AREA_M or (floor and floor.blocked(feet[None] + _EYES / 2, self._area.feet[cell] + _EYES / 2)):
            raise InputError(
                f"start: the goal cannot be reached from {_rounded(pose.position)}, which is not over the ground that "
                "the world's listener can walk to; choose another"
            )

    def geodesic_m(self, pose: Pose, goal: Goal) -> float:
        return self._area.walk_from(self._feet(pose), goal.walks_m)

    def _feet(self, pose: Pose) -> Array:
        floor, feet = floor_of(self._world), np.array(pose.position)
        assert floor
        feet[1] = max(floor.ground(feet[None])[0][0], feet[1] - 2 * EYE_HEIGHT_M)
        return feet

    @cached_property
    def _reachable(self) -> list[Source]:
        still = [source for source in self._world.sources if source.kind == "point" and not source.moves]
        return [source for source in still if len(self._viewpoints(source))]

    def _goal_at(self, source: Source) -> Goal:
        if not len(cells := self._viewpoints(source)):
            raise InputError(
                f"the goal {source.id!r} at {_rounded(source.points[0])} cannot be reached: it is not in sight of the "
                f"ground that the listener can walk to, within {_REACH_M:g} m; choose another"
            )
        across_m = np.linalg.norm((self._area.feet[cells] - source.points[0])[:, ::2], axis=1)
        is_near = across_m <= across_m.min() + _APPROACH_M
        # A goal on a table or in a fountain is reached where one can come no nearer.
        last_m = across_m[is_near] - max(across_m.min() - _CELL_REACH_M, 0)
        untimed: dict[str, Any] = {key: Source.__dataclass_fields__[key].default for key in TIME_KEYS}
        steady = replace(source, audio=source.takes[0], loop=True, **untimed)
        return Goal(steady, self._area.walks_m(cells[is_near], last_m))

    def _viewpoints(self, source: Source) -> Array:
        """Return the cells from which a source, or its own object, is near and in sight."""
        floor, mesh = floor_of(self._world), self._world.mesh or self._world.acoustic_mesh
        assert floor and mesh
        eyes = self._area.feet + _EYES
        spans = source.points[0] - eyes
        cells = np.flatnonzero(np.maximum(np.linalg.norm(spans[:, ::2], axis=1), np.abs(spans[:, 1])) <= _REACH_M)
        if not len(cells):
            return cells
        eyes, headings, reach_m = eyes[cells], unit(spans[cells]), np.linalg.norm(spans[cells], axis=1) - _MOUNT_M
        if source.object and (own := caster_of(mesh, mesh.faces_of(source.object))):
            reach_m = np.minimum(reach_m, own.cast(eyes, headings).distance - 0.01)
        return cells[(reach_m <= 0) | ~floor.blocked(eyes, eyes + headings * reach_m[:, None])]


def pink_noise() -> Clip:
    """Return a seamless loop of 4 s, from 100 Hz to 12 kHz."""
    hertz = np.fft.rfftfreq(4 * SAMPLE_RATE, 1 / SAMPLE_RATE)
    phases = np.exp(2j * np.pi * np.random.default_rng(0).random(len(hertz)))
    return Clip.from_samples(np.fft.irfft(phases * (hertz >= 100) * (hertz <= 12_000) / np.sqrt(hertz + 1)))


def _rounded(point: Vector) -> str:
    return f"({', '.join(f'{round(value, 2) + 0.0:g}' for value in point)})"
