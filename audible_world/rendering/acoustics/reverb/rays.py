"""A source's rays as rows of an array, and what happens to one when it meets a face."""

import math
from typing import NamedTuple

from audible_world.rendering.acoustics.acoustic_mesh import CONSTRUCTION_M, RAY_OFFSET_M
from audible_world.rendering.acoustics.reverb.corridors import (
    AXIAL_COSINE,
    GUIDED_SHARE,
    balance_weight,
    guided_heading,
)
from audible_world.rendering.acoustics.reverb.probe_tree import ProbeTree, next_probe
from audible_world.spatial.bvh import Bvh
from audible_world.spatial.bvh_queries import first_hit, normal_in
from audible_world.support.jit.decorators import in_place, inlined
from audible_world.support.jit.vec3 import along, distance, dot, get, normalised, put, times
from audible_world.world.units import BAND_COUNT, Array, Vector

# The columns of a ray.
POSITION, HEADING, ORIGIN, ENERGY = 0, 3, 6, 9
WEIGHT = ENERGY + BAND_COUNT  # ENERGY starts at 1, and stands for this many times as much
TRAVELLED = WEIGHT + 1
BOUNCES = WEIGHT + 2
SPECULAR = WEIGHT + 3  # 1 while every bounce has been a specular one from a reflector
FLUTTERING = WEIGHT + 4  # 1 while every bounce has been a specular one from the planes of the source's flutter
IN_WALL_M = WEIGHT + 5  # how much further the wall that it is passing may reach
WALL_PART = WEIGHT + 6
BOOST = WEIGHT + 7  # how much more it matters than its energy says, since it is where little sound gets
GUIDED = WEIGHT + 8  # 1 while it runs along a corridor
DEPOSIT = WEIGHT + 9  # the row of its last deposit, or −1
UNPLACED = WEIGHT + 10  # 1 from passing a wall until it is found on a patch
AXIAL = WEIGHT + 11  # 1 while it runs so nearly along a corridor that it is counted along its track
TRACKED = WEIGHT + 12  # 1 if its present flight is counted so
COLUMNS = WEIGHT + 13

# The columns of a deposit: a point, a normal, the delay as a length, and the energy.
DEPOSIT_DELAY, DEPOSIT_ENERGY = 6, 7

_BRANCHING = 0.06
_MIN_TRANSMITTED = 3e-7
_GRAZING = 0.03
_TRACK_STEP_M = 5.0
_MAX_TRACK_SAMPLES = 16


class Surfaces(NamedTuple):
    """What a source's rays need to know of the faces."""

    face_parts: Array
    reflection: Array
    scattering: Array
    transmission: Array
    is_construction: Array
    owned: Array
    is_reflector: Array
    """(faces,): whether its specular reflections of first and second order are image sources."""
    is_fluttering: Array
    """(faces,): whether those up to `flutter_order` are."""
    flutter_order: int


@inlined
def copy_ray(ray: Array, to: Array) -> None:
    for column in range(COLUMNS):
        to[column] = ray[column]


@inlined
def mid_band_mean(bands: Array) -> float:
    return (bands[2] + bands[3] + bands[4]) / 3


@inlined
def _mean(bands: Array) -> float:
    total = 0.0
    for band in range(BAND_COUNT):
        total += bands[band]
    return total / BAND_COUNT


@inlined
def _lambert(normal: Vector, first: float, second: float) -> Vector:
    height, angle = 2 * first - 1, 2 * math.pi * second
    radius = math.sqrt(1 - height * height)
    return normalised(along((radius * math.cos(angle), height, radius * math.sin(angle)), normal, 1.0001))


@inlined
def _pass_through(ray: Array, point: Vector, shares: Array, odds: float) -> None:
    put(ray[POSITION:], along(point, get(ray[HEADING:]), RAY_OFFSET_M))
    for band in range(BAND_COUNT):
        ray[ENERGY + band] *= shares[band] / odds


@inlined
def _leave_wall(ray: Array, point: Vector, part: int, faces: Surfaces) -> None:
    """Take a ray through a further face of the wall that it is in. A construction's loss counts once."""
    entered, strongest = int(ray[WALL_PART]), 1e-30
    is_paid = faces.is_construction[part] and faces.is_construction[entered]
    for band in range(BAND_COUNT):
        share = faces.transmission[part, band]
        share = min(share / faces.transmission[entered, band], 1.0) if is_paid else share
        ray[ENERGY + band], strongest = ray[ENERGY + band] * share, max(strongest, share)
    put(ray[POSITION:], along(point, get(ray[HEADING:]), RAY_OFFSET_M))
    ray[BOOST] /= strongest
    ray[WALL_PART] = part if faces.transmission[part, 3] < faces.transmission[entered, 3] else entered
    ray[IN_WALL_M] *= is_paid


