"""The properties that geometry needs of each layer: its form, its material and its pixels."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from audible_world.generation.geometry.layered.depth_layer import NOTHING
from audible_world.graphics.panorama.equirect import resized, row_pitches
from audible_world.support.names import safe_names
from audible_world.vocabulary.assets import table
from audible_world.vocabulary.landscape import surfaces
from audible_world.vocabulary.places import places
from audible_world.vocabulary.things import things
from audible_world.world.layer import Layer
from audible_world.world.material import (
    UNKNOWN_MATERIAL,
    Material,
    builtin_materials,
    furnished_material,
    guess_material,
)
from audible_world.world.units import Array, Vector

_FURNISHED = "furnished_"


class Form(IntEnum):
    """The kind of shape that a surface is given. An OBJECT is separated from the background."""

    UPRIGHT, LEVEL, WATER, LEAFY, CEILING, DISTANT, OBJECT, SKY, UNKNOWN = range(9)


@dataclass(frozen=True)
class LayerProperties:
    """One node of the mesh."""

    node: str
    label: str
    form: Form
    material: str
    size_m: Vector | None = None
    """An object's width, height and depth, where they are known."""


@dataclass(frozen=True)
class Labelling:
    """The layers as one label map. `surfaces` has the layers in order, then a default floor, wall and ceiling."""

    surfaces: tuple[LayerProperties, ...]
    owners: Array
    """The index of each pixel's surface, or NOTHING where no layer covers it."""

    def forms_of(self, owners: Array) -> Array:
        return np.array([*(surface.form for surface in self.surfaces), Form.UNKNOWN], np.uint8)[owners]

    @functools.cached_property
    def forms(self) -> Array:
        return self.forms_of(self.owners)

    def main(self, form: Form) -> int:
        """Return the index of the largest surface of a form (level, upright or ceiling), or else of the default one."""
        owners = self.owners[::4, ::4]
        # A pixel of floor near the horizon covers far more than one of the rug underfoot.
        areas = np.broadcast_to((0.2 + np.abs(np.sin(row_pitches(len(owners))))[:, None]) ** -3, owners.shape)
        sizes = np.bincount(owners.ravel() + 1, areas.ravel(), len(self.surfaces) + 1)[1:]
        return max((size, index) for index, size in enumerate(sizes) if self.surfaces[index].form == form)[1]


def assumptions() -> dict[str, Any]:
    """Return the contents of assets/geometry.yaml."""
    return table("geometry.yaml")


def labelling_of(
    layers: Sequence[Layer],
    height: int,
    place: str | None,
    indoor: bool,
    furnished: bool,
    sizes_m: Mapping[str, Vector] | None = None,
) -> Labelling:
    """Merge the layers into one map. Objects are drawn over the background, and smaller masks over larger ones.

    `furnished` means that a room's furniture has no geometry of its own, so its absorption is added to the walls.
    `sizes_m` are the objects' sizes by their ids.
    """
    shell = [("floor" if indoor else "ground", Form.LEVEL), ("wall", Form.UPRIGHT), ("ceiling", Form.CEILING)]
    taken = {layer.id for layer in layers}
    spare = safe_names([*sorted(taken), *(label for label, _ in shell)])[len(taken) :]
    described = [(layer.id, layer.label, _form(layer), layer.material) for layer in layers]
    described += [(node, label, form, None) for node, (label, form) in zip(spare, shell, strict=True)]
    found = []
    for node, label, form, stated in described:
        material = guess_material(stated) if stated else _material(label, form, place, indoor)
        cluttered = furnished and indoor and label == "wall"
        found.append(LayerProperties(node, label, form, _FURNISHED * cluttered + material, (sizes_m or {}).get(node)))
    owners = np.full(height * 2 * height, NOTHING, np.int16)
    pixels = [np.flatnonzero(resized(layer.mask.mask(), height)).astype(np.int32) for layer in layers]
    for index in sorted(range(len(layers)), key=lambda index: (found[index].form == Form.OBJECT, -len(pixels[index]))):
        owners[pixels[index]] = index
    return Labelling(tuple(found), owners.reshape(height, -1))


def material_named(name: str, place: str | None) -> Material:
    """Return a surface's material: a built-in one, or for a furnished wall its mixture with furniture."""
    if not name.startswith(_FURNISHED):
        return builtin_materials()[name]
    shares = assumptions()["furnishing"]
    return furnished_material(name.removeprefix(_FURNISHED), shares.get(place, shares["other"]))


def _listed(table: str, label: str) -> str | None:
    """Return the key that lists a label, or else one of its families, in a table of assets/geometry.yaml."""
    names = label, *(things()[label].families if label in things() else ())
    return next((key for name in names for key, labels in assumptions()[table].items() if name in labels), None)


def _form(layer: Layer) -> Form:
    if layer.role == "sky":
        return Form.SKY
    listed = [key for key, labels in assumptions()["forms"].items() if layer.label in labels]
    form = Form[listed[0].upper()] if listed else Form.UPRIGHT
    return Form.OBJECT if layer.role == "foreground" and form in (Form.UPRIGHT, Form.LEAFY) else form


def _material(label: str, form: Form, place: str | None, indoor: bool) -> str:
    if form == Form.WATER or label in assumptions()["forms"]["leafy"]:
        return "water" if form == Form.WATER else "foliage"
    if listed := _listed("materials", label):
        return listed
    known = places().get(place or "")
    room = known.room if known else None
    if known and known.indoor and not room and form != Form.OBJECT:  # every surface of a cave has the same material
        return surfaces()[known.ground].material
    if form == Form.LEVEL and known and (room or not indoor):
        return surfaces()[room.floor if room and indoor else known.ground].material
    if form == Form.LEVEL:
        return "floorboards" if indoor else "soil"
    if form == Form.CEILING:
        return room.ceiling if room else "plaster"
    if label in ("wall", "column"):
        return (room.material if room else "plaster") if indoor else "brick"
    return UNKNOWN_MATERIAL if label in things() else guess_material(label)
