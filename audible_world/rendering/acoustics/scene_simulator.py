"""Computes the acoustic state at the listener's position, in geometry that stands still."""

import functools
import itertools
from collections.abc import Collection, Sequence
from concurrent.futures import Executor
from dataclasses import replace

import numpy as np

from audible_world.rendering.acoustics.ambient import (
    SHELTERED_SHARE,
    add_diffuse,
    inside_by_ray,
    open_shares,
    outside_by_ray,
    probe_openness,
)
from audible_world.rendering.acoustics.budgets import Budget
from audible_world.rendering.acoustics.direct import direct_paths
from audible_world.rendering.acoustics.extended_source import Extent
from audible_world.rendering.acoustics.feet import Feet
from audible_world.rendering.acoustics.reflections.selection import indirect_sound
from audible_world.rendering.acoustics.reverb.echogram import (
    LISTENER_RAYS,
    VisiblePatches,
    find_visible_patches,
    new_echogram,
)
from audible_world.rendering.acoustics.reverb.late_field import late_field
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.rendering.acoustics.source_position import SourcePosition, place
from audible_world.rendering.acoustics.traced_sources import TracedSources
from audible_world.rendering.foley.sources import Footsteps
from audible_world.rendering.source_channels import ambient_directions
from audible_world.rendering.state import DISTANT, SEGMENT_COUNT, AcousticState, LateField, Paths
from audible_world.support.progress import Progress, no_progress
from audible_world.world.source import Source
from audible_world.world.units import BAND_COUNT, Array
from audible_world.world.world import World


class _LatestPaths:
    """The latest paths of each source, kept in the batches in which they were found."""

    def __init__(self, sources: int):
        self._batch_of = np.full(sources, -1)
        self._batches: dict[int, tuple[Paths, list[Array]]] = {}
        self._numbers = itertools.count()

    def replace(self, indices: Sequence[int], paths: Paths, corners: list[Array]) -> None:
        self._batch_of[indices] = number = next(self._numbers)
        used = set(self._batch_of.tolist())
        self._batches = {old: batch for old, batch in self._batches.items() if old in used} | {number: (paths, corners)}

    def of(self, is_wanted: Array) -> list[tuple[Paths, list[Array]]]:
        """Return the paths and the corners of the sources in a mask."""
        found = []
        for number in sorted(set(self._batch_of[is_wanted].tolist()) - {-1}):
            paths, corners = self._batches[number]
            if not (kept := is_wanted[paths.source] & (self._batch_of[paths.source] == number)).all():
                paths, corners = paths.where(kept), list(itertools.compress(corners, kept))
            found.append((paths, corners))
        return found