@inlined
def _reflect(
    ray: Array, point: Vector, normal: Vector, reflection: Array, scattering: Array, odds: float, chance: Array
) -> bool:
    """Reflect a ray, and return whether diffusely. `odds` is the probability that it had of being reflected."""
    # Weighing each band by its own scattering is exact, but over many bounces a few rays would carry everything.
    exact = ray[BOUNCES] < 2
    diffuse_odds = (_mean(scattering) + mid_band_mean(scattering)) / 2 if exact else mid_band_mean(scattering)
    diffuse = chance[1] < diffuse_odds
    for band in range(BAND_COUNT):
        share = scattering[band] / diffuse_odds if diffuse else (1 - scattering[band]) / (1 - diffuse_odds)
        ray[ENERGY + band] *= reflection[band] / odds * (share if exact else 1.0)
    heading = get(ray[HEADING:])
    specular = along(heading, normal, -2 * dot(heading, normal))
    put(ray[HEADING:], _lambert(normal, chance[2], chance[3]) if diffuse else specular)
    put(ray[POSITION:], along(point, normal, RAY_OFFSET_M))
    ray[BOUNCES] += 1
    if diffuse:
        ray[SPECULAR] = ray[FLUTTERING] = ray[GUIDED] = ray[AXIAL] = ray[TRACKED] = 0
    return diffuse


@inlined
def _guide(ray: Array, heading: Vector, normal: Vector, axis: Vector) -> None:
    """Send a scattered ray in a corridor along `heading`, with its weight by multiple importance sampling."""
    weight = balance_weight(axis, heading, dot(heading, normal) / math.pi)
    put(ray[HEADING:], heading)
    for band in range(BAND_COUNT):
        ray[ENERGY + band] *= weight
    ray[BOOST] /= max(weight, 1e-6)
    ray[GUIDED], ray[AXIAL] = weight < 1, abs(dot(heading, axis)) > AXIAL_COSINE


@inlined
def _deposit(ray: Array, point: Vector, normal: Vector, part: int, faces: Surfaces, deposit: Array) -> None:
    """Write what a hit adds to the late field.

    Patches radiate by Lambert's law, but a specular ray keeps its angle. Weighting it by 1 / (2 cos θ) gives the same
    energy density in front of the wall, which matters where most rays graze it, as in a corridor.
    """
    cosine = abs(dot(get(ray[HEADING:]), normal))
    slant = 0.5 / (cosine if cosine > _GRAZING else _GRAZING / 2)
    is_echo = (ray[BOUNCES] == 1 and ray[SPECULAR] > 0) or (ray[FLUTTERING] > 0 and ray[BOUNCES] < faces.flutter_order)
    ray[TRACKED] = ray[AXIAL] > 0 and not is_echo
    slant = 0.0 if is_echo or ray[AXIAL] > 0 else slant
    put(deposit, point)
    put(deposit[3:], normal)
    deposit[DEPOSIT_DELAY] = ray[TRAVELLED] - distance(point, get(ray[ORIGIN:]))
    for band in range(BAND_COUNT):
        scattering = faces.scattering[part, band]
        share = faces.reflection[part, band] * (scattering + (1 - scattering) * slant)
        deposit[DEPOSIT_ENERGY + band] = ray[WEIGHT] * ray[ENERGY + band] * share


@inlined
def _deposit_track(ray: Array, reach_m: float, chance: float, deposits: Array) -> int:
    """Write deposits in mid-air along a ray's flight, for `project_tracks`, and count them."""
    samples = min(int(reach_m / _TRACK_STEP_M) + 1, _MAX_TRACK_SAMPLES, len(deposits))
    for sample in range(samples):
        deposit, along_m = deposits[sample], (sample + chance) / samples * reach_m
        point = along(get(ray[POSITION:]), get(ray[HEADING:]), along_m)
        put(deposit, point)
        put(deposit[3:], (0.0, 0.0, 0.0))
        deposit[DEPOSIT_DELAY] = ray[TRAVELLED] + along_m - distance(point, get(ray[ORIGIN:]))
        for band in range(BAND_COUNT):
            deposit[DEPOSIT_ENERGY + band] = ray[WEIGHT] * ray[ENERGY + band] * reach_m / samples
    return samples


