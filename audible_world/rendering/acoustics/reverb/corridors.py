"""Sends extra rays along corridors.

Far down a corridor, most of the sound has travelled almost along its axis, and few random rays start that way. So
rays are added there, and all are weighted by the balance heuristic of multiple importance sampling (Veach, 1997).

Such rays seldom hit a wall, so their energy is counted along their tracks and not at their hits.
"""

import math

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh
from audible_world.support.jit.decorators import inlined, kernel
from audible_world.support.jit.vec3 import along, cross, dot, get, normalised, put, times
from audible_world.world.coordinates import direction, unit
from audible_world.world.units import BAND_COUNT, Array, Vector

GUIDED_SHARE = 0.6
"""The extra rays that are tried for each ordinary one."""
AXIAL_COSINE = math.cos(0.15)
"""A ray that starts nearer than this to the axis is counted along its track."""

_ANGLES = (0.005, 0.6)
"""In radians from the axis. Between these, the extra rays' angles are spread evenly on a logarithmic scale."""
_MIN_LENGTH_M = 24.0
_MIN_ELONGATION = 7.0
_MIN_PROBES = 3
_FAN_DEG = np.arange(0, 180, 10.0)


def corridor_axes(surfaces: AcousticMesh, probes: Array) -> Array:
    """Return the level axis of the long, narrow, roofed space that each probe is in; or zero if it is in none."""

    def sight_m(points: Array, yaw_deg: Array) -> Array:
        headings = direction(yaw_deg)
        both = [surfaces.walls.cast(points[:, None], sign * headings).distance for sign in (1, -1)]
        return np.nan_to_num(both, posinf=0).sum(axis=0)

    axes = np.zeros(probes.shape)
    fan_m = sight_m(probes, _FAN_DEG[None])
    width_m = np.quantile(fan_m, 0.25, axis=1)
    roofed = surfaces.walls.blocked(probes, np.array([0.0, 1.0, 0.0]))
    if not len(narrow := np.flatnonzero(roofed & (width_m > 0) & (fan_m.max(axis=1) > 3 * width_m))):
        return axes
    yaw_deg, row = _FAN_DEG[fan_m[narrow].argmax(axis=1)], np.arange(len(narrow))
    for step_deg in (2.0, 0.4):
        tried_deg = yaw_deg[:, None] + step_deg * np.arange(-3, 4)
        lengths_m = sight_m(probes[narrow], tried_deg)
        # The middle of the angles that see furthest, since many may end on the same end wall.
        longest = lengths_m >= 0.97 * lengths_m.max(axis=1, keepdims=True)
        yaw_deg = (tried_deg * longest).sum(axis=1) / longest.sum(axis=1)
    length_m = lengths_m[row, lengths_m.argmax(axis=1)]
    is_corridor = length_m > np.maximum(_MIN_LENGTH_M, _MIN_ELONGATION * width_m[narrow])
    if is_corridor.sum() >= _MIN_PROBES:  # fewer are a gap behind furniture, or a view through aligned doors
        axes[narrow] = direction(yaw_deg) * is_corridor[:, None]
    return axes


@inlined
def guided_heading(axis: Vector, first: float, second: float) -> Vector:
    """Return a direction near a level axis, either way along it, from two numbers between 0 and 1."""
    angle, turn = _ANGLES[0] * (_ANGLES[1] / _ANGLES[0]) ** (2 * first % 1), 2 * math.pi * second
    aside = along(times(cross(axis, (0.0, 1.0, 0.0)), math.cos(turn)), (0.0, 1.0, 0.0), math.sin(turn))
    return normalised(along(times(axis, math.cos(angle) * (1 if first < 0.5 else -1)), aside, math.sin(angle)))


@inlined
def balance_weight(axis: Vector, heading: Vector, density: float) -> float:
    """Return the weight of a ray, ordinary or extra, where ordinary ones have this `density` per steradian."""
    angle = math.acos(min(abs(dot(axis, heading)), 1.0))
    if not _ANGLES[0] <= angle <= _ANGLES[1]:
        return 1.0
    guided = 1 / (4 * math.pi * math.log(_ANGLES[1] / _ANGLES[0]) * angle * math.sin(angle))
    return density / (density + GUIDED_SHARE * guided)


@kernel
def guided_emission(axis: Array, headings: Array) -> tuple[Array, Array]:
    """Return a source's evenly spread `headings` with extra ones after them, and the weights of all."""
    extra = round(GUIDED_SHARE * len(headings))
    joined, weights = np.empty((len(headings) + extra, 3)), np.empty(len(headings) + extra)
    for ray in range(len(joined)):
        index = ray - len(headings)
        if index < 0:
            heading = get(headings[ray])
        else:
            heading = guided_heading(get(axis), (index + 0.5) / extra, index * 0.6180339887 % 1)
        put(joined[ray], heading)
        weights[ray] = balance_weight(get(axis), heading, 1 / (4 * math.pi))
    return joined, weights


def project_tracks(surfaces: AcousticMesh, deposits: Array, rng: np.random.Generator) -> None:
    """Move the deposits that are in mid-air onto the walls, so that the patches give the same energy density.

    Those have no normal, and hold energy times a length of track. In a diffuse field a ray has a hit for every mean
    free path, and the mean inverse length of random chords through a point is the inverse of that.
    """
    if len(in_air := np.flatnonzero(~deposits[:, 3:6].any(axis=1))):
        points, headings = deposits[in_air, :3], unit(rng.standard_normal((len(in_air), 3)))
        ahead, behind = (surfaces.caster.cast(points, sign * headings) for sign in (1, -1))
        deposits[in_air, :3] += headings * np.nan_to_num(ahead.distance, posinf=0)[:, None]
        deposits[in_air, 3:6] = -ahead.normal * np.sign(np.einsum("ij,ij->i", ahead.normal, headings))[:, None]
        deposits[in_air, -BAND_COUNT:] /= np.maximum(ahead.distance + behind.distance, 0.3)[:, None]
