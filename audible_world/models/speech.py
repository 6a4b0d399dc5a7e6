"""Text to speech with Piper's voices, which are VITS models that ONNX Runtime runs on the CPU."""

import json
import logging
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import soxr

from audible_world.models import hub
from audible_world.models.devices import INSTALL, ModelError
from audible_world.models.phonemes import sentences_of
from audible_world.models.settings import ModelSpec, choose_models
from audible_world.support import cache
from audible_world.support.errors import inside
from audible_world.world.media import Clip, Unspoken
from audible_world.world.source import Source
from audible_world.world.units import SAMPLE_RATE, Array

_PACKAGES = ("onnxruntime", "gruut_lang_en", "pycrfsuite", "huggingface_hub")
_WOMEN = re.compile(
    r"\b(wom[ae]n|female|lady|girl|queen|princess|witch|mother|mum|mom|grand(mother|ma)|aunt|sister|daughter|wife|nun|"
    r"\w*maid|\w+woman|landlady|\w+(?:tress|ntess|stess|eress|dess)|child|kid|boy|she|her)s?\b"
)
"""Children are nearest to a woman's voice."""
_MEN = re.compile(
    r"\b(m[ae]n|male|gentleman|king|prince|wizard|father|dad|grand(father|pa)|uncle|brother|son|husband|monk|priest|"
    r"knight|lord|landlord|waiter|guy|(?!hu)\w+man|he|his)s?\b"
)
_CHILDREN = re.compile(r"\b(child|kid|boy|girl)s?\b")
_SIZES = (1.0, 0.92, 1.08, 0.86, 1.14)
"""When a voice is used again, its pitch and formants are scaled by the next of these, and so it is another person's."""
_CHILD_SIZE = 1.18
_PAUSE_S = 0.3
_CLEAR_SPEECH = np.array([0.75, 1.2, 0.75], np.float32)
"""Factors on a voice's noise, length and unevenness of length. A room blurs speech, so it is slower and steadier."""
_notes = logging.getLogger("audible_world")


@dataclass(frozen=True)
class Speaker:
    """One of Piper's voices, such as "en_US-john-medium", with its frequencies scaled by `pitch`."""

    voice: str
    pitch: float = 1.0


def require_speech() -> None:
    """Refuse to go on without the libraries that speak."""
    if not all(find_spec(package) for package in _PACKAGES):
        raise ModelError(f"spoken words need the models extra; run {INSTALL}")


