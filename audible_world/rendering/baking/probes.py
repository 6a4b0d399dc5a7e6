"""Spreads probes over the floor, so that a listener who stands anywhere on it sees one nearby."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from audible_world.navigation.navgrid import CELL_M
from audible_world.navigation.walkable import STEP_M, WalkableFloor, floor_of
from audible_world.navigation.walkable_area import walkable_area, with_open_doors
from audible_world.support.errors import InputError
from audible_world.world.units import EYE_HEIGHT_M, Array
from audible_world.world.world import World, is_single_view

REACH_M = 60.0
"""Sparse probes go on this far from the start, along X and Z."""
_OUTER_CELL_M = 1.5
_FINEST_M = 0.55
_CLEARANCE_M = 0.15
_STOREYS = 8
_TRIES = 4
_EYES = np.array([0.0, EYE_HEIGHT_M, 0.0])


def place_probes(world: World, wanted: int) -> Array:
    """Return (n, 4) rows of a position and the spacing there, for about `wanted` probes or fewer.

    They are closest near sources and indoors. A wall or a door parts the places that one probe stands for, so a world
    with many rooms may need more than `wanted`.
    """
    floors = [floor for share in {0.0, float(bool(world.doors))} if (floor := floor_of(_with_doors(world, share)))]
    inner = _walkable_eyes(world)
    outer = np.zeros((0, 3)) if is_single_view(world) else _outer_eyes(world, inner, floors[0] if floors else None)
    places = np.vstack([inner, outer])
    scales = np.ones(len(places))
    if points := [point for source in world.sources if source.kind != "ambient" for point in source.points]:
        scales = np.clip(0.8 + KDTree(points).query(places)[0] / 12, 1, 2)
    if floors:
        scales *= np.where(floors[0].blocked(places, places + 20 * _EYES), 1, 1.4)
    scales[len(inner) :] *= 1.5 + KDTree(inner).query(outer)[0] / 8
    is_clear = np.ones(len(places), bool)
    for floor in floors:
        is_clear[1:] &= np.linalg.norm(floor.obstacles(places), axis=1)[1:] > _CLEARANCE_M
    areas_m2 = np.where(np.arange(len(places)) < len(inner), CELL_M**2, _OUTER_CELL_M**2)
    spacing_m = np.sqrt((areas_m2 / scales**2).sum() / wanted)
    places, scales = places[is_clear], scales[is_clear]
    for _ in range(_TRIES):
        radii_m = np.maximum(spacing_m * scales, _FINEST_M * np.sqrt(scales))
        chosen = _cover(places, radii_m, floors)
        if len(chosen) < 1.15 * wanted:
            break
        spacing_m = np.median(radii_m / scales) * np.sqrt(len(chosen) / wanted)
    return np.column_stack([places[chosen], radii_m[chosen]])


def _with_doors(world: World, share: float) -> World:
    return replace(world, doors=tuple(replace(door, open=share) for door in world.doors))


def _walkable_eyes(world: World) -> Array:
    """Return where the head can be: at the start, along the world's walk, and over the ground that can be reached."""
    walk, places = world.walk, [world.listener.position]
    if walk:
        places += [walk.pose_at(time_s).position for time_s in np.linspace(0, walk.duration_s, 200)]
    try:
        feet = walkable_area(with_open_doors(world)).feet
    except InputError:  # there is no floor, and the listener floats
        return np.array(places)
    return np.vstack([places[0], feet + _EYES, *places])


def _outer_eyes(world: World, inner: Array, floor: WalkableFloor | None) -> Array:
    """Return the head's places over a coarse lattice, on the storey that is nearest in height to the walkable one."""
    steps = np.arange(-REACH_M, REACH_M + 1e-6, _OUTER_CELL_M)
    x, z = (each.ravel() for each in np.meshgrid(steps, steps))
    eyes = np.column_stack([x, 0 * x, z]) + world.listener.position
    if floor is None or not floor.ground(inner[:1])[0][0] > inner[0, 1] - 2.5:
        return eyes
    away_m, nearest = KDTree(inner[:, ::2]).query(eyes[:, ::2])
    level_m, tolerance_m = inner[nearest, 1] - EYE_HEIGHT_M, 1 + 0.5 * away_m
    tops, best_m = eyes.copy(), np.full(len(eyes), np.inf)
    tops[:, 1] = level_m + tolerance_m
    for _ in range(_STOREYS):
        ground_m, cosine = floor.ground(tops)
        is_firm = np.isfinite(ground_m) & (cosine > 0.7) & ~(floor.water(tops) > ground_m + STEP_M)
        tops[:, 1] = np.where(np.isfinite(ground_m), ground_m - 0.02, tops[:, 1])
        is_firm &= ~floor.blocked(tops + 0.05 * _EYES, tops + 1.15 * _EYES)
        is_better = is_firm & (np.abs(ground_m - level_m) < np.abs(best_m - level_m))
        best_m[is_better] = ground_m[is_better]
    eyes[:, 1] = best_m + EYE_HEIGHT_M
    return eyes[np.abs(best_m - level_m) < tolerance_m]


def _cover(places: Array, radii_m: Array, floors: list[WalkableFloor]) -> list[int]:
    """Choose places in turn, until every other is within the radius of one and in sight of it."""
    tree, is_covered, chosen = KDTree(places), np.zeros(len(places), bool), []
    for index in range(len(places)):
        if is_covered[index]:
            continue
        chosen.append(index)
        near = np.array(tree.query_ball_point(places[index], radii_m[index]))
        near = near[~is_covered[near]]
        is_hidden = np.zeros(len(near), bool)
        for floor in floors:
            is_hidden |= floor.blocked(places[index], places[near] + 1e-6)
        is_covered[near[~is_hidden]] = True
    return chosen
