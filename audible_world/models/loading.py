"""Loads one model at a time, on the best device, and frees it afterwards unless a batch keeps it."""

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

from threadpoolctl import ThreadpoolController

from audible_world.models import hub
from audible_world.models.devices import Device, ModelError, best_device
from audible_world.models.settings import ModelSpec
from audible_world.support.errors import InputError

Build = Callable[[Path, Device], Any]
"""Makes a torch module or a diffusers pipeline from a model's folder; or a tuple of a module and its processor."""

_TURN = threading.RLock()
_KEEPING = threading.Event()
_kept: dict[str, tuple[Any, float]] = {}
"""The models kept loaded for reuse, each with its size in gigabytes."""
_largest_gb = 0.0


@contextmanager
def loaded(model: ModelSpec, build: Build) -> Iterator[Any]:
    """Yield what `build` makes, moved to the best device and with gradients off. Its weights are freed on leaving.

    The model is downloaded if need be. Any failure to load it, or to fit it in memory, is a `ModelError`.
    """
    device = best_device()
    folder = hub.fetch(model)
    import torch

    key = repr([model.role, hub.fingerprint(model), device.name])
    # NumPy's threads go on spinning after each product, on the cores that the model needs next.
    numpy_blas = ThreadpoolController().select(prefix="libscipy_openblas")
    with _TURN, _quiet(folder), torch.no_grad(), numpy_blas.limit(limits=1):
        made, _ = _kept.pop(key, (None, 0.0))
        try:
            if made is None:
                if _kept:
                    _make_room(sum((folder / name).stat().st_size for name in hub.folder_weights(folder)) / 1e9)
                with explained(model, "cannot be loaded", device):
                    made = build(folder, device)
                    for part in _parts(made):
                        _place(part, device)
            with explained(model, "failed", device):
                yield made
            if _KEEPING.is_set():
                size_gb = sum(map(_size_gb, _parts(made)))
                _kept[key], made = (made, size_gb), None
                _make_room(size_gb)
        finally:
            _free(_parts(made), device)


@contextmanager
def keeping() -> Iterator[None]:
    """Keep models loaded between uses inside this block, as long as there is memory to spare."""
    _KEEPING.set()
    try:
        yield
    finally:
        _KEEPING.clear()


def release_kept() -> None:
    while _kept:
        _free(_parts(_kept.popitem()[1][0]), best_device())


def _make_room(size_gb: float) -> None:
    """Free kept models, most recently used first, until there is room to load and run the largest seen so far."""
    global _largest_gb
    _largest_gb = max(_largest_gb, size_gb)
    while _kept:
        device = best_device()
        free_gb = min(device.free_gb, device.total_gb - sum(size_gb for _, size_gb in _kept.values()))
        if free_gb >= max(2 * _largest_gb, device.total_gb / 4):
            return
        _free(_parts(_kept.popitem()[1][0]), device)


def network_and_processor(network_class: str, processor_class: str, *, precise: bool = False) -> Build:
    """Return the `build` of a transformers model, by the names of its classes. `precise` keeps it in float32."""

    def build(folder: Path, device: Device) -> tuple[Any, Any]:
        import torch
        import transformers

        dtype = torch.float32 if precise else device.dtype
        network = whole_network(getattr(transformers, network_class), folder, dtype=dtype)
        return network, getattr(transformers, processor_class).from_pretrained(folder)

    return build


def whole_network(network_class: Any, folder: Path | None, **options: Any) -> Any:
    """Load a transformers network. Raise if it lacks weights, which the library would initialise at random."""
    variant = hub.variant(folder) if folder else None
    network, report = network_class.from_pretrained(folder, variant=variant, output_loading_info=True, **options)
    if absent := sorted(key for key in report["missing_keys"] if not key.startswith("pooler.")):
        raise ValueError(f"it lacks {len(absent)} of a {type(network).__name__}'s weights, such as {absent[0]}")
    return network


def _parts(made: Any) -> tuple[Any, ...]:
    return () if made is None else made if isinstance(made, tuple) else (made,)


def _size_gb(part: Any) -> float:
    return sum(weight.nbytes for module in _modules(part) for weight in module.parameters()) / 1e9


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
        # Too large, so offload idle modules.
        if device.name.startswith("cuda") and _size_gb(part) > 0.6 * device.free_gb:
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
    if device.is_gpu:
        gc.collect()
        getattr(torch, device.name.partition(":")[0]).empty_cache()


@contextmanager
def explained(model: ModelSpec, what: str, device: Device | str = "cpu") -> Iterator[None]:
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
    """Return whether an error was raised outside the model's libraries, and so is not the model's fault."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    return not any(module.startswith(("torch.", "transformers.", "diffusers.")) for module in modules)


@contextmanager
def _quiet(folder: Path) -> Iterator[None]:
    """Suppress the libraries' progress bars, logs and warnings, which are meant for programmers."""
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
