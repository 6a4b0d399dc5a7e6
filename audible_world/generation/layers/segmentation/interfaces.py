"""The model interfaces of the layers stage. Each model is loaded for one `with` block; images are uint8 RGB."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from audible_world.world.units import Array

Detect = Callable[[Array], Sequence[tuple[str, float, Array]]]
"""Gives each object's class or phrase, a confidence from 0.5 to 1, and its left, top, right and bottom in pixels."""
Locate = Callable[[Array], tuple[Array, Array]]
"""Gives (n, 4) boxes as `Detect` does, however unlikely, and their (n, phrases) log odds."""
Compare = Callable[[Array], tuple[Array, Array]]
"""Gives an image's cosine similarity with each phrase: (n,) for the whole, and (rows, columns, n) for its patches."""
Describe = Callable[[Array], Array]
"""Gives (rows, columns, n) unit feature vectors for a square image's patches. Similar surfaces have similar vectors."""
Outline = Callable[[Array, Array], Array]
"""Gives, for a square picture and (n, 4) boxes, (n, rows, columns) values that are positive inside each object."""


class PerceptionModels(Protocol):
    detail: int
    """The resolution of the detector's input, in pixels per 90 degrees."""
    outline_pixels: int
    """The side of the segmenter's input, in pixels."""

    def detecting(self, phrases: Sequence[str]) -> AbstractContextManager[Detect]: ...

    def locating(self, phrases: Sequence[str]) -> AbstractContextManager[Locate]: ...

    def comparing(self, phrases: Sequence[str]) -> AbstractContextManager[Compare]: ...

    def grouping(self) -> AbstractContextManager[Describe]: ...

    def segmenting(self) -> AbstractContextManager[Outline]: ...
