"""The model interfaces of the geometry stage. Each model is called once, so it can be loaded, run and freed."""

from collections.abc import Sequence
from typing import Protocol

from audible_world.world.units import Array


class DepthModel(Protocol):
    @property
    def model(self) -> str:
        """The model's name."""

    def estimate(self, views: Sequence[Array], fov_deg: float, indoor: bool) -> Sequence[Array]:
        """Return metres along the optical axis for each square uint8 RGB view, as a square array of any size."""


class Inpainter(Protocol):
    @property
    def model(self) -> str:
        """The model's name."""

    def fill(self, views: Sequence[Array], holes: Sequence[Array]) -> Sequence[Array]:
        """Return each square uint8 RGB view with the background continued where its boolean mask is true.

        The masked pixels hold a first fill by patches, and not the objects.
        """
