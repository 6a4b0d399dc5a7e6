"""Computes the acoustic state at the listener's position, about twelve times a second."""

import math
from collections.abc import Collection
from concurrent.futures import Executor

import numpy as np

from audible_world.rendering.acoustics.budgets import Budget, crowd_sizes
from audible_world.rendering.acoustics.doors import Layout, blend, layout_mesh, likely_layouts, weighted_layouts
from audible_world.rendering.acoustics.scene import scene_of
from audible_world.rendering.acoustics.scene_simulator import SceneSimulator
from audible_world.rendering.foley.sources import DoorSound, foley_sources, is_foley
from audible_world.rendering.source_channels import sounding_shares
from audible_world.rendering.state import AcousticState
from audible_world.support.progress import Progress, no_progress
from audible_world.world.units import Array
from audible_world.world.world import World

_KEPT_LAYOUTS = 8
_NEAR_M = 25.0


class Simulator:
    """Simulates one world for a moving listener. Simulating `only` some sources gives exactly their part of the whole.

    Each layout of open and shut doors is a scene of its own, and the state of a door in between is a blend of two.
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
    ):
        """With `alone`, each source has the budget that it would have by itself. With `rough`, it gets few rays.

        `shares` are the sources' `sounding_shares`, for a world that was sent without its audio.
        """
        self._world, self._sources = world, (*world.sources, *foley_sources(world))
        self._index = {source.id: index for index, source in enumerate(self._sources)}
        self._chosen = [index for id, index in self._index.items() if only is None or id in only]
        self._is_own = np.array([not is_foley(source) for source in self._sources], bool)
        shares = sounding_shares(self._sources) if shares is None else shares
        crowds = [1] * len(self._sources) if alone else crowd_sizes(self._sources, shares).tolist()
        self._budgets = [Budget(crowd, rough) for crowd in crowds]
        self._simulators: dict[Layout, SceneSimulator] = {}
        self._prepared: set[Layout] = set()
        self._in_use: Collection[Layout] = ()
        self._step = 0
        progress("acoustics", 0.0)
        for layout in weighted_layouts(world, np.array(world.listener.position), 0.0):
            self._simulators[layout] = self._prepare(layout, progress)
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

    def prepare_ahead(self, position: Array, time_s: float, executor: Executor) -> None:
        """Have the layouts that may soon be needed traced in the background, so that a door is heard as it moves."""
        for layout in likely_layouts(self._world, position, time_s):
            if layout not in self._prepared and layout not in self._simulators:
                self._prepared.add(layout)
                executor.submit(self._rehearse, layout, position, time_s)

    def _rehearse(self, layout: Layout, position: Array, time_s: float) -> None:
        """Prepare a layout, and trace in it the sounds of the doors nearby, which a swing would otherwise wait for."""
        is_near = [isinstance(s, DoorSound) and math.dist(s.points[0], position) < _NEAR_M for s in self._sources]
        with layout_mesh(self._world, layout):
            self._prepare(layout).simulate(position, time_s, np.array(is_near), None)

    def _simulate(self, position: Array, time_s: float | None, sounding: Collection[str] | None) -> AcousticState:
        is_heard = self._is_own
        if sounding is not None:
            is_heard = np.zeros_like(is_heard)
            is_heard[[self._index[id] for id in sounding if id in self._index]] = True
        weights, states = weighted_layouts(self._world, position, time_s or 0.0), []
        for layout in weights:
            self._simulators[layout] = simulator = self._simulators.pop(layout, None) or self._prepare(layout)
            states.append(
                simulator.simulate(position, time_s, is_heard, self._step if layout in self._in_use else None)
            )
        for layout in list(self._simulators)[:-_KEPT_LAYOUTS]:
            del self._simulators[layout]
        self._in_use = weights
        return blend(states, weights)

    def _prepare(self, layout: Layout, progress: Progress = no_progress) -> SceneSimulator:
        with layout_mesh(self._world, layout) as mesh:
            scene = scene_of(self._world, mesh) if self._chosen else None
            return SceneSimulator(self._world, scene, self._sources, self._budgets, self._chosen, progress)
