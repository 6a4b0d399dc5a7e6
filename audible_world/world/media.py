"""Sound, pictures and depth as a world holds them: the bytes of a file, decoded on first use.

Keeping the bytes means that a world sounds the same before and after saving, and that a user's files are saved
untouched.
"""

import hashlib
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import PIL.Image
import soxr

from audible_world.support import audio_codecs
from audible_world.support.attribution import attribution
from audible_world.support.errors import InputError, inside
from audible_world.support.files import read_bytes
from audible_world.support.limits import MAX_AUDIO_SAMPLES, MAX_PIXELS, at_most
from audible_world.world.units import SAMPLE_RATE, Array

DIGEST_LENGTH = 16
_LEVEL_FRAMES = SAMPLE_RATE // 100
_SILENCE_RATIO = 1e-3


@dataclass(frozen=True)
class StoredFile:
    """A file of a world's folder. `name` is its relative path, with forward slashes."""

    name: str
    data: bytes = field(repr=False)

    @classmethod
    def read(cls, path: str | Path, name: str | None = None) -> Self:
        """Read the file at `path`, to be saved as `name` (by default its own)."""
        return cls(name or Path(path).name, read_bytes(path))


@dataclass(frozen=True)
class Clip(StoredFile):
    """An audio file."""

    def __post_init__(self) -> None:
        if self._header[0] == 0:
            raise InputError(f"{self.name}: the audio is empty; give a file with some sound in it")
        with inside(f"{self.name}: "):
            samples = round(self.duration_s * SAMPLE_RATE) * self.channels
            at_most(MAX_AUDIO_SAMPLES, samples, "samples at 48 kHz", "shorten it, and let it loop")

    @classmethod
    def from_samples(cls, samples: Array, name: str = "sound.wav") -> Self:
        """Encode (frames,) or (frames, channels) samples at 48 kHz: as float WAV, or 16-bit if `name` is a .flac."""
        samples = np.asarray(samples, np.float32)
        if samples.ndim not in (1, 2) or samples.size == 0 or samples.shape[1:] > (64,):
            raise InputError(f"{name}: samples of shape {samples.shape}; give (frames,) or (frames, channels)")
        if not np.isfinite(samples).all():
            raise InputError(f"{name}: the samples contain NaN or infinity")
        if name.endswith(".flac"):
            scaled = samples / max(1.0, np.abs(samples).max())
            buffer = audio_codecs.encode(scaled, SAMPLE_RATE, subtype="PCM_16", format="FLAC")
        else:
            buffer = audio_codecs.encode(samples, SAMPLE_RATE, subtype="FLOAT", format="WAV")
            clear_timestamp(buffer)
        clip = cls(name, buffer.getvalue())
        vars(clip)["credit"] = None  # it has no tags, and looking for them would load FFmpeg
        return clip

    @cached_property
    def _header(self) -> tuple[int, int, int]:
        with inside(f"{self.name}: "):
            return audio_codecs.measure(self.data)

    @property
    def duration_s(self) -> float:
        return self._header[0] / self._header[1]

    @property
    def channels(self) -> int:
        return self._header[2]

    @cached_property
    def digest(self) -> str:
        """The start of the file's SHA-256."""
        return hashlib.sha256(self.data).hexdigest()[:DIGEST_LENGTH]

    @cached_property
    def credit(self) -> str | None:
        """Its name, author and licence, if its own tags give either."""
        try:
            found = attribution(audio_codecs.read_tags(io.BytesIO(self.data)))
        except InputError:
            return None  # libsndfile reads some formats that FFmpeg is not asked to
        return "; ".join([Path(self.name).name, *found]) if found else None

    def decode(self, *, loop: bool = False) -> Array:
        """Return float32 (frames, channels) at 48 kHz. A `loop` is resampled round its seam, so that none is heard."""
        with inside(f"{self.name}: "):
            samples, rate = audio_codecs.decode(io.BytesIO(self.data))
        if rate == SAMPLE_RATE:
            return samples
        frames = max(1, round(len(samples) * SAMPLE_RATE / rate))
        padded = np.pad(samples, ((rate, rate), (0, 0)), "wrap" if loop else "constant")
        return soxr.resample(padded, rate, SAMPLE_RATE)[SAMPLE_RATE : SAMPLE_RATE + frames]


