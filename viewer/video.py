"""The video of a walk, first-person or 360°, with its sound. No display is needed."""

import itertools
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
import soundfile

from audible_world.picture.cube import FACES, stitched
from audible_world.viewer import spherical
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
ALL_ROUND_SIZE = (2048, 1024)
FRAMES_A_SECOND = 30
_RAY_CAST_HEIGHT = 360
_BT709 = 1
_FACE_DEG = 92.0
"""The faces of a cube overlap a little, since the outermost pixels of each are not smoothed."""
_LAYOUTS = {1: "mono", 2: "stereo", 4: "4.0"}
"""AAC has no layout for ambisonics. Its four channels come back in the order given, and the file says what they are."""

Painter = Callable[[Pose, float], Array]


def size_of_width(width: int | None, *, all_round: bool) -> tuple[int, int]:
    """Return the usual size, or the nearest to `width` that has its shape and the even sides that H.264 needs."""
    usual = ALL_ROUND_SIZE if all_round else SIZE
    height = 2 * round((width or usual[0]) * usual[1] / usual[0] / 2)
    return 2 * round(height * usual[0] / usual[1] / 2), height


def write_video(
    path: str | Path,
    world: World,
    walk: Walk,
    duration_s: float,
    audio_path: str | Path,
    progress: Progress = no_progress,
    size: tuple[int, int] = SIZE,
    *,
    all_round: bool = False,
) -> None:
    """Write an MP4 of H.264 and AAC, whose sound is the mono or stereo file at `audio_path`.

    If `all_round`, the picture is equirectangular with what is ahead in its middle, and the sound is first-order AmbiX.
    """
    count = max(1, math.ceil(duration_s * FRAMES_A_SECOND - 1e-6))
    muxing = {"moov_size": str(spherical.index_bytes(count))} if all_round else {"movflags": "faststart"}
    with soundfile.SoundFile(audio_path) as audio, replacing_file(path) as scratch:
        if audio.channels not in ((4,) if all_round else (1, 2)):
            raise InputError(f"{path}: a video's sound is binaural or stereo, and a 360° one's first-order AmbiX")
        with (
            (_all_round_painter if all_round else _painter)(world, size, progress) as paint,
            av.open(str(scratch), "w", "mp4", muxing) as file,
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
        if all_round:
            spherical.mark_as_spherical(scratch)


def _streams(file: Any, size: tuple[int, int], audio: soundfile.SoundFile) -> tuple[Any, Any]:
    # A fixed number of threads, since the bytes depend on it.
    pictures = file.add_stream("h264", FRAMES_A_SECOND, {"crf": "20", "preset": "veryfast", "threads": "4"})
    pictures.width, pictures.height = size
    pictures.pix_fmt = "yuv420p"
    context = pictures.codec_context
    context.colorspace = context.color_primaries = context.color_trc = _BT709
    sound = file.add_stream("aac", audio.samplerate, layout=_LAYOUTS[audio.channels])
    sound.bit_rate = 160_000 * max(audio.channels, 2)
    # These save bits by blurring the difference between channels, which is all that tells of direction.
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
def _all_round_painter(world: World, size: tuple[int, int], progress: Progress) -> Iterator[Painter]:
    """The cube keeps to the world's axes, so that a turn of the head needs no new faces."""
    side = 4 * math.ceil(size[1] / 7)  # nearly as fine as the panorama in the middle, and finer towards the edges
    with _painter(world, (side, side), progress, _FACE_DEG) as paint:

        def paint_all_round(pose: Pose, time_s: float) -> Array:
            faces = np.stack([paint(replace(face, position=pose.position), time_s) for face in FACES])
            return stitched(faces, size[1], _FACE_DEG, pose.rotation)

        yield paint_all_round


@contextmanager
def _painter(
    world: World, size: tuple[int, int], progress: Progress, fov_deg: float | None = None
) -> Iterator[Painter]:
    with ExitStack() as stack:
        try:
            stack.enter_context(context_without_display())
        except NoOpenGLError as error:
            warnings.warn(
                f"{error}; the video is ray-cast instead, which is slow and coarse", InputWarning, stacklevel=1
            )
            share = min(_RAY_CAST_HEIGHT / size[1], 1)
            yield _ray_caster(world, (round(size[0] * share), round(size[1] * share)), fov_deg or 90.0)
        else:
            yield _rasteriser(world, size, progress, fov_deg)


def _rasteriser(world: World, size: tuple[int, int], progress: Progress, fov_deg: float | None) -> Painter:
    from audible_world.viewer.drawing import baking, edges
    from audible_world.viewer.drawing.quality import FINEST, Quality
    from audible_world.viewer.drawing.scene import Scene
    from audible_world.viewer.drawing.shot import Shot

    scene = Scene()
    scene.open(world)
    scene.show_baked(baking.bake(world, progress))
    scene.smooth_edges = edges.smoothed
    quality = Quality(detail_px=2.5, patterns_m=1e4, mirror_scale=0.45) if scene.software else FINEST
    camera = Camera(world.listener, *size)
    if fov_deg:
        camera = replace(camera, zoom=size[0] / 2 / math.tan(math.radians(fov_deg / 2)) / camera.focal_px)
        quality = replace(quality, mirror_frames=1)  # each frame looks another way
    still: dict[Pose, Array] = {}

    def paint(pose: Pose, time_s: float) -> Array:
        if pose in still:
            return still[pose]
        pixels = scene.draw(Shot(replace(camera, pose=pose), time_s, world.sources), quality)
        if not scene.animated:
            still[pose] = pixels
            if len(still) > len(FACES):
                del still[next(iter(still))]
        return pixels

    return paint


def _ray_caster(world: World, size: tuple[int, int], fov_deg: float) -> Painter:
    from audible_world.picture.snapshot import snapshot

    return lambda pose, time_s: snapshot(world, pose, size, fov_deg=fov_deg, time_s=time_s)[0]
