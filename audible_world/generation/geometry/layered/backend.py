"""The `layered` backend of the geometry stage."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from audible_world.generation.context import Context
from audible_world.generation.interfaces import Proxy
from audible_world.models.devices import ModelError
from audible_world.support import cache
from audible_world.support.errors import InputWarning
from audible_world.world.layer import Layer

if TYPE_CHECKING:
    from audible_world.generation.interfaces import Geometry


class LiftedLayers:
    """Builds the layered mesh.

    `neural` needs its depth model and its inpainter, as does any profile that the user has named one for. `builtin`
    otherwise has no inpainter, and estimates depth, saying so, if the default depth model cannot be had.
    """

    requires = ("panorama",)
    provides = ("depth", "mesh")

    def use_context(self, context: Context) -> None:
        self._context = context
        usable = ("inpaint",) if "depth" in context.available else ("depth", "depth_indoor", "inpaint")
        present = [context.models[role] for role in usable if role in context.models]
        self.model_roles = tuple(model.role for model in present if context.profile == "neural" or not model.is_default)

    def build(self, proxy: Proxy, layers: Sequence[Layer]) -> "Geometry":
        from audible_world.generation.geometry.layered.layered_mesh import LayeredMesh
        from audible_world.generation.sizes import known_sizes
        from audible_world.models.depth import MetricDepth
        from audible_world.models.inpainting import DiffusionInpainter

        context, depth_role = self._context, self._depth_role(proxy)
        inpainter = DiffusionInpainter(context.models, context.seed) if "inpaint" in self.model_roles else None
        backend = LayeredMesh(MetricDepth(context.models[depth_role]) if depth_role else None, inpainter)
        roles = [role for role in (depth_role, "inpaint" if inpainter else None) if role]
        sizes = known_sizes(layers, context.plan, proxy.setting)
        key = context.key("geometry", roles, proxy, layers, sizes, context.seed if inpainter else None)
        return cache.get_or_compute(key, lambda: backend.build(proxy, layers, sizes))

    def _depth_role(self, proxy: Proxy) -> str | None:
        role = "depth_indoor" if proxy.setting.indoor else "depth"
        if proxy.depth is not None or role not in self._context.models:
            return None
        try:
            self._context.make_ready([role])
        except ModelError as error:
            if role in self.model_roles:
                raise
            message = f"{error}. Meanwhile depth is estimated from the layers and the camera's height"
            warnings.warn(message, InputWarning, stacklevel=1)
            return None
        return role
