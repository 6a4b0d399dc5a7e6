"""Scores a box at every patch of a picture against free phrases, with OWL-ViT or OWLv2."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from audible_world.models.devices import Device
from audible_world.models.loading import loaded, whole_network
from audible_world.models.perception.pixels import CLIP, as_array, as_batch
from audible_world.models.settings import ModelSpec
from audible_world.world.units import Array


@contextmanager
def locating(model: ModelSpec, phrases: Sequence[str]) -> Iterator[Callable[[Array], tuple[Array, Array]]]:
    """Yield a function from a picture to (n, 4) boxes in its pixels, and their (n, phrases) log odds.

    Nothing is thresholded, so that a caller who knows that a thing is there can take its best box. The picture is read
    at its own size, and the phrases are embedded once for all pictures.
    """
    with loaded(model, _build) as (network, tokenizer):
        texts = [f"a photo of {phrase}" for phrase in phrases]
        length = network.config.text_config.max_position_embeddings
        tokens = tokenizer(texts, padding=True, truncation=True, max_length=length, return_tensors="pt")
        encoder = getattr(network, network.config.model_type)
        queries = encoder.text_projection(encoder.text_model(**tokens.to(network.device)).pooler_output)
        patch = network.config.vision_config.patch_size

        def locate(picture: Array) -> tuple[Array, Array]:
            height, width = picture.shape[:2]
            batch = as_batch(picture, (width // patch * patch, height // patch * patch), *CLIP, network)
            grid, _ = network.image_embedder(batch, interpolate_pos_encoding=True)
            features = grid.flatten(1, 2)
            logits, _ = network.class_predictor(features, queries[None])
            boxes = as_array(network.box_predictor(features, grid, interpolate_pos_encoding=True)[0])
            middles, sizes = boxes[:, :2] * (width, height), boxes[:, 2:] * (width, height)
            return np.hstack([middles - sizes / 2, middles + sizes / 2]), as_array(logits[0])

        yield locate


def _build(folder: Path, device: Device) -> tuple[Any, Any]:
    """Load it in float32, since half precision shifts the boxes."""
    import torch
    import transformers

    if (kind := transformers.AutoConfig.from_pretrained(folder).model_type) not in ("owlvit", "owlv2"):
        raise ValueError(f"it is a {kind} model, and an OWL-ViT or an OWLv2 is needed")
    network = whole_network(transformers.AutoModelForZeroShotObjectDetection, folder, dtype=torch.float32)
    return network, transformers.AutoTokenizer.from_pretrained(folder)
