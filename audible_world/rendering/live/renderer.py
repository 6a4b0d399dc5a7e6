"""A renderer for a sound card's callback, which must never wait."""

import math
import threading
import time
from collections.abc import Collection
from pathlib import Path

import numpy as np

from audible_world.rendering.dsp.block_sizes import STATE_FRAMES
from audible_world.rendering.dsp.meter import heard_energy, path_energies
from audible_world.rendering.dsp.mixer import warm_up
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.engine import Engine
from audible_world.rendering.foley.sources import DoorSound
from audible_world.rendering.live import warm_start
from audible_world.rendering.live.simulation_process import SimulationProcess
from audible_world.rendering.state import DIFFRACTED, DIRECT, REFLECTED, AcousticState
from audible_world.rendering.timeline import Timeline
from audible_world.world.descriptions import door_moves
from audible_world.world.pose import Pose
from audible_world.world.units import ONE_PASCAL_DB, SAMPLE_RATE, Array
from audible_world.world.world import World

_STATE_S = STATE_FRAMES / SAMPLE_RATE
_KINDS = {DIRECT: "direct", DIFFRACTED: "diffracted", REFLECTED: "reflected"}
_REHEARSAL_S = 64 * _STATE_S
_FEW_SOURCES = 32
_AHEAD_S = 0.6
_REACH_M = 4.0
"""A door that is this near may be opened at any moment."""
_STARTING_S = 10.0
"""A remembered state may sound for this long while the simulation starts, and would miss a door that moves."""
_FAR_M = 2.0
"""A listener who has moved further since the last state has everything simulated anew."""


