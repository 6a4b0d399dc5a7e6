"""With the `models` extra, guesses the meaning of words that the vocabulary lacks."""

import warnings
from collections.abc import Sequence
from typing import Any

from audible_world import cache
from audible_world.models import hub
from audible_world.models.devices import ModelError, has_extra
from audible_world.models.embedding import SentenceEmbedding
from audible_world.models.settings import Asked, Model, choose_models
from audible_world.vocabulary import meanings
from audible_world.vocabulary.meanings import Meaning
from audible_world.world.errors import InputWarning


def guess(texts: Sequence[str], asked: Asked = None, margin: float = 0.0) -> dict[str, Meaning]:
    """Return the meanings of those texts that have a clear one, `margin` above the model's least similarity.

    Without the extra there are none. Without the model's weights there are none either, and a warning says so.
    """
    if not texts or not has_extra() or (model := choose_models(asked).get("embedding")) is None:
        return {}
    try:
        known, vectors = _embedded(model, list(texts))
    except ModelError as error:
        if not model.is_default:
            raise
        warnings.warn(f"{error}. Meanwhile only the vocabulary's own words are matched", InputWarning, stacklevel=1)
        return {}
    least = model.options["least_similarity"] + margin
    found = zip(texts, vectors, strict=True)
    return {
        text: meaning for text, vector in found if (meaning := meanings.nearest_meaning(text, vector, known, least))
    }


def _embedded(model: Model, texts: list[str]) -> tuple[Any, Any]:
    """Return the vocabulary's centres and the texts' vectors. If both are cached, torch is not even imported."""
    hub.fetch(model)
    names = [name for own in meanings.sample_names() for name in own]
    known_key, own_key = (
        cache.key_of("embedding", hub.fingerprint(model), each) for each in (meanings.sample_names(), texts)
    )
    known, vectors = cache.recall(known_key), cache.recall(own_key)
    if known is None or vectors is None:
        name_vectors, vectors = SentenceEmbedding(model).embed(names if known is None else [], texts)
        cache.keep(own_key, vectors)
        if known is None:
            cache.keep(known_key, known := meanings.centres(name_vectors))
    return known, vectors


def in_known_words(prompt: str, asked: Asked = None) -> str:
    """Return a prompt with its unknown words replaced by known ones of the same meaning, saying which."""
    known_words = meanings.usable_guesses(prompt, guess(meanings.doubtful_words(prompt[:5000]), asked))
    for word, known in known_words.items():
        warnings.warn(f"{word!r} is not a known word, and is taken to mean {known!r}", InputWarning, stacklevel=1)
    return meanings.reworded(prompt, known_words)
