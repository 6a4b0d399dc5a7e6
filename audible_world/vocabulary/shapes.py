"""What the shapes of all things share: named colours, surface finishes and body plans."""

import functools
from importlib.resources import files

import yaml
from pydantic import BaseModel, ConfigDict

from audible_world.world.errors import inside
from audible_world.world.schema import validate


class ShapeKit(BaseModel):
    """The contents of assets/shapes.yaml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    palette: dict[str, str]
    """Each colour as six sRGB hex digits."""
    roughness: dict[str, float]
    """Of the materials that shine."""
    plans: dict[str, str]
    """Shapes that others use by name."""


@functools.cache
def shape_kit() -> ShapeKit:
    """Return the palette and the body plans."""
    document = yaml.load(files("audible_world.assets").joinpath("shapes.yaml").read_bytes(), yaml.CSafeLoader)
    with inside("assets/shapes.yaml: "):
        return validate(ShapeKit, document)
