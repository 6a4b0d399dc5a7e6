"""Follows the listener through a world's time: it fires triggers, paces footsteps, and knows which sources sound."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, LEAD_FRAMES
from audible_world.rendering.dsp.delay import MARGIN
from audible_world.rendering.dsp.plays import NEVER, frames_of
from audible_world.rendering.dsp.source_signals import DrySignal, dry_signal, dry_signals
from audible_world.rendering.foley.performance import LEAD, Gait, play_door_change, schedule_door
from audible_world.rendering.foley.sources import DoorSound, Footsteps, foley_sources, is_foley
from audible_world.rendering.foley.synthesis import door_sounds, step_sounds
from audible_world.rendering.state import PARTITION_FRAMES, SEGMENT_EDGES, AcousticState
from audible_world.world.source import Source
from audible_world.world.units import SAMPLE_RATE, Array, pascals
from audible_world.world.world import World

_READ_AHEAD = 3 * PARTITION_FRAMES // 2 + 2 * LEAD_FRAMES
"""From one acoustic state to the next, the tail reads the dry signals up to this many frames ahead."""
_RING_FRAMES = 1536
"""The octave filters and the decorrelators ring for this long after a play."""
_NEARLY_M = 3.0
"""A trigger's source is simulated from this far outside its radius, so that its paths are there when it fires."""
_REARM_FACTOR = 1.1
"""A trigger fires again only after the listener has been this many times its radius away."""