@dataclass(frozen=True)
class Takes(Clip):
    """Several recordings of one sound, as a sequence of clips. Where one clip is expected, it acts as the first."""

    clips: tuple[Clip, ...] = field(repr=False)

    def __len__(self) -> int:
        return len(self.clips)

    def __getitem__(self, index: int) -> Clip:
        return self.clips[index]

    def __iter__(self) -> Iterator[Clip]:
        return iter(self.clips)

    @cached_property
    def digest(self) -> str:
        """A digest of all the takes."""
        return hashlib.sha256("".join(clip.digest for clip in self.clips).encode()).hexdigest()[:DIGEST_LENGTH]


def as_takes(clips: Sequence[Clip]) -> Clip:
    """Return several clips as `Takes`, or one as it is."""
    return Takes(clips[0].name, clips[0].data, tuple(clips)) if len(clips) > 1 else clips[0]


@dataclass(frozen=True)
class Unspoken(Clip):
    """The audio of a source that has only words. It is one sample, and is not saved. The renderer has them spoken."""


def clear_timestamp(wav: io.BufferedIOBase) -> None:
    """Zero the time that libsndfile writes into a float WAV's PEAK chunk, so that equal samples give equal bytes."""
    wav.seek(12)
    while len(header := wav.read(8)) == 8 and header[:4] != b"data":
        if header[:4] == b"PEAK":
            wav.seek(4, io.SEEK_CUR)
            wav.write(bytes(4))
            return
        size = int.from_bytes(header[4:], "little")
        wav.seek(size + size % 2, io.SEEK_CUR)


@dataclass(frozen=True)
class Image(StoredFile):
    """A picture or a mask."""

    @classmethod
    def from_pixels(cls, pixels: Array, name: str) -> Self:
        """Encode a boolean mask, or uint8 grey or RGB pixels, as PNG if `name` is a .png, or else as JPEG."""
        buffer = io.BytesIO()
        grey_or_rgb = pixels.astype(np.uint8) * 255 if pixels.dtype == bool else pixels
        PIL.Image.fromarray(grey_or_rgb).save(
            buffer, "PNG" if name.endswith(".png") else "JPEG", quality=93, compress_level=3
        )
        return cls(name, buffer.getvalue())

    def rgb(self) -> Array:
        """Return uint8 (height, width, 3) sRGB pixels."""
        return np.asarray(self._open().convert("RGB"))

    def mask(self) -> Array:
        """Return the boolean (height, width) of pixels that are not zero."""
        pixels = np.asarray(self._open())
        return pixels != 0 if pixels.ndim == 2 else self.rgb().max(axis=2) != 0

    def _open(self) -> PIL.Image.Image:
        try:
            picture = PIL.Image.open(io.BytesIO(self.data))
            with inside(f"{self.name}: "):
                at_most(MAX_PIXELS, picture.width * picture.height, "pixels", "scale it down")
            picture.load()
        except PIL.Image.DecompressionBombError:
            raise InputError(f"{self.name}: it has over {MAX_PIXELS:,} pixels; scale it down") from None
        except (OSError, SyntaxError):  # PIL raises the second for a broken PNG
            raise InputError(f"{self.name}: damaged, or not a picture; give a PNG or JPEG file") from None
        return picture


@dataclass(frozen=True)
class DepthMap(StoredFile):
    """A NumPy file of distances along each pixel's ray. The sky is infinite."""

    @classmethod
    def from_metres(cls, metres: Array, name: str = "depth.npy") -> Self:
        buffer = io.BytesIO()
        np.save(buffer, np.asarray(metres, np.float32))
        return cls(name, buffer.getvalue())

    def metres(self) -> Array:
        """Return float32 (height, width)."""
        try:
            return np.asarray(np.load(io.BytesIO(self.data), allow_pickle=False), np.float32)
        except (ValueError, EOFError, TypeError):
            raise InputError(f"{self.name}: damaged, or not a .npy file of distances") from None


def sounding_power(power: Array) -> float:
    """Return the mean of a signal's squared samples over the time that it sounds.

    That leaves out the silence at either end, and each 10 ms that is over 30 dB below the loudest.
    """
    if not len(audible := np.flatnonzero(power > 1e-6 * power.max())):
        return 0.0
    power = power[audible[0] : audible[-1] + 1]
    firsts = np.arange(0, max(len(power) - _LEVEL_FRAMES // 2, 1), _LEVEL_FRAMES)
    sums, counts = np.add.reduceat(power, firsts), np.diff(firsts, append=len(power))
    sounding = sums / counts > _SILENCE_RATIO * (sums / counts).max()
    return float(sums[sounding].sum() / counts[sounding].sum())
