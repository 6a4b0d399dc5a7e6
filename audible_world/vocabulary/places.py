"""What is known of each kind of place: its words, and how it is laid out."""

import functools
from importlib.resources import files

import yaml
from pydantic import BaseModel, ConfigDict

from audible_world.world.errors import inside
from audible_world.world.schema import validate


class Place(BaseModel):
    """One entry of assets/places."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    label: str
    words: tuple[str, ...] = ()
    """Other nouns and phrases for it, in the singular."""
    indoor: bool = False


@functools.cache
def places() -> dict[str, Place]:
    """Return every kind of place by its label."""
    found = {}
    for file in sorted(files("audible_world.assets").joinpath("places").iterdir(), key=lambda file: file.name):
        for label, entry in yaml.load(file.read_bytes(), yaml.CSafeLoader).items():
            with inside(f"assets/places/{file.name}: {label}."):
                found[label] = validate(Place, {"label": label, **entry})
    return found
