"""What the geometry stage hands on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from audible_world.world.material import Material
from audible_world.world.mesh import Mesh


@dataclass(frozen=True, kw_only=True)
class Geometry:
    """The fields of `World` that have these names."""

    mesh: Mesh
    acoustic_mesh: Mesh | None = None
    materials: Mapping[str, Material] = field(default_factory=dict)
