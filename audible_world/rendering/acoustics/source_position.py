"""Where a source is heard from, for one listener at one time."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from audible_world.rendering.acoustics.budgets import Budget
from audible_world.rendering.acoustics.extended_source import Extent, Pieces
from audible_world.rendering.acoustics.source_cache import SourceCache, lifted
from audible_world.world.source import Source
from audible_world.world.units import Array


@dataclass(frozen=True)
class SourcePosition:
    """A point, line or area source."""

    index: int
    """Its index among the world's sources."""
    source: Source
    budget: Budget
    source_cache: SourceCache | None
    """None in a free field."""
    position: Array
    """A point source's position when it emitted what is heard now, or the nearest point of a line or area."""
    velocity: Array
    emitted_s: float = 0.0
    pieces: Pieces | None = None

    @cached_property
    def points(self) -> Array:
        """(copies, 3): where each copy's direct path starts."""
        if self.pieces:
            return lifted(self.pieces.points)
        return (self.source_cache.contact if self.source_cache and not self.source.moves else self.position)[None]

    @cached_property
    def ray_origin(self) -> Array:
        """Where a point source's rays start."""
        return self.source_cache.anchors[0] if self.source_cache and not self.source.moves else lifted(self.position)


def place(
    index: int,
    source: Source,
    budget: Budget,
    source_cache: SourceCache | None,
    extent: Extent | None,
    listener: Array,
    time_s: float | None,
    speed_of_sound: float,
) -> SourcePosition:
    """Return where a source is heard from. With no `time_s`, one that travels is held at its start."""
    if extent:
        pieces = extent.pieces(listener)
        return SourcePosition(index, source, budget, source_cache, pieces.nearest, np.zeros(3), pieces=pieces)
    if time_s is None or not source.moves:
        return SourcePosition(index, source, budget, source_cache, np.array(source.points[0]), np.zeros(3))
    emitted_s = time_s
    for _ in range(3):
        emitted_s = time_s - math.dist(source.travel(emitted_s)[0], listener) / speed_of_sound
    position, heading = source.travel(emitted_s)
    return SourcePosition(index, source, budget, source_cache, position, heading * (source.speed or 0), emitted_s)
