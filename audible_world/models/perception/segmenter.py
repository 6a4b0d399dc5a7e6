"""Masks of the objects in given boxes, from SAM 2 or SAM."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from audible_world.models.devices import Device
from audible_world.models.loading import loaded, whole_network
from audible_world.models.perception.pixels import IMAGENET, as_array, as_batch
from audible_world.models.settings import ModelSpec
from audible_world.world.units import Array

_BOXES_AT_ONCE = 8
_LEAST_IOU = 0.7
"""A mask that the model itself rates lower than this is further from the truth than its box is, and is left empty."""


@contextmanager
def segmenting(model: ModelSpec) -> Iterator[Callable[[Array, Array], Array]]:
    """Yield a function from a square picture and (n, 4) boxes in it to (n, rows, columns) logits on a coarser grid."""
    with loaded(model, partial(_build, model.options["size"])) as network:
        import torch

        size = network.config.prompt_encoder_config.image_size

        def outline(picture: Array, boxes: Array) -> Array:
            features = network.get_image_embeddings(as_batch(picture, size, *IMAGENET, network))
            corners = torch.tensor(boxes * size / len(picture), dtype=network.dtype, device=network.device)
            outputs = [
                network(image_embeddings=features, input_boxes=some[None], multimask_output=False)
                for some in corners.split(_BOXES_AT_ONCE)
            ]
            masks = torch.cat([each.pred_masks[0, :, 0] for each in outputs])
            masks[torch.cat([each.iou_scores[0, :, 0] for each in outputs]) < _LEAST_IOU] = -1
            return as_array(masks)

        yield outline


def _build(size: int, folder: Path, device: Device) -> Any:
    """Load a segmenter. SAM 2 is set to `size`, rounded down to a multiple of 32 pixels; SAM keeps its own size."""
    import torch
    import transformers

    if json.loads((folder / "config.json").read_text("utf-8")).get("model_type") == "sam":
        return whole_network(transformers.SamModel, folder, dtype=torch.float32)
    config = transformers.Sam2Config.from_pretrained(folder)
    size = max(size // 32, 2) * 32
    config.prompt_encoder_config.image_size = size
    config.vision_config.backbone_feature_sizes = [[size // stride] * 2 for stride in (4, 8, 16)]
    return whole_network(transformers.Sam2Model, folder, config=config, dtype=torch.float32)
