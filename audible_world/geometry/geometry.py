"""What the geometry stage hands on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from audible_world.world.layer import Layer
from audible_world.world.lighting import Lighting
from audible_world.world.material import Material
from audible_world.world.media import DepthMap
from audible_world.world.mesh import Mesh


@dataclass(frozen=True, kw_only=True)
class Geometry:
    """The fields of `World` that have these names. Where one of the last four is None, the world keeps what it has."""

    mesh: Mesh
    acoustic_mesh: Mesh | None = None
    materials: Mapping[str, Material] = field(default_factory=dict)
    depth: DepthMap | None = None
    lighting: Lighting | None = None
    layers: tuple[Layer, ...] | None = None
    """Those that the stage was given, each with its mesh node as its `object`."""
    model: str | None = None
    """What really ran, for the world's record of its stages."""
