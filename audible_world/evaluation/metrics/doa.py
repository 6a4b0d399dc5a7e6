"""Direction of arrival from the onset-weighted intensity vector, which is robust to reverberation."""

import numpy as np
import scipy.fft
import scipy.signal

from audible_world.evaluation.ground_truth.truth import WINDOWS
from audible_world.evaluation.metrics.ambisonics import HOP_FRAMES, HOPS
from audible_world.world.units import SAMPLE_RATE, Array

_TILE_FRAMES = SAMPLE_RATE // 100
_BINS = slice(2, 101)
"""200 Hz to 10 kHz."""
_MEMORY = 0.8
"""The decay, for each 5 ms step, of the running energy against which onsets are detected."""
_FAINTEST = 1e-4
"""The regularisation of the spectral whitening, as a fraction of the strongest frequency's energy."""


def onset_intensity(ambix: Array, turns: Array) -> Array:
    """Return (WINDOWS, 3) in the world's axes: towards the sound, and 1 long for a plane wave but 0 if diffuse.

    It is the intensity over the energy, with every frequency counting alike, and rises counting most, as they do for
    the ear. Plain intensity follows a room's lowest modes. `turns` is `to_world` of the walk.
    """
    turned = (ambix.reshape(HOPS, HOP_FRAMES, 4) @ turns.swapaxes(1, 2).astype(np.float32)).reshape(-1, 4).T
    padded = np.pad(turned / max(float(np.abs(turned).max()), 1e-30), ((0, 0), (_TILE_FRAMES // 4,) * 2))
    tiles = np.lib.stride_tricks.sliding_window_view(padded, _TILE_FRAMES, axis=1)[:, :: _TILE_FRAMES // 2]
    spectra = scipy.fft.rfft(tiles * np.hanning(_TILE_FRAMES).astype(np.float32))[..., _BINS]
    real, imaginary = np.ascontiguousarray(spectra.real), np.ascontiguousarray(spectra.imag)
    intensity = real[0] * real[1:] + imaginary[0] * imaginary[1:]
    energy = (np.square(real) + np.square(imaginary)).sum(axis=0, dtype=float) / 2
    past = scipy.signal.lfilter([0, 1 - _MEMORY], [1, -_MEMORY], energy, axis=0)
    rising = np.clip(1 - past / (energy + 1e-30), 0, 1) ** 2 + 1e-3  # a steady tone never rises
    spectrum = energy.reshape(WINDOWS, -1, energy.shape[1]).sum(axis=1, keepdims=True)
    weights = rising.reshape(WINDOWS, -1, energy.shape[1])
    weights = (weights / (spectrum + _FAINTEST * spectrum.max(axis=2, keepdims=True) + 1e-30)).reshape(energy.shape)
    weighted_intensity, total = (
        np.einsum("cwk,wk->cw", each.reshape(len(each), WINDOWS, -1), weights.reshape(WINDOWS, -1))
        for each in (intensity, energy[None])
    )
    return (weighted_intensity / (total + 1e-30)).T
