"""The `seen-parts` backend of the layers stage."""

from audible_world.generation.context import Context
from audible_world.generation.interfaces import FoundLayers, Proxy
from audible_world.models.devices import require_extra
from audible_world.support import cache


class SeenParts:
    """Finds the layers, and the kind of place, in the picture itself."""

    requires = ("panorama",)
    provides = ("labels",)

    def use_context(self, context: Context) -> None:
        require_extra("finding the things in a picture")
        from audible_world.generation.layers.segmentation.backend import SeenLayers
        from audible_world.models.perception.boxes import BoxFinder
        from audible_world.models.perception.bundle import PerceptionBundle

        self._context, models = context, PerceptionBundle(context.models)
        finder = BoxFinder.of(context.models)
        self._backend, self.model_roles, self.model = SeenLayers(models, finder), models.roles, models.model
        if finder:
            self.model_roles, self.model = (*self.model_roles, "vlm"), f"{self.model}, {finder.model}"

    def find(self, proxy: Proxy) -> FoundLayers:
        context, scene_plan = self._context, self._context.plan
        key = context.key("layers", self.model_roles, proxy.panorama, proxy.listener, scene_plan.to_json())
        return FoundLayers(*cache.get_or_compute(key, lambda: self._backend.read(proxy, scene_plan, context.progress)))
