"""Prepares the signals that sources play: decoded, normalised, scheduled, and split into decorrelated copies."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy.fft

from audible_world.models.speech import with_speech
from audible_world.rendering.dsp.dry_copies import DecorrelatedCopy, ScheduledCopy, read_copy
from audible_world.rendering.dsp.plays import NEVER, Schedule, frames_of, seed_of
from audible_world.rendering.dsp.spatial.ambisonics import harmonics
from audible_world.rendering.dsp.takes import kept_channels, normalised, playlist
from audible_world.rendering.source_channels import AMBIX_ORDERS, EXTENT_COPIES, ambient_directions
from audible_world.world.source import Source
from audible_world.world.timing import TIME_KEYS
from audible_world.world.units import SAMPLE_RATE, Array, Vector, pascals

_GOLDEN = (5**0.5 - 1) / 2
_IN_STEP_FRAMES = SAMPLE_RATE // 20
_LINE_STAGGER_S = 0.17
_ONE_SHOT_STAGGER_S = 0.0127
"""The delay between the copies of a one-shot. Any less would comb-filter the lowest octave."""
_COMPARED_FRAMES = 8192
_NUDGE_FRAMES = 1200
_HANN = np.hanning(_COMPARED_FRAMES).astype(np.float32)


@dataclass(frozen=True, eq=False)
class DrySignal:
    """What one source plays. Its copies together have an RMS of 1 while it sounds, and `pascals` is its level."""

    source: Source
    dry_copies: tuple[DecorrelatedCopy, ...]
    pascals: float
    takes: tuple[Array, ...] = ()
    """Its normalised recordings."""
    schedule: Schedule | None = None
    """None for a source that runs through its audio with no regard to the clock."""

    @property
    def first_copy_pascals(self) -> float:
        """The gain at which the first copy alone has the source's level. An ambient's copies share out its power."""
        return self.pascals * (len(self.dry_copies) ** 0.5 if self.source.kind == "ambient" else 1)


def dry_signals(
    sources: Sequence[Source],
    start_position: Vector,
    before: Mapping[str, DrySignal] | None = None,
    *,
    seed: int | None = None,
) -> dict[str, DrySignal]:
    """Return each source's signal by its id. A source that is unchanged from `before` keeps its place in its audio.

    `seed` is the world's, from which random times, takes and variations are drawn.
    """
    sources = with_speech(sources, seed)
    known = [(source, old) for source in sources if (old := (before or {}).get(source.id))]
    kept = {
        source.id: old if old.source is source else replace(old, source=source, pascals=pascals(source.level_db))
        for source, old in known
        if old.source is source or _playback(old.source) == _playback(source)
    }
    decoded = {key: take for _, old in known for key, take in zip(_decodings(old.source), old.takes, strict=False)}
    starts: dict[bytes, list[int]] = {}
    for dry in kept.values():
        starts.setdefault(dry.source.audio.data, []).append(dry.dry_copies[0].offset)
    signals = {}
    for source in sources:
        if source.id in kept:
            signals[source.id] = kept[source.id]
            continue
        for key, take in zip(keys := _decodings(source), source.takes, strict=True):
            if key not in decoded:
                decoded[key] = normalised(source, take)
        taken = starts.setdefault(source.audio.data, [])
        signals[source.id] = dry_signal(source, tuple(decoded[key] for key in keys), start_position, seed, taken)
    return signals


def dry_signal(
    source: Source, takes: tuple[Array, ...], start_position: Vector, seed: int | None, taken: list[int]
) -> DrySignal:
    """Return the signal of a source with these normalised takes. Its start is added to those `taken` in its audio."""
    played, loop = takes, source.loops
    if loop and (len(takes) > 1 or source.vary):
        played = (playlist(takes, source.vary, seed_of(source, seed)),)
    start = _free_start(source, len(played[0]), taken)
    taken.append(start := _out_of_phase(played[0], start, taken) if loop else start)
    copies = _dry_copies(source, start_position, played[0], loop, start)
    is_gated = source.start_s is not None or source.stop_s is not None or source.trigger is not None
    if not (is_gated if loop else source.is_timed):
        return DrySignal(source, copies, pascals(source.level_db), takes)
    earliest = min(copy.offset for copy in copies)
    schedule = Schedule(source, [max(len(take) - earliest, 1) for take in played], seed_of(source, seed))
    fade_frames, stop_frame = frames_of(source.fade_s), NEVER if source.stop_s is None else frames_of(source.stop_s)
    copies = tuple(
        ScheduledCopy(**vars(copy), takes=played, schedule=schedule, fade_frames=fade_frames, stop_frame=stop_frame)
        for copy in copies
    )
    return DrySignal(source, copies, pascals(source.level_db), takes, schedule)


def impulse(source: Source, start_position: Vector) -> DrySignal:
    """Return the source playing one sample of gain 1 at t = 0."""
    samples = np.zeros((1, kept_channels(source)), np.float32)
    samples[0, : 1 if samples.shape[1] in AMBIX_ORDERS else None] = 0.5 if samples.shape[1] == 2 else 1
    return DrySignal(source, _dry_copies(source, start_position, samples, False, 0), 1.0)


def _decodings(source: Source) -> list[tuple[object, ...]]:
    return [(take.data, source.loops, source.is_timed, kept_channels(source)) for take in source.takes]


def _playback(source: Source) -> tuple[object, ...]:
    placing = source.kind, len(source.points) if source.kind == "ambient" else 0
    return _decodings(source), source.offset_s, placing, [getattr(source, key) for key in TIME_KEYS]


def _free_start(source: Source, frames: int, taken: list[int]) -> int:
    """Return the frame that plays at t = 0. It is the source's own offset, unless another plays that loop in step."""
    wanted = round(source.offset_s * SAMPLE_RATE)
    apart = min(_IN_STEP_FRAMES, frames // (4 * len(taken) + 4))
    for turn in itertools.count():
        start = wanted + round(turn * _GOLDEN % 1 * frames)
        if not source.loops or all(apart <= (start - other) % frames <= frames - apart for other in taken):
            break
    return start


def _out_of_phase(samples: Array, start: int, others: list[int]) -> int:
    """Return a start, at or just after this one, at which a loop is uncorrelated with its `others`.

    No delay makes a hum incoherent with itself, but a quarter of its period makes the copies add by power.
    """
    if not others:
        return start

    def stretch(first: int, frames: int) -> Array:
        read_copy(samples, first_channel, True, first, out := np.empty(frames, np.float32))
        return out

    first_channel = np.eye(samples.shape[1], dtype=np.float32)[0]
    together = _HANN * sum(stretch(other, _COMPARED_FRAMES) for other in others)
    own, size = stretch(start, _COMPARED_FRAMES + _NUDGE_FRAMES), 5 * _COMPARED_FRAMES // 4
    match = scipy.fft.irfft(scipy.fft.rfft(own, size) * scipy.fft.rfft(together, size).conj())[:_NUDGE_FRAMES]
    likeness = match / (np.sqrt(np.square(together).sum() * np.square(own).sum()) + 1e-20)
    crossings = np.flatnonzero(likeness[:-1] * likeness[1:] <= 0)
    if np.abs(likeness).max() < 0.3 or not len(crossings):
        return start
    nearest = np.abs(likeness[crossings[0] :][:2]).argmin()
    return start + int(crossings[0] + nearest)


def _dry_copies(
    source: Source, start_position: Vector, samples: Array, loop: bool, start: int
) -> tuple[DecorrelatedCopy, ...]:
    count, channels = {"line": EXTENT_COPIES, "area": EXTENT_COPIES}.get(source.kind, 1), samples.shape[1]
    if source.kind == "ambient":
        directions = ambient_directions(source, start_position)
        count = max(1, len(directions))
    if channels in AMBIX_ORDERS:  # loudspeaker signals that encode back to the very same channels
        weights = np.linalg.pinv(harmonics(directions).T)[:, :channels]
        return tuple(DecorrelatedCopy(samples, row.astype(np.float32), loop, start) for row in weights)
    dry_copies: list[DecorrelatedCopy] = []
    for index in range(count):
        channel, copy = index % channels, index // channels
        copies = len(range(channel, count, channels))
        # An ambient source's paths all have gain 1, so its copies share out the power.
        weights = np.eye(channels, dtype=np.float32)[channel] * (copies**-0.5 if source.kind == "ambient" else 1)
        offset = start - _stagger(source, len(samples), loop, copy, copies)
        if loop:
            offset = _out_of_phase(samples, offset, [dry_copy.offset for dry_copy in dry_copies[channel::channels]])
        dry_copies.append(DecorrelatedCopy(samples, weights, loop, offset))
    return tuple(dry_copies)


def _stagger(source: Source, frames: int, loop: bool, copy: int, copies: int) -> int:
    """Return how many frames a copy of one signal lags, to be incoherent with the others. The gaps are uneven."""
    gap = frames / copies if loop else _ONE_SHOT_STAGGER_S * SAMPLE_RATE
    if source.kind == "line":  # short gaps keep a wave's swell, and run it along the shore
        gap = min(gap, _LINE_STAGGER_S * SAMPLE_RATE)
    return round(gap * (copy + 0.5 * (copy**2 * _GOLDEN % 1)))
