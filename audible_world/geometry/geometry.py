"""What the geometry stage hands on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from audible_world.world.layer import Layer
from audible_world.world.lighting import Lighting
from audible_world.world.material import Material
from audible_world.world.media import DepthMap
from audible_world.world.mesh import Mesh


@dataclass(frozen=True, kw_only=True)
class Geometry:
    """Fields of `World`. Where `depth`, `lighting` or `layers` is None, the world keeps what it has."""

    mesh: Mesh
    acoustic_mesh: Mesh | None = None
    materials: Mapping[str, Material] = field(default_factory=dict)
    depth: DepthMap | None = None
    lighting: Lighting | None = None
    layers: tuple[Layer, ...] | None = None
    """Those that the stage was given, each with its mesh node as its `object`."""
    model: str | None = None
    """What really ran, for the world's record of its stages."""


def as_saved(geometry: Geometry) -> Geometry:
    """Return geometry whose heard mesh has the order and precision of its file, so as to sound the same once saved."""
    mesh = geometry.acoustic_mesh or geometry.mesh
    if mesh.files:
        return geometry
    order = {nodes: index for index, nodes in enumerate(dict.fromkeys(part.nodes for part in mesh.parts))}
    parts = sorted(mesh.parts, key=lambda part: order[part.nodes])
    rounded = Mesh(tuple(replace(part, vertices=part.vertices.astype(np.float32)) for part in parts))
    return replace(geometry, acoustic_mesh=rounded) if geometry.acoustic_mesh else replace(geometry, mesh=rounded)
