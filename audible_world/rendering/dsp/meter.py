"""Levels and loudness, predicted from an acoustic state without rendering it."""

import functools

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.block_sizes import FILTER_HZ
from audible_world.rendering.dsp.spatial.hrtf import GRID_DIRECTIONS
from audible_world.rendering.dsp.spatial.output_formats import output_format
from audible_world.rendering.state import ASIDE, DISTANT, GAIN, NEAREST_M, AcousticState
from audible_world.world.air import Air, energy_loss_per_m
from audible_world.world.pose import Pose
from audible_world.world.units import BAND_COUNT, BANDS_HZ, SAMPLE_RATE, Array

FRAME_S = 0.1

_K_WEIGHTING = (  # ITU-R BS.1770 at 48 kHz: a shelf for the head, and a high-pass
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def path_energies(state: AcousticState, air: Air) -> Array:
    """Return the (paths, bands) energy at the listener, where the direct sound at 1 m is 1."""
    paths = state.paths
    lengths_m = paths.lengths_m(state.position, state.time_s)
    spreading = np.where(
        paths.kind == DISTANT,
        1 / np.maximum(np.bincount(paths.source, paths.kind == DISTANT)[paths.source], 1),
        np.maximum(lengths_m, NEAREST_M) ** -2.0,
    )
    return paths.shape[:, GAIN] ** 2 * spreading[:, None] * np.exp(-np.outer(lengths_m, energy_loss_per_m(air)))


def heard_energy(state: AcousticState, air: Air, pose: Pose | None = None) -> Array:
    """Return each source's (sources, bands) energy at the listener; given a pose, summed over the default two ears."""
    energies, total = path_energies(state, air), state.late.energy.sum(axis=1, dtype=float)
    if pose:
        paths = state.paths
        towards = paths.offsets(state.position, state.time_s) * (paths.kind != DISTANT)[:, None] + paths.shape[:, ASIDE]
        directions, gains = _ear_gains()
        energies *= gains[
            np.einsum("pk,dk->pd", np.einsum("pk,kj->pj", towards, pose.rotation), directions).argmax(axis=1)
        ]
        total *= 2
    np.add.at(total, state.paths.source, energies)
    return total


@functools.cache
def _ear_gains() -> tuple[Array, Array]:
    """Return some directions, and the (directions, bands) energy that both ears together take from each."""
    hrtf = output_format("binaural").hrtf
    assert hrtf
    power = np.square(np.abs(hrtf.spectra[::7])).sum(axis=1)
    bands = _band_of(FILTER_HZ)
    return GRID_DIRECTIONS[::7], np.column_stack(
        [power[:, (bands == band) & (FILTER_HZ < 12_000)].mean(axis=1) for band in range(BAND_COUNT)]
    )


def _band_of(hertz: Array) -> Array:
    return np.searchsorted(BANDS_HZ[:-1] * 2**0.5, hertz)


def band_powers(samples: Array, *, weighted: bool = True) -> Array:
    """Return the (frames, bands) power of dry samples for each FRAME_S, K-weighted unless told otherwise."""
    size = round(FRAME_S * SAMPLE_RATE)
    mono = samples[:, 0] * np.float32(2**0.5 if samples.shape[1] == 2 else 1)
    frames = np.resize(mono, (-(-len(mono) // size), size))
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    weights, delay = np.full(len(hertz), 2 / size**2), np.exp(-2j * np.pi * hertz / SAMPLE_RATE)
    for numerator, denominator in _K_WEIGHTING if weighted else ():
        weights *= np.abs(np.polyval(numerator[::-1], delay) / np.polyval(denominator[::-1], delay)) ** 2
    power = np.square(np.abs(scipy.fft.rfft(frames))) * weights.astype(np.float32)
    return np.add.reduceat(power, np.searchsorted(_band_of(hertz), np.arange(BAND_COUNT)), axis=1)


def gated_loudness(power: Array) -> float:
    """Return the LUFS of K-weighted power per FRAME_S, leaving out its pauses as ITU-R BS.1770 does."""
    blocks = np.convolve(power, np.full(4, 1 / 4), "valid")
    blocks = blocks[blocks > 1e-6 * blocks.max()]
    return float(10 * np.log10(blocks[blocks >= blocks.mean() / 10].mean()) - 0.691)
