"""Drives the mixers from a stream of acoustic states, on a fixed grid of blocks."""

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, BLOCK_RAMP, LIMITER_LAG, STATE_FRAMES
from audible_world.rendering.dsp.limiter import Limiter
from audible_world.rendering.dsp.receiver_mixer import ArrayMixer, HeadMixer, mixer_for
from audible_world.rendering.dsp.reverb.noise import NoiseSettings
from audible_world.rendering.dsp.sample_rate import RateConverter
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.state import AcousticState
from audible_world.rendering.timeline import Timeline
from audible_world.support.errors import InputError
from audible_world.world.air import Air
from audible_world.world.coordinates import rotation, shortest_turn
from audible_world.world.pose import Pose, check_pose
from audible_world.world.units import SAMPLE_RATE, Array
from audible_world.world.walk import Walk, poses_along

_JUMP_M = 100 * BLOCK_FRAMES / SAMPLE_RATE
"""A listener who moves further than this in one block (100 m/s) has jumped, and hears no Doppler shift."""
_AIR_FADE_FRAMES = 1024
_DRIFT_STATES = 4
"""A jump in time of no more than this only corrects a drift, and the walk so far still counts."""

States = Callable[[Array, float, bool], AcousticState]
"""Returns the state for a position and a time. The flag is true when the listener has just jumped there."""


