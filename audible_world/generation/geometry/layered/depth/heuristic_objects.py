"""Heuristic depth for objects, from where each mask meets the ground, another object or the background."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from audible_world.generation.geometry.layered.depth_layer import NOTHING, DepthLayer
from audible_world.generation.geometry.layered.layer_properties import Form, Labelling, LayerProperties, assumptions
from audible_world.generation.sizes import TABLE_M, distance_by_size_m
from audible_world.graphics.panorama.equirect import grown, pieces, row_pitches, shrunk
from audible_world.vocabulary.things import things
from audible_world.world.units import Array

_NEAREST_M = 0.7
"""An object nearer than this is taken for the tripod or the photographer, and stays flat on the ground."""
_CLEARANCE = 1.012
_FOOT_ERROR_RAD, _SIZE_ERROR = np.radians(0.7), 0.15
_TALLEST_M = 90.0
_FEWEST_PIXELS = 12
_FURTHEST_POST_M = 9.0
_AHEAD = 1.3
"""A post must be this many times nearer than the wall. Anything less is taken for an error in the wall's mask."""
_THINNEST_RAD, _MIN_SOLID = np.radians(1.0), 0.5
_LEAST_DIP_RAD = np.radians(4)
_SMALL_RAD = np.radians(30)


@dataclass(frozen=True, eq=False)
class _Component:
    """A connected part of one layer, cut out with a margin."""

    owner: int
    rows: Array
    columns: Array
    """The columns may wrap round the seam."""
    mask: Array

    @property
    def box(self) -> tuple[Array, Array]:
        return self.rows[:, None], self.columns


def with_rims(labelling: Labelling, pixels: int) -> Array:
    """Return a map of the objects' owners, dilated by `pixels`, with NOTHING elsewhere."""
    owners = np.where(labelling.forms == Form.OBJECT, labelling.owners, np.int16(NOTHING))
    return np.where(owners == NOTHING, grown(owners, pixels), owners)


def with_posts(owners: Array, labelling: Labelling, background: DepthLayer, camera_m: float) -> Array:
    """Add to the objects any compact, upright region well in front of the walls: posts, bins, stools.

    Sprawling clutter stays flat on the floor, because its outline is too unreliable to lift it without tearing.
    """
    height, on_ground = len(owners), background.flats == 0
    dips, feet = np.tan(-row_pitches(height)), on_ground.argmax(axis=0)
    thinnest = max(round(_THINNEST_RAD / 2 * height / np.pi), 1)
    low = grown(shrunk((labelling.forms == Form.UPRIGHT) & on_ground, thinnest), thinnest)
    low &= (low & (dips[:, None] > np.maximum(_AHEAD * dips[feet], camera_m / _FURTHEST_POST_M))).any(axis=0)
    posts = np.full_like(owners, NOTHING)
    for piece in _pieces_of(np.where(low, labelling.owners, np.int16(NOTHING))):
        is_free = piece.rows[0] > feet[piece.columns].max() + thinnest
        is_narrow = len(piece.columns) < (_SMALL_RAD * height / np.pi if is_free else 0.5 * len(piece.rows))
        if is_narrow and piece.mask.mean() > _MIN_SOLID:
            posts[piece.box] = np.where(piece.mask, piece.owner, posts[piece.box])
    return np.where(owners == NOTHING, grown(posts, 2), owners)


