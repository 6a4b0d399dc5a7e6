"""Loads one model at a time, on the best device, and frees it afterwards."""

import gc
import logging
import threading
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from audible_world.models import hub
from audible_world.models.devices import Device, ModelError, best_device
from audible_world.models.settings import Model
from audible_world.world.errors import InputError

Build = Callable[[Path, Device], Any]
"""Makes a torch module or a diffusers pipeline from a model's folder; or a tuple of a module and its processor."""

_TURN = threading.RLock()


@contextmanager
def loaded(model: Model, build: Build) -> Iterator[Any]:
    """Yield what `build` makes, moved to the best device and with gradients off. Its weights are freed on leaving.

    The model is downloaded if need be. Any failure to load it, or to fit it in memory, is a `ModelError`.
    """
    device = best_device()
    folder = hub.fetch(model)
    import torch

    with _TURN, _quiet(folder), torch.no_grad():
        parts: tuple[Any, ...] = ()
        try:
            with explained(model, "cannot be loaded", device):
                made = build(folder, device)
                parts = made if isinstance(made, tuple) else (made,)
                for part in parts:
                    _place(part, device)
            with explained(model, "failed", device):
                yield made
        finally:
            _free(parts, device)


def network_and_processor(network_class: str, processor_class: str, *, precise: bool = False, **options: Any) -> Build:
    """Return the `build` of a transformers model, by the names of its classes. `precise` keeps it in float32."""

    def build(folder: Path, device: Device) -> tuple[Any, Any]:
        import torch
        import transformers

        network, report = getattr(transformers, network_class).from_pretrained(
            folder,
            dtype=torch.float32 if precise else device.dtype,
            variant=hub.variant(folder),
            output_loading_info=True,
            **options,
        )
        # transformers fills absent weights with noise, and carries on.
        if absent := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
            raise ValueError(f"it lacks {len(absent)} of a {type(network).__name__}'s weights, such as {absent[0]}")
        return network, getattr(transformers, processor_class).from_pretrained(folder)

    return build


def _modules(part: Any) -> list[Any]:
    import torch

    members = part.components.values() if hasattr(part, "enable_model_cpu_offload") else [part]
    return [member for member in members if isinstance(member, torch.nn.Module)]


def _place(part: Any, device: Device) -> None:
    modules = _modules(part)
    for module in modules:
        module.eval()
    if hasattr(part, "enable_model_cpu_offload"):
        part.set_progress_bar_config(disable=True)
        size_gb = sum(weight.nbytes for module in modules for weight in module.parameters()) / 1e9
        if device.name.startswith("cuda") and size_gb > 0.6 * device.free_gb:  # each part visits the GPU in its turn
            part.enable_model_cpu_offload(device=device.name)
            return
    if modules:
        part.to(device.name)


def _free(parts: tuple[Any, ...], device: Device) -> None:
    """Drop the weights themselves, since the caller's variables still refer to their modules."""
    import torch

    for part in parts:
        for module in _modules(part):
            module.to_empty(device="meta")
    gc.collect()
    if device.is_gpu:
        getattr(torch, device.name.partition(":")[0]).empty_cache()


@contextmanager
def explained(model: Model, what: str, device: Device | str = "cpu") -> Iterator[None]:
    """Turn a lack of memory, and whatever else the model's libraries raise, into a `ModelError`."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = next((line.strip() for line in str(error).splitlines() if line.strip()), type(error).__name__)
        if isinstance(error, MemoryError) or "out of memory" in cause or "can't allocate memory" in cause:
            raise ModelError(
                f"{model.role}: {model.name} ran out of memory ({device}); close other programs, or {model.replacing}"
            ) from error
        if what == "failed" and _is_ours(error):
            raise
        raise ModelError(f"{model.role}: {model} {what} ({cause[:200]}); {model.replacing}") from error


def _is_ours(error: Exception) -> bool:
    """Whether an error arose with no model running, and so is no fault of the model's."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    return not any(module.startswith(("torch.", "transformers.", "diffusers.")) for module in modules)


@contextmanager
def _quiet(folder: Path) -> Iterator[None]:
    """Keep the libraries' bars and advice, which are addressed to programmers, off the user's screen."""
    names = ["transformers", "diffusers"] if (folder / hub.PIPELINE_INDEX).exists() else ["transformers"]
    libraries = [import_module(f"{name}.utils.logging") for name in names]
    before = [(library.get_verbosity(), library.is_progress_bar_enabled()) for library in libraries]
    for library in libraries:
        library.set_verbosity(logging.CRITICAL)
        library.disable_progress_bar()
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module=r"(torch|transformers|diffusers|peft|torchsde)\b")
            yield
    finally:
        for library, (verbosity, bars) in zip(libraries, before, strict=True):
            library.set_verbosity(verbosity)
            if bars:
                library.enable_progress_bar()