class Engine:
    """Renders stems, each a set of sources, with one gain and one limiter. With no `gain`, it gives pascals.

    It works at 48 kHz. Only `process` and `follow_block_by_block` count frames at the receiver's rate.
    """

    def __init__(
        self,
        receiver: Receiver,
        air: Air,
        states: States,
        stems: Sequence[Mapping[str, DrySignal]],
        gain: float | None,
        seed: int = 0,
        timeline: Timeline | None = None,
    ):
        """`seed` chooses the noise of the tail. Without the `timeline` of the stems' signals, no trigger fires."""
        self.timeline = timeline
        self.receiver, self.air, self.states, self.stems, self.gain = receiver, air, states, stems, gain
        self.state: AcousticState | None = None
        self._noise = NoiseSettings(seed=seed)
        self._mixers: list[HeadMixer | ArrayMixer] = []

    @property
    def time_s(self) -> float:
        """The time of the next sample to be returned."""
        return (self._frame - self._ready.shape[2]) / SAMPLE_RATE

    def reset(self, pose: Pose, time_s: float) -> None:
        """Start again at a pose and time, with the reverberation of sources that have long been sounding."""
        if self.timeline:
            self.timeline.rewind(round(time_s * SAMPLE_RATE))
        past, rate_hz = self._restart(pose, time_s), self.receiver.rate
        self._converter = None if rate_hz == SAMPLE_RATE else RateConverter(rate_hz, past)

    def _restart(self, pose: Pose, time_s: float) -> Array:
        """Start the mixers, and return the sound that leads up to `time_s`."""
        start = round(time_s * SAMPLE_RATE)
        self._pose, self._head = pose, np.array([head_of(pose)] * 2)
        self._frame = (start // BLOCK_FRAMES - 2) * BLOCK_FRAMES  # two blocks fill the filters
        self._mixers = [mixer_for(self.receiver, self.air, self._noise) for _ in self.stems]
        self._limiter, self._applied_gain = Limiter(), self.gain
        self._delayed = np.zeros((len(self.stems), self.receiver.channels, LIMITER_LAG), np.float32)
        self._ready = self._delayed[:, :, :0]
        self._follow(time_s, cut=True)
        for mixer in self._mixers:
            mixer.fill_tail(self._frame, self._head)
        self._steady_until = start
        return self._move(pose, start - self._frame)

    def jump(self, pose: Pose, time_s: float) -> None:
        """Cut to a pose and time at the next block, without the cost of `reset`. The old tail dies away by itself."""
        self._pose, self._head[1] = pose, head_of(pose)
        # By whole states, which keeps the tail's hops in step.
        self._frame += (states := round((time_s - self.time_s) * SAMPLE_RATE / STATE_FRAMES)) * STATE_FRAMES
        if self.timeline and abs(states) > _DRIFT_STATES:
            self.timeline.rewind(self._frame)
        self._steady_until = self._frame
        self._follow(self._frame / SAMPLE_RATE, cut=True)

    def change_air(self, air: Air) -> None:
        """Change the air. Every delay changes with it, so the old sound is cross-faded into a new start."""
        if air == self.air:
            return
        if self.state is None:
            self.air = air
            return
        time_s, old = self.time_s, self._move(self._pose, _AIR_FADE_FRAMES)
        self.air = air
        self._restart(self._pose, time_s)
        new = self._move(self._pose, _AIR_FADE_FRAMES)
        fade = np.linspace(0, 1, _AIR_FADE_FRAMES, dtype=np.float32)[:, None]
        self._ready = np.concatenate([(old + (new - old) * fade).swapaxes(1, 2), self._ready], axis=2)

    def process(self, pose: Pose, frames: int) -> Array:
        """Return (stems, frames, channels) as the listener moves steadily to `pose`."""
        if not isinstance(frames, int | np.integer) or frames < 0:
            raise InputError(f"frames: {frames!r} is not a count; give a whole number from 0 up")
        check_pose("pose", pose)
        return self._at_rate(frames, lambda count: self._move(pose, count))

    def _at_rate(self, frames: int, pull: Callable[[int], Array]) -> Array:
        return self._converter.read(frames, pull) if self._converter else pull(frames)

    def _move(self, pose: Pose, frames: int) -> Array:
        before, self._pose = self._pose, pose if frames else self._pose
        is_steady = math.dist(pose.position, before.position) < _JUMP_M / 2 * frames / BLOCK_FRAMES
        ends = range(self._ready.shape[2] + BLOCK_FRAMES, frames + BLOCK_FRAMES, BLOCK_FRAMES)
        # A block may end after this call does. The motion is then carried on, or its speed would flutter.
        if ends:
            self._make_blocks(np.array([head_of(pose, before, end / frames, is_steady) for end in ends]))
        samples, self._ready = self._ready[:, :, :frames], self._ready[:, :, frames:].copy()
        return np.ascontiguousarray(samples.swapaxes(1, 2))

    def _make_blocks(self, heads: Array) -> None:
        """Make a block ready for each of (n, 4, 3) `heads`, which is the head's axes and position at the block's end.

        Blocks between which nothing happens are mixed in one run. That is faster, and gives the same samples.
        """
        edges, timeline = np.concatenate([self._head[1:], heads]), self.timeline
        made, first, points = [self._ready], 0, edges[:, 3].tolist()
        for block in range(len(heads)):
            is_jump = math.dist(points[block], points[block + 1]) > _JUMP_M
            is_new_state = self._frame % STATE_FRAMES == 0
            if block > first and (is_jump or is_new_state or (timeline and timeline.may_fire)):
                made.append(self._mix(edges[first : block + 1]))
                first = block
            if is_jump:
                edges[block] = edges[block + 1]
            self._head = edges[block : block + 2]
            if is_jump:
                self._follow(self._frame / SAMPLE_RATE, cut=True)
            elif is_new_state and self._frame > self._steady_until:
                self._follow((self._frame + STATE_FRAMES / 2) / SAMPLE_RATE)
            for dry, is_late in timeline.advance(self._frame, self._head, self.state) if timeline else ():
                for mixer in self._mixers:
                    mixer.refresh(dry, is_late=is_late)
            self._frame += BLOCK_FRAMES
        self._ready = np.concatenate([*made, self._mix(edges[first:])], axis=2)

    def _mix(self, heads: Array) -> Array:
        """Return the (stems, channels, frames) of the latest blocks, given the head at each of their edges."""
        frames = (len(heads) - 1) * BLOCK_FRAMES
        early = np.array([mixer.render(self._frame - frames, heads) for mixer in self._mixers])
        if self.gain is not None and self._applied_gain == self.gain:
            early *= self.gain
        elif self.gain is not None and self._applied_gain is not None:
            for block in np.split(early, len(heads) - 1, axis=2):
                target = self._applied_gain + 0.2 * (self.gain - self._applied_gain)
                block *= self._applied_gain + (target - self._applied_gain) * BLOCK_RAMP
                self._applied_gain = target
        samples = np.concatenate([self._delayed, early[:, :, :-LIMITER_LAG]], axis=2)
        self._delayed = early[:, :, -LIMITER_LAG:]
        return samples if self.gain is None else samples * self._limiter.gains(early.sum(axis=0))

    def follow_block_by_block(self, walk: Walk, frames: int) -> Array:
        """Return (stems, frames, channels) along a path that is known ahead."""
        return self._at_rate(frames, lambda count: self._travel(walk, count))

    def _travel(self, walk: Walk, frames: int) -> Array:
        ends = np.arange(BLOCK_FRAMES, frames - self._ready.shape[2] + BLOCK_FRAMES, BLOCK_FRAMES)
        if len(times_s := (self._frame + ends) / SAMPLE_RATE):
            rows, self._pose = poses_along(walk, times_s), walk.pose_at(float(times_s[-1]))
            axes = np.array([rotation(*angles) for angles in rows[:, 3:].tolist()]).swapaxes(1, 2)
            self._make_blocks(np.concatenate([axes, rows[:, None, :3]], axis=1))
        return self._move(self._pose, frames)

    def _follow(self, time_s: float, *, cut: bool = False) -> None:
        """Fetch a state for each of the receiver's listening points. Only a wide array has more than one."""
        if timeline := self.timeline:
            timeline.update(self._frame, self._head[1, 3], self.state, cut=cut)
        points = self.receiver.listening_points(self._head[1])
        states = [self.states(point, time_s, cut or len(points) > 1) for point in points]
        self.state = states[0]
        for mixer, signals in zip(self._mixers, self.stems, strict=True):
            mixer.follow(states, timeline.playing(signals) if timeline else signals, self._head, cut)


def head_of(pose: Pose, before: Pose | None = None, share: float = 1.0, carry_on: bool = False) -> Array:
    """Return the (4, 3) axes and position of a head `share` of the way from `before` to `pose`."""
    head = np.empty((4, 3))
    if before is None or before == pose:
        head[:3], head[3] = pose.rotation.T, pose.position
        return head
    left = 1 - min(share, 1.0)
    yaw, pitch, roll = (
        end - left * shortest_turn(end - start)
        for start, end in ((before.yaw, pose.yaw), (before.pitch, pose.pitch), (before.roll, pose.roll))
    )
    head[:3] = rotation(yaw, pitch, roll).T
    head[3] = pose.position - np.subtract(pose.position, before.position) * (1 - share if carry_on else left)
    return head
