"""Rays against some of a mesh's faces."""

from typing import TYPE_CHECKING

from audible_world.world.mesh import Mesh
from audible_world.world.units import Array

if TYPE_CHECKING:
    from audible_world.world.rays import RayCaster


def caster_of(mesh: Mesh, chosen: Array) -> "RayCaster | None":
    """Return a caster of the faces in an (m,) mask, numbered among themselves; or None if there are none."""
    from audible_world.world.rays import RayCaster  # Open3D takes two seconds to import

    if chosen.all():
        return mesh.caster
    return RayCaster(mesh.vertices, mesh.faces[chosen]) if chosen.any() else None
