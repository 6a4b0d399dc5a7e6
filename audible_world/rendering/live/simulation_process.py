"""Runs a live renderer's simulation in a process of its own, so that it never holds up the audio."""

import multiprocessing
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection

import numpy as np

from audible_world.rendering.foley.sources import foley_sources
from audible_world.rendering.source_channels import sounding_shares
from audible_world.rendering.state import AcousticState
from audible_world.support.errors import InputError
from audible_world.support.processes import follow_parent
from audible_world.world.door import Door
from audible_world.world.media import Clip
from audible_world.world.units import Array
from audible_world.world.world import World


@dataclass(frozen=True)
class _SentWorld:
    """A world with only what the simulation reads. It lacks its mesh if that has not changed."""

    world: World
    same_mesh: bool
    doors: tuple[Door, ...]
    shares: Array
    """The `sounding_shares` of its sources, which depend on the audio that it lacks."""


@dataclass(frozen=True)
class _SimulationRequest:
    position: Array
    time_s: float
    arrived: bool
    sounding: frozenset[str] | None
    edited: _SentWorld | None
    wants_gain: bool


@dataclass(frozen=True)
class SimulationResult:
    state: AcousticState
    gain: float | None


class SimulationProcess:
    """Serves one request at a time, for one thread."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, self._child_pipe = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._child_pipe,), name="simulation", daemon=True)
        self._starting = threading.Lock()
        self._world: World | None = None

    def start(self) -> None:
        """Start the process before the first request, since it takes some seconds to load."""
        with self._starting:
            if not self._child_pipe.closed:
                self._process.start()
                self._child_pipe.close()

    def ask(
        self,
        world: World,
        position: Array,
        time_s: float,
        *,
        arrived: bool,
        wants_gain: bool,
        sounding: frozenset[str] | None = None,
    ) -> SimulationResult:
        """Wait for the state of a world at a position; with `wants_gain`, for its playback gain too."""
        self.start()
        old, self._world = self._world, world
        same_mesh = old is not None and (old.acoustic_mesh or old.mesh) is (world.acoustic_mesh or world.mesh)
        sent = None if world is old else _for_simulation(world, with_mesh=not same_mesh, with_audio=wants_gain)
        self._pipe.send(_SimulationRequest(position, time_s, arrived, sounding, sent, wants_gain))
        result = self._pipe.recv()
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        with self._starting:
            self._child_pipe.close()
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()


def _for_simulation(world: World, *, with_mesh: bool, with_audio: bool) -> _SentWorld:
    """Return what the simulation reads of a world. Of its audio, that is the number of channels."""
    every = (*world.sources, *foley_sources(world))
    silent = {channels: Clip.from_samples(np.zeros((1, channels))) for channels in {s.audio.channels for s in every}}
    mesh = world.acoustic_mesh or world.mesh
    objects = mesh.objects if mesh else ()  # small things are seen, but are not in the acoustic mesh
    sources = (s if s.object in objects else replace(s, object=None) for s in every)
    sent = World(
        sources=tuple(s if with_audio else replace(s, audio=silent[s.audio.channels]) for s in sources),
        listener=world.listener,
        mesh=mesh if with_mesh else None,
        materials=world.materials,
        air=world.air,
        gain_db=world.gain_db,
        walk=world.walk,
        seed=world.seed,
    )
    doors = tuple(replace(door, silent=True) for door in world.doors if door.object in objects)
    return _SentWorld(sent, not with_mesh, doors, sounding_shares(every))


def _serve(pipe: Connection) -> None:
    follow_parent(lambda: os._exit(0))
    from audible_world.rendering.acoustics.simulator import (
        Simulator,  # slow to import, and the parent has no use for it
    )
    from audible_world.rendering.loudness import playback_gain

    world = World()
    simulator = Simulator(world, background=(background := ThreadPoolExecutor(1)))
    while True:
        try:
            request = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            if sent := request.edited:
                world = replace(sent.world, mesh=world.mesh if sent.same_mesh else sent.world.mesh, doors=sent.doors)
                simulator = Simulator(world, shares=sent.shares, background=background)
            simulate = simulator.start if request.arrived else simulator.step
            state = simulate(request.position, request.time_s, request.sounding)
            pipe.send(SimulationResult(state, playback_gain(world) if request.wants_gain else None))
            simulator.prepare_ahead(request.position, request.time_s)
        except InputError as error:
            pipe.send(error)
