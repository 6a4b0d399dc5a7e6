"""Checks access, disk and memory for every model of a run, and reports the download size, before downloading."""

import shutil
import sys
import warnings
from collections.abc import Iterable, Sequence

from audible_world.models import hub
from audible_world.models.chat import endpoint_of
from audible_world.models.devices import Device, ModelError, best_device, unused_gpu
from audible_world.models.settings import ModelSpec
from audible_world.support.errors import InputWarning

_SPARE_DISK_GB = 0.5


def make_ready(models: Iterable[ModelSpec]) -> None:
    """Download the models' missing files. If any model is unusable, first raise one error with every remedy."""
    downloads, problems = _checked(models)
    if problems:
        raise ModelError("\n".join(problems.values()))
    for model, download in downloads:
        hub.fetch(model, download)


def downloaded(models: Iterable[ModelSpec]) -> dict[str, str]:
    """Download each usable model, and return the other models' problems, by role."""
    downloads, problems = _checked(models)
    for model, download in downloads:
        try:
            if model.role not in problems:
                hub.fetch(model, download)
        except ModelError as error:
            problems[model.role] = str(error)
    return problems


def _checked(models: Iterable[ModelSpec]) -> tuple[list[tuple[ModelSpec, hub.Download]], dict[str, str]]:
    """Announce the downloads, and return them with the problems by role. Raise if there is too little disk space."""
    # The speech model is a repository of many voices, each of which is fetched when it first speaks.
    wanted, downloads, problems = [model for model in models if model.role != "speech"], [], {}
    device = None if all(model.is_remote for model in wanted) else _device()
    for model in wanted:
        try:
            if model.is_remote:
                endpoint_of(model)
            elif device:
                download = None if hub.is_present(model) else hub.plan_download(model)
                if download:
                    downloads.append((model, download))
                _check_memory(model, device, download)
        except ModelError as error:
            problems[model.role] = str(error)
    if downloads and (lack := _lack_of_disk(announce(downloads))):
        raise ModelError("\n".join([*problems.values(), *lack]))
    return downloads, problems


def _device() -> Device:
    device = best_device()
    if remedy := unused_gpu():
        warnings.warn(remedy, InputWarning, stacklevel=1)
    return device


def announce(downloads: Sequence[tuple[ModelSpec, hub.Download]]) -> float:
    """Print what is to be downloaded, on stderr, and return its size in gigabytes."""
    total_gb = sum(download.size_gb or 0 for _, download in downloads)
    print(f"Models to download, {total_gb:.1f} GB in all, into {hub.cache_folder()}:", file=sys.stderr)
    for model, download in downloads:
        size = "unknown" if download.size_gb is None else f"{download.size_gb:.1f} GB"
        print(f"  {model.role:<13}{size:>8}  {model}{f' ({model.licence})' if model.licence else ''}", file=sys.stderr)
    return total_gb


def _check_memory(model: ModelSpec, device: Device, download: hub.Download | None) -> None:
    """Raise if a lower bound on the size of the model's weights exceeds the free memory."""
    folder = hub.local_folder(model)
    if folder:
        files = [(name, (folder / name).stat().st_size) for name in hub.folder_weights(folder)]
    else:
        files = [(name, size or 0) for (_, name), size in (download.files if download else {}).items()]
    parts_gb: dict[str, float] = {}
    for name, size in files:
        # A file not marked fp16 may have either precision. Assuming float32 gives the lower bound.
        growth = device.dtype.itemsize / (2 if ".fp16" in name or model.is_half else 4)
        parts_gb[name.rpartition("/")[0]] = parts_gb.get(name.rpartition("/")[0], 0) + size * growth / 1e9
    # On CUDA a pipeline's parts can be offloaded, so only the largest must fit.
    needed_gb = max(parts_gb.values(), default=0) if device.name.startswith("cuda") else sum(parts_gb.values())
    if needed_gb > device.free_gb:
        raise ModelError(
            f"{model.role}: {model.name} needs at least {needed_gb:.1f} GB of memory ({device}); "
            f"close other programs, or {model.replacing}"
        )


def _lack_of_disk(needed_gb: float) -> list[str]:
    cache = hub.cache_folder().resolve()
    free_gb = shutil.disk_usage(next(folder for folder in (cache, *cache.parents) if folder.exists())).free / 1e9
    if free_gb >= needed_gb + _SPARE_DISK_GB:
        return []
    return [f"{cache} has {free_gb:.1f} GB free, and {needed_gb:.1f} GB is needed; make room, or set HF_HOME elsewhere"]
