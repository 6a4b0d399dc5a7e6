"""Text → unit vectors, whose dot product says how alike two meanings are."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from audible_world.models.loading import loaded, network_and_processor
from audible_world.models.settings import Model
from audible_world.world.units import Array

_BATCH = 128
_MOST_TOKENS = 48


class SentenceEmbedding:
    """Runs a sentence-transformers model that is pooled by its mean."""

    def __init__(self, model: Model):
        self._model = model
        self.model = str(self._model)

    def embed(self, *groups: Sequence[str]) -> list[Array]:
        """Return float32 (texts, dimensions) for each group. One group's vectors do not depend on the others."""
        with loaded(self._model, network_and_processor("AutoModel", "AutoTokenizer", precise=True)) as parts:
            return [_vectors(*parts, texts) for texts in groups]


def _vectors(network: Any, tokenizer: Any, texts: Sequence[str]) -> Array:
    import torch

    vectors = np.zeros((len(texts), network.config.hidden_size), np.float32)
    order = np.argsort([len(text) for text in texts], kind="stable")  # like lengths need little padding
    for start in range(0, len(texts), _BATCH):
        batch = order[start : start + _BATCH]
        tokens = tokenizer(
            [texts[index] for index in batch],
            padding=True,
            truncation=True,
            max_length=_MOST_TOKENS,
            return_tensors="pt",
        ).to(network.device)
        total = (network(**tokens).last_hidden_state * tokens.attention_mask[..., None]).sum(1)
        vectors[batch] = torch.nn.functional.normalize(total, dim=1).cpu().numpy()
    return vectors
