"""Rendering a whole walk, to an array or to files."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from audible_world.io.audio_file import audio_file, check_audio_path
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.spatial.microphones import MicrophoneArray
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.engine import Engine
from audible_world.rendering.foley.sources import foley_sources
from audible_world.rendering.loudness import playback_gain
from audible_world.rendering.placement import check_placement
from audible_world.rendering.renderer import lockstep, reseeded
from audible_world.rendering.silence import explain_silence
from audible_world.rendering.timeline import Timeline
from audible_world.support.errors import InputError, number, whole_number
from audible_world.support.interrupts import uninterrupted
from audible_world.support.limits import LONGEST_RENDER_S, MAX_ARRAY_SAMPLES, at_most
from audible_world.support.names import file_names
from audible_world.support.progress import Progress, no_progress
from audible_world.world.pose import Pose
from audible_world.world.source import Source, credits_of
from audible_world.world.units import SAMPLE_RATE, Array
from audible_world.world.walk import Walk
from audible_world.world.world import World, check_world

STANDING_S = 10.0
_LATEST_START_S = 120.0
"""A walk that starts later has a clock's times, such as seconds since midnight."""
_STRETCH_FRAMES = 2**15
_CHECKED_POSES = 16


@dataclass(frozen=True, kw_only=True)
class RenderJob:
    """What to render. The fields are the arguments of `render`."""

    world: World
    walk: Walk | Pose | None = None
    duration_s: float | None = None
    receiver: Receiver = field(default_factory=Receiver)
    seed: int = 0
    only: Collection[str] | None = None
    calibrated: bool = False

    @property
    def route(self) -> Walk:
        walk = self.walk or self.world.walk or self.world.listener
        if not isinstance(walk, Walk | Pose):
            raise InputError(f"walk: {walk!r:.60} is not a Walk or a Pose; read a file with Walk.read(path)")
        return walk if isinstance(walk, Walk) else Walk([0], [walk])

    @property
    def frames(self) -> int:
        if self.duration_s is None and (start_s := self.route.times[0]) > _LATEST_START_S:
            raise InputError(
                f"the walk starts at t = {start_s:g} s, and the listener would stand still until then; "
                f"t counts from the start of the sound, so subtract {start_s:g} from each, or give a duration"
            )
        duration_s = (self.route.duration_s or STANDING_S) if self.duration_s is None else self.duration_s
        return round(number("duration", duration_s, 1 / self.receiver.rate, LONGEST_RENDER_S) * self.receiver.rate)

    @property
    def sources(self) -> list[Source]:
        """Those that are heard. Footsteps and doors are sources too."""
        foley = {source.id: source for source in foley_sources(self.world)}
        if self.only is None:
            return [*self.world.sources, *foley.values()]
        only = [self.only] if isinstance(self.only, str) else self.only
        chosen = (foley[id] if isinstance(id, str) and id in foley else self.world.source(id) for id in only)
        return list({source.id: source for source in chosen}.values())

    @property
    def ids(self) -> list[str]:
        return [source.id for source in self.sources]

    def stretches(self, *, stems: bool = False, progress: Progress = no_progress) -> Iterator[Array]:
        """Yield the sound in order, as (1, frames, channels), or with a row for each of `ids` if `stems`."""
        seed, receiver = whole_number("seed", self.seed, 0), self.receiver
        world, route, frames, ids = reseeded(self.world, seed), self.route, self.frames, self.ids
        if receiver.array:
            times_s = np.linspace(0, frames / receiver.rate, _CHECKED_POSES)
            check_placement(world, receiver, list(dict.fromkeys(route.pose_at(time_s) for time_s in times_s)))
        signals = (timeline := Timeline(world)).signals
        gain = None if self.calibrated else playback_gain(world, signals, progress)
        groups = [{id: signals[id]} for id in ids] if stems and ids else [{id: signals[id] for id in ids}]
        states = lockstep(Simulator(world, ids, progress), timeline)
        engine = Engine(receiver, world.air, states, groups, gain, seed, timeline)
        progress("render", 0.0)
        engine.reset(route.pose_at(0), 0.0)
        peak = 0.0
        for start in range(0, frames, _STRETCH_FRAMES):
            stretch = engine.follow_block_by_block(route, min(_STRETCH_FRAMES, frames - start))
            peak = max(peak, float(np.abs(stretch).max()))
            yield stretch
            progress("render", min((start + _STRETCH_FRAMES) / frames, 1.0))
        explain_silence(world, [signals[id] for id in ids], route, frames / receiver.rate, peak, gain)


