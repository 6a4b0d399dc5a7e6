"""Decides when footsteps and doors sound, and adds those plays to their schedules."""

import itertools

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES
from audible_world.rendering.dsp.plays import Schedule, draw_variation, frames_of
from audible_world.rendering.foley.sources import VARIATION
from audible_world.rendering.foley.synthesis import TAKES, Foley, floor_kind, step_sounds
from audible_world.world.door import Door
from audible_world.world.units import SAMPLE_RATE

LEAD = 6144
"""Frames from deciding on a play to its onset. It is more than the reverberation reads ahead."""

_BLOCK_S = BLOCK_FRAMES / SAMPLE_RATE
_WALKING_M_S = 1.4
_SPEEDS_M_S = (0.1, 10.0)
"""A listener who is slower is standing, and one who is faster is not on foot."""
_SPEED_SMOOTHING = _BLOCK_S / 0.12
_FIRST_PHASE = 0.6
"""From standing, the first foot comes down after the rest of a step."""
_SHORTEST_SWING_S = 0.7
"""A door that shuts faster has no time to creak."""


def step_length_m(speed_m_s: float) -> float:
    """Return the length of a step: 0.74 m at a walk, 1.9 to the second, and 1.4 m at a run of 4 m/s."""
    return 0.38 + 0.26 * speed_m_s


class Gait:
    """Turns the listener's movement over the ground into steps."""

    def __init__(self) -> None:
        self._speed_m_s, self._phase, self._take = 0.0, _FIRST_PHASE, 0

    @property
    def is_moving(self) -> bool:
        return self._speed_m_s > _SPEEDS_M_S[0]

    def advance(self, schedule: Schedule, frame: int, moved_m: float, underfoot: str | None) -> bool:
        """Take one block's movement, over a floor of this material. Return whether a step was added."""
        speed_m_s = moved_m / _BLOCK_S
        if speed_m_s > 4 * _SPEEDS_M_S[1]:  # a jump
            return False
        self._speed_m_s += _SPEED_SMOOTHING * (speed_m_s - self._speed_m_s)
        if not _SPEEDS_M_S[0] < self._speed_m_s < _SPEEDS_M_S[1]:
            self._phase = _FIRST_PHASE
            return False
        gained = moved_m / step_length_m(self._speed_m_s)
        self._phase += gained
        if self._phase < 1:
            return False
        self._phase -= 1
        if underfoot is None:
            return False
        self._take = (self._take + int(schedule.rng.integers(1, TAKES))) % TAKES
        force = min(max(self._speed_m_s / _WALKING_M_S, 0.3), 3.0) ** 0.7
        onset = frame + round((1 - self._phase / gained) * BLOCK_FRAMES) + LEAD
        _add(schedule, onset, step_sounds().first_take(floor_kind(underfoot)) + self._take, force)
        return True


def schedule_door(schedule: Schedule, sounds: Foley, door: Door, first_frame: int) -> None:
    """Add the sounds of a door's own times, from a frame on."""
    rows, was_moving = door.open if isinstance(door.open, tuple) else (), False
    for (start_s, before), (end_s, after) in itertools.pairwise(rows):
        actions = [(start_s, "open")] if before == 0 < after else []
        if before not in (0, after) and not was_moving and end_s - start_s >= _SHORTEST_SWING_S:
            actions.append((start_s, "swing"))
        if after == 0 < before:
            actions.append((end_s, "shut"))
        was_moving = before != after
        for time_s, action in actions:
            if frames_of(time_s) >= first_frame:
                _add_door(schedule, sounds, frames_of(time_s), action)


def play_door_change(schedule: Schedule, sounds: Foley, old: Door, new: Door, frame: int) -> None:
    """Add the sound of a door that an edit has opened or shut."""
    was_open, is_open = (door.open_at(frame / SAMPLE_RATE) > 0 for door in (old, new))
    if was_open != is_open:
        _add_door(schedule, sounds, frame, "open" if is_open else "shut")


def _add_door(schedule: Schedule, sounds: Foley, onset: int, action: str) -> None:
    _add(schedule, onset, sounds.first_take(action) + int(schedule.rng.integers(TAKES)), 1.0)


def _add(schedule: Schedule, onset: int, take: int, force: float) -> None:
    (gain,), (rate,) = draw_variation(schedule.rng, VARIATION, 1)
    schedule.add(onset, take, force * float(gain), float(rate))
