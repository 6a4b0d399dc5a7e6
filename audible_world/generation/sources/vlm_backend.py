"""The `vlm` backend of the sources stage."""

from collections.abc import Sequence
from dataclasses import replace

from audible_world.generation.context import Context
from audible_world.generation.interfaces import Emitter, Proxy
from audible_world.support import cache
from audible_world.world.layer import Layer
from audible_world.world.mesh import Mesh


class AskedSources:
    """Asks a vision-language model what sounds."""

    requires = ("panorama",)

    def use_context(self, context: Context) -> None:
        from audible_world.models.perception.vlm import Vlm

        self._context, self._vlm = context, Vlm(context.models)
        is_asked = self._vlm.looks or self._vlm.scene_question
        self.model_roles = self._vlm.roles if is_asked else ()
        self.model = self._vlm.model if is_asked else None

    def place(self, proxy: Proxy, layers: Sequence[Layer], mesh: Mesh) -> Sequence[Emitter]:
        from audible_world.generation.sources.by_vlm import SeenSources

        text = self._context.plan.in_words() or None
        outside = [index for index, each in enumerate(self._context.plan.objects) if each.outside]
        shapes = [(part.nodes, part.vertices, part.faces) for part in mesh.parts]
        key = self._context.key("sources", self.model_roles, replace(proxy, mesh=None), layers, shapes, text, outside)
        return cache.get_or_compute(key, lambda: SeenSources(self._vlm, text, outside).place(proxy, layers, mesh))
