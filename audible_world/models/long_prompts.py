"""Gives a text-to-image pipeline the whole of a long prompt, which it would cut off without a word."""

import re
import warnings
from itertools import zip_longest
from typing import Any

from audible_world.support.errors import InputWarning

_WORD = re.compile(r"\S{1,16}\s*")
"""A longer run, as in a script without spaces, is split, so that every piece fits."""
_EMBEDDINGS = ("prompt_embeds", "negative_prompt_embeds", "pooled_prompt_embeds", "negative_pooled_prompt_embeds")
_TRANSFORMER_TOKENS = 500
"""Qwen-Image and FLUX read 512 tokens, some of which their chat templates take."""


def prompt_keywords(pipeline: Any, prompt: str, negative: str) -> dict[str, Any]:
    """Return the keywords that pass both prompts to a pipeline.

    CLIP reads 77 tokens, so for Stable Diffusion longer text is encoded in pieces, and the UNet attends to them all.
    """
    tokenizer = pipeline.tokenizer
    if "transformer" in pipeline.components:
        _, *unread = pieces(prompt, getattr(pipeline, "tokenizer_2", tokenizer), _TRANSFORMER_TOKENS)
        if unread:
            message = f"panorama: the model does not read the prompt from {unread[0][:40]!r} on; shorten it"
            warnings.warn(message, InputWarning, stacklevel=1)
        return {"prompt": prompt, "negative_prompt": negative or " "}  # without one, Qwen-Image is not guided
    wanted, unwanted = (pieces(text, tokenizer, tokenizer.model_max_length) for text in (prompt, negative))
    if len(wanted) == len(unwanted) == 1:
        return {"prompt": prompt, "negative_prompt": negative or None}
    wanted, unwanted = map(list, zip(*zip_longest(wanted, unwanted, fillvalue=""), strict=True))
    encoded = pipeline.encode_prompt(
        prompt=wanted,
        negative_prompt=unwanted,
        device=pipeline._execution_device,
        num_images_per_prompt=1,
        do_classifier_free_guidance=True,
    )
    joined = (each.flatten(0, 1)[None] if each.ndim == 3 else each[:1] for each in encoded)
    return dict(zip(_EMBEDDINGS, joined, strict=False))


def pieces(text: str, tokenizer: Any, max_tokens: int) -> list[str]:
    """Split text between words into pieces of at most `max_tokens` each."""
    found = [""]
    for word in _WORD.findall(text):
        if found[-1] and len(tokenizer(found[-1] + word).input_ids) > max_tokens:
            found.append("")
        found[-1] += word
    return found
