"""The fine spectrum of a source's sound, which decides how its paths interfere."""

import functools

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.filterbank import band_shares
from audible_world.world.units import SAMPLE_RATE, Array

SPECTRUM_FRAMES = 2**17
SPECTRUM_HZ = np.fft.rfftfreq(SPECTRUM_FRAMES, 1 / SAMPLE_RATE)
LAGS = 4096
_CHUNKS = 4
_FLOOR = 1e-6
"""A band in which the sound has less than this share of its mean power counts as noise."""


def band_spectra(sound: Array) -> Array:
    """Return the (bands, bins of SPECTRUM_HZ) power of a mono sound's first seconds."""
    kept = sound[: _CHUNKS * SPECTRUM_FRAMES]
    chunks = np.pad(kept, (0, -len(kept) % SPECTRUM_FRAMES)).reshape(-1, SPECTRUM_FRAMES)
    power = np.square(np.abs(scipy.fft.rfft(chunks))).sum(axis=0)
    return _shares() * (power / (power.mean() or 1) + _FLOOR)


def band_correlations(sound: Array) -> Array:
    """Return the (LAGS, bands) autocorrelation of each band of a mono sound, which is 1 at a lag of 0 frames."""
    correlations = scipy.fft.irfft(band_spectra(sound))[:, :LAGS].T
    return correlations / correlations[0]


@functools.cache
def _shares() -> Array:
    return band_shares(SPECTRUM_HZ).astype(np.float32)
