"""What the sources stage hands on."""

from dataclasses import dataclass

from audible_world.world.source import Kind
from audible_world.world.units import Vector


@dataclass(frozen=True, kw_only=True)
class Emitter:
    """A `Source` that has no sound yet. The fields mean what they do there."""

    id: str
    label: str
    kind: Kind = "point"
    points: tuple[Vector, ...] = ()
    level_db: float
    object: str | None = None
    speed: float | None = None
    indoor: bool = False
    layer: str | None = None
    sound_prompt: str | None = None
    confidence: float | None = None
