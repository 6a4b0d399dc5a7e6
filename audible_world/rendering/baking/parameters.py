"""Reduces an acoustic state to one record for each source: its first arrival, and a coarse echogram of all after it.

The idea is Raghuvanshi and Snyder's parametric coding. docs/reference/baked-acoustics.md describes the bytes.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from audible_world.rendering.dsp.meter import path_energies
from audible_world.rendering.state import ASIDE, DISTANT, NEAREST_M, REFLECTED, SEGMENT_EDGES_S, AcousticState, Paths
from audible_world.world.air import Air
from audible_world.world.coordinates import unit
from audible_world.world.units import BAND_COUNT, BANDS_HZ, SAMPLE_RATE, Array

_EDGES_MS = 2, 10, 19, 30, 43, 59, 79, 105, 138, 180, 235, 305, 400, 520, 680, 900, 1200, 1600, 2150, 2900, 3900, 5200
EDGES_S = np.array([*_EDGES_MS, 7000]) / 1000
"""The echogram's segments, after the first arrival. Each is about a third as long as it is late."""
FIRST, REFLECTED_TOTAL, FIRST_DIRECTION, REFLECTED_DIRECTION = slice(0, 7), slice(7, 14), slice(14, 17), slice(17, 20)
DETOUR, ECHOGRAM = 20, 21
RECORD_BYTES = ECHOGRAM + BAND_COUNT * (len(EDGES_S) - 1)

_STEP_DB, _FLOOR_DB = 0.6, -135.0
_WHOLE_SHARE = 64
"""The code of a segment that holds all of the reflected energy. Each one less is a decibel less."""
_KEPT = 10 ** (-52 / 10)
"""A band's echogram ends where this share of its energy is left."""
_FUSED_M = 2.0
"""A reflection whose path is at most this much longer is heard as part of the first arrival."""
_FUSED_DETOUR_M = 6.0
"""The same for a path round or through an obstacle."""
_ASIDE_SHARE, _ASIDE_M = 0.35, 0.1
"""An ear is typically this share of the spacing from a probe, and besides that this far along each axis."""
_PRECEDENCE = 0.1
"""How much a fused reflection counts towards the direction."""
_DECORRELATION_S = 0.005
"""The renderer's all-pass filters make its late field this much later."""
_MIDDLE = slice(1, 5)
_TINY = 1e-30


@dataclass(frozen=True)
class Parameters:
    """One row for each source. Energies are by band, and the direct sound at 1 m is 1."""

    first: Array
    echogram: Array
    """(sources, segments, bands)."""
    first_direction: Array
    """Where the sound comes from. The length is the share that is not diffuse."""
    reflected_direction: Array
    detour_m: Array

    def records(self) -> Array:
        """Return uint8 (sources, RECORD_BYTES)."""
        reflected = self.echogram.sum(axis=1)
        shares_db = 10 * np.log10(self.echogram / (reflected[:, None] + _TINY) + _TINY)
        is_heard = reflected[:, None] > 10 ** (_FLOOR_DB / 10)
        codes = [
            (10 * np.log10(np.hstack([self.first, reflected]) + _TINY) - _FLOOR_DB) / _STEP_DB,
            128 + 127 * np.hstack([self.first_direction, self.reflected_direction]),
            16 * np.sqrt(self.detour_m[:, None]),
            ((_WHOLE_SHARE + shares_db) * is_heard).reshape(len(reflected), -1),
        ]
        return np.rint(np.hstack(codes)).clip(0, 255).astype(np.uint8)

    @classmethod
    def from_records(cls, records: Array) -> Self:
        """Decode (rows, bytes), whose last segments may have been left off."""
        codes = records.astype(float)
        energies = 10 ** ((codes * _STEP_DB + _FLOOR_DB) / 10) * (codes > 0)
        shares = (10 ** ((codes - _WHOLE_SHARE) / 10) * (codes > 0))[:, ECHOGRAM:].reshape(len(codes), -1, BAND_COUNT)
        first, reflected = ((codes[:, part] - 128) / 127 for part in (FIRST_DIRECTION, REFLECTED_DIRECTION))
        echogram = shares * energies[:, None, REFLECTED_TOTAL]
        return cls(energies[:, FIRST], echogram, first, reflected, np.square(codes[:, DETOUR] / 16))


