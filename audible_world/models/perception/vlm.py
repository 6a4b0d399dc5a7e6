"""A vision-language model that finishes sentences about pictures."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import PIL.Image

from audible_world.models.chat import endpoint_of, picture_message, reply, without_control_tokens
from audible_world.models.devices import ModelError
from audible_world.models.loading import loaded, network_and_processor
from audible_world.models.settings import Models, ModelSpec
from audible_world.support.errors import InputWarning
from audible_world.world.units import Array

_MAX_TOKENS = 14
_AT_ONCE = 4
_BLIND = re.compile(r"\b(red|blue|green|black|white|gr[ae]y|circle|colou?r|image|picture|cannot|can['’]t|unable)\b")
"""Words that show that the question about a yellow circle was read. Without "yellow", the picture was not."""


class Vlm:
    """The `Describer` of a chat model that takes pictures, run by transformers or on a server."""

    roles: tuple[str, ...] = ("vlm",)

    def __init__(self, models: Models):
        self._model = models["vlm"]
        self.model = self._model.name
        options = self._model.options
        self.size, self.looks, self.opening = options["size"], options["looks"], options["opening"]
        self.question, self.scene_question = options["question"], options["scene_question"]
        if self._model.is_remote:
            endpoint_of(self._model)

    @contextmanager
    def asking(self) -> Iterator[Callable[[Sequence[tuple[Array, str, str]]], list[str]]]:
        if self._model.is_remote:
            require_sight(self._model)
            yield lambda asked: [_remote_answer(self._model, *question) for question in asked]
            return
        build = network_and_processor("AutoModelForImageTextToText", "AutoProcessor")
        with loaded(self._model, build) as (network, processor):
            _see_whole(processor.image_processor)
            yield lambda asked: [
                answer
                for start in range(0, len(asked), _AT_ONCE)
                for answer in _answers(network, processor, asked[start : start + _AT_ONCE])
            ]


def _see_whole(pictures: Any) -> None:
    """Stop SmolVLM from enlarging each picture and splitting it into 17 tiles. It still needs one full-size tile."""
    if hasattr(pictures, "do_image_splitting"):
        pictures.do_image_splitting, pictures.size = False, pictures.max_image_size


def _answers(network: Any, processor: Any, asked: Sequence[tuple[Array, str, str]]) -> list[str]:
    texts = [
        processor.apply_chat_template(
            [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": question}]}],
            add_generation_prompt=True,
            enable_thinking=False,
        )
        for question in (without_control_tokens(question, processor.tokenizer) for _, question, _ in asked)
    ]
    processor.tokenizer.padding_side = "left"
    inputs = processor(
        text=[text + " " * (not text[-1].isspace()) + start for text, (_, _, start) in zip(texts, asked, strict=True)],
        images=[[PIL.Image.fromarray(picture)] for picture, _, _ in asked],
        padding=True,
        return_tensors="pt",
    ).to(network.device, network.dtype)
    tokens = network.generate(**inputs, max_new_tokens=_MAX_TOKENS, do_sample=False)
    return processor.batch_decode(tokens[:, inputs["input_ids"].shape[1] :], skip_special_tokens=True)


def _remote_answer(model: ModelSpec, picture: Array, question: str, opening: str) -> str:
    """Return a server's answer without the opening words. A server cannot be prefilled, so it is asked to use them."""
    answer = reply(model, [picture_message(picture, f'{question} Start with "{opening}".')])
    answer = answer.rpartition("</think>")[2].replace("*", "").strip()
    return re.split(re.escape(opening), answer, maxsplit=1, flags=re.IGNORECASE)[-1].lstrip(":")


def require_sight(model: ModelSpec) -> None:
    """Raise if a server's model is blind. Some servers drop the picture for a text model, which then guesses."""
    message = picture_message(disc_picture(256, (0.5, 0.5), 0.35), "What colour is the circle? Answer in one word.")
    answer = " ".join(reply(model, [message]).rpartition("</think>")[2].lower().split())
    if "yellow" in answer or "gold" in answer:
        return
    said = f"of a yellow circle's colour it says {answer[:100]!r}; choose a vision model"
    if _BLIND.search(answer):
        raise ModelError(f"{model.role}: {model.name} does not see pictures: {said}")
    warnings.warn(f"{model.role}: {model.name} may not see pictures: {said}", InputWarning, stacklevel=1)


def disc_picture(size: int, centre: tuple[float, float], radius: float) -> Array:
    """Return a yellow disc on dark grey. Its centre, across and down, and its radius are shares of the side."""
    down, across = (np.indices((size, size))[..., None] + 0.5) / size
    is_inside = np.hypot(across - centre[0], down - centre[1]) < radius
    return np.where(is_inside, (255, 235, 0), 50).astype(np.uint8)
