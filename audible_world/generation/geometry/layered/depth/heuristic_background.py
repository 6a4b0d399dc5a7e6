"""Heuristic depth for the background: level ground, vertical walls, trees and, indoors, a ceiling."""

import numpy as np
from scipy import ndimage

from audible_world.generation.geometry.layered.depth.wall_fitting import FURTHEST_WALL_M, NEAREST_M, FloorPlan, fit_plan
from audible_world.generation.geometry.layered.depth_layer import FURTHEST_M, NOTHING, DepthLayer
from audible_world.generation.geometry.layered.layer_properties import Form, Labelling
from audible_world.graphics.panorama.equirect import grown, nearest_known, pieces, pooled, resized, row_pitches
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.units import Array

RIM_PX = 2
"""Masks are dilated by this much, so that an object's edge pixels do not stay on the background."""
_MOUNTAIN_M = 400.0
_TALLEST_M, _LOFTY_M = 90.0, 7.2
_NEXT_ROOM_M = 4.0
_NEAREST_TREES_M = 7.0
_CANOPY_M, _STEEPEST_CROWN_RAD = 18.0, np.radians(50)
_SPECK = 0.0002
"""Holes in a surface and islands in the sky are removed if they cover less than this share of the panorama."""


def estimated_background(
    labelling: Labelling, rgb: Array, camera_m: float, usual_ceiling_m: float | None, planned: bool = False
) -> DepthLayer:
    """Return the whole background, behind the objects too. Its planes are the ground, the walls and the ceilings.

    `usual_ceiling_m` is None outdoors. `planned` says that it is not just a guess from the picture.
    """
    height, indoor = len(labelling.owners), usual_ceiling_m is not None
    directions, pitches = panorama_directions(height), row_pitches(height)[:, None].astype(np.float32)
    plan = fit_plan(labelling.forms, rgb, camera_m, usual_ceiling_m, planned)
    ceilings = _ceilings(plan, camera_m, usual_ceiling_m)
    planes = np.vstack([(0, -1 / camera_m, 0), plan.walls, ceilings])
    ground, walls = np.sin(-pitches) / np.float32(camera_m), np.cos(pitches) / plan.distances_m.astype(np.float32)
    of_column = (plan.of_column + 1) % len(ceilings)
    flat, sloping = (
        np.einsum("rci,ci->rc", directions, ceilings[own].astype(np.float32)) for own in (0 * of_column, of_column)
    )
    overhead, tops = np.maximum(flat, sloping), 1 + len(plan.walls) + of_column * (sloping > flat)
    owners = _completed(labelling, ground > walls, indoor)
    forms = labelling.forms_of(owners)
    flats = np.broadcast_to((plan.of_column + 1).astype(np.int16), owners.shape)
    lying = np.isin(forms, (Form.LEVEL, Form.WATER))
    openings = sights().openings
    if doorways := [at for at, it in enumerate(labelling.surfaces) if it.label in openings and openings[it.label].open]:
        is_beyond = np.isin(owners, doorways)
        walls = np.where(is_beyond, np.cos(pitches) / (plan.distances_m + _NEXT_ROOM_M).astype(np.float32), walls)
        flats = np.where(is_beyond, np.int16(NOTHING), flats)
    if not indoor:
        leafy = (forms == Form.LEAFY) | (lying & _under(forms, Form.LEAFY))
        unbounded = (forms == Form.DISTANT) | (lying & ~_under(forms, Form.UPRIGHT, Form.LEAFY))
        far = np.where(forms == Form.WATER, np.float32(1 / FURTHEST_M), np.float32(1 / _MOUNTAIN_M))
        trees = _trees(labelling.forms, plan.distances_m, camera_m)
        walls = np.where(leafy, trees, np.where(unbounded, far, walls))
        flats = np.where(leafy | unbounded, np.int16(NOTHING), flats)
    underfoot = np.broadcast_to(np.tan(-pitches) > camera_m / NEAREST_M, owners.shape)
    on_ground, on_top = (ground >= walls) | underfoot, overhead > walls
    owners = _owned_by(labelling, owners, (on_ground & ~lying) | (underfoot & (forms == Form.WATER)), Form.LEVEL)
    if indoor:
        owners = _owned_by(labelling, owners, on_top & (forms != Form.CEILING), Form.CEILING)
        owners = _owned_by(labelling, owners, ~on_top & ~on_ground & (lying | (forms == Form.CEILING)), Form.UPRIGHT)
    else:
        owners = _owned_by(labelling, owners, lying & ~on_ground & (flats != NOTHING), Form.UPRIGHT)
        owners = _owned_by(labelling, owners, (forms == Form.WATER) & ~on_ground & leafy, Form.LEAFY)
    sky = labelling.forms_of(owners) == Form.SKY
    nearness = np.where(sky, np.float32(0), np.where(on_ground, ground, np.maximum(walls, overhead)))
    flats = np.where(sky, NOTHING, np.where(on_ground, 0, np.where(on_top, tops, flats))).astype(np.int16)
    return DepthLayer(np.where(sky, np.int16(NOTHING), owners), nearness, flats, planes)