def without_empty_segments(records: Array) -> Array:
    """Return (…, bytes) records without the last segments that are empty in all. One segment is always kept."""
    used = np.flatnonzero(records.reshape(-1, RECORD_BYTES)[:, ECHOGRAM:].any(axis=0))
    return records[..., : ECHOGRAM + BAND_COUNT * (1 + used.max(initial=0) // BAND_COUNT)]


def parameters_of(
    state: AcousticState,
    air: Air,
    is_point: Array,
    correlations: Array,
    spacing_m: float = 0.0,
    is_underfoot: Array | bool = False,
) -> Parameters:
    """Return the parameters of each source, at a probe among others of this spacing.

    `correlations` are the (sources, lags, bands) `band_correlations` of their sounds.
    For those in the mask `is_point`, `first` leaves out the straight line's 1/r². Their earliest echoes are fused with
    the direct sound, as are those of footsteps, which are in the mask `is_underfoot`.
    """
    paths, count = state.paths, len(state.source_ids)
    is_coherent = (is_point | is_underfoot)[paths.source]
    energies, lengths_m = path_energies(state, air), paths.lengths_m(state.position, state.time_s)
    offsets = paths.offsets(state.position, state.time_s) * (paths.kind != DISTANT)[:, None]
    towards, strength = unit(offsets + paths.shape[:, ASIDE]), energies[:, _MIDDLE].sum(axis=1)
    straight_m = np.linalg.norm(state.late.positions(state.time_s) - state.position, axis=1)
    is_ambient, straight_m = np.isnan(straight_m), np.nan_to_num(straight_m)

    def summed(values: Array) -> Array:
        np.add.at(total := np.zeros((count, *values.shape[1:])), paths.source, values)
        return total

    detours_m, is_echo = lengths_m - straight_m[paths.source], paths.kind == REFLECTED
    detour_m = np.maximum(summed(strength * detours_m * ~is_echo) / (summed(strength * ~is_echo) + _TINY), 0)
    later_m = detours_m - detour_m[paths.source]
    is_first = np.where(is_coherent, later_m < np.where(is_echo, _FUSED_M, _FUSED_DETOUR_M), ~is_echo)
    shifts_s = unit(offsets) * (np.array([1, 0, 1]) * _ASIDE_SHARE * spacing_m + _ASIDE_M) / air.speed_of_sound
    energies = _interfering(paths, energies, lengths_m / air.speed_of_sound, shifts_s, correlations, is_coherent)
    first = summed(energies * is_first[:, None])
    weights = (strength * is_first * np.where(is_echo, _PRECEDENCE, 1))[:, None]
    first_direction = summed(weights * towards) / (summed(weights) + _TINY)

    late = state.late.energy.astype(float)
    intensity = np.einsum("stb,stk->sk", late[..., _MIDDLE], state.late.intensity)
    intensity += summed((strength * ~is_first)[:, None] * towards)
    echogram = _coarsened(late, detour_m / air.speed_of_sound - _DECORRELATION_S)
    segments = np.searchsorted(EDGES_S[1:-1], later_m / air.speed_of_sound)
    np.add.at(echogram, (paths.source, segments), energies * ~is_first[:, None])
    echogram[is_ambient, 0], echogram[is_ambient, 1:] = echogram[is_ambient].sum(axis=1), 0
    direction = intensity / (echogram[..., _MIDDLE].sum(axis=(1, 2))[:, None] + _TINY)
    left = np.cumsum(echogram[:, ::-1], axis=1)[:, ::-1]
    echogram *= left > _KEPT * (first + left[:, 0])[:, None]
    first *= np.where(is_point, np.maximum(straight_m, NEAREST_M) ** 2, 1)[:, None]
    return Parameters(first, echogram, first_direction, direction, detour_m)


def _coarsened(late: Array, onsets_s: Array) -> Array:
    """Share out the (sources, segments, bands) late field among segments that count from the onsets."""
    edges_s = np.r_[-np.inf, EDGES_S[1:-1], np.inf] + onsets_s[:, None]
    passed = np.clip((edges_s[..., None] - SEGMENT_EDGES_S[:-1]) / np.diff(SEGMENT_EDGES_S), 0, 1)
    return np.diff(passed, axis=1) @ late


def _interfering(
    paths: Paths, energies: Array, delays_s: Array, shifts_s: Array, correlations: Array, is_coherent: Array
) -> Array:
    """Return the (paths, bands) energies with what coherent paths gain from each other.

    The ground's reflection of any path, for one, doubles the pressure of its bass and not just the energy. `shifts_s`
    is how much each delay changes between the probe and an ear, along each axis. Finer interference is averaged out.
    """
    lags, gained = np.rint(np.abs(delays_s[:, None] - delays_s) * SAMPLE_RATE).astype(int), np.zeros_like(energies)
    is_pair = (paths.source[:, None] == paths.source) & is_coherent & (lags < correlations.shape[1])
    one, other = np.nonzero(is_pair & ~np.eye(len(is_pair), dtype=bool))
    turns = np.outer(np.linalg.norm(shifts_s[one] - shifts_s[other], axis=1), 2 * np.pi * BANDS_HZ)
    coherence = correlations[paths.source[one], lags[one, other]] * np.exp(-np.square(turns) / 2)
    shares = energies[one] / (energies[one] + energies[other] + _TINY)
    np.add.at(gained, one, 2 * np.sqrt(energies[one] * energies[other]) * coherence * shares)
    return np.maximum(energies + gained, 0)
