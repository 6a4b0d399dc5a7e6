"""The backends that use pretrained models: each joins a stage to its models, and keeps its result in the cache."""

import functools
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from audible_world import cache
from audible_world.models import hub
from audible_world.models.devices import ModelError, best_device, require_extra
from audible_world.models.readiness import make_ready
from audible_world.models.settings import Asked, Model, choose_models
from audible_world.sounds.sound import Sound, Wish
from audible_world.world.errors import InputWarning
from audible_world.world.layer import Layer
from audible_world.world.media import Image
from audible_world.world.mesh import Mesh
from audible_world.world.pose import Pose
from audible_world.world.progress import Progress, no_progress
from audible_world.world.proxy import Proxy, Setting
from audible_world.world.units import EYE_HEIGHT_M

if TYPE_CHECKING:
    from audible_world.geometry.geometry import Geometry
    from audible_world.sources.emitter import Emitter


@dataclass(frozen=True)
class Run:
    """What the backends of one run share."""

    profile: str
    asked: Asked = None
    prompt: str | None = None
    seed: int = 0
    has_depth: bool = False
    """Whether depth is known before any stage runs."""

    @functools.cached_property
    def models(self) -> dict[str, Model]:
        """The `builtin` profile has the CPU's small models, whatever the machine."""
        require_extra("a pretrained backend")
        return choose_models(self.asked, best_device().tier if self.profile == "neural" else "cpu")

    def make_ready(self, roles: Iterable[str]) -> None:
        """Check all of these roles' models, and then download those that are lacking."""
        if wanted := [self.models[role] for role in dict.fromkeys(roles) if role in self.models]:
            make_ready(wanted)

    def key(self, stage: str, roles: Iterable[str], *inputs: Any) -> str:
        """Return the cache's key for a stage's result."""
        used = [hub.fingerprint(self.models[role]) for role in roles if role in self.models]
        device = [best_device().name, best_device().dtype] if used else []
        return cache.key_of(cache.program_version(), stage, used, device, inputs)


class DiffusionProxy:
    """Paints the prompt's panorama."""

    roles = ("panorama",)

    def __init__(self, run: Run):
        from audible_world.models.panorama import PanoramaPainter

        self._run, self._painter = run, PanoramaPainter(run.models)
        self.model = self._painter.model

    def imagine(self, prompt: str, seed: int, progress: Progress) -> Proxy:
        panorama = cache.remembered(
            self._run.key("proxy", self.roles, prompt, seed),
            lambda: Image.from_pixels(self._painter.paint(prompt, seed, progress), "panorama.jpg"),
        )
        return Proxy(panorama=panorama, listener=Pose((0.0, EYE_HEIGHT_M, 0.0)))


class SeenParts:
    """Finds the layers, and the kind of place, in the picture itself."""

    def __init__(self, run: Run):
        from audible_world.layers.seen_parts import SeenLayers
        from audible_world.models.perception.sight import Sight

        self._run, sight = run, Sight(run.models)
        self._backend, self.roles, self.model = SeenLayers(sight), sight.roles, sight.model

    def read(self, proxy: Proxy, progress: Progress) -> tuple[Sequence[Layer], Setting]:
        key = self._run.key("layers", self.roles, proxy.panorama, proxy.listener, self._run.prompt)
        return cache.remembered(key, lambda: self._backend.read(proxy, self._run.prompt, progress))

    def find(self, proxy: Proxy) -> Sequence[Layer]:
        return self.read(proxy, no_progress)[0]


class LiftedLayers:
    """Builds the layered mesh.

    `neural` needs its depth model and its inpainter, as does any profile that the user has named one for. `builtin`
    otherwise has no inpainter, and estimates depth, saying so, if the default depth model cannot be had.
    """

    def __init__(self, run: Run):
        self._run = run
        usable = ("inpaint",) if run.has_depth else ("depth", "depth_indoor", "inpaint")
        present = [run.models[role] for role in usable if role in run.models]
        self.roles = tuple(model.role for model in present if run.profile == "neural" or not model.is_default)

    def build(self, proxy: Proxy, layers: Sequence[Layer]) -> "Geometry":
        from audible_world.geometry.layered import LayeredMesh
        from audible_world.models.depth import MetricDepth
        from audible_world.models.inpainting import DiffusionInpainter

        run, depth_role = self._run, self._depth_role(proxy)
        inpainter = DiffusionInpainter(run.models, run.seed) if "inpaint" in self.roles else None
        backend = LayeredMesh(MetricDepth(run.models[depth_role]) if depth_role else None, inpainter)
        roles = [role for role in (depth_role, "inpaint" if inpainter else None) if role]
        key = run.key("geometry", roles, proxy, layers, run.seed if inpainter else None)
        return cache.remembered(key, lambda: backend.build(proxy, layers))

    def _depth_role(self, proxy: Proxy) -> str | None:
        role = "depth_indoor" if proxy.setting.indoor else "depth"
        if proxy.depth is not None or role not in self._run.models:
            return None
        try:
            self._run.make_ready([role])
        except ModelError as error:
            if role in self.roles:
                raise
            message = f"{error}. Meanwhile depth is estimated from the layers and the camera's height"
            warnings.warn(message, InputWarning, stacklevel=1)
            return None
        return role


class AskedSources:
    """Asks a vision-language model what sounds."""

    def __init__(self, run: Run):
        from audible_world.models.perception.vlm import Vlm
        from audible_world.sources.by_sight import SeenSources

        self._run, vlm = run, Vlm(run.models)
        self._backend, self.roles, self.model = SeenSources(vlm, run.prompt), vlm.roles, vlm.model

    def place(self, proxy: Proxy, layers: Sequence[Layer], mesh: Mesh) -> Sequence["Emitter"]:
        shapes = [(part.nodes, part.vertices, part.faces) for part in mesh.parts]
        key = self._run.key("sources", self.roles, replace(proxy, mesh=None), layers, shapes, self._run.prompt)
        return cache.remembered(key, lambda: self._backend.place(proxy, layers, mesh))


class DiffusionSounds:
    """Makes each sound with a text-to-audio model. Each good one is cached on its own."""

    roles = ("audio", "clap")

    def __init__(self, run: Run):
        from audible_world.models.audio import TextToAudio
        from audible_world.models.clap import Clap
        from audible_world.sounds.generated import GeneratedSounds

        self._run, self._made = run, dict[Wish, Sound]()
        self._backend = GeneratedSounds(TextToAudio(run.models), Clap(run.models) if "clap" in run.models else None)
        self.model = self._backend.model

    def prepare(self, wishes: Sequence[Wish], progress: Progress) -> None:
        """Make all that will be asked for, so that each model is loaded once."""
        keys = {wish: self._run.key("sounds", self.roles, wish) for wish in wishes if wish not in self._made}
        self._made |= {wish: sound for wish, key in keys.items() if (sound := cache.recall(key))}

        def keep(wish: Wish, sound: Sound) -> None:
            self._made[wish] = sound
            cache.keep(keys[wish], sound)

        if lacking := [wish for wish in keys if wish not in self._made]:
            self._backend.make_all(lacking, keep, progress)

    def make(self, label: str, prompt: str, seed: int, duration_s: float | None = None) -> Sound:
        self.prepare([wish := Wish(label, prompt, seed, duration_s)], no_progress)
        return self._made[wish]
