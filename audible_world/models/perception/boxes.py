"""Labelled boxes from a vision-language model on a server, in whichever convention it writes them."""

import json
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from audible_world.models.chat import endpoint_of, picture_message, reply
from audible_world.models.perception.vlm import disc_picture, require_sight
from audible_world.models.settings import Models, ModelSpec
from audible_world.support.errors import InputWarning
from audible_world.world.units import Array

Boxes = list[tuple[str, Array]]
"""Each object's name in the model's words, and its left, top, right and bottom as shares of the view's side."""

VIEW_PIXELS = 1000
"""At this size pixels are thousandths, so it does not matter which of the two a model gives."""
_QUESTION = (
    "Find each of these that is really in the picture, and not only pictured or reflected: {phrases}. Add any other "
    'thing that can make a sound. Answer only with a JSON list such as [{{"label": "NAME", "bbox_2d": [left, top, '
    "right, bottom]}}], with one tight box for each thing, and {most} at most. Coordinates run from 0 to 1000, from "
    "the top left corner. If there is none, answer []."
)
_DISC_CENTRE, _DISC_RADIUS = (0.7, 0.3), 0.13
"""Where the calibration picture's ball is, so that no two conventions give it overlapping boxes."""
_MIN_OVERLAP = 0.5
_MAX_OVERSHOOT = 0.1
"""A box may reach this share of the side beyond the view. One that reaches further is on another scale."""
_LAYOUTS = (
    np.eye(4),  # left, top, right, bottom
    np.eye(4)[[1, 0, 3, 2]],  # top, left, bottom, right
    np.array([[1, 0, 0, 0], [0, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1]]),  # left, top, width, height
    np.array([[1, 0, -0.5, 0], [0, 1, 0, -0.5], [1, 0, 0.5, 0], [0, 1, 0, 0.5]]),  # centre, width, height
)
_SCALES = (1000, 100, 1)


@dataclass(frozen=True)
class BoxFinder:
    """Asks a model on a server for the objects in square views of `size` pixels."""

    model: ModelSpec
    size: int = VIEW_PIXELS

    @classmethod
    def of(cls, models: Models) -> "BoxFinder | None":
        """Return a finder if the `vlm` is on a server and may be asked for boxes. Nothing is sent yet."""
        if not (models["vlm"].is_remote and models["vlm"].options["boxes"]):
            return None
        endpoint_of(models["vlm"])
        return cls(models["vlm"])

    def find(self, views: Sequence[Array], phrases: Sequence[str]) -> list[Boxes]:
        """Return each view's boxes. A model that cannot place a box is shown no view, with a warning."""
        if (convention := self._convention()) is None:
            require_sight(self.model)
            self._warn(
                "cannot put a box round a ball in a test picture, so only the local detector finds things; "
                "choose a larger model, or add --model vlm.boxes=0"
            )
            return [[] for _ in views]
        answers = [self._answer(view, phrases) for view in views]
        given = [_entries(answer)[: self.model.options["boxes"]] for answer in answers]
        boxes = [[(name, convention @ numbers) for name, numbers in entries] for entries in given]
        kept = [[(name, box.clip(0, 1)) for name, box in own if _is_in_view(box)] for own in boxes]
        if unread := sum(not _is_whole(answer) for answer in answers):
            self._warn(f"gave a malformed or cut-off answer for {unread} of {len(views)} views, so may miss things")
        if dropped := sum(map(len, boxes)) - sum(map(len, kept)):
            self._warn(f"gave boxes that are empty or outside the view; {dropped} left out")
        return kept

    def _convention(self) -> Array | None:
        """Return the matrix from the model's four numbers to a box. Models keep to their own, whatever is asked."""
        answer = self._answer(disc_picture(self.size, _DISC_CENTRE, _DISC_RADIUS), ["a yellow ball"])
        truth = np.tile(_DISC_CENTRE, 2) + _DISC_RADIUS * np.array([-1, -1, 1, 1])
        readings = [
            (_overlap(layout @ numbers / scale, truth), layout / scale)
            for (_, numbers), layout, scale in product(_entries(answer)[:3], _LAYOUTS, _SCALES)
        ]
        overlap, convention = max(readings, key=lambda reading: reading[0], default=(0.0, None))
        return convention if overlap >= _MIN_OVERLAP else None

    def _answer(self, view: Array, phrases: Sequence[str]) -> str:
        question = _QUESTION.format(phrases=", ".join(phrases), most=self.model.options["boxes"])
        return reply(self.model, [picture_message(view, question)]).rpartition("</think>")[2]

    def _warn(self, problem: str) -> None:
        warnings.warn(f"vlm: {self.model} {problem}", InputWarning, stacklevel=1)


def _entries(answer: str) -> list[tuple[str, Array]]:
    """Return the name and four numbers of each innermost JSON object, so that a cut-off answer keeps its whole ones."""
    entries = []
    for text in re.findall(r"\{[^{}]*\}", answer):
        with suppress(ValueError, RecursionError, OverflowError, StopIteration):
            entry = json.loads(text)
            name = next(entry[key] for key in ("label", "name") if isinstance(entry.get(key), str))
            numbers = np.array(next(filter(_is_box, entry.values())), float)
            entries.append((name, np.nan_to_num(numbers, nan=-1e9, posinf=1e9, neginf=-1e9)))
    return entries


def _is_box(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 4 and all(isinstance(each, int | float) for each in value)


def _is_whole(answer: str) -> bool:
    """Return whether an answer holds a complete JSON list, every item of which was understood."""
    try:
        return len(json.JSONDecoder().raw_decode(answer, answer.index("["))[0]) == len(_entries(answer))
    except (ValueError, RecursionError):
        return False


def _is_in_view(box: Array) -> bool:
    inside = box.clip(0, 1)
    return bool(np.abs(box - inside).max() <= _MAX_OVERSHOOT and (inside[2:] > inside[:2]).all())


def _overlap(box: Array, other: Array) -> float:
    """Return the intersection over union of two boxes."""

    def area(low: Array, high: Array) -> float:
        return float(np.maximum(high - low, 0).prod())

    shared = area(np.maximum(box, other)[:2], np.minimum(box, other)[2:])
    return shared / (area(box[:2], box[2:]) + area(other[:2], other[2:]) - shared)
