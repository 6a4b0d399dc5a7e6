"""What the diffusers pipelines for pictures and sound have in common."""

import inspect
import json
from pathlib import Path
from typing import Any

from audible_world.models import hub


def pipeline_index(folder: Path) -> dict[str, Any]:
    """Return a pipeline's class, under "_class_name", and its parts."""
    if not (folder / hub.PIPELINE_INDEX).exists():
        raise ValueError(f"it is not a diffusers pipeline, having no {hub.PIPELINE_INDEX}")
    return dict(json.loads((folder / hub.PIPELINE_INDEX).read_bytes()))


def load_pipeline(pipeline_class: Any, folder: Path, dtype: Any, **parts: Any) -> Any:
    return pipeline_class.from_pretrained(folder, variant=hub.variant(folder), dtype=dtype, **parts)


def call(pipeline: Any, seed: int, **wanted: Any) -> Any:
    """Run a pipeline with those keywords that it takes and that are not None."""
    import torch

    takes = inspect.signature(pipeline.__call__).parameters
    keywords = {key: value for key, value in wanted.items() if key in takes and value is not None}
    # Noise is drawn on the CPU, so that a seed means the same on every device; some parts use torch's own generator.
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        return pipeline(**keywords, generator=torch.Generator().manual_seed(seed))
