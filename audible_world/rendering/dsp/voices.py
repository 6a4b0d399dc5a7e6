"""Gives each path of an acoustic state a voice, which it keeps from one state to the next.

A focused voice gets an HRTF filter of its own. The others share an ambisonic bus.
"""

import math
from collections.abc import Mapping

import numpy as np

from audible_world.rendering.dsp.block_sizes import STATE_BLOCKS
from audible_world.rendering.dsp.delay import MARGIN
from audible_world.rendering.dsp.dry_copies import DecorrelatedCopy, ScheduledCopy
from audible_world.rendering.dsp.filterbank import LEVELS_HZ, OctaveChunks
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.near_field import NEAR_FIELD_M
from audible_world.rendering.dsp.voice import MOMENT, VOICE, advance, retarget
from audible_world.rendering.dsp.voice_culling import MANY_SOURCES, audible_paths
from audible_world.rendering.state import DIRECT, DISTANT, GAIN, REFLECTED, AcousticState, Paths
from audible_world.world.air import Air
from audible_world.world.units import Array

_CHUNKS_PER_COPY = 6
"""Paths of different lengths read about three, and a jump doubles that."""
_MAX_RESERVED = 512
_FADED_BLOCKS = 2 * STATE_BLOCKS
_GLIDE_M = 0.4
"""A path whose length jumps by more is cross-faded, since a glide would be heard as a chirp."""
_MAX_FULLY_FOCUSED = 16
"""In a crowd of up to this many, every point's direct and diffracted voices are focused.

Up to MANY_SOURCES, only the direct voices of points in plain sight are.
"""
_PLAIN_GAIN = 0.25


