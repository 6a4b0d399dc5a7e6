"""The noise that late fields are convolved with: a burst of energy 1 for each segment of time.

Each burst's spectrum is made flat, so that the tail has the level asked of it in every band, and cannot ring.
"""

import functools
from dataclasses import dataclass, replace

import numpy as np
import scipy.fft
from threadpoolctl import threadpool_limits

from audible_world.rendering.state import (
    AMBIENT_SEGMENTS,
    PARTITION_FRAMES,
    SEGMENT_COUNT,
    SEGMENT_EDGES,
    SEGMENT_EDGES_S,
)
from audible_world.support.jit.simd import LANES, aligned_zeros
from audible_world.world.air import Air
from audible_world.world.units import BANDS_HZ, SAMPLE_RATE, Array, Vector

FADE_FRAMES = PARTITION_FRAMES // 2
"""Each frame of a send is a partition long, and then fades out over this while the next fades in."""
FFT_FRAMES = 2 * PARTITION_FRAMES + FADE_FRAMES
TAIL_HZ = np.fft.rfftfreq(FFT_FRAMES, 1 / SAMPLE_RATE)
TILES = FFT_FRAMES // 2 // LANES
"""Spectra are worked on in tiles of eight bins."""

_SLOPE_DB = 2.5
"""The fall across a late segment. It hides the steps of a decay that is heard to about −30 dB."""
_INAUDIBLE_DB = 30.0
_LENGTHS = (12, 27, 34, 41, SEGMENT_COUNT)


@dataclass(frozen=True)
class NoiseSettings:
    """Which noise a tail has: one signal for its directional part, and one for each diffuse channel."""

    channels: int = 1
    seed: int = 0
    positions: tuple[Vector, ...] = ()
    """The channels are microphones here, with a diffuse field's coherence. By default they are independent."""
    stream: int = 0
    """Tells apart the independent noises of one seed."""
    only: int | None = None
    """Keep this diffuse channel alone."""

    @property
    def outputs(self) -> int:
        return self.channels if self.only is None else 1


@dataclass(frozen=True)
class TailNoise:
    """The bursts of the first segments, cut into pieces that each lie in one partition."""

    spectra: Array
    """float32 (TILES, pieces, noises, 16): eight real parts, then eight imaginary ones."""
    segment: Array
    """(pieces,)."""
    partition: Array
    """(pieces,)."""
    tile_segments: Array
    """(TILES,): how many segments reach that high before the air has taken all."""


def tiled(spectra: Array) -> Array:
    """Return (n, bins) complex spectra as float32 (TILES, n, 16)."""
    tiles = spectra[:, : TILES * LANES].reshape(len(spectra), TILES, LANES).transpose(1, 0, 2)
    return np.concatenate([tiles.real, tiles.imag], axis=2, dtype=np.float32)


def tail_noise(segments: int, settings: NoiseSettings, air: Air) -> TailNoise:
    """Return bursts for at least so many segments. They come in a few lengths, so they are seldom made again."""
    segments = min(length for length in _LENGTHS if length >= segments)
    noise = _tail_noise(segments, replace(settings, only=None), air)
    if settings.only is None:
        return noise
    return replace(noise, spectra=noise.spectra.take([0, 1 + settings.only], axis=2))


@functools.lru_cache(maxsize=8)
def _tail_noise(segments: int, settings: NoiseSettings, air: Air) -> TailNoise:
    spectra, places, reach = [], [], np.zeros(TILES, np.int64)
    for segment in range(segments):
        rolloff = air_rolloff(segment, TAIL_HZ, air)
        reach[rolloff[: TILES * LANES : LANES] > 0] = segment + 1
        for partition, piece in _pieces(segment, 1 + settings.channels, [settings.seed, settings.stream]):
            if settings.positions:
                piece[1:] = np.einsum("fmn,nf->mf", coherence_root(settings.positions, air), piece[1:])
            spectra.append(tiled(piece * rolloff))
            places.append((segment, partition))
    segment_of, partition_of = np.array(places).T.copy()
    stacked = np.stack(spectra, axis=1, out=aligned_zeros(TILES, len(spectra), *spectra[0].shape[1:]))
    return TailNoise(stacked, segment_of, partition_of, reach)