def _ceilings(plan: FloorPlan, camera_m: float, usual_m: float | None) -> Array:
    """Return the ceiling's plane, followed by a roof plane sloping up from each wall if a tall room has low walls."""
    eaves_m = plan.ceiling_m or camera_m + _TALLEST_M
    if not usual_m or usual_m < max(_LOFTY_M, 1.25 * eaves_m):
        return np.array([(0, 1 / (eaves_m - camera_m), 0)])
    top_m = min(usual_m, 2 * eaves_m)
    apex_m = 2 * top_m - eaves_m  # so that the roof levels off half way to the camera
    roofs = (plan.walls * (apex_m - eaves_m) + (0, 1, 0)) / (apex_m - camera_m)
    return np.vstack([(0, 1 / (top_m - camera_m), 0), roofs])


def _completed(labelling: Labelling, low: Array, indoor: bool) -> Array:
    """Return the owners with objects, gaps and specks filled from their neighbours. `low` masks the ground."""
    owners, forms = labelling.owners, labelling.forms
    sky = forms == Form.SKY
    open_sky = _without_specks(sky) & (not indoor)
    open_sky = ~grown(_without_specks(~open_sky), RIM_PX) | (open_sky & grown(forms == Form.OBJECT, RIM_PX))
    known = np.where(sky, open_sky, ~np.isin(forms, (Form.OBJECT, Form.UNKNOWN)) & ~open_sky)
    if not known.any():
        return np.full_like(owners, labelling.main(Form.UPRIGHT))
    half = len(owners) // 2
    beside = (
        resized(owners, half)[nearest_known(resized(known, half), row_cost=4.0)]
        if resized(known, half).any()
        else owners
    )
    owners = np.where(known, owners, resized(beside, len(owners)))
    # Only a sky layer makes sky. A gap between layers must not become a hole in the mesh.
    gaps = (forms == Form.UNKNOWN) & ~open_sky & ~low & np.isin(labelling.forms_of(owners), (Form.LEVEL, Form.WATER))
    return np.where(gaps, np.int16(labelling.main(Form.UPRIGHT)), owners)


def _without_specks(mask: Array) -> Array:
    numbers = pieces(mask)
    return mask & (np.bincount(numbers.ravel()) > _SPECK * mask.size)[numbers]


def _under(forms: Array, *kinds: Form) -> Array:
    """Return the columns in which one of these forms is seen just above the horizon."""
    height = len(forms)
    return np.isin(forms[height * 15 // 32 : height // 2], kinds).mean(axis=0) > 0.4


def _owned_by(labelling: Labelling, owners: Array, changed: Array, form: Form) -> Array:
    """Return the owners with some pixels given to the nearest surface of a form."""
    if not changed.any():
        return owners
    coarse = resized(owners, min(len(owners), 128))
    fitting = labelling.forms_of(coarse) == form
    if not fitting.any():
        return np.where(changed, np.int16(labelling.main(form)), owners)
    nearest = resized(coarse[nearest_known(fitting)], len(owners))
    return np.where(changed, nearest, owners)


def _smoothed(nearness: Array, columns: float) -> Array:
    return np.exp(ndimage.gaussian_filter1d(np.log(nearness), columns, mode="wrap"))


def _trees(forms: Array, walls_m: Array, camera_m: float) -> Array:
    """Return the inverse depth of vegetation: undergrowth rising from the ground's edge, then trunks and a canopy."""
    height, width = forms.shape
    lying = pooled(np.isin(forms[height // 2 :], (Form.LEVEL, Form.WATER)), 4)
    standing = pooled(forms[height // 2 :] == Form.LEAFY, 4)
    rows = (np.cumsum(lying, axis=0) - np.cumsum(standing, axis=0)).argmin(axis=0)
    dips = np.tan(ndimage.median_filter(rows + 0.5, width // 160 | 1, mode="wrap") * 4 * np.pi / height) / camera_m
    dips = np.interp(np.arange(width), 4 * np.arange(len(dips)) + 1.5, dips, period=width)
    feet = np.clip(np.maximum(dips, 1.05 / walls_m), 1.05 / FURTHEST_WALL_M[False], 1 / 1.5)
    # No tree is taller than the canopy, so the higher the leaves reach in the picture, the nearer they are.
    leaves = np.cumsum(np.where(forms[height // 2 :: -1] == Form.LEAFY, 1, -1), axis=0, dtype=np.int16).argmax(axis=0)
    crowns = np.tan(np.minimum(leaves * np.pi / height, _STEEPEST_CROWN_RAD)) / _CANOPY_M
    trunks = _smoothed(np.minimum(np.maximum(feet, crowns), 1 / _NEAREST_TREES_M), width / 36)
    feet = np.maximum(_smoothed(feet, width / 90), trunks)
    pitches = row_pitches(height)[:, None]
    # The undergrowth is a straight slope up to eye level, so its inverse horizontal distance is linear in tan(pitch).
    level = trunks + (feet - trunks) * np.clip(np.tan(-pitches) / (camera_m * feet), 0, 1)
    canopy = np.maximum(np.sin(pitches), 0) / np.maximum(_CANOPY_M, 0.8 / trunks * np.cos(pitches) ** 2)
    return (((level * np.cos(pitches)) ** 4 + canopy**4) ** 0.25).astype(np.float32)
