"""Turns echograms into the late field that is heard."""

import numpy as np

from audible_world.rendering.acoustics.reverb.echogram import CENTRES_S, INTENSITY
from audible_world.rendering.state import DISTANT, GAIN, REFLECTED, SEGMENT_COUNT, SEGMENT_EDGES_S, Paths
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.simd import LANES, load, on_stack, store
from audible_world.support.jit.vec3 import get, length
from audible_world.world.air import Air, energy_loss_per_m
from audible_world.world.units import BAND_COUNT, Array

_MIN_ENERGY = 1e-6
_MIN_INTENSITY = 0.2
"""A sampled diffuse field has this ratio of intensity to energy by chance, so less counts as no direction."""
_EARLY_S = 0.001
_MIDDLE_GAIN = GAIN.start + 3


def late_field(
    echograms: Array, sources: list[int], origins: Array, paths: Paths, listener: Array, time_s: float, air: Air
) -> tuple[Array, Array]:
    """Return the energy and intensity of some sources' `LateField`: after the air, and without what is too faint.

    `origins` and `paths` are those of all sources. This changes `echograms`.
    """
    strongest, first_m = np.zeros(len(origins)), np.full(len(origins), np.inf)
    _find_first_paths(paths.source, paths.kind, paths.shape, paths.lengths_m(listener, time_s), strongest, first_m)
    origins, first_m = origins[sources], first_m[sources]
    straight_m = np.linalg.norm(origins[:, :3] + origins[:, 3:] * time_s - listener, axis=1)
    # Patches and segments blur time, which would let a hidden source's tail begin before its first sound.
    detours_s = (first_m - straight_m) / air.speed_of_sound
    first = np.searchsorted(SEGMENT_EDGES_S[:-2], np.where(np.isfinite(detours_s), detours_s - _EARLY_S, 0))
    # An ambient source has no distance, and so no air.
    air_per_m, is_placed = energy_loss_per_m(air), straight_m >= 0
    gains = np.exp(-np.outer(np.where(is_placed, straight_m, 0), air_per_m))
    segment_gains = np.exp(-np.outer(CENTRES_S * air.speed_of_sound, air_per_m))
    energy = np.zeros((len(origins), SEGMENT_COUNT, BAND_COUNT), np.float32)
    intensity = np.zeros((len(origins), SEGMENT_COUNT, 3), np.float32)
    _attenuate_and_trim(echograms, first, is_placed, gains, segment_gains, energy, intensity)
    return energy, intensity


@in_place
def _find_first_paths(
    source: Array, kind: Array, shape: Array, lengths_m: Array, strongest: Array, first_m: Array
) -> None:
    """Lower `first_m` to the length of each source's first audible path, if it has a direct or diffracted one."""
    for path in range(len(source)):
        if kind[path] < REFLECTED:
            strongest[source[path]] = max(strongest[source[path]], shape[path, _MIDDLE_GAIN])
    for path in range(len(source)):
        if kind[path] != DISTANT and shape[path, _MIDDLE_GAIN] > 0.1 * strongest[source[path]] > 0:
            first_m[source[path]] = min(first_m[source[path]], lengths_m[path])


@in_place
def _attenuate_and_trim(
    echograms: Array,
    first: Array,
    is_placed: Array,
    gains: Array,
    segment_gains: Array,
    energy: Array,
    intensity: Array,
) -> None:
    totals, left = on_stack((BAND_COUNT,), np.float64), on_stack((BAND_COUNT,), np.float64)
    for source in range(len(echograms)):
        floor, audible = 0.0, False
        for segment in range(first[source]):
            for half in range(0, 2 * LANES, LANES):
                start = (source, first[source], half)
                store(echograms, start, load(echograms, start) + load(echograms, (source, segment, half)))
        for band in range(BAND_COUNT):
            total = left[band] = 0.0
            for segment in range(first[source], SEGMENT_COUNT):
                gain = gains[source, band] * segment_gains[segment, band] if is_placed[source] else 1.0
                heard = echograms[source, segment, band] * gain
                if heard >= 1e-20:
                    energy[source, segment, band], total = heard, total + heard
            totals[band], floor = total, max(floor, total * 1e-3)
        for segment in range(SEGMENT_COUNT - 1, first[source] - 1, -1):
            for band in range(BAND_COUNT):
                left[band] += energy[source, segment, band]
                if left[band] > _MIN_ENERGY * max(totals[band], floor):
                    audible = True
                else:
                    energy[source, segment, band] = 0
            row = echograms[source, segment]
            strength = length(get(row[INTENSITY:]))
            if audible and strength > _MIN_INTENSITY * row[INTENSITY + 3] > 0:
                share = min((strength / row[INTENSITY + 3] - _MIN_INTENSITY) / (1 - _MIN_INTENSITY), 1.0)
                for axis in range(3):
                    intensity[source, segment, axis] = row[INTENSITY + axis] / strength * share