@in_place
def bounce(
    rays: Array,
    bvh: Bvh,
    faces: Surfaces,
    tree: ProbeTree,
    corridor_axis: Array,
    chances: Array,
    longest_m: float,
    onward: Array,
    deposits: Array,
    filled: int,
) -> tuple[int, int]:
    """Follow each ray to its next hit. Write the rays that leave to `onward`, and what is reflected to `deposits`.

    Return both counts. `corridor_axis` is empty where there are no corridors.
    """
    count = 0
    for index in range(len(rays)):
        heading = get(rays[index, HEADING:])
        reach_m, slot = first_hit(bvh, get(rays[index]), heading, math.inf)
        if slot < 0 or rays[index, TRAVELLED] > longest_m:
            continue
        face, normal = bvh.faces[slot], normal_in(bvh, slot)
        ray, part, chance = onward[count], faces.face_parts[face], chances[index]
        copy_ray(rays[index], ray)
        count += 1
        point = along(get(ray[POSITION:]), heading, reach_m)
        normal = times(normal, -math.copysign(1, dot(normal, heading)))
        if ray[TRACKED] > 0:
            filled += _deposit_track(ray, reach_m, chance[3], deposits[filled : len(deposits) - len(rays) + index])
        ray[TRAVELLED] += reach_m
        ray[IN_WALL_M] = max(ray[IN_WALL_M] - reach_m, 0.0)
        transmission = faces.transmission[part]
        passing, reflecting = _mean(transmission), _mean(faces.reflection[part])
        if ray[BOUNCES] == 0 and faces.owned[part]:
            put(ray[POSITION:], along(point, heading, RAY_OFFSET_M))
            continue
        if ray[IN_WALL_M] > 0:
            _leave_wall(ray, point, part, faces)
            count -= passing == 0
            continue
        ray[SPECULAR] *= faces.is_reflector[face]
        ray[FLUTTERING] *= faces.is_fluttering[face]
        if ray[BOUNCES] > 0:
            _deposit(ray, point, normal, part, faces, deposits[filled])
            ray[DEPOSIT], filled = filled, filled + 1
        odds = passing / (passing + reflecting) if passing > 0.1 * (passing + reflecting) else 0.0
        if chance[0] < odds:
            ray[SPECULAR] = rays[index, SPECULAR]
            _pass_through(ray, point, transmission, odds)
            continue
        has_room = count + len(rays) - index + 1 < len(onward)
        # Too few rays would pass a wall by chance. So some are split, and the part that passes has little energy.
        branching = _BRANCHING * min(_mean(ray[ENERGY:]) * ray[BOOST], 1.0)
        if odds == 0 and chance[0] < branching and has_room and passing > _MIN_TRANSMITTED * ray[BOOST]:
            branch, count = onward[count], count + 1
            copy_ray(ray, branch)
            _pass_through(branch, point, transmission, branching)
            branch[BOOST] = 0.2 / _mean(branch[ENERGY:])
            branch[BOUNCES], branch[WALL_PART], branch[DEPOSIT], branch[UNPLACED] = max(ray[BOUNCES], 2), part, -1, 1
            branch[IN_WALL_M] = CONSTRUCTION_M / max(abs(dot(heading, normal)), 0.3)
            branch[FLUTTERING] = branch[GUIDED] = branch[AXIAL] = branch[TRACKED] = 0
        diffuse = _reflect(ray, point, normal, faces.reflection[part], faces.scattering[part], 1 - odds, chance)
        if diffuse and len(corridor_axis) and has_room:
            # A probe behind a wall may be found, which only makes the guiding less useful.
            probe = next_probe(tree, point, normal, -1)[0]
            axis = get(corridor_axis[probe])
            if probe >= 0 and dot(axis, axis) > 0:
                extra = guided_heading(axis, chance[5], chance[6])
                if chance[4] < GUIDED_SHARE and dot(extra, normal) > 0:
                    copy_ray(ray, onward[count])
                    _guide(onward[count], extra, normal, axis)
                    count += 1
                _guide(ray, get(ray[HEADING:]), normal, axis)
    return count, filled
