"""The edges, reflector planes and patches of a world's geometry. They are found once, for all sources and listeners."""

import weakref
from collections.abc import Hashable
from functools import cached_property
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.acoustic_mesh import AcousticMesh
from audible_world.rendering.acoustics.diffraction.edges import find_edges
from audible_world.rendering.acoustics.diffraction.waypoints import place_waypoints
from audible_world.rendering.acoustics.reflections.planes import find_reflector_planes
from audible_world.rendering.acoustics.reverb.patches import find_patches
from audible_world.support import cache
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array
from audible_world.world.world import World

_prepared: weakref.WeakKeyDictionary[Mesh, tuple[Hashable, "AcousticScene"]] = weakref.WeakKeyDictionary()
_LARGE_PROBES = 500
"""A scene with more probes than this is large. It is kept on disk, and tracing a source in it takes seconds."""
_OPEN_M = 15.0


class AcousticScene:
    def __init__(self, surfaces: AcousticMesh):
        self.surfaces = surfaces
        geometry = (surfaces.vertices, surfaces.faces, surfaces.face_parts)
        materials = (surfaces.reflection, surfaces.scattering, surfaces.is_wall)
        key = cache.key_of("acoustic scene", cache.program_version(), geometry, materials)
        if (found := cache.get(key)) is None:
            edges = find_edges(surfaces)
            reflectors = find_reflector_planes(surfaces, edges.object_sizes_m)
            found = edges, reflectors, place_waypoints(surfaces, edges.table), find_patches(surfaces)
            if len(found[3].probes) > _LARGE_PROBES:
                cache.put(key, found)
        self.edges, self.reflectors, self.waypoints, self.patches = found
        self.is_large = len(self.patches.probes) > _LARGE_PROBES
        self.is_reflector = self.reflectors.of_face >= 0
        self.source_caches: dict[Hashable, Any] = {}
        """Each `SourceCache` by the inputs that it depends on, with the most recently used last."""
        self.openness: dict[bool, Array] = {}
        """The result of `probe_openness`, by whether the sound is of something that falls."""

    def nearest_probes(self, points: Array) -> tuple[Array, Array]:
        """Return the distance from each of (n, 3) points to the nearest probe, and its index."""
        return self._probes.query(points)

    def remoteness(self, points: Array) -> Array:
        """Return 1 for points among walls, and more the further they are from any."""
        return 1 + self.nearest_probes(points)[0] / _OPEN_M

    @cached_property
    def _probes(self) -> KDTree:
        return KDTree(self.patches.probes)


def scene_of(world: World, mesh: Mesh | None = None) -> AcousticScene | None:
    """Return the prepared geometry, or None for a free field. It is kept for as long as the mesh is.

    `mesh` takes the place of the world's own: it is that mesh with some doors open.
    """
    mesh = mesh or world.acoustic_mesh or world.mesh
    if mesh is None:
        return None
    moving = sorted({source.object for source in world.sources if source.moves and source.object})
    materials = [world.material(part.material) for part in mesh.parts]
    key = (tuple(materials), tuple(moving))
    if mesh in _prepared and _prepared[mesh][0] == key:
        return _prepared[mesh][1]
    is_air = np.array([min(material.transmission) == 1 for material in materials])
    faces = ~mesh.faces_of(*moving) & ~is_air[mesh.face_parts]
    if not faces.any():
        return None
    _prepared[mesh] = key, AcousticScene(AcousticMesh(mesh, faces, materials))
    return _prepared[mesh][1]
