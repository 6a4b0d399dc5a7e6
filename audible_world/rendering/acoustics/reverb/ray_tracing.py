"""Traces a source's rays until they have died away, and stores the reflected energy on the patches, by band and time.

The result does not depend on the listener. It leaves out the first bounce and the specular reflections that are image
sources, which are computed exactly elsewhere. Rays that reach a part of the building where little sound gets are split,
and elsewhere they are thinned (a weight window), so that far rooms are sampled nearly as well as the source's own.
"""

import math
from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh
from audible_world.rendering.acoustics.reverb import rays as ray
from audible_world.rendering.acoustics.reverb.corridors import project_tracks
from audible_world.rendering.acoustics.reverb.patches import SIDES, Patches
from audible_world.rendering.acoustics.reverb.rays import BOOST, DEPOSIT, ENERGY, GUIDED, UNPLACED, copy_ray
from audible_world.rendering.state import SEGMENT_COUNT, SEGMENT_EDGES_S
from audible_world.support.jit.decorators import in_place, inlined, kernel
from audible_world.support.jit.simd import LANES
from audible_world.world.units import BAND_COUNT, Array

_MIN_ENERGY = 1e-6
_MAX_BOUNCES = 2000
_MIXED_BOUNCES = 6
"""After this many bounces the field of a few rooms is well mixed, so the number of rays is reduced."""
_MIN_RAYS = 80
_FEW_PROBES = 250
_MAX_MIXING = 6.0
"""A scene with more probes than a few rooms have takes longer to mix, by up to this factor."""
_SPARSE_BOUNCES = 27
_SPARSE_STRIDE = 3
"""After so many bounces a segment of time holds several, so only every third is stored, with three times its energy."""
_MAX_GROWTH = 16.0
"""Splitting makes at most this many times as many rays as one room would have."""
_MAX_SPLIT = 8.0
_EQUALISATION = 0.8
"""At 1, every part of the building would get as many rays; at 0, rays would follow the energy."""
_EVEN_FIELD = 4.0
"""A probe that gets this many times less than the brightest is in the same room, as far as splitting goes."""
_MIN_SHARE = 1e-7
_MAX_WINDOW = 6
"""The most bounces between two updates of the weight window."""


@dataclass(frozen=True)
class Rays:
    """Rays that leave a source. Their weights times their shares sum to 4π for a source of gain 1."""

    origins: Array
    headings: Array
    weights: Array
    shares: Array | float = 1.0
    """Under 1 where extra rays were added."""
    is_axial: Array | bool = False
    """Whether each runs nearly along a corridor."""


@dataclass(frozen=True)
class EnergyField:
    """What each patch reflects of one source."""

    row: Array
    """(patches,): each one's row of `radiance`, or −1 where nothing arrives."""
    radiance: Array
    """float32 (rows, segments, 8): energy per steradian, by time after the source's direct sound would arrive.

    The eighth value is the mean of the middle bands.
    """
    segments: Array
    """(rows,): how many of each row's segments hold energy."""