class SceneSimulator:
    """Simulates some of a world's sources in one scene, for a moving listener.

    A source is affected by the others only through the size of its crowd, which sets its budget. So simulating some
    sources gives exactly their part of the whole.
    """

    def __init__(
        self,
        world: World,
        scene: AcousticScene | None,
        sources: Sequence[Source],
        budgets: Sequence[Budget],
        chosen: Collection[int],
        background: Executor | None = None,
    ):
        """`sources` take the place of the world's, and only those whose indices are `chosen` are heard."""
        self._world, self._scene, self._sources, self._budgets, count = world, scene, sources, budgets, len(sources)
        self._speed_of_sound = world.air.speed_of_sound
        self._crowds = np.array([budget.crowd for budget in budgets], np.int64)
        self._ambient = {index: sources[index] for index in chosen if sources[index].kind == "ambient"}
        self._placed = {index: sources[index] for index in chosen if sources[index].kind != "ambient"}
        self._extents = {index: Extent(source) for index, source in self._placed.items() if source.kind != "point"}
        self._is_chosen = np.isin(np.arange(count), list(chosen))
        self._moves = np.array([source.moves for source in sources], bool)
        # A source is updated in the steps whose number leaves its phase as the remainder by its period.
        turns = np.array([(b.direct_turns, b.reflection_turns, b.steps_per_turn) for b in self._budgets]).reshape(-1, 3)
        self._periods = np.array([turns[:, 0], turns[:, 1] * turns[:, 2]], int)
        self._phases = np.array([np.arange(count) % turns[:, 0], np.arange(count) % turns[:, 1] * turns[:, 2]], int)
        self._traced = TracedSources(world, scene, sources, budgets, background) if scene else None
        self._feet = Feet(world, scene)
        self._positions: dict[int, SourcePosition] = {}
        self._shifting = [
            i for i, s in self._placed.items() if s.moves or i in self._extents or isinstance(s, Footsteps)
        ]
        """The sources that are not always heard from the same position."""
        self._energy = np.zeros((count, SEGMENT_COUNT, BAND_COUNT), np.float32)
        self._intensity = np.zeros((count, SEGMENT_COUNT, 3), np.float32)
        self._direct, self._reflected = _LatestPaths(count), _LatestPaths(count)
        self._is_stale = np.ones((2, count), bool)
        """Whether each source's direct sound, and its reflected sound, were last found for another position."""
        self._was_heard = np.zeros(count, bool)
        self._ambient_paths: dict[int, Paths] = {}
        self._origins = np.full((count, 6), np.nan)
        self._view: VisiblePatches | None = None
        self._state: AcousticState | None = None

    @property
    def is_large(self) -> bool:
        return bool(self._scene and self._scene.is_large)

    def trace(self, is_wanted: Array, progress: Progress = no_progress) -> None:
        """Trace the sources in a mask now. Any other is traced when it is first heard."""
        if self._traced:
            self._traced.trace([index for index in self._placed if is_wanted[index]], progress)

    def simulate(self, listener: Array, time_s: float | None, is_heard: Array, step: int | None) -> AcousticState:
        """Return the state of the sources in a mask. Those of a large crowd are updated in turns, by the `step`.

        With no `step` all are updated, as after a jump. With no `time_s`, moving sources are held at their first point.
        """
        listener, state = np.array(listener, float), self._state
        if has_moved := state is None or not np.array_equal(listener, state.position):
            self._is_stale[:], self._view = True, None
        self._is_stale[:, self._moves] = True
        for index in self._traced.refined() if self._traced else ():
            self._is_stale[:, index] = True
            self._positions.pop(index, None)
        is_due = self._is_stale & is_heard & self._is_chosen
        if step is not None:
            is_due &= (step % self._periods == self._phases) | ~self._was_heard
        if state and not has_moved and not is_due.any() and np.array_equal(is_heard, self._was_heard):
            return state
        direct, reflected = (np.flatnonzero(due).tolist() for due in is_due)
        echograms = self._update(listener, time_s, direct, reflected)
        self._is_stale &= ~is_due
        self._was_heard, self._state = is_heard, self._assemble(listener, time_s or 0.0, is_heard, reflected, echograms)
        return self._state

    def _update(self, listener: Array, time_s: float | None, direct: list[int], reflected: list[int]) -> Array:
        """Find the paths of some sources again. Return the echograms of those whose `reflected` sound is due."""
        scene, speed_of_sound = self._scene, self._speed_of_sound
        echograms = np.zeros((len(reflected), *new_echogram().shape), np.float32)
        for index in self._shifting:
            self._positions.pop(index, None)

        def placed(index: int) -> SourcePosition:
            if found := self._positions.get(index):
                return found
            source, budget = self._placed[index], self._budgets[index]
            if isinstance(source, Footsteps):
                found = self._feet.place(index, source, budget, listener)
            else:
                known = (budget, self._traced.of(index) if self._traced else None, self._extents.get(index))
                found = place(index, source, *known, listener, time_s, speed_of_sound)
            self._origins[index, :3] = found.position - found.velocity * found.emitted_s
            self._origins[index, 3:], self._positions[index] = found.velocity, found
            return found

        if indices := [index for index in direct if index in self._placed]:
            self._direct.replace(indices, *direct_paths(scene, list(map(placed, indices)), listener, self._world.air))
        if scene and reflected and self._view is None:
            self._view = find_visible_patches(scene.surfaces, scene.patches, listener)
        if scene and self._view and (indices := [index for index in reflected if index in self._placed]):
            pairs = [(each, each.source_cache) for each in map(placed, indices) if each.source_cache]
            found = indirect_sound(scene, self._view, pairs, listener, speed_of_sound)
            self._reflected.replace(indices, found.paths, list(found.corners))
            echograms[[index in self._placed for index in reflected]] = found.echograms
        if ambient := {index: own for index, own in zip(reflected, echograms, strict=True) if index in self._ambient}:
            self._update_ambient(ambient, self._view)
        return echograms

    def _assemble(
        self, listener: Array, time_s: float, is_heard: Array, updated: list[int], echograms: Array
    ) -> AcousticState:
        """Only the `updated` sources, whose `echograms` these are, get a new late field."""
        heard, groups = np.flatnonzero(is_heard), [*self._direct.of(is_heard), *self._reflected.of(is_heard)]
        ambient = [paths for index, paths in sorted(self._ambient_paths.items()) if is_heard[index]]
        paths = Paths.join([*(paths for paths, _ in groups), *ambient])
        if updated:
            fresh = late_field(echograms, updated, self._origins, paths, listener, time_s, self._world.air)
            self._energy[updated], self._intensity[updated] = fresh
        if len(heard) < len(is_heard):
            paths = replace(paths, source=(np.cumsum(is_heard) - 1)[paths.source])
        if self._state and not updated and np.array_equal(is_heard, self._was_heard):
            late = replace(self._state.late, origin=self._origins[heard])  # by which the tail knows that it is the same
        else:
            late = LateField(self._energy[heard], self._intensity[heard], self._origins[heard])
        corners = [each for _, corners in groups for each in corners]
        ids = tuple(self._sources[index].id for index in heard.tolist())
        return AcousticState(listener, time_s, ids, paths, late, corners, self._crowds[heard], self._feet.underfoot)

    def _update_ambient(self, echograms: dict[int, Array], view: VisiblePatches | None) -> None:
        """Find the paths of ambient sources that have directions, and the echograms of their diffuse sound."""
        by_ray_of = functools.cache(functools.partial(self._ambient_by_ray, view))
        for index, echogram in echograms.items():
            source = self._ambient[index]
            by_ray = by_ray_of(source.indoor, source.falling)
            directions = ambient_directions(source, self._world.listener.position)
            if not len(directions):
                add_diffuse(by_ray, echogram, muffled=not source.indoor, falling=source.falling)
                continue
            shares = np.minimum(2 * by_ray[: len(directions)], 1)
            if view and not source.indoor:
                shares = open_shares(view, directions)
                if (sheltered := (1 if source.falling else SHELTERED_SHARE) * (1 - shares[:, 3].mean())) > 1e-6:
                    add_diffuse(by_ray, echogram, muffled=True, falling=source.falling, share=sheltered)
            copies = np.arange(len(shares))
            self._ambient_paths[index] = Paths.of(DISTANT, index, np.sqrt(shares), dry_copy=copies, aside=directions)

    def _ambient_by_ray(self, view: VisiblePatches | None, indoor: bool, falling: bool) -> Array:
        if view is None or (scene := self._scene) is None:
            return np.ones((len(LISTENER_RAYS), BAND_COUNT))
        if indoor:
            return inside_by_ray(view)
        if falling not in scene.openness:
            scene.openness[falling] = probe_openness(scene.surfaces, scene.patches, falling)
        return outside_by_ray(scene.surfaces, scene.openness[falling], view, falling)
