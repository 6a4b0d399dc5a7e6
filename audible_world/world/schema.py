"""The keys and types of `world.json`. Ranges are checked by the types that these entries become."""

import types
from typing import Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from audible_world.world.errors import InputError, suggestion
from audible_world.world.layer import Role
from audible_world.world.source import Kind

FORMAT_VERSION = 1

Numbers = list[float]


class Entry(BaseModel):
    """A JSON object with no keys but its own. A key that is absent or null takes the default of the type it becomes."""

    model_config = ConfigDict(extra="forbid", strict=True)

    def given(self) -> dict[str, Any]:
        return {key: value for key, value in self if value is not None}


class PoseEntry(Entry):
    position: Numbers
    yaw: float | None = None
    pitch: float | None = None
    roll: float | None = None


class AirEntry(Entry):
    temperature_c: float | None = None
    humidity_percent: float | None = None


class MaterialEntry(Entry):
    absorption: float | Numbers
    scattering: float | Numbers | None = None
    transmission: float | Numbers | None = None


class SourceEntry(Entry):
    id: str
    label: str | None = None
    kind: str | None = Field(None, json_schema_extra={"enum": [*get_args(Kind), None]})
    points: list[Numbers] | None = None
    audio: str
    level_db: float
    loop: bool | None = None
    offset_s: float | None = None
    object: str | None = None
    facing: Numbers | None = None
    directivity: float | None = None
    speed: float | None = None
    indoor: bool | None = None
    layer: str | None = None
    sound_prompt: str | None = None
    credit: str | None = None
    confidence: float | None = None
    extras: Any = None


class LayerEntry(Entry):
    id: str
    label: str
    role: str = Field(json_schema_extra={"enum": [*get_args(Role)]})
    mask: str
    object: str | None = None
    extent: list[Numbers] | None = None
    path: list[Numbers] | None = None
    material: str | None = None
    confidence: float | None = None


class LampEntry(Entry):
    position: Numbers
    colour: Numbers


class LightingEntry(Entry):
    sun_direction: Numbers | None = None
    sun_colour: Numbers | None = None
    zenith_colour: Numbers | None = None
    horizon_colour: Numbers | None = None
    ambient_colour: Numbers | None = None
    cloud_cover: float | None = None
    haze_m: float | None = None
    stars: float | None = None
    rain: float | None = None
    snow: float | None = None
    lamps: list[LampEntry] | None = None
    backdrop: str | None = None


class SettingEntry(Entry):
    place: str | None = None
    indoor: bool | None = None
    named: list[str] | None = None
    unseen: list[str] | None = None
    excluded: list[str] | None = None


class StageEntry(Entry):
    backend: str
    model: str | None = None


class WorldEntry(Entry):
    """A world of Audible World. docs/world-format.md describes each key."""

    model_config = ConfigDict(title="world.json")

    schema_address: str | None = Field(None, alias="$schema")
    version: int | None = None
    prompt: str | None = None
    seed: int | None = None
    profile: str | None = None
    mesh: str | None = None
    acoustic_mesh: str | None = None
    listener: PoseEntry | None = None
    air: AirEntry | None = None
    gain_db: float | None = None
    walk: str | list[dict[str, float]] | None = None
    sources: list[SourceEntry] | None = None
    materials: dict[str, MaterialEntry] | None = None
    lighting: LightingEntry | None = None
    panorama: str | None = None
    depth: str | None = None
    overview: str | None = None
    layers: list[LayerEntry] | None = None
    setting: SettingEntry | None = None
    ignored_words: list[str] | None = None
    stages: dict[str, StageEntry] | None = None
    extras: Any = None


Model = TypeVar("Model", bound=BaseModel)

_WANTED = {
    "float_type": "a number",
    "int_type": "a whole number",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list in [ ]",
    "dict_type": "an object in { }",
    "model_type": "an object in { }",
}


def validate(model: type[Model], document: Any) -> Model:
    """Return `document` as a `model`, or name its first wrong field and the remedy."""
    try:
        return model.model_validate(document)
    except ValidationError as failure:
        # A misspelt key also shows as a missing one; and of a union's errors, the deepest is the one meant.
        error = min(failure.errors(), key=lambda error: (error["type"] != "extra_forbidden", -len(error["loc"])))
    field, owner = _locate(model, error["loc"])
    if error["type"] == "extra_forbidden":
        problem = f"unknown key; {suggestion(str(error['loc'][-1]), owner.model_fields)}"
    elif error["type"] == "missing":
        problem = "it is missing; add it"
    elif error["type"] in _WANTED:
        problem = f"{error['input']!r:.60} is not {_WANTED[error['type']]}"
    else:
        problem = error["msg"]
    raise InputError(f"{field}: {problem}" if field else problem)


def _locate(model: type[BaseModel], steps: tuple[int | str, ...]) -> tuple[str, type[BaseModel]]:
    """Return a path such as "sources[0].level_db", and the model that its last key belongs to."""
    path, owner, kind = "", model, _without_none(model)
    for step in steps:
        if get_origin(kind) in (Union, types.UnionType):  # this step names the branch that was tried
            kind = next((branch for branch in get_args(kind) if get_origin(branch)), None)
            continue
        path += f"[{step}]" if isinstance(step, int) else f".{step}"
        if isinstance(kind, type) and not get_origin(kind) and issubclass(kind, BaseModel):
            owner, field = kind, kind.model_fields.get(str(step))
            kind = _without_none(field.annotation) if field else None
        else:
            kind = _without_none(get_args(kind)[-1]) if get_args(kind) else None
    return path.lstrip("."), owner


def _without_none(kind: Any) -> Any:
    branches = [branch for branch in get_args(kind) if branch is not type(None)]
    return branches[0] if get_origin(kind) in (Union, types.UnionType) and len(branches) == 1 else kind
