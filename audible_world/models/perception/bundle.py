"""The five pretrained models that the layers stage uses."""

from collections.abc import Sequence
from typing import Any

from audible_world.models.perception.classifier import comparing
from audible_world.models.perception.detector import detecting
from audible_world.models.perception.features import grouping
from audible_world.models.perception.locator import locating
from audible_world.models.perception.segmenter import segmenting
from audible_world.models.settings import Models


class PerceptionBundle:
    """Implements `PerceptionModels` with pretrained models."""

    roles: tuple[str, ...] = ("detector", "locator", "classifier", "grouper", "segmenter")

    def __init__(self, models: Models):
        self._models = models
        self.model = ", ".join(models[role].name for role in self.roles)
        self.detail = models["detector"].options["size"]
        self.outline_pixels = models["segmenter"].options["size"]

    def detecting(self, phrases: Sequence[str]) -> Any:
        return detecting(self._models["detector"], phrases)

    def locating(self, phrases: Sequence[str]) -> Any:
        return locating(self._models["locator"], phrases)

    def comparing(self, phrases: Sequence[str]) -> Any:
        return comparing(self._models["classifier"], phrases)

    def grouping(self) -> Any:
        return grouping(self._models["grouper"])

    def segmenting(self) -> Any:
        return segmenting(self._models["segmenter"])
