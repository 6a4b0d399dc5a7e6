"""Text → a 2:1 panorama that wraps seamlessly, from a diffusion model with a 360° LoRA."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import numpy as np

from audible_world.models import hub
from audible_world.models.devices import Device, ModelError
from audible_world.models.diffusion import call, load_pipeline, pipeline_index
from audible_world.models.loading import loaded
from audible_world.models.long_prompts import prompt_keywords
from audible_world.models.seams import wrap_around, wrapping_tokens
from audible_world.models.settings import Models
from audible_world.support.progress import Progress, no_progress
from audible_world.world.units import Array

_TRANSFORMERS = ("QwenImagePipeline", "FluxPipeline", "Flux2KleinPipeline")


class PanoramaPainter:
    """Runs Stable Diffusion 1, 2 or XL, Qwen-Image, FLUX.1 or FLUX.2 klein."""

    def __init__(self, models: Models):
        self._model = models["panorama"]
        self.model = str(self._model)

    def paint(self, prompt: str, seed: int, progress: Progress = no_progress, avoided: Sequence[str] = ()) -> Array:
        """Return uint8 (height, 2 × height, 3) sRGB pixels. `avoided` is added to the negative prompt."""
        options = self._model.options

        def report(pipeline: Any, step: int, _timestep: Any, tensors: dict[str, Any]) -> dict[str, Any]:
            progress("panorama", (step + 1) / (pipeline.num_timesteps + 1))
            return tensors

        progress("panorama", 0.0)
        with loaded(self._model, self._build) as pipeline:
            height, token = _height(pipeline, options["height"]), _token_pixels(pipeline)
            negative = ", ".join(filter(None, [*avoided, options["negative_prompt"]]))
            # Qwen-Image's guidance_scale is for distilled models, and its published ones ignore it.
            guidance = "true_cfg_scale" if type(pipeline).__name__ == "QwenImagePipeline" else "guidance_scale"
            transformer = pipeline.components.get("transformer")
            with wrapping_tokens(transformer, height // token, 2 * height // token) if transformer else nullcontext():
                result = call(
                    pipeline,
                    seed,
                    **prompt_keywords(pipeline, options["prompt"].replace("{}", prompt), negative),
                    **{guidance: options["guidance"] if options["guidance"] >= 0 else None},
                    height=height,
                    width=2 * height,
                    num_inference_steps=options["steps"] or None,
                    callback_on_step_end=report,
                    output_type="np",
                )
        picture = result.images[0]
        if any(getattr(result, "nsfw_content_detected", None) or ()):
            raise ModelError(f"panorama: the safety checker of {self._model.name} withheld it; try another seed")
        if not np.isfinite(picture).all() or np.ptp(picture, axis=(0, 1)).max() < 1 / 255:
            raise ModelError(f"panorama: {self.model} gave a blank picture or NaN; {self._model.replacing}")
        progress("panorama", 1.0)
        return np.round(picture * 255).astype(np.uint8)

    def _build(self, folder: Path, device: Device) -> Any:
        import diffusers

        index = pipeline_index(folder)
        if "unet" not in index and index["_class_name"] not in _TRANSFORMERS:
            raise ValueError(
                f"the seam of a {index['_class_name']} cannot be closed; "
                "use Stable Diffusion 1, 2 or XL, Qwen-Image, FLUX.1 or FLUX.2 klein"
            )
        kind = diffusers.AutoPipelineForText2Image if "unet" in index else diffusers.DiffusionPipeline
        pipeline = load_pipeline(kind, folder, device.dtype)
        if lora := hub.local_lora(self._model):
            pipeline.load_lora_weights(str(lora.parent), weight_name=lora.name, adapter_name="panorama")
            if not pipeline.get_active_adapters():  # diffusers only logs this
                raise ValueError("none of the LoRA's weights belongs to this model")
            pipeline.set_adapters("panorama", self._model.options["lora_scale"])
        if "unet" in index:
            wrap_around(pipeline.unet)
        wrap_around(pipeline.vae)
        return pipeline


def _token_pixels(pipeline: Any) -> int:
    """Return the side in pixels of a transformer's token, or of a cell at the UNet's coarsest level."""
    return pipeline.vae_scale_factor * 2 ** (pipeline.unet.num_upsamplers if "unet" in pipeline.components else 1)


def _height(pipeline: Any, asked: int) -> int:
    """Return the nearest height that is a whole number of tokens; any other would shift the seam."""
    latents = pipeline.unet.config.sample_size if "unet" in pipeline.components else pipeline.default_sample_size
    step = max(8, _token_pixels(pipeline))
    return max(1, round((asked or int(np.min(latents)) * pipeline.vae_scale_factor) / step)) * step
