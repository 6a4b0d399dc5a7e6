"""Chooses the device and dtype for models, and checks that their libraries are installed."""

import os
import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING

from audible_world.models.settings import Tier
from audible_world.support.errors import InputError

if TYPE_CHECKING:
    import torch

INSTALL = 'pip install ".[models]" in the folder that you installed from'
_PACKAGES = ("torch", "transformers", "diffusers", "accelerate", "peft", "psutil")
_LARGE_GPU_GB = 15


class ModelError(InputError):
    """A model is unavailable, or cannot run on this machine. The message gives the remedy."""


@dataclass(frozen=True)
class Device:
    name: str
    """As torch calls it: "cuda", "mps" or "cpu"."""
    dtype: "torch.dtype"
    total_gb: float
    free_gb: float

    @property
    def is_gpu(self) -> bool:
        return self.name != "cpu"

    @property
    def tier(self) -> Tier:
        """The tier of default models for this device. A small GPU gets the CPU's models."""
        return "gpu" if self.is_gpu and self.total_gb >= _LARGE_GPU_GB else "cpu"

    def __str__(self) -> str:
        return f"{self.name}, {str(self.dtype).removeprefix('torch.')}, {self.free_gb:.1f} GB free"


def has_extra() -> bool:
    """Return whether the `models` extra is installed, without importing it."""
    try:
        return all(find_spec(package) for package in _PACKAGES)
    except ImportError:  # an import hook may refuse a package outright
        return False


def require_extra(purpose: str) -> None:
    if not has_extra():
        raise ModelError(f"{purpose} needs the pretrained models' libraries; run {INSTALL}")


def best_device() -> Device:
    """Return CUDA, else MPS, else the CPU; or the one that AUDIBLE_WORLD_DEVICE names."""
    require_extra("a pretrained model")
    import psutil
    import torch

    present = [f"cuda:{index}" for index in range(torch.cuda.device_count())] if torch.cuda.is_available() else []
    present = [*["cuda"] * bool(present), *present, *["mps"] * torch.backends.mps.is_available(), "cpu"]
    name = os.environ.get("AUDIBLE_WORLD_DEVICE") or present[0]
    if name not in present:
        raise ModelError(f"AUDIBLE_WORLD_DEVICE: this machine has no {name!r}; choose from {', '.join(present)}")
    if name.startswith("cuda"):
        free, total = torch.cuda.mem_get_info(torch.device(name))
        is_ampere = torch.cuda.get_device_capability(torch.device(name))[0] >= 8  # earlier cards emulate bfloat16
        return Device(name, torch.bfloat16 if is_ampere else torch.float16, total / 1e9, free / 1e9)
    memory = psutil.virtual_memory()
    if name == "mps":
        total = torch.mps.recommended_max_memory()
        return Device(name, torch.float16, total / 1e9, total / 1e9)  # macOS makes room by compressing the rest
    return Device(
        name, torch.bfloat16 if _cpu_has_bfloat16() else torch.float32, memory.total / 1e9, memory.available / 1e9
    )


def unused_gpu() -> str | None:
    """Return the remedy if there is an NVIDIA driver and torch has no CUDA, as is the default on Windows."""
    if os.environ.get("AUDIBLE_WORLD_DEVICE") or not shutil.which("nvidia-smi"):
        return None
    import torch

    if torch.version.cuda or torch.cuda.is_available():
        return None
    return (
        f"torch {torch.__version__} has no CUDA, so the NVIDIA GPU is not used; install a CUDA build as "
        "https://pytorch.org/get-started/locally shows, or set AUDIBLE_WORLD_DEVICE=cpu"
    )


def _cpu_has_bfloat16() -> bool:
    """Return whether the CPU has bfloat16 instructions. Without them it is several times slower than float32."""
    import torch

    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())
