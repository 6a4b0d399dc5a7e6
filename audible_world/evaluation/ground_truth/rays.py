"""The reference for decay: plain Monte Carlo ray tracing, with no patches, image sources or importance sampling."""

import numpy as np

from audible_world.evaluation.ground_truth.solids import Solids
from audible_world.world.air import Air
from audible_world.world.coordinates import unit
from audible_world.world.units import BANDS_HZ, Array, Vector

STEP_S = 0.005
BAND = 3
"""1 kHz."""
_STEPS = 2000
_BATCH = 50_000
_RESTART_M = 0.002


def traced_echograms(
    solids: Solids,
    air: Air,
    source: Vector | Array,
    receivers: Array,
    rays: int,
    radius_m: float,
    floor_db: float,
    seed: int = 0,
) -> tuple[Array, Array]:
    """Return each receiver's energy in each STEP_S, where 1 m in a free field gives 1, and how many rays it met.

    Receivers are spheres, which count each ray by the length of its chord. A ray ends when it falls to `floor_db`.
    """
    rng, receivers = np.random.default_rng(seed), np.asarray(receivers, float)
    reflection, scattering = 1 - solids.absorption[:, BAND], solids.scattering[:, BAND]
    air_db_per_m = air.absorption_db_per_m(BANDS_HZ[BAND])
    echograms, met = np.zeros((len(receivers), _STEPS)), np.zeros(len(receivers), int)

    def anywhere(count: int) -> Array:
        return unit(rng.standard_normal((count, 3), np.float32)).astype(float)

    for first in range(0, rays, _BATCH):
        count = min(rays - first, _BATCH)
        start, heading = np.tile(np.asarray(source, float), (count, 1)), anywhere(count)
        energy, travelled_m = np.ones(count), np.zeros(count)
        while len(start):
            reach_m, face, normal, _ = solids.caster.cast(start, heading)
            ahead_m = receivers @ heading.T - np.einsum("ij,ij->i", start, heading)
            away_m2 = np.square(receivers).sum(axis=1)[:, None] - 2 * receivers @ start.T + np.square(start).sum(axis=1)
            near, ray = np.nonzero(away_m2 - ahead_m**2 < radius_m**2)
            along_m = ahead_m[near, ray]
            half_m = np.sqrt(radius_m**2 - (away_m2[near, ray] - along_m**2))
            chord_m = np.maximum(np.minimum(along_m + half_m, reach_m[ray]) - np.maximum(along_m - half_m, 0), 0)
            length_m = travelled_m[ray] + along_m
            step = np.clip(length_m / air.speed_of_sound / STEP_S, 0, _STEPS - 1).astype(int)
            np.add.at(echograms, (near, step), energy[ray] * chord_m * 10 ** (-air_db_per_m * length_m / 10))
            met += np.bincount(near[chord_m > 0], minlength=len(receivers))

            energy = energy * reflection[face] * (face >= 0) * (travelled_m < _STEPS * STEP_S * air.speed_of_sound)
            alive = np.flatnonzero(energy > 10 ** (floor_db / 10))
            start, heading, reach_m, face, normal, energy = (
                each[alive] for each in (start, heading, reach_m, face, normal, energy)
            )
            cosine = np.einsum("ij,ij->i", normal, heading)[:, None]
            inward = -np.sign(cosine) * normal
            start = start + heading * reach_m[:, None] + _RESTART_M * inward
            travelled_m, heading = travelled_m[alive] + reach_m + _RESTART_M, heading - 2 * cosine * normal
            diffuse = np.flatnonzero(rng.random(len(alive), np.float32) < scattering[face])
            heading[diffuse] = unit(anywhere(len(diffuse)) + 1.0001 * inward[diffuse])  # Lambert's law
    return echograms * 3 / (rays * radius_m**3), met