def cast(model: ModelSpec, people: Sequence[str], seed: int) -> list[Speaker]:
    """Return a different speaker for each person, who is described in words such as "an old woman"."""
    voices = {key: [name.strip() for name in model.options[key].split(",")] for key in ("women", "men")}
    used, speakers = Counter[str](), []
    for person in (text.lower() for text in people):
        key = "women" if _WOMEN.search(person) else "men" if _MEN.search(person) else None
        key = key or min(("men", "women"), key=lambda each: used[each])
        turn, names = used[key], voices[key]
        pitch = _SIZES[turn // len(names) % len(_SIZES)] * (_CHILD_SIZE if _CHILDREN.search(person) else 1)
        speakers.append(Speaker(names[(seed + turn) % len(names)], pitch))
        used[key] += 1
    return speakers


def speak(model: ModelSpec, speaker: Speaker, text: str, seed: int, takes: int = 1) -> list[Array]:
    """Return takes of a text, as float32 samples at 48 kHz. The voice is downloaded when it is first needed."""
    require_speech()
    weights = _voice_file(model, speaker.voice, ".onnx")
    key = cache.key_of("speech", cache.program_version(), weights.stat().st_size, speaker, text, seed, takes)
    return cache.get_or_compute(key, lambda: _synthesise(model, weights, speaker, text, seed, takes))


def with_speech(sources: Sequence[Source], seed: int | None) -> Sequence[Source]:
    """Return the sources, with audio for each that only has words."""
    if not (silent := [source for source in sources if isinstance(source.audio, Unspoken)]):
        return sources
    model, spoken = choose_models()["speech"], {}
    for source, speaker in zip(silent, cast(model, [source.label for source in silent], seed or 0), strict=True):
        with inside(f"source {source.id!r}: "):
            (samples,) = speak(model, speaker, source.says or "", zlib.crc32(source.id.encode(errors="replace")))
        spoken[source.id] = replace(source, audio=Clip.from_samples(samples, "speech.wav"))
    return [spoken.get(source.id, source) for source in sources]


def _synthesise(model: ModelSpec, weights: Path, speaker: Speaker, text: str, seed: int, takes: int) -> list[Array]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(seed % 2**31)  # a session draws its noise from the seed that was set when it was made
    try:
        config = json.loads(_voice_file(model, speaker.voice, ".onnx.json").read_bytes())
        ids, rate_hz, usual = config["phoneme_id_map"], config["audio"]["sample_rate"], config["inference"]
        session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
    except ModelError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no class of their own
        raise ModelError(f"speech: {weights} is not a whole Piper voice ({error!s:.100}); {model.replacing}") from error
    # Several voices with American accents were trained on British phonemes, and say American ones wrongly.
    sentences = sentences_of(text, british=config.get("espeak", {}).get("voice", "en-us") != "en-us")
    # Played faster, the voice is higher. It is made to speak that much more slowly, so its pace is unchanged.
    scales = np.array([usual["noise_scale"], usual["length_scale"] * speaker.pitch, usual["noise_w"]], np.float32)
    scales *= _CLEAR_SPEECH

    def sentence(phonemes: str) -> Array:
        padded = [number for each in "^" + phonemes if each in ids for number in (*ids[each], *ids["_"])] + ids["$"]
        inputs = {"input": np.array([padded]), "input_lengths": np.array([len(padded)]), "scales": scales}
        inputs |= {"sid": np.zeros(1, np.int64)} if config.get("num_speakers", 1) > 1 else {}
        spoken = _with_short_pauses(session.run(None, inputs)[0].ravel(), rate_hz)
        return np.r_[spoken, np.zeros(round(_PAUSE_S * rate_hz), np.float32)]

    made = (np.concatenate([sentence(each) for each in sentences]) for _ in range(takes))
    return [soxr.resample(samples, rate_hz * speaker.pitch, SAMPLE_RATE) for samples in made]


def _with_short_pauses(samples: Array, rate_hz: int) -> Array:
    """Cut the middle out of each long silence. Some voices rest for a whole second at a comma."""
    step = rate_hz // 100
    steps = np.pad(samples, (0, -len(samples) % step)).reshape(-1, step)
    power = np.square(steps).mean(axis=1)
    near_sound = np.convolve(power > 1e-4 * power.max(), np.ones(round(100 * _PAUSE_S)))
    return steps[near_sound[round(50 * _PAUSE_S) :][: len(steps)] > 0].ravel()


def _voice_file(model: ModelSpec, voice: str, suffix: str) -> Path:
    """Return a voice's file: from the user's folder, at any depth, or from a repository laid out as Piper's is."""
    if Path(model.name).is_dir():
        if found := next((path for path in Path(model.name).rglob("*") if path.name == voice + suffix), None):
            return found
        raise ModelError(
            f"speech: {model.name} has no {voice}{suffix}; name its voices with speech.women and speech.men"
        )
    if not (parts := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)):
        raise ModelError(f"speech: {voice!r:.60} is not the name of a Piper voice, such as 'en_US-john-medium'")
    name = f"{parts[2]}/{parts[1]}/{parts[3]}/{parts[4]}/{voice}{suffix}"
    if (path := hub.cached_file(model.name, name, model.revision)) is None and suffix == ".onnx":
        _notes.info(f"downloading the voice {voice}, about 0.1 GB, from {model.name} into {hub.cache_folder()}")
    return path or hub.fetch_file(model, name)
