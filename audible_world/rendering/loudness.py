"""Finds the playback gain that brings a world to a comfortable loudness along its walk.

The loudness is predicted from band energies, which is much quicker than rendering the walk.
"""

import copy

import numpy as np

from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.dry_copies import ScheduledCopy
from audible_world.rendering.dsp.meter import FRAME_S, band_powers, gated_loudness, heard_energy
from audible_world.rendering.dsp.source_signals import DrySignal, dry_signals
from audible_world.rendering.foley.sources import foley_sources, is_foley
from audible_world.rendering.live import warm_start
from audible_world.rendering.timeline import distance_m
from audible_world.support.progress import Progress, no_progress
from audible_world.world.source import Source
from audible_world.world.units import SAMPLE_RATE, Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

COMFORTABLE_LUFS = -23.0
_MAX_POSES = 48
_LONGEST_S = 120.0
_STANDING_S = 30.0
_GREATEST_GAIN_DB = 60.0
"""A world that is nearly silent where its walk goes is not made loud."""


def playback_gain(world: World, signals: dict[str, DrySignal] | None = None, progress: Progress = no_progress) -> float:
    """Return the factor from pascals to samples: the world's own, or else the comfortable one."""
    return 10 ** ((comfortable_gain_db(world, signals, progress) if world.gain_db is None else world.gain_db) / 20)


def comfortable_gain_db(
    world: World, signals: dict[str, DrySignal] | None = None, progress: Progress = no_progress
) -> float:
    """Return the gain for about −23 LUFS, binaurally, along the world's walk or else standing at its listener."""
    walk = world.walk or Walk([0], [world.listener])
    sources = [source for source in world.sources if not is_foley(source)]
    if not sources:
        return _silent_gain_db(world)
    signals = signals or dry_signals(sources, world.listener.position, seed=world.seed)
    duration_s = walk.duration_s or _STANDING_S
    moves = len(walk.times) > 1 or any(source.moves for source in sources)
    moves |= any(isinstance(door.open, tuple) for door in world.doors)
    knots_s = np.linspace(0, duration_s, min(int(2 * duration_s) + 2, _MAX_POSES) if moves else 1)
    simulator, energies = Simulator(world, progress=lambda _, done: progress("loudness", done), rough=True), []
    for time_s in knots_s:
        pose = walk.pose_at(time_s)
        energies.append(heard_energy(simulator.start(np.array(pose.position), time_s), world.air, pose))
    warm_start.remember(world, simulator.start(np.array(world.listener.position), 0.0))
    # A long walk is sampled, with the sounds running at their own pace.
    frames = max(round(min(duration_s, _LONGEST_S) / FRAME_S), 4)
    place = np.interp(np.linspace(0, duration_s, frames), knots_s, np.arange(len(knots_s)))
    before, share = place.astype(int), (place % 1)[:, None, None]
    levels = np.log(np.array(energies) + 1e-30)
    heard = np.exp(levels[before] * (1 - share) + levels[np.minimum(before + 1, len(levels) - 1)] * share)
    power, analysed = np.zeros(frames), dict[int, Array]()

    def powers_of(samples: Array) -> Array:
        if id(samples) not in analysed:
            analysed[id(samples)] = band_powers(samples)
        return analysed[id(samples)]

    for index, source in enumerate(sources):
        dry = signals[source.id]
        if isinstance(first := dry.dry_copies[0], ScheduledCopy):
            played = _scheduled(source, first, [powers_of(take) for take in first.takes], walk, frames)
        else:
            played = _played(dry, powers_of(first.samples), frames)
        power += dry.pascals**2 * (heard[:, index] * played).sum(axis=1)
    if not power.max() > 1e-20:
        return _silent_gain_db(world)
    return round(min(COMFORTABLE_LUFS - gated_loudness(power), _GREATEST_GAIN_DB), 1)


def _played(dry: DrySignal, powers: Array, frames: int) -> Array:
    """Return the (frames, bands) power of a source from t = 0 on, over all its copies."""
    length = len(dry.dry_copies[0].samples)
    at = np.arange(frames) * round(FRAME_S * SAMPLE_RATE) + np.array([[dry_copy.offset] for dry_copy in dry.dry_copies])
    sounding = dry.source.loops | ((at >= 0) & (at < length))
    return (powers[at % length * len(powers) // length] * sounding[..., None]).mean(axis=0)


def _scheduled(source: Source, signal: ScheduledCopy, powers: list[Array], walk: Walk, frames: int) -> Array:
    """Return the (frames, bands) power of a source's plays. A trigger fires where the walk first comes near."""
    step, schedule, played = round(FRAME_S * SAMPLE_RATE), signal.schedule, np.zeros((frames, powers[0].shape[1]))
    if source.trigger:
        (schedule := copy.copy(schedule)).rewind()
        for frame in range(0, frames * step, step):
            if (
                distance_m(source, np.array(walk.pose_at(frame / SAMPLE_RATE).position), frame)
                < source.trigger.within_m
            ):
                schedule.start(frame)
                break
    for play in schedule.between(0, frames * step):
        first = max(play.onset // step, 0)
        count = min(max((play.end - max(play.onset, 0)) // step, 1), frames - first)
        played[first : first + count] += powers[play.take].take(np.arange(count), axis=0, mode="wrap")
    return played


def _silent_gain_db(world: World) -> float:
    """Return a gain for a world that cannot be heard from its walk: one that suits its loudest source from 3 m."""
    if not (sources := world.sources or foley_sources(world)):
        return 0.0
    return min(COMFORTABLE_LUFS + 101 - max(source.level_db for source in sources), _GREATEST_GAIN_DB)
