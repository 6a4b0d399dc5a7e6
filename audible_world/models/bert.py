"""A BERT encoder in NumPy. A few words take milliseconds here, where importing torch would take many seconds."""

import json
from pathlib import Path

import numpy as np
import scipy.special

from audible_world.world.units import Array


def is_plain_bert(folder: Path) -> bool:
    """Return whether `Bert` computes exactly what transformers would for the model in a folder."""
    config = json.loads((folder / "config.json").read_bytes())
    return (
        (config.get("architectures"), config.get("hidden_act")) == (["BertModel"], "gelu")
        and config.get("position_embedding_type", "absolute") == "absolute"
        and "bfloat16" not in (config.get("dtype"), config.get("torch_dtype"))
        and all((folder / name).exists() for name in ("model.safetensors", "tokenizer.json"))
    )


class Bert:
    """Devlin et al. (2019), without padding."""

    def __init__(self, folder: Path):
        import safetensors.numpy

        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = safetensors.numpy.load_file(folder / "model.safetensors")

    def states(self, tokens: Array) -> Array:
        """Return the last layer's (texts, tokens, dimensions) for (texts, tokens) numbers."""
        words, positions, types = (
            self._weights[f"embeddings.{kind}_embeddings.weight"] for kind in ("word", "position", "token_type")
        )
        states = self._normalised(
            "embeddings", words[tokens].astype(np.float32) + positions[: tokens.shape[1]] + types[0]
        )
        for index in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{index}"
            attended = self._linear(
                f"{layer}.attention.output.dense", self._attention(f"{layer}.attention.self", states)
            )
            states = self._normalised(f"{layer}.attention.output", states + attended)
            wide = self._linear(f"{layer}.intermediate.dense", states)
            narrow = self._linear(f"{layer}.output.dense", wide * scipy.special.ndtr(wide))
            states = self._normalised(f"{layer}.output", states + narrow)
        return states

    def _attention(self, name: str, states: Array) -> Array:
        shape = (*states.shape[:2], self._config["num_attention_heads"], -1)
        query, key, value = (
            self._linear(f"{name}.{part}", states).reshape(shape).swapaxes(1, 2) for part in ("query", "key", "value")
        )
        shares = scipy.special.softmax(query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5, axis=-1)
        return (shares @ value).swapaxes(1, 2).reshape(states.shape)

    def _linear(self, name: str, states: Array) -> Array:
        flat = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        return flat.reshape(*states.shape[:2], -1) + self._weights[f"{name}.bias"]

    def _normalised(self, name: str, states: Array) -> Array:
        spread = np.sqrt(states.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        unit = (states - states.mean(axis=-1, keepdims=True)) / spread
        return unit * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
