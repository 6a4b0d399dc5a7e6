"""Image preprocessing, for networks whose own processor needs torchvision or fixes the input size."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import PIL.Image

from audible_world.world.units import Array

IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""The mean and deviation of each channel that SAM and DINOv2 are trained with."""
CLIP = (0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711)


def as_batch(
    picture: Array, size: int | tuple[int, int], mean: Sequence[float], deviation: Sequence[float], network: Any
) -> Any:
    """Return a uint8 picture as a network's normalised (1, 3, height, width) input. `size` is a side, or both."""
    import torch

    sides = (size, size) if isinstance(size, int) else size
    resized = np.asarray(PIL.Image.fromarray(picture).resize(sides, PIL.Image.Resampling.BICUBIC))
    values = (resized / 255 - mean) / deviation
    return torch.tensor(values.transpose(2, 0, 1)[None], dtype=network.dtype, device=network.device)


def as_array(tensor: Any) -> Array:
    return tensor.float().cpu().numpy()
