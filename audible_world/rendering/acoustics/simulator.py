"""Computes the acoustic state at the listener's position, about twelve times a second."""

import math
from collections.abc import Collection, Sequence
from concurrent.futures import Executor

import numpy as np

from audible_world.rendering.acoustics.budgets import Budget, crowd_sizes
from audible_world.rendering.acoustics.doors import (
    Layout,
    blend,
    gap_share,
    heard_doors,
    layout_mesh,
    likely_shares,
    weighted_layouts,
)
from audible_world.rendering.acoustics.scene import scene_of
from audible_world.rendering.acoustics.scene_simulator import SceneSimulator
from audible_world.rendering.acoustics.side_rooms import holds, side_room
from audible_world.rendering.foley.sources import DoorSound, Footsteps, foley_sources, is_foley
from audible_world.rendering.source_channels import sounding_shares
from audible_world.rendering.state import AcousticState
from audible_world.support.progress import Progress, no_progress
from audible_world.world.units import Array
from audible_world.world.world import World

_KEPT_LAYOUTS = 8
_NEAR_M = 25.0
_MAX_HELD_DOORS = 3
"""More doors than this, all open or all shut, would change the sound of a corridor."""


class Simulator:
    """Simulates one world for a moving listener. Simulating `only` some sources gives exactly their part of the whole.

    Each layout of open and shut doors is a scene of its own, and the state of a door in between is a blend of two.
    In a large building, the door of a side room moves only for the sources in that room, unless the listener is there.
    """

    def __init__(
        self,
        world: World,
        only: Collection[str] | None = None,
        progress: Progress = no_progress,
        *,
        alone: bool = False,
        rough: bool = False,
        shares: Array | None = None,
        background: Executor | None = None,
    ):
        """With `alone`, each source has the budget that it would have by itself. With `rough`, it gets few rays.

        `shares` are the sources' `sounding_shares`, for a world that was sent without its audio. A `background` is for
        live sound, where a state must not wait for slow tracing.
        """
        self._world, self._sources = world, (*world.sources, *foley_sources(world))
        self._index = {source.id: index for index, source in enumerate(self._sources)}
        self._chosen = [index for id, index in self._index.items() if only is None or id in only]
        self._is_own = np.array([not is_foley(source) for source in self._sources], bool)
        shares = sounding_shares(self._sources) if shares is None else shares
        crowds = [1] * len(self._sources) if alone else crowd_sizes(self._sources, shares).tolist()
        self._budgets = [Budget(crowd, rough) for crowd in crowds]
        self._background, self._doors = background, heard_doors(world)
        self._first_shares = [gap_share(door, 0.0) for door in self._doors]
        self._side_rooms: dict[int, tuple[Array, Array] | None] = {}
        self._rehearsed: dict[Layout, Array] = {}
        self._in_use: Collection[Layout] = ()
        self._step = 0
        progress("acoustics", 0.0)
        layouts = weighted_layouts(self._doors, self._first_shares, np.array(world.listener.position))
        self._simulators = {layout: self._prepare(layout) for layout in layouts}
        self._is_large = any(simulator.is_large for simulator in self._simulators.values())
        for simulator in () if background and self._is_large else self._simulators.values():
            simulator.trace(self._is_own, progress)
        progress("acoustics", 1.0)

    def start(self, position: Array, time_s: float | None, sounding: Collection[str] | None = None) -> AcousticState:
        """Return a complete state, as after a jump. With no `time_s`, what moves is held as it is at time 0.

        The state holds the sources that are `sounding`; by default the world's own, without footsteps and doors.
        """
        self._step, self._in_use = 0, ()
        return self._simulate(position, time_s, sounding)

    def step(self, position: Array, time_s: float, sounding: Collection[str] | None = None) -> AcousticState:
        """Return the next state. The sources of a large crowd are updated in turns."""
        self._step += 1
        return self._simulate(position, time_s, sounding)

    def prepare_ahead(self, position: Array, time_s: float) -> None:
        """Have the layouts that may soon be needed traced in the background, so that a door is heard as it moves."""
        assert self._background
        for shares in likely_shares(self._doors, position, time_s):
            for layout, weights in self._weights(shares, position).items():
                done = self._rehearsed.pop(layout, np.zeros_like(self._is_own))
                self._rehearsed[layout] = done | (weights > 0)
                if layout not in self._in_use and (is_new := (weights > 0) & ~done).any():
                    self._background.submit(self._rehearse, layout, is_new, position)
        for layout in list(self._rehearsed)[:-_KEPT_LAYOUTS]:
            del self._rehearsed[layout]

    def _rehearse(self, layout: Layout, is_wanted: Array, position: Array) -> None:
        """Trace some sources in a layout; of the doors' own sounds, those nearby."""
        is_near = [isinstance(s, DoorSound) and math.dist(s.points[0], position) < _NEAR_M for s in self._sources]
        simulator = self._prepare(layout)
        simulator.trace(is_wanted & is_near)
        simulator.trace(is_wanted & self._is_own)

    def _simulate(self, position: Array, time_s: float | None, sounding: Collection[str] | None) -> AcousticState:
        is_heard = self._is_own
        if sounding is not None:
            is_heard = np.zeros_like(is_heard)
            is_heard[[self._index[id] for id in sounding if id in self._index]] = True
        every = self._weights([gap_share(door, time_s or 0.0) for door in self._doors], position)
        weights, states = {}, list[AcousticState]()
        for layout, each in every.items():
            if (is_here := is_heard & (each > 0)).any() or not states:
                self._simulators[layout] = simulator = self._simulators.pop(layout, None) or self._prepare(layout)
                step = self._step if layout in self._in_use else None
                weights[layout] = each[is_heard]
                states.append(simulator.simulate(position, time_s, is_here, step))
        for layout in list(self._simulators)[:-_KEPT_LAYOUTS]:
            del self._simulators[layout]
        self._in_use = weights
        return blend(states, weights)

    def _weights(self, shares: Sequence[float], position: Array) -> dict[Layout, Array]:
        """Return each layout's weight for each source, given the doors' gaps. The footsteps' layouts come first."""
        moved = [at for at, share in enumerate(shares) if self._is_large and share != self._first_shares[at]]
        held = {at: room[1] for at in moved if (room := self._side_room(at)) and not holds(room[0], position)}
        held = held if len(held) <= _MAX_HELD_DOORS else {}
        groups = {tuple(held): np.ones(len(self._sources))}
        for at, is_inside in held.items():
            groups = {key: mask * ~is_inside for key, mask in groups.items()} | {
                tuple(other for other in key if other != at): mask * is_inside for key, mask in groups.items()
            }
        weights: dict[Layout, Array] = {}
        for key, mask in groups.items():
            own = [self._first_shares[at] if at in key else share for at, share in enumerate(shares)]
            for layout, weight in weighted_layouts(self._doors, own, position).items():
                weights[layout] = weights.get(layout, 0.0) + weight * mask
        return weights

    def _side_room(self, at: int) -> tuple[Array, Array] | None:
        """Return a door's `side_room` and which sources are in it, or None."""
        if at not in self._side_rooms and (mesh := self._world.acoustic_mesh or self._world.mesh):
            self._side_rooms[at] = None
            if (room := side_room(mesh, self._doors[at], self._doors)) is not None:
                is_inside = [not isinstance(each, Footsteps) and holds(room, each.points) for each in self._sources]
                self._side_rooms[at] = room, np.array(is_inside, bool)
        return self._side_rooms.get(at)

    def _prepare(self, layout: Layout) -> SceneSimulator:
        with layout_mesh(self._world, layout) as mesh:
            scene = scene_of(self._world, mesh) if self._chosen else None
        return SceneSimulator(self._world, scene, self._sources, self._budgets, self._chosen, self._background)
