"""Measures a response: its early level, the direction of its first arrival, and its decay.

A response is (4, frames): the pressure, and the direction's x, y and z in the world's axes. It starts LEAD_S before
sound would arrive along the straight line. The reference solvers and the methods are measured by the same functions.
"""

import numpy as np
import scipy.ndimage
import scipy.signal

from audible_world.world.coordinates import unit
from audible_world.world.units import SAMPLE_RATE, Array

LEAD_S = 0.016
EARLY_S = 0.01
"""Later than this, a room's reflections fill in the shadow, and hide whether the direct sound is right."""
PULSE_HZ, PULSE_HALF_S = 250.0, 0.006
MIN_DIRECTNESS = 0.05
"""Sound whose intensity is under this share of a plane wave's has no direction."""
_ONSET = 0.1
"""The first arrival is the first within 10 dB of the strongest."""
_FIT_DB = (-5, -25)


def pulse(times_s: Array) -> Array:
    """Return a Gaussian burst at PULSE_HZ, about an octave wide, centred on time 0."""
    return np.sin(2 * np.pi * PULSE_HZ * times_s) * np.exp(-8 * (times_s / PULSE_HALF_S) ** 2)


def pulsed(response: Array) -> Array:
    """Return what is heard of `pulse` through a response at 48 kHz, until EARLY_S."""
    half = round(PULSE_HALF_S * SAMPLE_RATE)
    heard = scipy.signal.fftconvolve(response, pulse(np.arange(-half, half + 1) / SAMPLE_RATE)[None], "same", axes=1)
    return heard[:, : round((LEAD_S + EARLY_S) * SAMPLE_RATE)]


def level_db(wave: Array, rate_hz: float) -> float:
    """Return the level of the energy density, which standing waves disturb less than they do the pressure."""
    return float(10 * np.log10(np.square(wave, dtype=float).sum() / 2 / rate_hz + 1e-30))


def first_direction(wave: Array, rate_hz: float, span_s: float) -> Array:
    """Return the unit vector of the intensity over the `span_s` in which the sound begins; zero if it has none."""
    span, density = round(span_s * rate_hz), np.square(wave, dtype=float).sum(axis=0) / 2
    smoothed = scipy.ndimage.uniform_filter1d(density, max(span // 2, 1))
    onset = int(np.argmax(smoothed >= _ONSET * smoothed.max()))
    first = slice(max(onset - span // 4, 0), onset + span)
    intensity = wave[1:, first].astype(float) @ wave[0, first]
    return unit(intensity) * (np.linalg.norm(intensity) > MIN_DIRECTNESS * density[first].sum())


def decay_s(echogram: Array, step_s: float) -> float:
    """Return T20, from a line fitted to Schroeder's backward integral. What falls at once has a decay of 0."""
    curve_db = 10 * np.log10(np.cumsum(echogram[::-1])[::-1] / (echogram.sum() + 1e-300) + 1e-30)
    steps = np.flatnonzero((curve_db <= _FIT_DB[0]) & (curve_db > _FIT_DB[1]))
    if len(steps) < 2 or np.ptp(curve_db[steps]) < 1:
        return 0.0
    return float(-60 / np.polyfit(steps * step_s, curve_db[steps], 1)[0])


def octave_echogram(pressure: Array, centre_hz: float, step_s: float) -> Array:
    """Return the energy of one octave of a signal at 48 kHz, in each step."""
    edges_hz = [centre_hz / 2**0.5, centre_hz * 2**0.5]
    octave = scipy.signal.sosfilt(scipy.signal.butter(3, edges_hz, "bandpass", fs=SAMPLE_RATE, output="sos"), pressure)
    return np.add.reduceat(np.square(octave), np.arange(0, len(octave), round(step_s * SAMPLE_RATE)))
