"""Paints the background that foreground objects hid."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import PIL.Image
import scipy.ndimage

from audible_world.models.devices import Device, ModelError
from audible_world.models.diffusion import call, load_pipeline, pipeline_index
from audible_world.models.loading import loaded
from audible_world.models.settings import Models
from audible_world.world.units import Array

_MULTIPLE = 16
_MARGIN = 8
"""The hole is dilated by one latent cell, so that no unmasked cell holds part of the object."""


class DiffusionInpainter:
    """Runs any pipeline that diffusers can inpaint with."""

    def __init__(self, models: Models, seed: int = 0):
        self._model, self._seed = models["inpaint"], seed
        self.model = str(self._model)

    def fill(self, views: Sequence[Array], holes: Sequence[Array]) -> list[Array]:
        """Return uint8 perspective views with their boolean holes painted, and every other pixel as it was.

        The holes must hold a first fill and not the objects, since klein sees the whole view and keeps to it.
        """
        if not any(hole.any() for hole in holes):
            return list(views)
        with loaded(self._model, _build) as pipeline:
            pairs = zip(views, holes, strict=True)
            return [self._filled(pipeline, view, hole) if hole.any() else view for view, hole in pairs]

    def _filled(self, pipeline: Any, view: Array, hole: Array) -> Array:
        options = self._model.options
        height, width = (
            max(1, round(side * options["size"] / max(hole.shape) / _MULTIPLE)) * _MULTIPLE for side in hole.shape
        )
        wider = scipy.ndimage.maximum_filter(_resized(hole * np.uint8(255), height, width) > 0, _MARGIN + 1)
        result = call(
            pipeline,
            self._seed,
            prompt=options["prompt"],
            negative_prompt=options["negative_prompt"] or None,
            image=PIL.Image.fromarray(_resized(view, height, width)),
            mask_image=PIL.Image.fromarray(wider * np.uint8(255)),
            height=height,
            width=width,
            strength=1.0,
            num_inference_steps=options["steps"],
            guidance_scale=options["guidance"],
            output_type="np",
        )
        if any(getattr(result, "nsfw_content_detected", None) or ()):
            raise ModelError(f"inpaint: the safety checker of {self.model} withheld a view; try another seed")
        if not np.isfinite(result.images[0]).all():
            raise ModelError(f"inpaint: {self.model} gave NaN; {self._model.replacing}")
        painted = _resized(np.round(result.images[0] * 255).astype(np.uint8), *hole.shape)
        return np.where(hole[..., None], painted, view)


def _build(folder: Path, device: Device) -> Any:
    import diffusers

    is_klein = pipeline_index(folder)["_class_name"].startswith("Flux2Klein")  # the automatic class does not support it
    kind = diffusers.Flux2KleinInpaintPipeline if is_klein else diffusers.AutoPipelineForInpainting
    return load_pipeline(kind, folder, device.dtype)


def _resized(pixels: Array, height: int, width: int) -> Array:
    return np.asarray(PIL.Image.fromarray(pixels).resize((width, height), PIL.Image.Resampling.BICUBIC))
