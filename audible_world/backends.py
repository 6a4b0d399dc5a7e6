"""What each stage of the pipeline must do, and how a name becomes the object that does it."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from audible_world.world.errors import InputError, one_of, suggestion

if TYPE_CHECKING:
    from audible_world.geometry.geometry import Geometry
    from audible_world.sources.emitter import Emitter
    from audible_world.world.layer import Layer
    from audible_world.world.mesh import Mesh
    from audible_world.world.progress import Progress
    from audible_world.world.proxy import Proxy


class ProxyBackend(Protocol):
    def imagine(self, prompt: str, seed: int, progress: "Progress") -> "Proxy":
        """Return a panorama of the prompt, with its depth and mesh where they are known."""


class LayersBackend(Protocol):
    def find(self, proxy: "Proxy") -> Sequence["Layer"]:
        """Return the panorama's objects, regions and sky."""


class GeometryBackend(Protocol):
    def build(self, proxy: "Proxy", layers: Sequence["Layer"]) -> "Geometry":
        """Return the world's mesh and materials."""


class SourcesBackend(Protocol):
    def place(self, proxy: "Proxy", layers: Sequence["Layer"], mesh: "Mesh") -> Sequence["Emitter"]:
        """Return what is audible, where and how loud."""


METHODS = {"proxy": "imagine", "layers": "find", "geometry": "build", "sources": "place", "sounds": "make"}
"""The stages in order, each with its backends' one method. That of the last is `sounds.sound.SoundBackend`'s."""
STAGES = tuple(METHODS)
PROFILES = ("auto", "builtin", "neural")

OURS = {
    "proxy": {"composer": "audible_world.backends:Composer"},
    "layers": {"named-parts": "audible_world.layers.named_parts:NamedPartLayers"},
    "geometry": {"proxy-mesh": "audible_world.geometry.proxy_mesh:ProxyMesh"},
    "sources": {"vocabulary": "audible_world.sources.by_vocabulary:VocabularySources"},
    "sounds": {"procedural": "audible_world.sounds.procedural:ProceduralSounds"},
}
"""Our backends by stage and name. The first of each is the `builtin` profile's."""


class Composer:
    """Lays out geometry from the prompt's words, and ray-casts a panorama `height` pixels high."""

    def __init__(self, height: int = 1024):
        self.height = height

    def imagine(self, prompt: str, seed: int, progress: "Progress") -> "Proxy":
        from audible_world.proxy.composer import compose

        return compose(prompt, seed, progress=progress, height=self.height)


def resolve_profile(profile: str) -> str:
    """Return the profile that will really run."""
    one_of("profile", profile, PROFILES)
    if profile == "neural":
        raise InputError(
            "profile: this release has no pretrained backends, so 'neural' cannot run; "
            "use 'builtin', or plug in a model of your own with --backend STAGE=module:Class"
        )
    return "builtin"


def choose_backends(asked: Mapping[str, Any], stages: Sequence[str]) -> dict[str, tuple[str, Any]]:
    """Return the name and the object of each of these stages' backends. One that is not asked for is the built-in."""
    for stage in asked:
        one_of("backend", stage, STAGES)
        if stage not in stages:
            raise InputError(f"backend: the {stage} stage is not redone from {stages[0]} on; redo it from {stage}")
    return {stage: _backend(stage, asked.get(stage, "builtin")) for stage in stages}


def _backend(stage: str, asked: Any) -> tuple[str, Any]:
    if isinstance(asked, str):
        name = next(iter(OURS[stage])) if asked == "builtin" else asked
        if name not in OURS[stage] and ":" not in name:
            remedy = suggestion(name, OURS[stage])
            raise InputError(f"backend: {stage} has none called {name!r}; {remedy} (your own is named as module:Class)")
        backend = _instance(OURS[stage][name]) if name in OURS[stage] else _users(stage, name)
    else:
        path = f"{type(asked).__module__}:{type(asked).__qualname__}"
        name, backend = next((name for name, ours in OURS[stage].items() if ours == path), path), asked
    if isinstance(backend, type) or not callable(getattr(backend, METHODS[stage], None)):
        raise InputError(f"backend: {name} is not an object with the method {METHODS[stage]!r}, which {stage} needs")
    return name, backend


def _instance(path: str) -> Any:
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)()


def _users(stage: str, path: str) -> Any:
    try:
        return _instance(path)
    except (ImportError, AttributeError, TypeError, ValueError, SyntaxError) as error:
        raise InputError(
            f"backend: {stage}={path} cannot be made ({error}); "
            "name an importable module, and a class in it that takes no arguments"
        ) from error
