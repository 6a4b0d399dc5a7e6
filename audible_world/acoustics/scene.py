"""All that is prepared once for a world's geometry, whatever sounds in it and wherever the listener goes."""

import weakref
from collections.abc import Hashable
from functools import cached_property
from typing import Any

import numpy as np

from audible_world.acoustics.ambience import probe_openness
from audible_world.acoustics.edges import find_edges
from audible_world.acoustics.mirrors import find_mirrors
from audible_world.acoustics.patches import find_patches
from audible_world.acoustics.routes import place_waypoints
from audible_world.acoustics.surfaces import Surfaces
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array
from audible_world.world.world import World

_prepared: weakref.WeakKeyDictionary[Mesh, tuple[Hashable, "Scene"]] = weakref.WeakKeyDictionary()


class Scene:
    def __init__(self, surfaces: Surfaces):
        self.surfaces = surfaces
        self.mirrors = find_mirrors(surfaces)
        self.is_mirror = self.mirrors.of_face >= 0
        self.edges = find_edges(surfaces)
        self.waypoints = place_waypoints(surfaces, self.edges.table)
        self.patches = find_patches(surfaces)
        self.emitters: dict[Hashable, Any] = {}
        """What has been traced for sources, by all that it depends on; the most recently used last."""

    @cached_property
    def openness(self) -> Array:
        return probe_openness(self.surfaces, self.patches)


def scene_of(world: World) -> Scene | None:
    """Return the prepared geometry, or None for a free field. It is kept for as long as the world's mesh is."""
    mesh = world.acoustic_mesh or world.mesh
    if mesh is None:
        return None
    moving = sorted({source.object for source in world.sources if source.moves and source.object})
    materials = [world.material(part.material) for part in mesh.parts]
    key = (tuple(materials), tuple(moving), world.listener.position)
    if mesh in _prepared and _prepared[mesh][0] == key:
        return _prepared[mesh][1]
    is_air = np.array([min(material.transmission) == 1 for material in materials])
    faces = ~mesh.faces_of(*moving) & ~is_air[mesh.face_parts]
    if not faces.any():
        return None
    _prepared[mesh] = key, Scene(Surfaces(mesh, faces, materials, np.array(world.listener.position)))
    return _prepared[mesh][1]
