"""Scores a picture, and each of its patches, against text phrases with SigLIP."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from audible_world.models.devices import Device
from audible_world.models.loading import loaded, whole_network
from audible_world.models.perception.pixels import as_array, as_batch
from audible_world.models.settings import ModelSpec
from audible_world.world.coordinates import unit
from audible_world.world.units import Array

EMBEDDED = "perception.npz"
"""The asset with the default model's precomputed phrase embeddings, which take a CPU a minute or more."""

_HALF = (0.5, 0.5, 0.5)
_KINSHIP = 8.0
"""The inverse temperature of the attention with which a patch averages similar patches, to reduce its noise."""


@contextmanager
def comparing(model: ModelSpec, phrases: Sequence[str]) -> Iterator[Callable[[Array], tuple[Array, Array]]]:
    """Yield a function from a square picture to its cosines with the phrases: (n,) whole, and (rows, columns, n)."""
    with loaded(model, build) as network:
        known = _embedded(network)
        fresh = [phrase for phrase in phrases if phrase not in known]
        known.update(zip(fresh, embed(network, fresh), strict=True))
        texts = np.array([known[phrase] for phrase in phrases], np.float32).T
        vision, config = network.vision_model, network.config.vision_config

        def compare(picture: Array) -> tuple[Array, Array]:
            side = min(len(picture), config.image_size) // config.patch_size  # a smaller picture is read faster
            batch = as_batch(picture, side * config.patch_size, _HALF, _HALF, network)
            seen = vision(pixel_values=batch, interpolate_pos_encoding=True)
            patches = unit(as_array(_patch_embeddings(vision.head, seen.last_hidden_state[0])))
            return unit(as_array(seen.pooler_output[0])) @ texts, (patches @ texts).reshape(side, side, -1)

        yield compare


def build(folder: Path, device: Device) -> Any:
    import transformers

    if (kind := transformers.AutoConfig.from_pretrained(folder).model_type) != "siglip":
        raise ValueError(f"it is a {kind} model, and a SigLIP of fixed resolution is needed")
    return whole_network(transformers.SiglipModel, folder, dtype=device.dtype)


def embed(network: Any, phrases: Sequence[str]) -> list[Array]:
    """Return each phrase's unit vector."""
    if not phrases:
        return []
    import transformers

    tokens = transformers.AutoTokenizer.from_pretrained(network.name_or_path)(
        [f"a photo of {phrase}." for phrase in phrases],
        padding="max_length",  # as it was trained; with less padding its embeddings are wrong
        truncation=True,
        max_length=network.config.text_config.max_position_embeddings,
        return_tensors="pt",
    ).input_ids.to(network.device)
    return [row for some in tokens.split(16) for row in unit(as_array(network.text_model(some).pooler_output))]


def fingerprint(network: Any) -> Array:
    """Return a few weights that identify a text encoder, whatever its name or folder."""
    return as_array(network.text_model.head.weight[0])


def _embedded(network: Any) -> dict[str, Array]:
    with files("audible_world.assets").joinpath(EMBEDDED).open("rb") as file, np.load(file) as stored:
        ours, theirs = stored["fingerprint"], fingerprint(network)
        is_same = ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0.01, atol=1e-6)
        return dict(zip(stored["phrases"].tolist(), stored["embeddings"], strict=True)) if is_same else {}


def _patch_embeddings(head: Any, tokens: Any) -> Any:
    """Return an embedding for each patch, by applying the pooling head to it and similar patches (after MaskCLIP)."""
    from torch.nn import functional

    attention = head.attention
    values = functional.linear(tokens, attention.in_proj_weight.chunk(3)[2], attention.in_proj_bias.chunk(3)[2])
    centred = functional.normalize(values - values.mean(dim=0), dim=-1)
    pooled = attention.out_proj((_KINSHIP * centred @ centred.T).softmax(dim=-1) @ values)
    return pooled + head.mlp(head.layernorm(pooled))
