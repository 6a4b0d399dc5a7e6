"""The faces that the reference solvers reflect sound from. They share these, and nothing else, with the renderer."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from audible_world.spatial.raycast import RayCaster, caster_of
from audible_world.world.units import Array
from audible_world.world.world import World

_POROUS = 0.5
"""A material that passes more of the energy than this, such as foliage, is left out. All others pass nothing."""


@dataclass(frozen=True, eq=False)
class Solids:
    caster: RayCaster
    absorption: Array
    """(faces, bands), numbered as the caster numbers them."""
    scattering: Array

    @classmethod
    def of(cls, world: World, ignored: str | None = None) -> Self:
        """Take the faces that stand still, except those of the node `ignored`, which is the source's own."""
        mesh = world.acoustic_mesh or world.mesh
        assert mesh
        materials = [world.material(part.material) for part in mesh.parts]
        travellers = [source.object for source in world.sources if source.moves]
        kept = np.array([np.mean(material.transmitted) < _POROUS for material in materials])[mesh.face_parts]
        kept &= ~mesh.faces_of(*filter(None, [ignored, *travellers]))
        caster, parts = caster_of(mesh, kept), mesh.face_parts[kept]
        assert caster, "the listener stands on something solid"
        absorption = np.array([material.absorption for material in materials], np.float32)
        scattering = np.array([material.scattering for material in materials], np.float32)
        return cls(caster, absorption[parts], scattering[parts])
