"""The walks, methods, metrics and questions of an evaluation, as `assets/evaluation.yaml` describes them."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

import yaml

OURS, PERCEIVED = "ours", "ours-perceived"
WALK_S = 8.0
FRAMES_PER_S = 4


@dataclass(frozen=True)
class Method:
    family: Literal["ours", "baseline", "ablation", "external"]
    about: str
    perceived: bool = False
    """Whether it plays what perception finds in the panorama. The others are told what the composer built."""
    checked_by: str | None = None
    """For an ablation, the metric on which it should lose."""


@dataclass(frozen=True)
class Group:
    title: str
    caveat: str


@dataclass(frozen=True)
class Metric:
    title: str
    group: str
    about: str
    digits: int
    unit: str = ""
    better: Literal["higher", "lower"] | None = None
    chance: float | None = None


@dataclass(frozen=True)
class Question:
    title: str
    ask: str
    control: str


_DATA = yaml.safe_load(files("audible_world.assets").joinpath("evaluation.yaml").read_text("utf-8"))
WALKS: dict[str, str] = _DATA["walks"]
CONTROLS: dict[str, str] = _DATA["controls"]
METHODS = {name: Method(**fields) for name, fields in _DATA["methods"].items()}
GROUPS = {name: Group(**fields) for name, fields in _DATA["groups"].items()}
METRICS = {name: Metric(**fields) for name, fields in _DATA["metrics"].items()}
QUESTIONS = {name: Question(**fields) for name, fields in _DATA["questions"].items()}
