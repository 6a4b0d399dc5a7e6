"""How much work each source gets. Only sources that are near each other, and loud enough to hear, share a budget."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from audible_world.spatial.triangles import unique_rows
from audible_world.world.source import Source
from audible_world.world.units import Array

_EARSHOT_M = 200.0
_CELL_M = 25.0
_SHARED_ECHOES = 192
_MAX_ECHOES = 24


@dataclass(frozen=True)
class Budget:
    """The detail of a source that is one of a `crowd` of so many."""

    crowd: int
    is_rough: bool = False
    """Only levels are wanted, for which fewer rays will do."""

    @classmethod
    def least(cls) -> "Budget":
        """Return the budget with the fewest rays, for a short sound that is traced while it is being waited for."""
        return cls(65)

    @property
    def rays(self) -> int:
        return 512 if self.crowd > 64 else 1024 if self.is_rough else 2048 if self.crowd > 16 else 4096

    @property
    def echoes(self) -> int:
        """The specular reflections that become paths of their own."""
        return min(_SHARED_ECHOES // self.crowd, _MAX_ECHOES)

    @property
    def has_flutter(self) -> bool:
        return self.echoes == _MAX_ECHOES

    @property
    def routes(self) -> int:
        """The diffracted paths that are heard at once."""
        return 3 if self.crowd <= 16 else 2 if self.crowd <= 64 else 1

    @property
    def direct_turns(self) -> int:
        """The direct and diffracted sound is updated once in so many steps."""
        return math.ceil(self.crowd / 64)

    @property
    def reflection_turns(self) -> int:
        """The crowd's reflections are updated in so many groups, one after another."""
        return math.ceil(self.crowd / 32)

    @property
    def steps_per_turn(self) -> int:
        """The steps from one of those groups to the next."""
        return math.ceil((3 if self.crowd > 4 else 1) / self.reflection_turns)


def crowd_sizes(sources: Sequence[Source], shares: Array) -> Array:
    """Return the size of each source's crowd: the audible sources that a chain of neighbours joins it to.

    Each counts by its share of the time, so the size is the number that sound at once.
    """
    is_audible = np.array([source.level_db > 0 for source in sources], bool)
    is_placed = is_audible & np.array([source.kind != "ambient" for source in sources], bool)
    crowds = np.where(is_audible, -1, -2)
    if len(placed := np.flatnonzero(is_placed)):
        points = [np.array(sources[index].points) for index in placed.tolist()]
        owner = np.repeat(np.arange(len(placed)), [len(each) for each in points])
        first, cell = unique_rows(cells := np.rint(np.concatenate(points) / _CELL_M))
        near = KDTree(cells[first]).query_pairs(_EARSHOT_M / _CELL_M, output_type="ndarray")
        links = np.r_[near, np.c_[cell, len(first) + owner]]
        graph = coo_array((np.ones(len(links), bool), links.T), shape=(len(first) + len(placed),) * 2)
        crowds[placed] = connected_components(graph, directed=False)[1][len(first) :]
        crowds[crowds == -1] = np.bincount(crowds[placed]).argmax()  # ambient sources join the largest
    crowd = np.unique(crowds, return_inverse=True)[1]
    return np.maximum(np.rint(np.bincount(crowd, shares)), 1).astype(np.int64)[crowd]
