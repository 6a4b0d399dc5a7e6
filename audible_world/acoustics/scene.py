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
from audible_world.acoustics.surfaces import DETAIL_M, Surfaces
from audible_world.world.coordinates import sphere_points
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array
from audible_world.world.world import World

_prepared: weakref.WeakKeyDictionary[Mesh, tuple[Hashable, "Scene"]] = weakref.WeakKeyDictionary()
_MOST_FOCI = 12
_FOCUS_GRID_M = 4.0
_LOOKS = sphere_points(32)


class Scene:
    def __init__(self, surfaces: Surfaces):
        self.surfaces = surfaces
        self.edges = find_edges(surfaces)
        self.mirrors = find_mirrors(surfaces, self.edges.object_sizes_m)
        self.is_mirror = self.mirrors.of_face >= 0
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
    foci = _foci(world, mesh)
    key = (tuple(materials), tuple(moving), foci.tobytes())
    if mesh in _prepared and _prepared[mesh][0] == key:
        return _prepared[mesh][1]
    is_air = np.array([min(material.transmission) == 1 for material in materials])
    faces = ~mesh.faces_of(*moving) & ~is_air[mesh.face_parts]
    if not faces.any():
        return None
    _prepared[mesh] = key, Scene(Surfaces(mesh, faces, materials, foci))
    return _prepared[mesh][1]


def _foci(world: World, mesh: Mesh) -> Array:
    """Return the listener's home, and places near far sources that are indoors, whose rooms need as much detail.

    Those lie on a grid, so that nudging a source does not prepare the world again.
    """
    foci = [np.array(world.listener.position)]
    for source in world.sources:
        if source.kind == "ambient" or len(foci) == _MOST_FOCI:
            continue
        point = np.add(source.points[len(source.points) // 2], (0, 0.05, 0))
        if np.linalg.norm(point - foci, axis=1).min() > 1.5 * DETAIL_M:
            hits = mesh.caster.cast(point, _LOOKS, threads=1)
            own = mesh.faces_of(source.object)[hits.face] if source.object else False
            if np.mean(np.isfinite(hits.distance) & ~np.asarray(own)) > 0.8:
                foci.append(np.rint(point / _FOCUS_GRID_M) * _FOCUS_GRID_M)
    return np.array(foci)