class Voices:
    """The voices of one mix. Slots of `table` are reused; `active` lists those in use, the focused ones first."""

    def __init__(self, air: Air):
        self.table = np.zeros(32, VOICE)
        self.active = np.zeros(0, np.int64)
        self.focused_count = 0
        self._air, self._speed_of_sound = air, air.speed_of_sound
        self._air_nepers_per_m = (air.absorption_db_per_m(LEVELS_HZ) * math.log(10) / 20).astype(np.float32)
        self._chunks = OctaveChunks()
        self._slots: dict[tuple[int, int, int], int] = {}
        self._dry_copies: dict[int, DecorrelatedCopy] = {}
        self._ramp_blocks = 0

    def follow(self, state: AcousticState, signals: Mapping[str, DrySignal], *, cut: bool = False) -> None:
        """Ramp to the paths of `state`: over the time between two states, or within one block for a `cut`."""
        playing = [signals.get(id) for id in state.source_ids]
        self._retire(cut, {each.serial for dry in playing if dry and dry.schedule for each in dry.dry_copies})
        voiced = set(self._dry_copies.values())
        copy_counts = np.array([len(dry.dry_copies) if dry else 0 for dry in playing], int)
        self._chunks.reserve(min(_CHUNKS_PER_COPY * int(copy_counts.sum()), _MAX_RESERVED))
        pascals = np.array([dry.pascals if dry else 0.0 for dry in playing])
        paths = audible_paths(state, self._air, pascals)
        if not (is_played := paths.dry_copy < copy_counts[paths.source]).all():
            paths = paths.where(is_played)
        lengths_m = paths.lengths_m(state.position, state.time_s)
        focused = _is_focused(paths, lengths_m, playing, state)
        slots, fresh = self._assign(paths, lengths_m, focused, playing, state)
        targets = paths.shape.copy()
        targets[:, GAIN] *= pascals[paths.source, None]
        retarget(self.table, slots, fresh, targets, focused, paths.kind == DISTANT, cut)
        # A play may begin before a ramp would end, so the first voices of a silent source start at their full gain.
        if any(waking := [bool(dry and dry.schedule and dry.dry_copies[0] not in voiced) for dry in playing]):
            woken = slots[np.array(waking)[paths.source]]
            self.table["ramped"][woken] = self.table["shape"][woken] = self.table["target"][woken]
        active = np.fromiter(self._dry_copies, np.int64, len(self._dry_copies))
        serials = np.array([dry_copy.serial for dry_copy in self._dry_copies.values()], int)  # neighbours share memory
        focused = self.table["focused"][active]
        self.active, self.focused_count = active[np.lexsort((serials, ~focused))], int(np.count_nonzero(focused))
        self._ramp_blocks = STATE_BLOCKS

    def refresh(self, dry: DrySignal) -> None:
        """Read a signal again, since its plays have changed."""
        for dry_copy in dry.dry_copies:
            self._chunks.refresh(dry_copy)

    def _finished(self, scheduled: set[int]) -> set[int]:
        """Return the slots of scheduled copies that are no longer among those `scheduled`, and have fallen silent."""
        slots_of: dict[ScheduledCopy, list[int]] = {}
        for slot, dry_copy in self._dry_copies.items():
            if dry_copy.serial not in scheduled and isinstance(dry_copy, ScheduledCopy):
                slots_of.setdefault(dry_copy, []).append(slot)
        finished = set[int]()
        for dry_copy, slots in slots_of.items():
            frames = self.table["end"]["frame"][slots]
            if not any(dry_copy.schedule.between(int(frames.min()) - MARGIN, int(frames.max()) + MARGIN)):
                finished.update(slots)
        return finished

    def _retire(self, cut: bool, scheduled: set[int]) -> None:
        faded = set(self.active[self.table["quiet_blocks"][self.active] >= _FADED_BLOCKS].tolist())
        faded |= self._finished(scheduled)
        for slot in faded:
            del self._dry_copies[slot]
        if faded or cut:
            self._slots = {key: slot for key, slot in self._slots.items() if slot not in faded and not cut}
        self._chunks.keep(set(self.table["chunk_slot"][list(self._dry_copies)].tolist()))
        self.table["target"][:, GAIN] = 0
        if cut:
            self.table["frozen"] = True
            self.table["quiet_blocks"] = _FADED_BLOCKS - 2

    def _assign(
        self, paths: Paths, lengths_m: Array, focused: Array, playing: list[DrySignal | None], state: AcousticState
    ) -> tuple[Array, Array]:
        """Return each path's slot, and whether that is a new voice."""
        dry_copies = [
            dry.dry_copies[dry_copy]
            for source, dry_copy in zip(paths.source.tolist(), paths.dry_copy.tolist(), strict=True)
            if (dry := playing[source])
        ]
        kinds = (2 * paths.kind + focused).tolist()
        keys = list(zip([dry_copy.serial for dry_copy in dry_copies], kinds, paths.route.tolist(), strict=True))
        slots = np.array([self._slots.get(key, -1) for key in keys], np.int64)
        before = Paths(paths.source, paths.dry_copy, paths.kind, paths.route, self.table["target"][slots])
        change_m = lengths_m - before.lengths_m(state.position, state.time_s)
        fresh = (slots < 0) | (np.abs(change_m) > _GLIDE_M + 0.2 * np.abs(paths.shape[:, 3:6]).sum(axis=1))
        if not fresh.any():
            return slots, fresh
        while len(self.table) < len(self._dry_copies) + fresh.sum():
            self.table = np.concatenate([self.table, np.zeros_like(self.table)], dtype=VOICE)
        free = (slot for slot in range(len(self.table)) if slot not in self._dry_copies)
        for index in np.flatnonzero(fresh).tolist():
            slots[index] = self._slots[keys[index]] = slot = next(free)
            self._dry_copies[slot] = dry_copies[index]
        return slots, fresh

    def advance(self, frame: int, heads: Array) -> tuple[Array, Array]:
        """Move on by some blocks. Return the (active, blocks + 1) MOMENT at their edges, and the chunks that they read.

        `heads` is (blocks + 1, 4, 3): at each edge, the right, up and back axes, and the position.
        """
        moments, air = np.empty((len(self.active), len(heads)), MOMENT), self._air_nepers_per_m
        moves = advance(self.table, self.active, self._ramp_blocks, frame, heads, self._speed_of_sound, air, moments)
        self._ramp_blocks -= len(heads) - 1
        if len(moves):
            moments["chunk_slot"][moves[:, 0], moves[:, 1]] = [
                self._chunks.slot(self._dry_copies[slot], chunk) for slot, chunk in moves[:, 2:].tolist()
            ]
        return moments, self._chunks.levels


def _is_focused(paths: Paths, lengths_m: Array, playing: list[DrySignal | None], state: AcousticState) -> Array:
    is_point = np.array([bool(dry and dry.source.kind == "point") for dry in playing], bool)[paths.source]
    crowd, is_direct = state.crowd_sizes[paths.source], paths.kind == DIRECT
    in_sight = is_direct & (paths.shape[:, GAIN].max(axis=1) > _PLAIN_GAIN)
    is_near = lengths_m < NEAR_FIELD_M
    in_few = (crowd <= _MAX_FULLY_FOCUSED) & (paths.kind < REFLECTED)
    return is_point & (in_few | (in_sight & (is_near | (crowd <= MANY_SOURCES))))
