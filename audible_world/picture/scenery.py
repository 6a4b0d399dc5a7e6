"""A mesh made ready to be looked at: its appearance as flat arrays, and what of it casts shadows."""

import colorsys
import weakref
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from audible_world.picture.patterns import METRE_GRID, PLAIN, pattern_of
from audible_world.picture.textures import Atlas, atlas_of
from audible_world.world.mesh import Mesh, Part
from audible_world.world.rays import RayCaster
from audible_world.world.units import Array

SOLID, WATER, LEAF, MIST, PANE = range(5)
"""The ways in which a surface takes the light."""

_FOAM_ROUGHNESS = 0.8


class Appearance(NamedTuple):
    faces: Array
    face_parts: Array
    uv_per_metre: Array
    """Of each face."""
    colours: Array
    normals: Array
    """Of each vertex; zero where shading is flat."""
    uv: Array
    finishes: Array
    """Of each part, as are the rest."""
    roughness: Array
    emission: Array
    patterns: Array
    textures: Array
    """The index in the atlas, or −1."""


@dataclass(frozen=True)
class Body:
    """One mesh of a scene. Things that travel are a body of their own, so that the rest is prepared only once."""

    caster: RayCaster
    shadow_caster: RayCaster | None
    appearance: Appearance
    atlas: Atlas
    shadow_colours: Array
    """Of each face of `shadow_caster`, for the light that bounces off it."""


Scenery = tuple[Body, ...]

_bodies: weakref.WeakKeyDictionary[Mesh, Body] = weakref.WeakKeyDictionary()


def body_of(mesh: Mesh) -> Body:
    if mesh not in _bodies:
        textures = {id(part.texture): part.texture for part in mesh.parts if part.texture is not None}
        appearance = _appearance(mesh, list(textures))
        face_colours = appearance.colours[mesh.faces[:, 0]]
        face_colours[appearance.textures[mesh.face_parts] >= 0] *= 0.3  # a typical texture's mean
        casting = np.array([casts_shadow(part) for part in mesh.parts])[mesh.face_parts]
        atlas = atlas_of(list(textures.values()))
        _bodies[mesh] = Body(mesh.caster, _caster_of(mesh, casting), appearance, atlas, face_colours[casting])
    return _bodies[mesh]


def finish_of(part: Part) -> int:
    if part.material == "glass" and part.roughness == 0:
        return PANE
    if part.material == "water" and (part.roughness < _FOAM_ROUGHNESS or part.colours is None):
        return WATER
    return {"foliage": LEAF, "mist": MIST}.get(part.material, SOLID)


def colours_of(part: Part) -> Array:
    """Return the (n, 3) colours of a part's vertices. One with none is given a pale tint by its material's name."""
    if part.colours is not None:
        return part.colours
    hue = zlib.crc32(part.material.encode(errors="replace")) / 2**32
    tint = (0.02, 0.12, 0.16) if part.material == "water" else colorsys.hsv_to_rgb(hue, 0.2, 0.68)
    return np.broadcast_to(tint if part.texture is None else 1.0, part.vertices.shape)


def _appearance(mesh: Mesh, textures: list[int]) -> Appearance:
    parts = mesh.parts

    def of_vertices(name: str, width: int) -> Array:
        given = [getattr(part, name) for part in parts]
        filled = [np.zeros((len(p.vertices), width)) if a is None else a for p, a in zip(parts, given, strict=True)]
        return np.concatenate(filled, dtype=np.float32)

    uv = of_vertices("uv", 2)
    return Appearance(
        faces=mesh.faces,
        face_parts=mesh.face_parts,
        uv_per_metre=_uv_per_metre(mesh, uv) if textures else np.zeros(0),
        colours=np.concatenate([colours_of(part) for part in parts], dtype=np.float32),
        normals=of_vertices("normals", 3),
        uv=uv,
        finishes=np.array([finish_of(part) for part in parts], np.uint8),
        roughness=np.array([part.roughness for part in parts], np.float32),
        emission=np.array([part.emission for part in parts], np.float32),
        patterns=np.array([pattern_for(part) for part in parts]),
        textures=np.array([-1 if p.texture is None or p.uv is None else textures.index(id(p.texture)) for p in parts]),
    )


def pattern_for(part: Part) -> Array:
    if part.texture is not None:
        return PLAIN
    return METRE_GRID if part.colours is None and part.material != "water" else pattern_of(part.material)


def _uv_per_metre(mesh: Mesh, uv: Array) -> Array:
    sides, flat = np.diff(mesh.vertices[mesh.faces], axis=1), np.diff(uv[mesh.faces], axis=1)
    area = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1)
    return np.sqrt(np.abs(np.linalg.det(flat)) / np.maximum(area, 1e-20))


def casts_shadow(part: Part) -> bool:
    return finish_of(part) not in (MIST, PANE) and not any(part.emission)


def _caster_of(mesh: Mesh, faces: Array) -> RayCaster | None:
    if faces.all():
        return mesh.caster
    return RayCaster(mesh.vertices, mesh.faces[faces]) if faces.any() else None


def shadowed(scenery: Scenery, origins: Array, directions: Array, reach: float = np.inf) -> Array:
    """Return whether anything that casts a shadow lies within `reach` lengths along each of (n, 3) rays."""
    found = np.zeros(len(origins), bool)
    for body in scenery:
        if body.shadow_caster and len(origins):
            found |= body.shadow_caster.blocked(origins, directions, reach)
    return found
