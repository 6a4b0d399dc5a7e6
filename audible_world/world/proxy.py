"""What the first stage hands to the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from audible_world.world.layer import Role
from audible_world.world.lighting import Lighting
from audible_world.world.material import Material
from audible_world.world.media import DepthMap, Image
from audible_world.world.mesh import Mesh
from audible_world.world.pose import Pose
from audible_world.world.units import Vector


@dataclass(frozen=True, kw_only=True)
class NamedObject:
    """A node of the mesh whose meaning is known. It becomes a layer, whose fields these are."""

    node: str
    label: str
    role: Role
    extent: tuple[Vector, ...] = ()
    path: tuple[Vector, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Setting:
    """What is known of a scene beyond its picture. Labels are those of the vocabulary."""

    place: str | None = None
    indoor: bool | None = None
    """Whether a photo was taken indoors."""
    named: tuple[str, ...] = ()
    """The things that the prompt asks for. The mix keeps them audible."""
    unseen: tuple[str, ...] = ()
    """What is heard and has no layer, whether asked for or implied by the place: wind, rain, room tone."""
    excluded: tuple[str, ...] = ()
    """What the prompt says is not heard, even if it is there to see."""


@dataclass(frozen=True, kw_only=True)
class Proxy:
    """A panorama taken at `listener.position`, with whatever else its maker knows."""

    panorama: Image
    listener: Pose
    depth: DepthMap | None = None
    mesh: Mesh | None = None
    acoustic_mesh: Mesh | None = None
    materials: Mapping[str, Material] = field(default_factory=dict)
    lighting: Lighting | None = None
    objects: tuple[NamedObject, ...] = ()
    setting: Setting = field(default_factory=Setting)
    ignored_words: tuple[str, ...] = ()
