"""The sheets of a panorama whose depth is known: the user's own, or a model's."""

import numpy as np

from audible_world.geometry.peeling import filled
from audible_world.geometry.planes import flattened, tolerance_for
from audible_world.geometry.rasters import grown, nearest_known, resized, shrunk
from audible_world.geometry.sheet import FURTHEST_M, NOTHING, Sheet
from audible_world.geometry.standing import cleaned_objects, with_rims
from audible_world.geometry.surfaces import Form, Labelling
from audible_world.picture.tiles import panorama_directions, sample
from audible_world.world.errors import InputError
from audible_world.world.units import Array

_NEAREST_M = 0.05
_MODEL_TOLERANCE = 0.03
_MODEL_GROUND_TOLERANCE = 0.2
_BLUR_PX = 4
"""How far to each side a model's depth edge is smeared, in a panorama 1024 high."""
_CLEARANCE = 1.006


def measured_sheets(
    labelling: Labelling, metres: Array, camera_m: float, indoor: bool, modelled: bool
) -> tuple[Sheet, Sheet]:
    """Return the objects, and the background completed behind them. The ground's plane is the background's last.

    Depth that is NaN or not positive is missing, and is continued from round about; so, indoors, is the sky.
    """
    forms, height = labelling.forms, len(labelling.owners)
    nearness = _nearness(metres, height)
    solid = np.nan_to_num(nearness) > 0
    if not solid.any():
        raise InputError("depth: no pixel has a positive, finite distance; give metres along each pixel's ray")
    # A depth map that cannot say "infinite" gives the sky its greatest value.
    sky = (forms == Form.SKY) & (modelled | ~solid | (nearness < min(1.02 * nearness[solid].min(), 1 / 50)))
    nearness = np.where(sky | (nearness == 0), np.float32(np.nan if indoor else 0), nearness)
    missing, blur = np.isnan(nearness), max(_BLUR_PX * height // 1024, 1) if modelled else 0
    nearness = _sharpened(np.nan_to_num(nearness), blur)
    objects = with_rims(labelling, blur // 2)
    objects[~missing & (nearness == 0) & (not modelled)] = NOTHING
    lifted = objects != NOTHING
    cores = shrunk(lifted, blur) & (nearness > 0)
    front = (
        np.where(lifted, cleaned_objects(objects, nearness, cores), 0)
        if modelled or missing.any()
        else nearness * lifted
    )
    objects[front == 0] = NOTHING
    ground = _ground(nearness, forms == Form.LEVEL, camera_m)
    if modelled:
        nearness = _levelled(nearness, np.isin(forms, (Form.LEVEL, Form.WATER)), ground)
    holes = grown(lifted, blur) | missing
    seen = nearness * ~holes
    sheet = flattened(_owners(labelling, seen > 0), seen, _MODEL_TOLERANCE if modelled else tolerance_for(seen))
    # The pixels that touch a hole are the least to be trusted, so the filling starts beyond them.
    behind = filled(sheet, grown(holes, 2), front, ground, labelling.main(Form.LEVEL))
    background = Sheet(
        *(np.where(holes, getattr(behind, name), getattr(sheet, name)) for name in ("owners", "nearness", "flats")),
        behind.planes,
    )
    background.owners[background.nearness < 1e-6] = NOTHING
    background.nearness[background.owners == NOTHING] = 0
    return Sheet.rough(objects, np.maximum(front, _CLEARANCE * background.nearness)), background


def _nearness(metres: Array, height: int) -> Array:
    """Return one over the depth, or NaN, at the working height. Values are blended, except across an edge."""
    if metres.ndim != 2 or metres.shape[1] != 2 * metres.shape[0] or not metres.size:
        raise InputError(f"depth: its shape is {metres.shape}; give one distance a pixel, twice as wide as high")
    nearness = (1 / np.where(metres > 0, np.maximum(metres, _NEAREST_M), np.nan)).astype(np.float32)
    nearness[nearness < 0.01 / FURTHEST_M] = 0
    if len(nearness) == height:
        return nearness
    known = np.nan_to_num(nearness)
    bends = [np.abs(np.roll(known, 1, axis) + np.roll(known, -1, axis) - 2 * known) for axis in (0, 1)]
    bends[0][[0, -1]] = 0
    edges = resized(np.maximum(*bends) >= 0.04 * known, height)
    blended = sample(nearness, panorama_directions(height))
    return np.where(edges | np.isnan(blended), resized(nearness, height), blended)


def _sharpened(nearness: Array, blur: int) -> Array:
    """Return a depth with each smeared edge made a step again, by giving its pixels to the side they are closer to."""
    if not blur:
        return nearness
    near, far = grown(nearness, blur), shrunk(nearness, blur)
    wider = grown(near, blur) - shrunk(far, blur)  # on a mere slope it is twice as great
    edge = (near > 1.12 * far) & (wider < 1.5 * (near - far)) & (far > 0)
    return np.where(edge, np.where(2 * nearness > near + far, near, far), nearness)


def _ground(nearness: Array, level: Array, camera_m: float) -> Array:
    """Return the plane of the ground: at the usual height of the level layers near the camera, or else as stated."""
    nearness, level = nearness[::4, ::4], level[::4, ::4]
    downs = -panorama_directions(4 * len(level))[::4, ::4, 1]
    near = level & (nearness > 0) & (downs > 0.25)
    return np.array([0, -np.median(nearness[near] / downs[near]) if near.any() else -1 / camera_m, 0])


def _levelled(nearness: Array, lying: Array, ground: Array) -> Array:
    """Return a model's depth with its wavy ground made level. What is far off that plane is a real slope, and stays."""
    level = panorama_directions(len(nearness))[..., 1] * np.float32(ground[1])
    pull = np.clip(2 - np.abs(level / np.maximum(nearness, 1e-9) - 1) / _MODEL_GROUND_TOLERANCE, 0, 1)
    return np.where(
        lying, nearness + pull * (level - nearness), np.where(pull > 0, np.maximum(nearness, level), nearness)
    )


def _owners(labelling: Labelling, solid: Array) -> Array:
    """Return the surface of each solid pixel: its own layer's, or where that is none or the sky, the nearest one's."""
    named = solid & ~np.isin(labelling.forms, (Form.OBJECT, Form.SKY, Form.UNKNOWN))
    owners, height = labelling.owners, len(solid)
    if (solid & ~named).any():
        coarse = resized(named, height // 2)
        if coarse.mean() > 0.5 * solid.mean():
            spare = resized(resized(owners, height // 2)[nearest_known(coarse)], height)
        else:
            ups = panorama_directions(height)[..., 1]
            spare = np.select(
                [ups < -0.5, ups > 0.5],
                [labelling.main(Form.LEVEL), labelling.main(Form.CEILING)],
                labelling.main(Form.UPRIGHT),
            )
        owners = np.where(named, owners, spare)
    return np.where(solid, owners, NOTHING).astype(np.int16)
