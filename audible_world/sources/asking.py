"""Asks a vision-language model what sounds, and holds its answers to the vocabulary."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Protocol

import numpy as np

from audible_world.picture.tiles import Tile, panorama_directions, view_of
from audible_world.sources.emitter import Emitter
from audible_world.vocabulary.matching import find_thing
from audible_world.vocabulary.things import Thing, things
from audible_world.world.coordinates import angles
from audible_world.world.units import Array

Question = tuple[Array, str, str]
"""A picture, what is asked of it, and how the answer starts."""

_START = "The sound of"
_DOUBT = 0.75
"""What a confidence is multiplied by when the model names another sound."""
_LONGEST_PROMPT = 200
_SAMPLES = 600
_DANGLING = re.compile(r"(\s+(a|an|the|and|or|of|in|on|at|to|with|by|from|as|is|are|that|which|it|its|their|can|be))+$")


class Describer(Protocol):
    roles: tuple[str, ...]
    model: str
    size: int
    """Of the pictures that it takes, in pixels."""
    looks: int
    """How many sounds it may be asked about."""

    def asking(self) -> AbstractContextManager[Callable[[Sequence[Question]], list[str]]]:
        """Load the model, and yield a function that gives the rest of each answer."""


def about_thing(panorama: Array, mask: Array, size: int, prompt: str | None) -> Question:
    """Return the question for what a mask shows. It names no label, so that the answer is a second opinion."""
    directions = panorama_directions(len(mask))[mask]
    directions = directions[:: -(-len(directions) // _SAMPLES)]
    centre = directions[
        np.argmax(np.sum(directions @ directions.T > 0.9, axis=1) + directions @ directions.mean(axis=0))
    ]
    reach_deg = np.degrees(np.arccos(np.clip(np.quantile(directions @ centre, 0.05), -1, 1)))
    yaw, pitch = angles(centre)
    tile = Tile(float(yaw), float(pitch), float(np.clip(2.6 * reach_deg, 20, 70)), size)
    return view_of(panorama, tile), _told(prompt) + "What makes a sound in this picture?", _START


def about_scene(panorama: Array, size: int, prompt: str | None) -> Question:
    """Return the question for the ambience: two opposite views, one above the other."""
    halves = [view_of(panorama, Tile(yaw, 0.0, 120.0, size))[size // 4 : 3 * size // 4] for yaw in (0.0, 180.0)]
    return np.vstack(halves), _told(prompt) + "What background sound is heard in this place?", _START


def understood(answer: str) -> tuple[Thing, str] | None:
    """Return the audible thing that an answer names, and the answer as a sound's prompt; or None if it names none."""
    clause = re.split(r"[.,;:!?\n(]| (?:is|are|can|could|would|which|that) ", answer.strip().lower())[0]
    words = _DANGLING.sub("", " ".join(re.findall(r"[a-z][a-z'-]*", clause)))
    thing = find_thing(words) if words else None
    return (thing, words) if thing and thing.voice else None


def with_answer(emitter: Emitter, answer: str) -> Emitter:
    """Return an emitter in the model's words and surer, if the model names its kind of thing; less sure, if another."""
    if (said := understood(answer)) is None or emitter.confidence is None:
        return emitter
    thing, words = said
    own = things()[emitter.label]
    if thing is not own and not set(thing.families) & set(own.families):
        return replace(emitter, confidence=emitter.confidence * _DOUBT)
    same_sound = thing.voice and own.voice and thing.voice.recipe == own.voice.recipe
    is_described = len(words.removeprefix("the ").removeprefix("a ").split()) > 1
    prompt = words if same_sound and is_described else emitter.sound_prompt
    return replace(emitter, sound_prompt=prompt, confidence=1 - (1 - emitter.confidence) / 2)


def _told(prompt: str | None) -> str:
    return f"The scene is described as: {' '.join(prompt.split())[:_LONGEST_PROMPT]}. " if prompt else ""
