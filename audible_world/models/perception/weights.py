"""Loads a network whose configuration has been adjusted."""

from pathlib import Path
from typing import Any

from audible_world.models import hub


def whole_network(network_class: Any, folder: Path | None, **options: Any) -> Any:
    """Return a transformers network, refusing one that lacks weights, which the library would fill with noise."""
    variant = hub.variant(folder) if folder else None
    network, report = network_class.from_pretrained(folder, variant=variant, output_loading_info=True, **options)
    if absent := sorted(report["missing_keys"]):
        raise ValueError(f"it lacks {len(absent)} of a {type(network).__name__}'s weights, such as {absent[0]}")
    return network