def estimated_objects(labelling: Labelling, owners: Array, background: DepthLayer, camera_m: float) -> DepthLayer:
    """Return the objects' depth layer. The lowest in the image are placed first, as others may stand on them."""
    nearness, pitches = np.zeros(owners.shape, np.float32), row_pitches(len(owners))
    parts = _pieces_of(owners)
    bodies = {piece.owner: piece for piece in sorted(parts, key=lambda piece: piece.mask.sum())}
    levels: dict[_Component, Array] = {}
    for piece in sorted(parts, key=lambda piece: (_is_limb(piece, bodies[piece.owner]), -piece.rows[-1])):
        surface, behind = labelling.surfaces[piece.owner], background.nearness[piece.box]
        if _is_limb(piece, body := bodies[piece.owner]):
            level = np.median(levels[body], keepdims=True)
        else:
            level = levels[piece] = _level_nearness(piece, surface, background, nearness, camera_m)
        if level.max() > 1 / _NEAREST_M:
            continue
        pitch = pitches[piece.rows, None]
        found = np.maximum(level * np.cos(pitch), np.sin(pitch) / _TALLEST_M)
        if (top_m := assumptions()["tops"].get(surface.label, camera_m)) < camera_m - 0.2:
            found = np.minimum(found, np.maximum(-np.sin(pitch) / (camera_m - top_m), 0.4 * found))
        else:
            found = _rounded(np.maximum(found, behind), piece.mask, np.pi / len(owners))
        found = np.maximum(found, _CLEARANCE * behind)
        nearness[piece.box] = np.where(piece.mask, found, nearness[piece.box])
    return DepthLayer.rough(np.where(nearness > 0, owners, np.int16(NOTHING)), nearness)


def _is_limb(piece: _Component, body: _Component) -> bool:
    """Return whether a component is a fragment of a larger one, such as a head cut off by an occluder."""
    return bool(piece.mask.sum() < 0.4 * body.mask.sum() and np.isin(piece.columns, body.columns).any())


def _pieces_of(owners: Array) -> list[_Component]:
    height, width = owners.shape
    found = []
    for owner, box in enumerate(ndimage.find_objects(owners + 1)):
        if box is None:
            continue
        rows = np.arange(max(box[0].start - 1, 0), min(box[0].stop + 1, height))
        wraps = box[1].stop - box[1].start == width
        columns = np.arange(width) if wraps else np.arange(box[1].start - 1, box[1].stop + 1) % width
        mask = owners[rows[:, None], columns] == owner
        numbers = pieces(mask)
        for number in np.flatnonzero(np.bincount(numbers[mask]) >= _FEWEST_PIXELS):
            own = numbers == number
            used = own.any(axis=0)
            first = int((used & ~np.roll(used, 1)).argmax())
            across = np.arange(first - 1, first - 1 + min(used.sum() + 2, len(used))) % len(used)
            down = np.flatnonzero(ndimage.binary_dilation(own.any(axis=1)))
            found.append(_Component(owner, rows[down], columns[across], own[down[:, None], across]))
    return found


def _level_nearness(
    piece: _Component, surface: LayerProperties, background: DepthLayer, placed: Array, camera_m: float
) -> Array:
    """Return the inverse horizontal distance to a component's front, for each of its columns."""
    height = len(placed)
    used, pixel = np.asarray(piece.mask.any(axis=0)), np.pi / height
    bottoms = piece.rows[len(piece.rows) - 1 - piece.mask[::-1].argmax(axis=0)]
    pitches, under = row_pitches(height)[bottoms], (np.minimum(bottoms + 2, height - 1), piece.columns)
    lowest = used & (bottoms >= bottoms[used].max() - 0.15 * len(piece.rows))
    dip, rise = -pitches[used].min(), row_pitches(height)[piece.rows[0]]
    foot = np.tan(max(dip, 1e-3)) / camera_m
    on_ground = np.mean(background.flats[under][lowest] == 0) > 0.3
    on_object = np.mean(placed[under][lowest] > 0) > 0.5
    size_m = assumptions()["heights"].get(surface.label)
    if surface.size_m and (away_m := _off_the_ground_m(surface, rise, dip, camera_m)):
        return np.full(len(used), 1 / away_m)
    if surface.size_m and things()[surface.label].habitat not in ("wall", "ceiling", "table"):
        size_m = size_m or surface.size_m[1]
    if size_m and -1.2 < -dip < rise < 1.2:
        by_size = (np.tan(rise) + np.tan(dip)) / size_m
        if on_object:  # its foot is hidden, so it is at least as near as either estimate
            return np.full(len(used), max(by_size, foot))
        trust = 1 / (1 + (_FOOT_ERROR_RAD / max(dip, 1e-3) / _SIZE_ERROR) ** 2)
        if trust < 0.75 or not on_ground:
            return np.full(len(used), max(trust * foot + (1 - trust) * by_size if on_ground else by_size, 0.004))
    if on_object or not on_ground:
        support = (placed if on_object else background.nearness)[under] / np.cos(pitches)
        # A hanging object follows its wall or ceiling, a spire continues its support, and a bird is put 40 m away.
        is_backed = not on_object and background.nearness[piece.box][piece.mask].all()
        return np.full(len(used), 0.0 if is_backed else np.quantile(support[lowest], 0.5 if on_object else 1) or 0.025)
    width_m = used.sum() * pixel / foot
    deepest_m = max(0.0, width_m - 0.7 - 0.5 * (size_m is not None and width_m < 1.5))
    feet = np.clip(np.tan(-pitches) / camera_m, 1 / (1 / foot + deepest_m), foot) * used
    span = int(min(2.5 * foot / pixel, len(used))) | 1  # legs and wheels are up to 2.5 m apart
    feet = ndimage.grey_closing(np.maximum(feet, 1 / (1 / foot + deepest_m)), span, mode="nearest")
    return ndimage.gaussian_filter1d(feet, np.clip(len(used) / 14, 1, height / 60), mode="nearest")