def render(
    world: World,
    walk: Walk | Pose | None = None,
    *,
    duration_s: float | None = None,
    format: str | MicrophoneArray = "binaural",
    order: int = 1,
    hrtf: str | Path | None = None,
    rate: int = SAMPLE_RATE,
    seed: int = 0,
    only: Collection[str] | None = None,
    calibrated: bool = False,
) -> Array:
    """Render what a listener hears along a walk, or standing still.

    The world is already sounding at the first sample. A silent result gives an `InputWarning` that names the cause.

    Args:
        world: The world to listen to.
        walk: A `Walk`, or a `Pose` to stand at. The default is the world's own walk, or else its listener.
        duration_s: The length in seconds. The default is the walk's last time, or 10 for a pose.
        format: "binaural" for headphones; "stereo", "5.1" or "7.1.4" for loudspeakers; "ambix" (ACN, SN3D); "mono"; or
            a `MicrophoneArray`.
        order: The order of AmbiX, from 1 to 3.
        hrtf: A SOFA file in the SimpleFreeFieldHRIR convention, for "binaural". The default is MIT's KEMAR.
        rate: The sample rate in hertz, from 8,000 to 192,000.
        seed: Another number gives another noise for the reverberation, and redraws all else that is random.
        only: The ids of the sources to hear, each at the level that it has in the whole mix. The default is all.
        calibrated: Return pascals, with no gain and no limiter. Otherwise samples have the world's playback gain,
            and peaks are held under −1 dB of full scale.

    Returns:
        float32 samples at `rate`, of shape (frames, channels).

    Example:
        >>> import numpy as np
        >>> import audible_world as aw
        >>> hum = np.sin(2 * np.pi * 200 * np.arange(48_000) / 48_000)
        >>> world = aw.World(sources=[aw.Source(id="bee", points=[(0, 1.6, -2)], audio=hum, level_db=94)])
        >>> pascals = aw.render(world, duration_s=0.5, format="mono", calibrated=True)
        >>> pascals.shape, round(float(pascals.std()), 1)  # 94 dB is 1 Pa at 1 m
        ((24000, 1), 0.5)
    """
    check_world(world)
    job = RenderJob(
        world=world,
        walk=walk,
        duration_s=duration_s,
        receiver=Receiver(format, order, hrtf, rate),
        seed=seed,
        only=only,
        calibrated=calibrated,
    )
    channels = job.receiver.channels
    at_most(MAX_ARRAY_SAMPLES, job.frames * channels, "samples", "shorten the duration, or step a Renderer")
    samples = np.empty((job.frames, channels), np.float32)
    for start, stretch in zip(range(0, job.frames, _STRETCH_FRAMES), job.stretches(), strict=True):
        samples[start : start + _STRETCH_FRAMES] = stretch[0]
    return samples


def write_audio(
    path: str | Path, job: RenderJob, *, stems: bool = False, progress: Progress = no_progress
) -> list[Path]:
    """Write a render as WAV or FLAC, in constant memory; with `stems`, each source too. Return the files' paths."""
    receiver, channels = job.receiver, job.receiver.channels
    check_audio_path(path, channels, as_float=job.calibrated)
    paths = [Path(path), *(stem_paths(Path(path), job.ids) if stems else [])]
    heard = job.sources
    with ExitStack() as stack:
        files = []
        for each, sources in zip(paths, [heard, *([source] for source in heard)], strict=False):
            # A stem can exceed full scale where the mix does not, and must still sum to it.
            as_float, credits = job.calibrated or each != paths[0], credits_of(sources)
            layout = (receiver.name, receiver.order, receiver.rate)
            opened = audio_file(each, channels, job.frames, *layout, as_float=as_float, credits=credits)
            files.append(stack.enter_context(opened))
        for stretch in job.stretches(stems=stems, progress=progress):
            for file, samples in zip(files, [stretch.sum(axis=0), *stretch], strict=False):
                file.write(samples)
        with uninterrupted():  # so that the mix and its stems are replaced together
            stack.close()
    return paths


def stem_paths(mix: Path, ids: list[str]) -> list[Path]:
    """Return a name beside the mix for each source, safe on any system: walk.wav gives walk.dog.wav."""
    return [mix.with_name(f"{mix.stem}.{name}{mix.suffix}") for name in file_names(ids)]
