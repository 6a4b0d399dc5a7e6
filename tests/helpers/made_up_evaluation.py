"""An evaluation with known scores and tiny media, made without any world."""

import functools
import io

import av
import numpy as np
import soundfile
from PIL import Image

from audible_world.evaluation import paths
from audible_world.evaluation.definitions import CONTROLS, WALKS
from audible_world.evaluation.records import Evaluation, SceneRecord

HOSTILE = "=1+1 </script><script>window.hacked = true</script> \"café\" 'bell' <img src=x onerror=alert(1)> {{ 7 }}"
EXTERNAL = "rival #1"
# Direction error, energy-map correlation and difference on return. The text baseline wins the last, and
# from pixels the panorama baseline wins the first.
_MEANS = {
    "ours": (5, 0.8, 1.5),
    "text": (85, 0.1, 0.4),
    "video": (30, 0.4, 3.0),
    "panorama": (25, 0.6, 2.5),
    "no-reverberation": (3, 0.7, 2.5),
    EXTERNAL: (None, 0.5, 4.0),
    "ours-perceived": (12, 0.6, 2.0),
    "video-perceived": (36, 0.3, 3.5),
    "panorama-perceived": (6, 0.2, 3.0),
}
# Each player is a tone, so that it can be told whose a file is whatever its name.
HERTZ = {name: 300 + 200 * index for index, name in enumerate([*_MEANS, *CONTROLS])}
_RATE = 16_000


def record(name, scores=None, judged=None, prompt="a yard", walks=tuple(WALKS)):
    return SceneRecord(
        id=str(name), prompt=prompt, seed=0, indoor=False, walks=walks, scores=scores or {}, judged=judged or {}
    )


def evaluation(count):
    """The first scene has the hostile prompt and no obstacle. The judge passes `mirrored`, and guesses at `frozen`."""
    random, scenes = np.random.default_rng(1), []
    for index in range(count):
        scores = {}
        for method, (error, correlation, change) in _MEANS.items():
            if not method.endswith("-perceived") or index % 2 == 0:
                scores[method] = {
                    "energy_map_cc": correlation + random.normal(0, 0.05),
                    "return_difference_db": change * random.lognormal(0, 0.2),
                    **({"direction_error_deg": error * random.lognormal(0, 0.15)} if error else {}),
                }
        scores["ours"]["decay_error_percent"], scores["no-reverberation"]["decay_error_percent"] = 5 + index, 100
        judged = {
            "mirrored": {"consistency": 1.0, "plausibility": 1.0 if index % 4 else 0.5},
            "frozen": {"motion": float(index % 2)},
            "text": {"consistency": 1.0, "plausibility": 0.0, "motion": 0.0},
        }
        walks = tuple(walk for walk in WALKS if index or walk != "behind")
        scenes.append(record(f"scene {index}", scores, judged, f"a yard, {index} bells" if index else HOSTILE, walks))
    return Evaluation(
        scenes=tuple(scenes),
        settings={"profile": "made <up>"},
        not_measured={"clap_similarity": "The <weights> are absent."},
        failed={"lost scene": "ValueError: <b>no ground</b>"},
    )


def write_media(made, folder, seconds=0.25):
    for scene in made.scenes:
        files = {paths.picture(scene.id): _picture()}
        for walk in scene.walks:
            files[paths.video(scene.id, walk)] = _video(seconds)
            for method in [*scene.scores, *(CONTROLS if walk == "turn" and scene.judged else ())]:
                files[paths.player(method, scene.id, walk)] = _tone(method, seconds)
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)


def method_heard(path):
    samples, rate = soundfile.read(path)
    peak_hz = np.argmax(np.abs(np.fft.rfft(samples[:, 0]))) * rate / len(samples)
    return min(HERTZ, key=lambda name: abs(HERTZ[name] - peak_hz))


@functools.cache
def _picture():
    Image.new("RGB", (160, 60), "slategray").save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


@functools.cache
def _tone(method, seconds):
    tone = 0.1 * np.sin(2 * np.pi * HERTZ[method] * np.arange(int(_RATE * seconds)) / _RATE)
    with soundfile.SoundFile(data := io.BytesIO(), "w", _RATE, 2, format="MP3") as file:
        file.title = f"made by {method}"
        file.write(np.stack([tone, tone], axis=1))
    return data.getvalue()


@functools.cache
def _video(seconds):
    with av.open(data := io.BytesIO(), "w", "mp4") as file:
        stream = file.add_stream("libx264", rate=4, width=64, height=36)
        for index in range(round(4 * seconds)):
            file.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((36, 64, 3), 90 + index, np.uint8))))
        file.mux(stream.encode())
    return data.getvalue()