class LiveRenderer:
    """A `Renderer` whose simulation runs in another process. If a state is late, the last one goes on sounding.

    Call `process` and `reset` from the audio thread, and the rest from one other thread. The air is that of the first
    world.
    """

    def __init__(self, world: World, format: str = "binaural", *, hrtf: str | Path | None = None):
        self._simulation = SimulationProcess()
        swings_soon = any(time_s < _STARTING_S for door in world.doors for time_s, _ in door_moves(door))
        known = None if world.gain_db is None or swings_soon else warm_start.get(world)
        if known is None:
            self._simulation.start()  # otherwise it can wait, and leave the cores to the first sound
        try:
            self._receiver = Receiver(format, hrtf=hrtf)
            self._format = self._receiver.decoding
            self._timeline = Timeline(world)
        except BaseException:
            self._simulation.close()
            raise
        self._world, self._pose, self._muted = world, world.listener, frozenset[str]()
        self._engine: Engine | None = None
        self._state: AcousticState | None = None
        self._jump_to_s: float | None = None
        self._failure: Exception | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._fetch_states, args=(known,), name="acoustic states", daemon=True)
        self._thread.start()

    @property
    def ready(self) -> bool:
        """Whether it has begun to sound. If the simulation has failed, this raises the reason, once."""
        if failure := self._failure:
            self._failure = None
            raise failure
        return self._engine is not None

    def reset(self, pose: Pose, time_s: float = 0.0) -> None:
        """Jump to a pose, and to the acoustic state nearest a time."""
        self._pose, self._jump_to_s = pose, time_s

    def process(self, pose: Pose, frames: int = 256) -> Array:
        """Return float32 (frames, channels) at the playback gain; silence until `ready`."""
        before, self._pose = self._pose, pose
        if (engine := self._engine) is None:
            return np.zeros((frames, self._format.channels), np.float32)
        if self._jump_to_s is not None:
            engine.jump(before, self._jump_to_s)
            self._jump_to_s = None
        return engine.process(pose, frames)[0]

    def update(self, world: World) -> None:
        """Go on in an edited world. Of several edits in quick succession, only the last is traced."""
        self._timeline, self._world = Timeline(world, self._timeline), world
        self._hand_over_signals()

    def set_muted(self, ids: Collection[str]) -> None:
        self._muted = frozenset(ids)
        self._hand_over_signals()

    def levels_db(self) -> dict[str, float]:
        """Return each source's sound pressure level at the listener just now, muted or not; −inf for silence."""
        state, engine, signals = self._state, self._engine, self._timeline.signals
        if state is None or engine is None:
            return {}
        levels, recent = dict.fromkeys(signals, -np.inf), np.empty(STATE_FRAMES // 2, np.float32)
        delays_s = np.nan_to_num(np.linalg.norm(state.late.positions(state.time_s) - state.position, axis=1))
        energies = heard_energy(state, engine.air)[:, 1:6].mean(axis=1)
        for id, energy, delay_s in zip(state.source_ids, energies, delays_s / engine.air.speed_of_sound, strict=True):
            if dry := signals.get(id):
                dry.dry_copies[0].read(round((engine.time_s - delay_s) * SAMPLE_RATE) - len(recent), recent)
                shared = len(dry.dry_copies) if dry.source.kind == "ambient" else 1
                power = float(np.square(recent).mean()) * shared * energy * dry.pascals**2
                levels[id] = ONE_PASCAL_DB + 10 * float(np.log10(power)) if power > 0 else -np.inf
        return levels

    def paths(self) -> list[tuple[str, str, Array, float]]:
        """Return each path's source, kind, (n, 3) corners from the source to the listener, and mean level in dB."""
        state, signals = self._state, self._timeline.signals
        if state is None:
            return []
        frame = round(self._engine.time_s * SAMPLE_RATE) if self._engine else 0
        gains_db = 10 * np.log10(path_energies(state, self._world.air)[:, 1:6].mean(axis=1) + 1e-30)
        return [
            (id, _KINDS[kind], corners, signals[id].source.level_db + float(gain_db))
            for source, kind, corners, gain_db in zip(
                state.paths.source, state.paths.kind, state.corners, gains_db, strict=False
            )
            if (id := state.source_ids[source]) in signals and kind in _KINDS and _is_sounding(signals[id], frame)
        ]

    def close(self) -> None:
        """End the simulation's process."""
        self._closing.set()
        self._simulation.close()
        self._thread.join()
        self._engine = None  # it refers back to this, and the viewer's frozen objects are never searched for cycles

    def _playing(self) -> dict[str, DrySignal]:
        return {id: dry for id, dry in self._timeline.signals.items() if id not in self._muted}

    def _hand_over_signals(self) -> None:
        if engine := self._engine:
            engine.stems, engine.timeline = [self._playing()], self._timeline
            if self._world.gain_db is not None:
                engine.gain = 10 ** (self._world.gain_db / 20)

    def _fetch_states(self, known: AcousticState | None) -> None:
        try:
            if known:
                self._accept(known, None)
            while not self._closing.is_set():
                started_s = time.monotonic()
                self._fetch_state()
                self._closing.wait(started_s + 0.9 * _STATE_S - time.monotonic())
        except (EOFError, OSError):
            self._failure = None if self._closing.is_set() else RuntimeError("the acoustic simulation has stopped")
        except Exception as error:  # for `ready` to raise on the caller's thread
            self._failure = error

    def _fetch_state(self) -> None:
        world, engine, position = self._world, self._engine, np.array(self._pose.position)
        arrived = self._state is None or bool(np.linalg.norm(position - self._state.position) > _FAR_M)
        time_s = engine.time_s + _STATE_S if engine else 0.0
        wants_gain = engine is None and world.gain_db is None
        sounding = self._wanted(position, time_s)
        answer = self._simulation.ask(
            world, position, time_s, arrived=arrived, wants_gain=wants_gain, sounding=sounding
        )
        if engine is None and tuple(position) == world.listener.position:
            warm_start.remember(world, answer.state)  # before the first sound, since it holds the interpreter
        self._accept(answer.state, answer.gain)

    def _wanted(self, position: Array, time_s: float) -> frozenset[str]:
        """Return the sources to simulate. States may be late, so this is all of a few, and of many those due soon."""
        timeline = self._timeline
        wanted = {
            source.id
            for source in timeline.sources
            if (
                math.dist(source.points[0], position) < _REACH_M
                if isinstance(source, DoorSound)
                else len(timeline.signals) <= _FEW_SOURCES
            )
        }
        return timeline.due(round((time_s + _AHEAD_S) * SAMPLE_RATE)) | wanted

    def _accept(self, state: AcousticState, measured_gain: float | None) -> None:
        """Hand a state to the audio thread, after doing here any preparation that would stall it."""
        warm_up(self._format, self._world.air, state)
        self._state = state
        if self._engine is None:
            gain = measured_gain or 10 ** ((self._world.gain_db or 0) / 20)
            engine = Engine(self._receiver, self._world.air, lambda *_: self._state or state, [self._playing()], gain)
            # A jump holds two stretches of every sound at once. Finding memory for them would stall the first block.
            engine.reset(self._pose, -_REHEARSAL_S)
            engine.jump(self._pose, -2 * _STATE_S)
            engine.process(self._pose, 2 * STATE_FRAMES)
            self._timeline.rewind(0)
            self._simulation.start()  # before the first sound, since starting a process holds the interpreter
            self._engine = engine
            self._hand_over_signals()


def _is_sounding(dry: DrySignal, frame: int) -> bool:
    return dry.schedule is None or any(dry.schedule.between(frame - 3 * STATE_FRAMES, frame))
