"""The first-person video of a walk, with its sound. No display is needed."""

import itertools
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
import soundfile

from audible_world.viewer.drawing.context import NoOpenGLError, context_without_display
from audible_world.viewer.state.camera import Camera
from audible_world.world.atomic import replacing_file
from audible_world.world.errors import InputError, InputWarning
from audible_world.world.pose import Pose
from audible_world.world.progress import Progress, no_progress
from audible_world.world.units import Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

SIZE = (1280, 720)
FRAMES_A_SECOND = 30
_RAY_CAST_SIZE = (640, 360)
_BT709 = 1

Painter = Callable[[Pose, float], Array]


def write_video(
    path: str | Path,
    world: World,
    walk: Walk,
    duration_s: float,
    audio_path: str | Path,
    progress: Progress = no_progress,
    size: tuple[int, int] = SIZE,
) -> None:
    """Write an MP4 of H.264 and AAC, whose sound is the mono or stereo file at `audio_path`."""
    count = max(1, math.ceil(duration_s * FRAMES_A_SECOND - 1e-6))
    with soundfile.SoundFile(audio_path) as audio:
        if audio.channels > 2:
            raise InputError(f"{path}: a video's sound is binaural or stereo; write AmbiX to a .wav or .flac instead")
        with (
            replacing_file(path) as scratch,
            _painter(world, size, progress) as paint,
            av.open(str(scratch), "w", "mp4", {"movflags": "faststart"}) as file,
        ):
            pictures, sound = _streams(file, size, audio)
            for index in range(count):
                time_s = index / FRAMES_A_SECOND
                file.mux(pictures.encode(_picture(paint(walk.pose_at(time_s), time_s), size, index)))
                until = audio.frames if index == count - 1 else (index + 1) * audio.samplerate // FRAMES_A_SECOND
                if (samples := _samples(audio, until, sound.layout.name)) is not None:
                    file.mux(sound.encode(samples))
                progress("video", (index + 1) / count)
            for packet in itertools.chain(pictures.encode(), sound.encode()):
                file.mux(packet)


def _streams(file: Any, size: tuple[int, int], audio: soundfile.SoundFile) -> tuple[Any, Any]:
    # A fixed number of threads, since the bytes depend on it.
    pictures = file.add_stream("h264", FRAMES_A_SECOND, {"crf": "20", "preset": "veryfast", "threads": "4"})
    pictures.width, pictures.height = size
    pictures.pix_fmt = "yuv420p"
    context = pictures.codec_context
    context.colorspace = context.color_primaries = context.color_trc = _BT709
    sound = file.add_stream("aac", audio.samplerate, layout="stereo" if audio.channels == 2 else "mono")
    sound.bit_rate = 320_000
    # These save bits by blurring the difference between the ears, which is all that binaural sound is.
    sound.options = {"aac_is": "0", "aac_pns": "0"}
    return pictures, sound


def _picture(pixels: Array, size: tuple[int, int], index: int) -> av.VideoFrame:
    frame = av.VideoFrame.from_ndarray(pixels, "rgba" if pixels.shape[2] == 4 else "rgb24")
    frame = frame.reformat(*size, "yuv420p", dst_colorspace="itu709")
    frame.pts, frame.time_base = index, Fraction(1, FRAMES_A_SECOND)
    return frame


def _samples(audio: soundfile.SoundFile, until: int, layout: str) -> av.AudioFrame | None:
    start = audio.tell()
    samples = audio.read(max(0, until - start), dtype="float32", always_2d=True)
    if not len(samples):
        return None
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples.T), "fltp", layout)
    frame.sample_rate, frame.pts, frame.time_base = audio.samplerate, start, Fraction(1, audio.samplerate)
    return frame


@contextmanager
def _painter(world: World, size: tuple[int, int], progress: Progress) -> Iterator[Painter]:
    with ExitStack() as stack:
        try:
            stack.enter_context(context_without_display())
        except NoOpenGLError as error:
            warnings.warn(
                f"{error}; the video is ray-cast instead, which is slow and coarse", InputWarning, stacklevel=1
            )
            yield _ray_caster(world, (min(size[0], _RAY_CAST_SIZE[0]), min(size[1], _RAY_CAST_SIZE[1])))
        else:
            yield _rasteriser(world, size, progress)


def _rasteriser(world: World, size: tuple[int, int], progress: Progress) -> Painter:
    from audible_world.viewer.drawing import baking, edges
    from audible_world.viewer.drawing.quality import FINEST, Quality
    from audible_world.viewer.drawing.scene import Scene
    from audible_world.viewer.drawing.shot import Shot

    scene = Scene()
    scene.open(world)
    scene.show_baked(baking.bake(world, progress))
    scene.smooth_edges = edges.smoothed
    quality = Quality(detail_px=2.5, patterns_m=1e4, mirror_scale=0.45) if scene.software else FINEST
    last: dict[Pose, Array] = {}

    def paint(pose: Pose, time_s: float) -> Array:
        if scene.animated or pose not in last:
            last.clear()
            last[pose] = scene.draw(Shot(Camera(pose, *size), time_s, world.sources), quality)
        return last[pose]

    return paint


def _ray_caster(world: World, size: tuple[int, int]) -> Painter:
    from audible_world.picture.snapshot import snapshot

    return lambda pose, time_s: snapshot(world, pose, size, time_s=time_s)[0]
