"""Ambient sound, such as wind and rain, as it reaches a listener through openings and walls.

By reciprocity, the share that gets in equals the share of a sound made at the listener that would get out.
"""

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import CONSTRUCTION_M, RAY_OFFSET_M, AcousticMesh, Crossings
from audible_world.rendering.acoustics.reverb.echogram import INTENSITY, LISTENER_RAYS, VisiblePatches, enclosure
from audible_world.rendering.acoustics.reverb.patches import SIDES, Patches
from audible_world.rendering.state import AMBIENT_SEGMENTS
from audible_world.support.jit.decorators import in_place, kernel
from audible_world.world.coordinates import sphere_points
from audible_world.world.units import BAND_COUNT, Array

SHELTERED_SHARE = 0.1
"""When ambient sound from one direction is blocked, this share of it arrives diffusely instead."""

_PROBE_RAYS = 100_000
_OPEN = 0.3
_UP = np.array([0.0, 1.0, 0.0])
_IMPACT_GAIN = 100.0
"""Rain shakes a roof, which so radiates more than it would pass of the sound above it. 20 dB is a rule of thumb."""
_SWEEPS = 60
_SEGMENT_SHARES = np.full(AMBIENT_SEGMENTS, 1 / AMBIENT_SEGMENTS)
_SKY = LISTENER_RAYS[:, 1] > 0
_SKY_RAYS = _SKY.sum()
_MUFFLING = np.linspace(0.82, 1.18, BAND_COUNT)
"""Scales each band's loss in dB. It is a rule of thumb for diffraction, which lets in bass and which rays miss."""


def probe_openness(surfaces: AcousticMesh, patches: Patches, falling: bool) -> Array:
    """Return the (probes, bands) mean energy from outside that reaches each probe. The whole sphere would give 1."""
    count = len(patches.probes)
    sample_rays = sphere_points(int(np.clip(_PROBE_RAYS // count, 32, 160)))
    origins, directions = np.repeat(patches.probes, len(sample_rays), axis=0), np.tile(sample_rays, (count, 1))
    hits = surfaces.cast_through(origins, directions, through_walls=True)
    found, probe = patches.locate(surfaces, hits.point, hits.normal), hits.ray // len(sample_rays)
    passed = hits.arriving * surfaces.reflection[surfaces.face_parts[hits.face]] / len(sample_rays)
    arriving = _unreflected(surfaces, hits, directions, falling).reshape(count, -1, BAND_COUNT).mean(axis=1)
    return _propagate_openness(arriving, probe, np.where(found >= 0, found // SIDES, probe), passed)


def _unreflected(surfaces: AcousticMesh, hits: Crossings, directions: Array, falling: bool) -> Array:
    """Return the (rays, bands) energy from outside that comes straight along each ray.

    It comes from the sky; or, if it is of something `falling`, from the surfaces that the sky is over.
    """
    # Where there is no terrain, an open ray stands for the ground. One through a floor does not.
    is_down, is_open = directions[:, 1] < 0, hits.escaping[:, 3] > _OPEN
    energy = hits.escaping * (is_down & is_open if falling else ~is_down | is_open)[:, None]
    if falling and len(level := np.flatnonzero(np.abs(hits.normal[:, 1]) > 0.3)):
        from_below = hits.normal[level, 1] < 0
        above = hits.point[level] + np.outer(np.where(from_below, CONSTRUCTION_M, RAY_OFFSET_M), _UP)
        struck = ~surfaces.walls.blocked(above, _UP)
        radiated = np.minimum(_IMPACT_GAIN * surfaces.transmission[surfaces.face_parts[hits.face[level]]], 1)
        shares = (
            np.where(from_below[:, None], radiated, 1.0) * surfaces.is_wall[surfaces.face_parts[hits.face[level], None]]
        )
        np.add.at(energy, hits.ray[level[struck]], (hits.arriving[level] * shares)[struck])
    return energy


@kernel
def _propagate_openness(escaping: Array, probe: Array, next_probe: Array, passed: Array) -> Array:
    """Solve by iteration: a probe's openness is what escapes at once, plus that of the surfaces that it lights."""
    openness = escaping.copy()
    for _ in range(_SWEEPS):
        before, openness = openness, escaping.copy()
        for hit in range(len(probe)):
            for band in range(BAND_COUNT):
                openness[probe[hit], band] += passed[hit, band] * before[next_probe[hit], band]
    return openness


def outside_by_ray(surfaces: AcousticMesh, openness: Array, view: VisiblePatches, falling: bool) -> Array:
    """Return the (rays, bands) energy from outside along each listener ray. The open sky gives 1."""
    hits, energy = view.crossings, _unreflected(surfaces, view.crossings, LISTENER_RAYS, falling)
    parts = surfaces.face_parts[hits.face]
    _add_reflected(hits.ray, hits.arriving, parts, view.crossed_patch, surfaces.reflection, openness, energy)
    return energy


@in_place
def _add_reflected(
    rays: Array, arriving: Array, parts: Array, patches: Array, reflection: Array, openness: Array, energy: Array
) -> None:
    for hit in range(len(rays)):
        for band in range(BAND_COUNT if patches[hit] >= 0 else 0):
            reflected = reflection[parts[hit], band] * openness[patches[hit] // SIDES, band]
            energy[rays[hit], band] += arriving[hit, band] * reflected


def inside_by_ray(view: VisiblePatches) -> Array:
    """Return the (rays, bands) energy of an indoor ambient sound, which fades as the listener steps outside."""
    return np.full((len(LISTENER_RAYS), BAND_COUNT), enclosure(view.crossings) ** 4 / 2)


def open_shares(view: VisiblePatches, directions: Array) -> Array:
    """Return the (n, bands) energy of sound from outside that arrives straight from each of these directions."""
    upward = np.abs(directions * [0, 1, 0]) + directions * [1, 0, 1]  # what comes from below is as open as above it
    lobes = np.maximum(np.einsum("dk,lk->dl", upward, LISTENER_RAYS[_SKY]), 0) ** 6
    return _muffled(np.einsum("dl,lb->db", lobes, view.crossings.escaping[_SKY]) / lobes.sum(axis=1, keepdims=True))


def add_diffuse(by_ray: Array, echogram: Array, *, muffled: bool, falling: bool = False, share: float = 1.0) -> None:
    """Add a `share` of an ambient sound to an echogram, as a diffuse field that leans towards any opening."""
    energy = share * np.minimum(np.einsum("lb->b", by_ray) / _SKY_RAYS, 1)
    leaning = np.einsum("l,lk->k", by_ray[:, 3], LISTENER_RAYS)
    leaning[1] = max(leaning[1], 0) * falling  # rain is heard from the roof; the open sky and ground are all round
    echogram[:AMBIENT_SEGMENTS, :BAND_COUNT] += np.outer(_SEGMENT_SHARES, _muffled(energy) if muffled else energy)
    echogram[:AMBIENT_SEGMENTS, INTENSITY : INTENSITY + 4] += [*leaning, by_ray[:, 3].sum()]


def _muffled(energy: Array) -> Array:
    return np.minimum(energy, 1) ** _MUFFLING
