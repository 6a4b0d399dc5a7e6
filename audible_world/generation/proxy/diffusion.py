"""The `diffusion` backend of the proxy stage."""

import warnings

from audible_world.generation.context import Context
from audible_world.generation.interfaces import Proxy
from audible_world.generation.plan.free_labels import heard_substitutions
from audible_world.generation.proxy.projection_check import has_poles, levelled
from audible_world.support import cache
from audible_world.support.errors import InputWarning
from audible_world.support.progress import Progress
from audible_world.world.media import Image
from audible_world.world.pose import Pose
from audible_world.world.units import EYE_HEIGHT_M

_MAX_AVOIDED = 12
"""The most labels in the negative prompt. A longer list dilutes each of them."""


class DiffusionProxy:
    """Paints the plan's panorama. What the plan excludes goes into the negative prompt."""

    provides = ("panorama",)
    model_roles = ("panorama",)

    def use_context(self, context: Context) -> None:
        from audible_world.models.panorama import PanoramaPainter

        self._context, self._painter = context, PanoramaPainter(context.models)
        self.model = self._painter.model

    def imagine(self, prompt: str, seed: int, progress: Progress) -> Proxy:
        scene_plan = self._context.plan
        seen = {planned.label for planned in scene_plan.objects}
        text, avoided = scene_plan.in_words(), [x for x in scene_plan.excluded if x not in seen][:_MAX_AVOIDED]
        painted = cache.get_or_compute(
            self._context.key("proxy", self.model_roles, text, avoided, seed),
            lambda: self._painter.paint(text, seed, progress, avoided),
        )
        if not has_poles(painted):
            warnings.warn(
                f"panorama: {self.model} painted what looks like a wide ordinary picture, so directions and distances "
                "will be wrong; try another seed, or give a 360° LoRA with --model panorama.lora=FILE",
                InputWarning,
                stacklevel=1,
            )
        panorama = Image.from_pixels(levelled(painted), "panorama.jpg")
        listener = Pose((0.0, EYE_HEIGHT_M, 0.0))
        return Proxy(panorama=panorama, listener=listener, substitutions=heard_substitutions(scene_plan))
