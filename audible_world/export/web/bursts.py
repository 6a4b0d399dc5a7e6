"""The noise that plays a record's echogram: a few bursts, the taps that lay them over each segment, and their signs.

A browser's convolvers are costly, so four or five segments share one.
"""

import functools
from typing import NamedTuple

import numpy as np
import scipy.fft
from scipy.ndimage import uniform_filter1d

from audible_world.rendering.baking.parameters import EDGES_S, Parameters
from audible_world.rendering.baking.spectra import SPECTRUM_FRAMES, SPECTRUM_HZ, band_spectra
from audible_world.rendering.dsp.block_sizes import FILTER_HZ, FILTER_LAG
from audible_world.rendering.dsp.reverb.noise import treble_loss_db
from audible_world.rendering.dsp.spatial.output_formats import output_format
from audible_world.world.air import Air
from audible_world.world.units import SAMPLE_RATE, Array

EDGES = np.rint(EDGES_S * SAMPLE_RATE).astype(int)
_FIRST_SEGMENTS = (0, 4, 8, 12, 17)
"""Of those that share each burst."""
_BURST_SHARE = 1.5
"""A burst's length over that of its first segment. It fades in and out, and so spreads its energy as widely."""
_TAP_SPACING = 0.68
"""The most, over the burst's length."""
_COHERENT_HZ = 420.0
"""Below this, a diffuse field is much the same at both ears."""
_SLOPE_DB = 5.0
"""The fall across a late segment. It is that of a decay which has by then fallen 15 dB."""
_FLATTENINGS = 12
_PARTIALS_HZ, _TONAL_BANDS = 3400.0, 5
_CHOICES = 2048


class Taps(NamedTuple):
    """How one segment is played."""

    burst: int
    delays: list[int]
    """In frames after the first arrival."""
    gains: list[float]


def taps_of(segment: int) -> Taps:
    burst, (start, end) = int(np.searchsorted(_FIRST_SEGMENTS, segment, "right")) - 1, EDGES[segment : segment + 2]
    frames, rng = _burst_frames(burst), np.random.default_rng(segment)
    # The first burst is so short that two copies of it would cancel or double the bass.
    count = int(np.ceil((end - start) / frames / _TAP_SPACING)) if burst else 1
    # Even spacing would give the tail a pitch.
    shares = (np.arange(count) + 0.5 + rng.uniform(-0.08, 0.08, count)) / count
    delays = np.maximum(start + shares * (end - start) - frames / 2, 0).astype(int)
    gains = rng.choice([-1, 1], count) * 10 ** (-shares * min(start / (3 * (end - start)), 1) * _SLOPE_DB / 20)
    return Taps(burst, delays.tolist(), (gains / np.linalg.norm(gains)).round(4).tolist())


def _burst_frames(burst: int) -> int:
    return round(_BURST_SHARE * np.diff(EDGES)[_FIRST_SEGMENTS[burst]])


@functools.lru_cache(maxsize=len(_FIRST_SEGMENTS))
def burst_of(burst: int, air: Air) -> Array:
    """Return (ears, frames) of noise with a gain of 1 in every band, and a diffuse field's coherence."""
    size = scipy.fft.next_fast_len(4 * (frames := _burst_frames(burst)), real=True)
    hertz, envelope = np.fft.rfftfreq(size, 1 / SAMPLE_RATE), np.sin(np.pi * (np.arange(frames) + 0.5) / frames)
    alike, opposed = scipy.fft.rfft(np.random.default_rng(burst).standard_normal((2, frames)) * envelope, size)
    coherence = np.exp(-np.square(hertz / _COHERENT_HZ))
    spectra = alike * np.sqrt(1 + coherence) + [[1], [-1]] * opposed * np.sqrt(1 - coherence)
    for _ in range(_FLATTENINGS):  # a flat spectrum and the envelope are imposed in turns
        samples = scipy.fft.irfft(spectra / (np.abs(spectra) + 1e-12), size)[:, :frames]
        samples *= envelope / _running_rms(samples)
        spectra = scipy.fft.rfft(samples / np.linalg.norm(samples, axis=1, keepdims=True), size)
    loss_db = treble_loss_db(hertz, air, EDGES_S[_FIRST_SEGMENTS[burst] + 1])
    return scipy.fft.irfft(spectra * 10 ** (-loss_db / 20), size)[:, :frames]


def _running_rms(samples: Array) -> Array:
    return np.sqrt(uniform_filter1d(np.square(samples), samples.shape[1] // 16, mode="reflect"))


def signs_for(sound: Array, heard: Parameters, air: Air) -> list[int]:
    """Return a sign for each segment, for a voice that is `heard` so at some probes, with its spreading.

    At one frequency, the bursts add with whatever phases they have, and so do at every probe. A hum would thus be
    several decibels too loud or too quiet everywhere. These signs keep it closest to the sum of the energies.
    """
    segments = heard.echogram.shape[1]
    weights, transfers = band_spectra(sound), _transfers(segments, air)
    pointed = np.minimum(np.linalg.norm(heard.first_direction, axis=1), 1)[:, None]
    energies = np.concatenate([(heard.first * pointed)[:, None], heard.echogram], axis=1)
    energies[:, 1] += heard.first * (1 - pointed)
    low = weights[:_TONAL_BANDS, : transfers.shape[2]]
    products = np.array([((transfers * band) @ transfers.conj().swapaxes(1, 2)).real.mean(axis=0) for band in low])
    products -= np.eye(segments + 1) * low.sum(axis=1)[:, None, None]
    products[:, 0, 0] = 0  # the HRTF is no part of the noise
    amplitudes = np.sqrt(energies[..., :_TONAL_BANDS])
    excess = np.einsum("psb,ptb,bst->pst", amplitudes, amplitudes, products).reshape(len(energies), -1)
    expected = np.einsum("psb,b->p", energies, weights.sum(axis=1)) + 1e-30
    signs = np.random.default_rng(len(sound)).choice([-1.0, 1.0], (_CHOICES, segments + 1))
    signs[:, 0] = 1
    ratios = 1 + np.einsum("cs,ct->cst", signs, signs).reshape(_CHOICES, -1) @ excess.T / expected
    errors = np.square(np.log(np.maximum(ratios, 1e-3))) @ expected**0.25
    return signs[errors.argmin(), 1:].astype(int).tolist()


@functools.lru_cache(maxsize=1)
def _transfers(segments: int, air: Air) -> Array:
    """Return the (ears, 1 + segments, bins) responses of the first arrival and of each segment, up to _PARTIALS_HZ."""
    hertz, head = SPECTRUM_HZ[SPECTRUM_HZ < _PARTIALS_HZ], output_format("binaural").filters[:, 0]
    head = head * np.exp(2j * np.pi * FILTER_HZ * FILTER_LAG / SAMPLE_RATE)  # the HRTF's mean over all directions
    rows = [np.array([np.interp(hertz, FILTER_HZ, ear) for ear in head])]
    for burst, delays, gains in map(taps_of, range(segments)):
        spectra = scipy.fft.rfft(burst_of(burst, air), SPECTRUM_FRAMES)[:, : len(hertz)]
        rows.append(spectra * (np.exp(-2j * np.pi * np.outer(hertz, delays) / SAMPLE_RATE) @ gains))
    return np.stack(rows, axis=1).astype(np.complex64)
