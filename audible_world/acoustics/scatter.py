"""The diffuse part of the first bounce, from single points: near a source it is too uneven for patches to hold."""

import math

import numpy as np

from audible_world.acoustics.gathering import add_arrivals
from audible_world.acoustics.surfaces import NOBODY, SKIN_M, Surfaces
from audible_world.acoustics.tracing import Rays
from audible_world.compiled.kernel import kernel
from audible_world.compiled.vectors import distance, dot, get, minus, normalised, put
from audible_world.world.units import BAND_COUNT, Array

SCATTER_RAYS = 128

# The columns of a spot that a source's ray lights.
_POINT, _NORMAL, _AREA, _TRAVELLED, _ENERGY = 0, 3, 6, 7, 8


def lit_spots(surfaces: Surfaces, is_mirror: Array, rays: Rays, owner: int) -> Array:
    """Return where the rays first land, with what is scattered there: all that is reflected but a mirror's echo."""
    hits = surfaces.pierce(rays.origins, rays.headings, owner, through_walls=False)
    parts = surfaces.face_parts[hits.face]
    scattered = surfaces.reflection[parts] * np.where(is_mirror[hits.face, None], surfaces.scattering[parts], 1)
    energy = hits.arriving * scattered * rays.weights[hits.ray, None]
    travelled_m = np.linalg.norm(hits.point - rays.origins[hits.ray], axis=1)
    slant = np.maximum(np.abs(np.einsum("ij,ij->i", hits.normal, rays.headings[hits.ray])), 0.2)
    area_m2 = 4 * np.pi / len(rays.weights) * travelled_m**2 / slant
    spots = np.column_stack([hits.point + SKIN_M * hits.normal, hits.normal, area_m2, travelled_m, energy])
    return spots[energy.any(axis=1)]


def add_scatter(
    surfaces: Surfaces, spots: list[Array], straight_m: Array, listener: Array, speed_of_sound: float, echograms: Array
) -> None:
    """Add to each source's echogram what the listener sees of its spots."""
    which = np.repeat(np.arange(len(spots)), [len(each) for each in spots])
    joined = np.concatenate(spots)
    facing = np.einsum("ij,ij->i", listener - joined[:, :_NORMAL], joined[:, _NORMAL:_AREA]) > 0
    which, joined = which[facing], joined[facing]
    ends, owners = np.tile(listener, (len(which), 1)), np.full(len(which), NOBODY)
    energy = surfaces.passage(joined[:, :_NORMAL].copy(), ends, owners)[0]
    lengths_m, directions = _radiate(joined, listener, energy)
    add_arrivals(echograms, which, (lengths_m - straight_m[which]) / speed_of_sound, energy, directions)


@kernel
def _radiate(spots: Array, listener: Array, energy: Array) -> tuple[Array, Array]:
    """Multiply `energy` by what each spot, a Lambertian disc, sends. Return each path's length and direction."""
    lengths_m, directions = np.empty(len(spots)), np.empty((len(spots), 3))
    for index, spot in enumerate(spots):
        away_m, towards = distance(get(spot), get(listener)), normalised(minus(get(spot), get(listener)))
        share = -dot(towards, get(spot[_NORMAL:])) / (math.pi * away_m**2 + spot[_AREA] + 1e-2)
        for band in range(BAND_COUNT):
            energy[index, band] *= share * spot[_ENERGY + band]
        lengths_m[index] = spot[_TRAVELLED] + away_m
        put(directions[index], towards)
    return lengths_m, directions
