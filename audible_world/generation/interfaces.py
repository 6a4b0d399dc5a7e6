"""What each stage of the pipeline is given, and what it hands on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from audible_world.support.errors import InputError
from audible_world.support.progress import Progress
from audible_world.vocabulary.scene_plan import ScenePlan
from audible_world.world.door import Door
from audible_world.world.layer import Layer, Role
from audible_world.world.lighting import Lighting
from audible_world.world.material import Material
from audible_world.world.media import DepthMap, Image, StoredFile
from audible_world.world.mesh import Mesh
from audible_world.world.pose import Pose
from audible_world.world.room import NamedRoom
from audible_world.world.setting import Setting, Substitution
from audible_world.world.source import Kind
from audible_world.world.timing import DEFAULT_FADE_S, Trigger, Variation
from audible_world.world.units import Array, Vector

FEATURES = {
    "planner": "a language model, named by --model planner=NAME",
    "plan": "a scene plan",
    "panorama": "a panorama",
    "depth": "the panorama's depth",
    "mesh": "a mesh",
    "objects": "a mesh with named objects",
    "labels": "labels that are found in the picture",
    "any sound": "any sound that is described in words",
}
"""What a backend may declare that it `requires`, `prefers` or `provides`."""


class NothingToBuildError(InputError):
    """A prompt or a plan names no place or thing of the catalogue."""

    def __init__(self, message: str, ignored_words: Sequence[str] = ()):
        super().__init__(message)
        self.ignored_words = tuple(ignored_words)


@dataclass(frozen=True, kw_only=True)
class NamedObject:
    """A node of the mesh whose meaning is known. It becomes a layer, whose fields these are."""

    node: str
    label: str
    role: Role
    extent: tuple[Vector, ...] = ()
    path: tuple[Vector, ...] = ()
    planned: int | None = None
    """The index among the plan's objects of the one that it was built for, if any."""


@dataclass(frozen=True, kw_only=True)
class Proxy:
    """A panorama taken at `listener.position`, with whatever else its maker knows."""

    panorama: Image
    listener: Pose
    depth: DepthMap | None = None
    mesh: Mesh | None = None
    acoustic_mesh: Mesh | None = None
    splats: StoredFile | None = None
    doors: tuple[Door, ...] = ()
    rooms: tuple[NamedRoom, ...] | None = None
    materials: Mapping[str, Material] = field(default_factory=dict)
    lighting: Lighting | None = None
    objects: tuple[NamedObject, ...] = ()
    setting: Setting = field(default_factory=Setting)
    ignored_words: tuple[str, ...] = ()
    """What was asked for and is not there."""
    substitutions: tuple[Substitution, ...] = ()
    """What was built as something else."""


@dataclass(frozen=True)
class FoundLayers:
    """What a layers backend returns if it has also told the kind of place. Its setting replaces the proxy's."""

    layers: Sequence[Layer]
    setting: Setting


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
    """Return geometry whose meshes have the order and precision of their files, so that saving changes nothing."""

    def rounded(mesh: Mesh) -> Mesh:
        if mesh.files:
            return mesh
        order = {nodes: index for index, nodes in enumerate(dict.fromkeys(part.nodes for part in mesh.parts))}
        parts = sorted(mesh.parts, key=lambda part: order[part.nodes])
        return Mesh(tuple(replace(part, vertices=part.vertices.astype(np.float32)) for part in parts))

    heard = geometry.acoustic_mesh
    return replace(geometry, mesh=rounded(geometry.mesh), acoustic_mesh=heard and rounded(heard))


@dataclass(frozen=True, kw_only=True)
class Emitter:
    """A `Source` that has no sound yet. The fields mean what they do there."""

    id: str
    label: str
    kind: Kind = "point"
    points: tuple[Vector, ...] = ()
    level_db: float
    object: str | None = None
    speed: float | None = None
    indoor: bool = False
    falling: bool = False
    layer: str | None = None
    start_s: float | None = None
    stop_s: float | None = None
    fade_s: float = DEFAULT_FADE_S
    at_s: tuple[float, ...] | None = None
    every_s: tuple[float, float] | None = None
    trigger: Trigger | None = None
    vary: Variation | None = None
    says: str | None = None
    sound_prompt: str | None = None
    confidence: float | None = None


@dataclass(frozen=True, eq=False)
class Sound:
    """A dry sound whose end joins its start."""

    samples: Array = field(repr=False)
    """float32 at 48 kHz: (frames,) or (frames, channels)."""
    credit: str | None = None
    """Where a recording came from. A synthesised sound has none."""
    licence: str | None = None
    """The model that generated it, and that model's licence."""
    onsets_s: tuple[float, ...] = ()
    """Where its separate events begin, such as bouts of barking. They are then played at random, and not as a loop."""


@dataclass(frozen=True)
class SoundRequest:
    """The arguments of a sounds backend's `make`. Only the `sound` command gives a duration."""

    label: str
    prompt: str
    seed: int
    duration_s: float | None = None


class PlanBackend(Protocol):
    def plan(self, prompt: str, seed: int) -> ScenePlan:
        """Return what the prompt asks for. A dictionary of a plan's keys will do too."""


class ProxyBackend(Protocol):
    def imagine(self, prompt: str, seed: int, progress: Progress) -> Proxy:
        """Return a panorama of the prompt, with its depth and mesh where they are known."""


class LayersBackend(Protocol):
    def find(self, proxy: Proxy) -> Sequence[Layer] | FoundLayers:
        """Return the panorama's objects, regions and sky."""


class GeometryBackend(Protocol):
    def build(self, proxy: Proxy, layers: Sequence[Layer]) -> Geometry:
        """Return the world's mesh and materials."""


class SourcesBackend(Protocol):
    def place(self, proxy: Proxy, layers: Sequence[Layer], mesh: Mesh) -> Sequence[Emitter]:
        """Return what is audible, where and how loud."""


class SoundsBackend(Protocol):
    def make(self, label: str, prompt: str, seed: int) -> Sound:
        """Return a loop of the sound of `label`, which `prompt` describes."""