def _off_the_ground_m(surface: LayerProperties, rise: float, dip: float, camera_m: float) -> float | None:
    """Return the horizontal distance to a thing of known size that flies, perches or is on a table; else None."""
    habitat, by_size_m = (
        things()[surface.label].habitat,
        float(distance_by_size_m(np.array(surface.size_m), rise, -dip)),
    )
    if habitat != "table":
        return by_size_m if habitat in ("air", "perch") else None
    if dip < _LEAST_DIP_RAD or camera_m < TABLE_M + 0.3:
        return by_size_m
    on_table_m, on_floor_m = (camera_m - TABLE_M) / np.tan(dip), camera_m / np.tan(dip)
    if by_size_m > 0.85 * on_floor_m:
        return None
    return float(on_table_m**0.7 * by_size_m**0.3)


def _rounded(nearness: Array, mask: Array, pixel_rad: float) -> Array:
    """Return a component's inverse depth bulged towards the camera, so that it is not flat from the side."""
    inside = ndimage.gaussian_filter(ndimage.distance_transform_edt(mask), 1.5)
    radius = max(float(inside.max()), 1e-3)
    swelling = 0.5 * pixel_rad * radius * (1 - (1 - inside / radius) ** 2)
    return nearness / (1 - np.minimum(swelling, 0.08))


def cleaned_objects(owners: Array, nearness: Array, blur: int) -> Array:
    """Return the objects' inverse depth, repaired where the input has gaps or edges blurred by `blur` pixels.

    A small object is smoothed, and limited to a depth of about its width. A large one keeps its inner edges.
    """
    cleaned, pixel = np.where(owners == NOTHING, np.float32(0), nearness), np.pi / len(owners)
    for piece in _pieces_of(owners):
        own = nearness[piece.box]
        if not (known := piece.mask & (own > 0)).any():
            continue
        inside = ndimage.distance_transform_edt(known)
        core = inside >= min(1.5 * blur + 1, 0.7 * inside.max())
        own = own[tuple(ndimage.distance_transform_edt(~core, return_distances=False, return_indices=True))]
        if blur and (width_rad := piece.mask.sum(axis=1).max() * pixel) < _SMALL_RAD:
            front = np.quantile(own[core], 0.75)
            own = ndimage.gaussian_filter(np.maximum(own, front / (1 + 1.5 * width_rad)), blur, mode="nearest")
        cleaned[piece.box] = np.where(piece.mask, own, cleaned[piece.box])
    return cleaned