def treble_loss_db(hertz: Array, air: Air, late_s: float) -> Array:
    """Return what the air takes in this time above the top band, beyond that band's own loss."""
    excess_db_per_m = np.maximum(air.absorption_db_per_m(hertz) - air.absorption_db_per_m(BANDS_HZ[-1]), 0)
    return excess_db_per_m * air.speed_of_sound * late_s


def air_rolloff(segment: int, hertz: Array, air: Air) -> Array:
    """Return a burst's gains: its `treble_loss_db`, and silence where that leaves nothing audible."""
    loss_db = treble_loss_db(hertz, air, SEGMENT_EDGES_S[segment] * (segment >= AMBIENT_SEGMENTS))
    top, floor = 0.5 + 0.5 * np.cos(np.pi * np.clip((hertz - 23_000) / 1000, 0, 1)), 10 ** (-_INAUDIBLE_DB / 20)
    return (top * np.maximum(10 ** (-loss_db / 20) - floor, 0) / (1 - floor)).astype(np.float32)


def envelope_of(segment: int) -> Array:
    """Return the gains, of energy 1, of a segment's frames."""
    start, end = SEGMENT_EDGES[segment : segment + 2]
    late = min(start / (4 * (end - start)), 1.0)
    envelope = np.linspace(1, 10 ** (-late * _SLOPE_DB / 20), end - start, dtype=np.float32)
    return envelope / np.sqrt(np.square(envelope).sum())


@functools.lru_cache(maxsize=4)
@threadpool_limits.wrap(limits=1)  # LAPACK rounds differently with more threads
def coherence_root(positions: tuple[Vector, ...], air: Air) -> Array:
    """Return the (bins of TAIL_HZ, n, n) matrices that mix independent noises into a diffuse field at n microphones.

    Each is the symmetric square root of the coherence sin(kd) / kd, which unlike other roots is smooth in frequency.
    """
    distances_m = np.linalg.norm(np.array(positions)[:, None] - np.array(positions), axis=2)
    roots = []
    for hertz in np.array_split(TAIL_HZ, 16):
        values, vectors = np.linalg.eigh(np.sinc(2 * hertz[:, None, None] * distances_m / air.speed_of_sound))
        roots.append(((vectors * np.sqrt(np.maximum(values, 0))[:, None]) @ vectors.swapaxes(1, 2)).astype(np.float32))
    return np.concatenate(roots)


def _pieces(segment: int, noises: int, seeds: list[int]) -> list[tuple[int, Array]]:
    """Return each partition that a segment lies in, with the (noises, bins) spectra of its bursts there."""
    start, end = SEGMENT_EDGES[segment : segment + 2]
    envelope, pieces = envelope_of(segment), []
    for partition in range(start // PARTITION_FRAMES, (end - 1) // PARTITION_FRAMES + 1):
        first = max(start, partition * PARTITION_FRAMES)
        gains = envelope[first - start :][:PARTITION_FRAMES]
        taps = np.zeros((noises, FFT_FRAMES), np.float32)
        bursts = flat_noise(np.random.default_rng([first, *seeds]), noises, len(gains))
        taps[:, first % PARTITION_FRAMES :][:, : len(gains)] = bursts * gains
        pieces.append((partition, scipy.fft.rfft(taps)))
    return pieces


def flat_noise(rng: np.random.Generator, noises: int, frames: int, passes: int = 4) -> Array:
    """Return (noises, frames) of RMS 1, whose spectra are nearly flat even between the bins of their own length."""
    samples = rng.standard_normal((noises, frames), np.float32)
    size = scipy.fft.next_fast_len(2 * frames, real=True)
    for _ in range(passes):
        spectrum = scipy.fft.rfft(samples, size)
        samples = scipy.fft.irfft(spectrum / (np.abs(spectrum) + np.float32(1e-12)), size)[:, :frames]
    return samples / np.sqrt(np.square(samples).mean(axis=1, keepdims=True))
