"""The sound and video files of an evaluation."""

import io
from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import soundfile

from audible_world.audio.files import audio_file
from audible_world.evaluation import layout
from audible_world.evaluation.metrics.ears import at_the_ears
from audible_world.evaluation.terms import FRAMES_PER_S
from audible_world.evaluation.truth import WINDOW_TIMES_S
from audible_world.picture.snapshot import snapshot
from audible_world.world.pose import Pose
from audible_world.world.units import SAMPLE_RATE, Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

FRAME_SIZE = (384, 216)
VIEW_DEG = 90.0
_RMS, _PLAYED_RMS, _PEAK = 10 ** (-23 / 20), 10 ** (-30 / 20), 0.95
_BITS_A_SECOND = 160_000
_BT709 = 1


def write_mixes(folder: Path, method: str, scene: str, mixes: Mapping[str, Array]) -> dict[str, Array]:
    """Write a method's AmbiX by walk, and return it as it is read back, which is what is scored."""
    written, gain = {}, _PEAK / max(1e-20, *(float(np.abs(mix).max()) for mix in mixes.values()))
    gain = min(gain, _RMS / _rms(mix[:, 0] for mix in mixes.values()))
    for walk, mix in mixes.items():
        path = folder / layout.mix(method, scene, walk)
        with audio_file(path, 4, len(mix), "ambix", 1, as_float=False, bits=16) as file:
            file.write(mix * np.float32(gain))
        written[walk] = read_mix(path.read_bytes())
    return written


def read_mix(data: bytes) -> Array:
    return soundfile.read(io.BytesIO(data), dtype="float32")[0]


def write_players(
    folder: Path, method: str, scene: str, mixes: Mapping[str, Array], gain: float | None = None
) -> float:
    """Write AmbiX or binaural mixes for headphones, under one gain, by default to a set level. Return the gain."""
    ears = {walk: mix if mix.shape[1] == 2 else at_the_ears(mix) for walk, mix in mixes.items()}
    gain = gain or _PLAYED_RMS / _rms(ears.values())
    for walk, unlevelled in ears.items():
        sound = _PEAK * np.tanh(unlevelled * np.float32(gain / _PEAK))  # a rare peak is rounded off, not clipped
        (path := folder / layout.player(method, scene, walk)).parent.mkdir(parents=True, exist_ok=True)
        with av.open(str(path), "w", "mp3") as file:
            stream = file.add_stream("libmp3lame", SAMPLE_RATE, {"compression_level": "7"}, layout="stereo")
            stream.bit_rate = _BITS_A_SECOND
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(sound.T, np.float32), "fltp", "stereo")
            frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, 0, Fraction(1, SAMPLE_RATE)
            file.mux([*stream.encode(frame), *stream.encode()])
    return gain


def _rms(sounds: Iterable[Array]) -> float:
    return max(float(np.sqrt(np.mean([np.square(sound, dtype=float).mean() for sound in sounds]))), 1e-20)


def frames_along(world: World, walk: Walk) -> Iterable[Array]:
    """Yield the view ahead in each window. While nothing moves, one picture serves."""
    last: tuple[Pose, Array] | None = None
    has_travellers = any(source.moves for source in world.sources)
    for time_s in WINDOW_TIMES_S:
        pose = walk.pose_at(time_s)
        if last is None or last[0] != pose or has_travellers:
            last = pose, snapshot(world, pose, FRAME_SIZE, fov_deg=VIEW_DEG, time_s=time_s)[0]
        yield last[1]


def write_video(path: Path, frames: Iterable[Array]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", "mp4", {"movflags": "faststart"}) as file:
        stream = file.add_stream("h264", FRAMES_PER_S, {"crf": "19", "preset": "veryfast", "threads": "1"})
        assert isinstance(stream, av.VideoStream)
        (stream.width, stream.height), stream.pix_fmt, context = FRAME_SIZE, "yuv420p", stream.codec_context
        context.colorspace = context.color_primaries = context.color_trc = _BT709
        for index, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24").reformat(format="yuv420p", dst_colorspace="itu709")
            frame.pts, frame.time_base = index, Fraction(1, FRAMES_PER_S)
            file.mux(stream.encode(frame))
        file.mux(stream.encode())


def read_video(data: bytes) -> list[Array]:
    with av.open(io.BytesIO(data), "r") as file:
        return [frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)]