def trace(
    surfaces: AcousticMesh, patches: Patches, faces: ray.Surfaces, sent: Rays, budget: int, speed_of_sound: float
) -> EnergyField:
    """Trace a source's rays. `budget` is how many a single room would get."""
    capacity = round(2.5 * _MAX_GROWTH * budget)
    rays, onward = np.empty((2, capacity, ray.COLUMNS))
    count = _launch(sent, rays)
    deposits, filled = np.empty((_MAX_WINDOW * capacity // 2 + 2 * capacity, ray.DEPOSIT_ENERGY + BAND_COUNT)), 0
    row, rows = np.full(len(patches.area_m2), -1, np.int32), 0
    stored = np.zeros((len(row), SEGMENT_COUNT, LANES), np.float32)  # pages are only touched as far as it is filled
    window, rng, bvh = _WeightWindow(patches), np.random.default_rng(0), surfaces.caster.bvh
    edges_m, last_update, next_update = SEGMENT_EDGES_S * speed_of_sound, 0, 2
    axes = patches.corridor_axis[: len(patches.probes) * patches.corridor_axis.any()]
    mixing = min(max(len(patches.probes) / _FEW_PROBES, 1.0), _MAX_MIXING)
    for bounce in range(1, _MAX_BOUNCES + 1 if patches.area_m2.any() else 0):
        live, chance = rays[:count], rng.random((count + 1, 7 if len(axes) else 4), np.float32)
        count, end = ray.bounce(live, bvh, faces, patches.tree, axes, chance, edges_m[-1], onward, deposits, filled)
        if last_update < mixing * _SPARSE_BOUNCES:
            filled = end
        elif (next_update - bounce) % _SPARSE_STRIDE == 0:
            deposits[filled:end, ray.DEPOSIT_ENERGY :] *= _SPARSE_STRIDE
            filled = end
        else:
            onward[:count, DEPOSIT] = -1
        splits = np.ones(count)
        if bounce in (next_update, _MAX_BOUNCES) or not count or filled + 2 * capacity > len(deposits):
            if len(axes):
                project_tracks(surfaces, deposits[:filled], rng)
            found = patches.locate(surfaces, deposits[:filled, :3], deposits[:filled, 3:6])
            rows, received = _store(found, deposits, edges_m, row, rows, stored)
            if window.update(received, found, onward[:count], splits) < _MIN_ENERGY * budget:
                break
            filled, last_update = 0, bounce
            next_update = bounce + min(2 + bounce // 5, _MAX_WINDOW) * (1 if budget > 1024 else 2)
        wanted = max(budget * min(max(mixing * _MIXED_BOUNCES / bounce, 1 / 10), 1.5), _MIN_RAYS)
        count = _resample(onward[:count], splits, float(wanted), float(chance[-1, 0]), rays[: capacity * 2 // 3])
    lit = np.flatnonzero(row >= 0)
    scale = np.empty(rows, np.float32)
    scale[row[lit]] = 1 / (np.pi * patches.area_m2[lit])
    segments = _finish(stored[:rows], scale)
    return EnergyField(row, stored[:rows, : segments.max(initial=0)].copy(), segments)


def _launch(sent: Rays, rays: Array) -> int:
    first = rays[: len(sent.headings)]
    first[:] = 0
    first[:, ray.POSITION : ray.HEADING] = first[:, ray.ORIGIN : ENERGY] = sent.origins
    first[:, ray.HEADING : ray.ORIGIN] = sent.headings
    first[:, ENERGY : ray.WEIGHT] = np.reshape(sent.shares, (-1, 1))
    first[:, ray.WEIGHT] = sent.weights
    first[:, ray.SPECULAR] = first[:, ray.FLUTTERING] = 1
    first[:, BOOST] = 1 / np.asarray(sent.shares)
    first[:, GUIDED] = first[:, BOOST] > 1
    first[:, ray.AXIAL] = sent.is_axial
    first[:, DEPOSIT] = -1
    return len(first)


class _WeightWindow:
    """Keeps track of the energy round each probe, and tells the rays there how much they matter."""

    def __init__(self, patches: Patches):
        self._area_m2 = patches.area_m2.reshape(-1, SIDES).sum(axis=1) + 1e-9
        self._total, self._recent = np.zeros((2, len(self._area_m2)))

    def update(self, received: Array, found: Array, rays: Array, splits: Array) -> float:
        """Take the energy that each probe has just `received`, and set each ray's boost and how far it may be split.

        Return the energy that is still in flight, counted against what has so far arrived where each ray is.
        """
        self._total += received
        self._recent = 0.4 * self._recent + received / max(received.sum(), 1e-300)
        # Each probe's brightness, against that at which most of the energy lands.
        recent, total = (
            each / self._area_m2 / ((each * each / self._area_m2).sum() / max(each.sum(), 1e-300) + 1e-300)
            for each in (self._recent, self._total)
        )
        return _set_boosts(rays, found, recent, total, splits)


@in_place
def _set_boosts(rays: Array, found: Array, recent: Array, total: Array, splits: Array) -> float:
    in_flight = 0.0
    for index in range(len(rays)):
        row = rays[index]
        deposit, row[DEPOSIT], lateness = int(row[DEPOSIT]), -1, 1.0
        if deposit >= 0 and found[deposit] >= 0:
            probe = found[deposit] // SIDES
            share = min(max(_EVEN_FIELD * recent[probe], _MIN_SHARE), 1.0)
            boost = max(share**-_EQUALISATION, row[BOOST] * row[GUIDED])
            splits[index], row[BOOST], row[UNPLACED] = min(max(boost / row[BOOST], 1.0), _MAX_SPLIT), boost, 0
            lateness = min(max(_EVEN_FIELD * total[probe], _MIN_SHARE), 1.0) ** -0.6
        elif deposit >= 0 and row[UNPLACED]:  # it is inside a thick wall or a piece of furniture
            for band in range(BAND_COUNT):
                row[ENERGY + band] = 0
        strongest = 0.0
        for band in range(BAND_COUNT):
            strongest = max(strongest, row[ENERGY + band])
        in_flight += strongest * lateness
    return in_flight


@kernel
def _resample(rays: Array, splits: Array, wanted: float, chance: float, out: Array) -> int:
    """Write to `out` each ray as often as its importance warrants, at most `splits` times, and count them.

    Weak rays survive at random (Russian roulette), and the energy of all copies is adjusted to match.
    """
    scales, importance, strongest = np.zeros(BAND_COUNT, np.float64), np.zeros(len(rays), np.float64), 0.0
    for index in range(len(rays)):
        for band in range(BAND_COUNT):
            scales[band] += rays[index, ENERGY + band] * rays[index, BOOST]
    for band in range(BAND_COUNT):
        strongest = max(strongest, scales[band])
    for band in range(BAND_COUNT):  # every band counts alike until it has fallen far below the strongest
        scales[band] = 1 / max(scales[band], 1e-5 * strongest + 1e-300)
    unboosted, whole = 0.0, 1e-300
    for index in range(len(rays)):
        own = 0.0
        for band in range(BAND_COUNT):
            own = max(own, rays[index, ENERGY + band] * scales[band])
        importance[index], unboosted, whole = (
            own * rays[index, BOOST],
            unboosted + own,
            whole + own * rays[index, BOOST],
        )
    wanted *= min(whole / (unboosted + 1e-300), _MAX_GROWTH)
    scale, count = wanted / whole, 0
    keeps_all = len(rays) <= wanted
    for index in range(len(rays)):
        odds = min(importance[index] * scale, splits[index])
        odds = max(odds, min(30 * odds, 1.0)) if keeps_all else odds
        odds = min(odds, 1.0) if count + len(rays) - index + odds > len(out) else odds
        chance += odds
        copies = min(math.floor(chance), len(out) - count)
        chance -= math.floor(chance)
        for copy in range(count, count + copies):
            copy_ray(rays[index], out[copy])
            for band in range(BAND_COUNT):
                out[copy, ENERGY + band] /= odds
        count += copies
    return count


@inlined
def knot_below(knots: Array, value: float) -> int:
    """Return the index of the last of some rising knots that is no more than a value, or 0 if there is none."""
    below, step = 0, len(knots)
    while step > 1:
        half = step // 2
        below, step = below + half * (knots[below + half] <= value), step - half
    return below


@kernel
def _store(patches: Array, deposits: Array, edges_m: Array, row: Array, rows: int, stored: Array) -> tuple[int, Array]:
    """Add deposits to their patches, each of which gets the next row when first lit.

    Return the number of rows, and the energy that each probe received.
    """
    received = np.zeros(len(row) // SIDES)
    for index, patch in enumerate(patches):
        segment = knot_below(edges_m, deposits[index, ray.DEPOSIT_DELAY])
        if patch >= 0 and segment < SEGMENT_COUNT:
            if row[patch] < 0:
                row[patch], rows = rows, rows + 1
            for band in range(BAND_COUNT):
                stored[row[patch], segment, band] += deposits[index, ray.DEPOSIT_ENERGY + band]
                received[patch // SIDES] += deposits[index, ray.DEPOSIT_ENERGY + band]
    return rows, received


@kernel
def _finish(stored: Array, scale: Array) -> Array:
    """Turn each row's energy into radiance, and return the number of its segments that hold any."""
    segments = np.zeros(len(stored), np.int32)
    for row in range(len(stored)):
        for segment in range(SEGMENT_COUNT):
            bands = stored[row, segment]
            bands[BAND_COUNT] = ray.mid_band_mean(bands)
            for band in range(LANES):
                bands[band] = bands[band] * scale[row] if bands[band] > 1e-22 else 0  # subnormal numbers are slow
                segments[row] = segment + 1 if bands[band] > 0 else segments[row]
    return segments