class Timeline:
    """The signals of a world's sources, footsteps and doors, and all that the listener's walk makes them do."""

    def __init__(self, world: World, before: "Timeline | None" = None):
        """With the timeline of the world `before` an edit, it goes on from where that one is."""
        self._world, old = world, before.signals if before else {}
        self.signals: dict[str, DrySignal] = dry_signals(world.sources, world.listener.position, old, seed=world.seed)
        for source in foley_sources(world):
            self.signals[source.id] = _foley_signal(world, source, old.get(source.id))
        self._scheduled = [(dry, dry.schedule) for dry in self.signals.values() if dry.schedule]
        self._triggers = [(dry, schedule) for dry, schedule in self._scheduled if dry.source.trigger]
        self._feet = next((dry for dry in self.signals.values() if isinstance(dry.source, Footsteps)), None)
        self._always = frozenset(id for id, dry in self.signals.items() if not dry.schedule)
        self._rows = {dry.source.id: row for row, (dry, _) in enumerate(self._scheduled)}
        self._onsets, self._ends = np.full((2, len(self._scheduled)), -NEVER)
        """For each scheduled source, the first play whose sound has not yet passed the listener."""
        self._fastest = max((dry.source.speed or 0 for dry, _ in self._triggers), default=0.0)
        self._clear_m = 0.0
        """How far the listener can go before any trigger needs looking at."""
        self._near: frozenset[str] = frozenset()
        self._gait: Gait = before._gait if before else Gait()
        self._heard_doors: dict[str, tuple] = before._heard_doors if before else {}
        """Each door, with its schedule, as the plays now stand. An edit's changes are made by `advance`."""
        self._is_edited = True
        self._first_frame: int = before._first_frame if before else 0
        self.sounding: frozenset[str] | None = None
        """The ids of the sources that are heard until the next state. None if no source has a schedule."""

    @property
    def sources(self) -> tuple[Source, ...]:
        """The world's sources, and then those of its footsteps and doors."""
        return tuple(dry.source for dry in self.signals.values())

    @property
    def may_fire(self) -> bool:
        """Whether the listener is so near a trigger that the next block may start a sound at once."""
        return bool(self._near)

    def rewind(self, frame: int) -> None:
        """Forget the walk so far, and begin another at a frame."""
        for dry, schedule in self._scheduled:
            schedule.rewind()
            if is_foley(dry.source):
                schedule.cancel_from(-NEVER)
        self._gait, self._heard_doors, self._first_frame = Gait(), {}, frame
        self._follow_doors(-NEVER)

    def update(self, frame: int, listener: Array, state: AcousticState | None, *, cut: bool) -> None:
        """Work out `sounding`. After a `cut`, it includes the sources whose reverberation may still be heard."""
        if not self._scheduled:
            return
        if cut:
            self._ends[:], self._clear_m = -NEVER, 0.0
            self._look_around(frame, listener)
        delays_m = self._longest_paths(None if cut else state, frame) if (self._ends <= frame).any() else {}
        for row in np.flatnonzero(self._ends <= frame).tolist():
            dry, schedule = self._scheduled[row]
            delay_m = delays_m.get(dry.source.id) or distance_m(dry.source, listener, frame)
            ring = int(SEGMENT_EDGES[-1]) if cut else _RING_FRAMES
            play = schedule.next_play(frame - round(delay_m / self._world.air.speed_of_sound * SAMPLE_RATE) - ring)
            self._onsets[row], self._ends[row] = (play.onset, play.end) if play else (NEVER, NEVER)
        self.sounding = self.due(frame + _READ_AHEAD)

    def due(self, frame: int) -> frozenset[str]:
        """Return the ids of the sources that sound now, or that may begin before `frame`."""
        rows = np.flatnonzero(self._onsets < frame).tolist()
        feet = [self._feet.source.id] if self._feet and self._gait.is_moving else []
        return self._always.union([self._scheduled[row][0].source.id for row in rows], self._near, feet)

    def playing(self, signals: Mapping[str, DrySignal]) -> Mapping[str, DrySignal]:
        """Return those of `signals` that are sounding."""
        return signals if self.sounding is None else {id: signals[id] for id in self.sounding if id in signals}

    def advance(self, frame: int, heads: Array, state: AcousticState | None) -> list[tuple[DrySignal, bool]]:
        """Follow the listener through the block that starts at `frame`, given the head at its start and its end.

        Return each signal whose plays have changed, and whether the change is within what the tail has already read.
        """
        if not self._scheduled:
            return []
        start, end = heads[:, 3]
        moved_m, changed = math.dist(start, end), list[tuple[DrySignal, bool]]()
        if self._is_edited:
            changed += [(dry, False) for dry in self._follow_doors(frame + LEAD)]
        self._clear_m -= moved_m + self._fastest * BLOCK_FRAMES / SAMPLE_RATE
        if self._triggers and self._clear_m <= 0:
            changed += [(dry, True) for dry in self._fire(frame, start, end)]
        if (feet := self._feet) and feet.schedule:
            level_m = math.hypot(end[0] - start[0], end[2] - start[2])
            if self._gait.advance(feet.schedule, frame, level_m, state.underfoot if state else None):
                changed.append((feet, False))
        for dry, _ in changed:
            row = self._rows[dry.source.id]
            self._onsets[row] = self._ends[row] = -NEVER
        return changed

    def _look_around(self, frame: int, listener: Array) -> None:
        """Find the triggers that the listener is nearly within, after a jump."""
        self._near = frozenset(
            dry.source.id
            for dry, schedule in self._triggers
            if dry.source.trigger and schedule.is_armed
            if distance_m(dry.source, listener, frame) < dry.source.trigger.within_m + _NEARLY_M
        )

    def _fire(self, frame: int, start: Array, end: Array) -> list[DrySignal]:
        fired, near, self._clear_m = [], [], math.inf
        for dry, schedule in self._triggers:
            source, last = dry.source, frame + BLOCK_FRAMES
            assert source.trigger
            within_m, after_m = source.trigger.within_m, distance_m(source, end, last)
            if not schedule.is_armed:
                has_left = after_m > _REARM_FACTOR * within_m
                schedule.is_armed = has_left and schedule.can_start_again(frame - 2 * PARTITION_FRAMES)
                self._clear_m = min(self._clear_m, max(_REARM_FACTOR * within_m - after_m, 0.05))
            if not schedule.is_armed:
                continue
            outside_m = after_m - within_m
            self._clear_m = min(self._clear_m, outside_m - _NEARLY_M * (outside_m > _NEARLY_M))
            near += [source.id] if outside_m <= _NEARLY_M else []
            if outside_m <= 0 and last > (first := max(frames_of(source.start_s or 0), self._first_frame)):
                before_m = distance_m(source, start, frame)
                share = (before_m - within_m) / (before_m - after_m) if before_m > within_m else 0.0
                # Within a metre, the voices have already read a little of what would be played at once.
                read = frame + LEAD_FRAMES + MARGIN - after_m / self._world.air.speed_of_sound * SAMPLE_RATE
                schedule.start(max(round(frame + share * BLOCK_FRAMES), math.ceil(read), first))
                schedule.is_armed = False
                fired.append(dry)
        self._near = frozenset(near)
        return fired

    def _follow_doors(self, frame: int) -> list[DrySignal]:
        """Give the doors that are new or have been edited their plays from a frame on, and return their signals."""
        changed, self._is_edited = [], False
        for dry, schedule in self._scheduled:
            if isinstance(source := dry.source, DoorSound):
                door, sounds = self._world.door(source.door), door_sounds(source.material)
                old, old_schedule = self._heard_doors.get(door.id, (door, None))
                if old_schedule is not schedule or old.open != door.open:
                    schedule.cancel_from(frame if old_schedule is schedule else -NEVER)
                    play_door_change(schedule, sounds, old, door, frame)
                    schedule_door(schedule, sounds, door, frame)
                    self._heard_doors[door.id] = door, schedule
                    changed.append(dry)
        return changed

    def _longest_paths(self, state: AcousticState | None, frame: int) -> dict[str, float]:
        if state is None:
            return {}
        time_s = frame / SAMPLE_RATE
        lengths_m = np.nan_to_num(np.linalg.norm(state.late.positions(time_s) - state.position, axis=1))
        np.maximum.at(lengths_m, state.paths.source, state.paths.lengths_m(state.position, time_s))
        return dict(zip(state.source_ids, lengths_m.tolist(), strict=True))


def _foley_signal(world: World, source: Source, old: DrySignal | None) -> DrySignal:
    takes = (door_sounds(source.material) if isinstance(source, DoorSound) else step_sounds()).takes
    if old and old.takes is takes:
        return replace(old, source=source, pascals=pascals(source.level_db))
    dry = dry_signal(source, takes, world.listener.position, world.seed, [])
    assert dry.schedule
    dry.schedule.cancel_from(-NEVER)
    return dry


def distance_m(source: Source, listener: Array, frame: int) -> float:
    """Return the distance to the nearest point of a source."""
    if source.kind == "ambient" or isinstance(source, Footsteps):
        return 0.0
    if source.kind == "point":
        return math.dist(source.travel(frame / SAMPLE_RATE)[0] if source.speed else source.points[0], listener)
    offsets = np.array(source.points) - listener
    if source.kind == "line":
        legs = np.diff(offsets, axis=0)
        along = -np.einsum("ij,ij->i", offsets[:-1], legs) / (np.einsum("ij,ij->i", legs, legs) + 1e-30)
        offsets = offsets[:-1] + legs * along.clip(0, 1)[:, None]
    return float(np.linalg.norm(offsets, axis=1).min())
