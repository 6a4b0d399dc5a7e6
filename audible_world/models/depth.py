"""Perspective views → depth in metres."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image

from audible_world.models.devices import Device, ModelError
from audible_world.models.loading import loaded, whole_network
from audible_world.models.perception.pixels import as_array, as_batch
from audible_world.models.settings import ModelSpec
from audible_world.world.units import Array

_RELATIVE_ONLY = ("dpt", "prompt_depth_anything")
_DEPTH_PRO_INPUT = {"size": {"height": 1536}, "image_mean": [0.5] * 3, "image_std": [0.5] * 3}
_DEPTH_PRO_RANGE_M = 1e4


class MetricDepth:
    """Runs any transformers model of metric depth: Depth Anything's metric ones, ZoeDepth or Depth Pro."""

    def __init__(self, model: ModelSpec):
        self._model, self.model = model, str(model)

    def estimate(self, views: Sequence[Array], fov_deg: float, indoor: bool) -> list[Array]:
        """Return float32 metres along the optical axis, at the model's own size, for views `fov_deg` wide."""
        model = self._model
        with loaded(model, _build) as (network, processor):
            kind = getattr(network.config, "depth_estimation_type", "metric")
            if kind != "metric" or network.config.model_type in _RELATIVE_ONLY:
                raise ModelError(f"{model.role}: {model.name} gives relative depth, not metres; {model.replacing}")
            return [_metres(model, network, processor, view, fov_deg) for view in views]


def _build(folder: Path, _: Device) -> tuple[Any, Any]:
    """Load a network in float32, with its processor. Depth Pro's needs torchvision, so only its settings are read."""
    import torch
    import transformers

    network = whole_network(transformers.AutoModelForDepthEstimation, folder, dtype=torch.float32)
    if network.config.model_type == "depth_pro":
        return network, _DEPTH_PRO_INPUT | json.loads((folder / "preprocessor_config.json").read_bytes())
    return network, transformers.AutoImageProcessor.from_pretrained(folder)


def _depth_pro(network: Any, settings: dict[str, Any], view: Array, fov_deg: float) -> Array:
    """Return depth from Depth Pro's output, which is inverse depth for a focal length of one picture width."""
    pixels = as_batch(view, settings["size"]["height"], settings["image_mean"], settings["image_std"], network)
    inverse = as_array(network(pixels).predicted_depth[0]) * 2 * np.tan(np.radians(fov_deg) / 2)
    return 1 / inverse.clip(1 / _DEPTH_PRO_RANGE_M, _DEPTH_PRO_RANGE_M)


def _processed(network: Any, processor: Any, view: Array) -> Array:
    outputs = network(processor(images=np.array(view), return_tensors="pt").pixel_values.to(network.device))
    if network.config.model_type != "zoedepth":
        return as_array(processor.post_process_depth_estimation(outputs)[0]["predicted_depth"])
    # ZoeDepth's processor mirrors a border round the view, and can remove it only with torchvision.
    depth, border = as_array(outputs.predicted_depth[0]), int(3 * np.sqrt(len(view) / 2)) * processor.do_pad
    side = len(view) + 2 * border
    whole = np.asarray(PIL.Image.fromarray(depth).resize((side, side), PIL.Image.Resampling.BILINEAR))
    return whole[border : side - border, border : side - border]


def _metres(model: ModelSpec, network: Any, processor: Any, view: Array, fov_deg: float) -> Array:
    is_depth_pro = network.config.model_type == "depth_pro"
    depth = _depth_pro(network, processor, view, fov_deg) if is_depth_pro else _processed(network, processor, view)
    if not (np.isfinite(depth) & (depth > 0)).any():
        raise ModelError(f"{model.role}: {model.name} gave only zeros or NaN; {model.replacing}")
    return np.asarray(depth, np.float32)
