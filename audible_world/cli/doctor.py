"""`audible-world doctor`: what this machine has and lacks. It needs nothing outside the standard library to run."""

import argparse
import importlib.metadata
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from audible_world.cli import options

_SYSTEMS = {"apt": "sudo apt-get install", "dnf": "sudo dnf install", "pacman": "sudo pacman -S"}
_SYSTEM_NAMES = {"apt": "Debian, Ubuntu", "dnf": "Fedora", "pacman": "Arch"}
_LIBRARIES = {
    "numpy": "numpy",
    "scipy": "scipy",
    "numba": "numba",
    "trimesh": "trimesh",
    "shapely": "shapely",
    "PIL.Image": "pillow",
    "pydantic": "pydantic",
    "yaml": "pyyaml",
    "rich": "rich",
    "soxr": "soxr",
    "h5py": "h5py",
    "matplotlib": "matplotlib",
}
_OPENGL_PROBE = """
from PySide6.QtGui import QGuiApplication, QOpenGLContext, QSurfaceFormat
application, wanted, context = QGuiApplication([]), QSurfaceFormat(), QOpenGLContext()
wanted.setVersion(3, 3)
wanted.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
context.setFormat(wanted)
if not context.create() or context.format().version() < (3, 3):
    raise SystemExit("no OpenGL 3.3 context can be made")
print("%d.%d" % context.format().version(), "on", application.platformName())
"""


@dataclass(frozen=True)
class Need:
    name: str
    probe: Callable[[], str]
    """Returns what was found, or raises."""
    lost: str | None = None
    """What does not work without it. None if nothing does."""
    package: str | None = None
    system_packages: dict[str, str] = field(default_factory=dict)


class _UnavailableError(Exception):
    """Something that no package provides is missing. The message has the remedy."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The exit status is 1 if worlds cannot be generated or rendered here, and otherwise 0:\n"
        "a machine with no screen or loudspeaker lacks only the viewer.\n"
        "With --models, it is 1 too if any model cannot run.\n\nexamples:\n  audible-world doctor\n"
        "  audible-world doctor --models --model audio=my-audio-model"
    )
    parser.add_argument(
        "--models",
        nargs="?",
        const="",
        metavar="FILE.toml",
        help="instead, run each pretrained model briefly, downloading those that are lacking",
    )
    options.add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    if arguments.models is not None or arguments.model:
        return _try_models(arguments)
    lacking = []
    for need in _needs():
        try:
            print(f"ok       {need.name:<14}{need.probe()}", flush=True)
        except Exception as error:  # a broken library can raise anything as it loads
            lacking.append(need)
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
            print(f"{'missing' if need.lost else 'MISSING'}  {need.name:<14}{cause}")
            for line in _remedies(need, error):
                print(f"{'':<23}{line}")
    if any(need.lost is None for need in lacking):
        print("\nWorlds cannot be generated or rendered until what is MISSING is installed.")
        return 1
    lost = ", ".join(dict.fromkeys(need.lost for need in lacking if need.lost))
    print(
        f"\nWorlds can be generated and rendered, with the builtin profile.{f' Not available: {lost}.' if lost else ''}"
    )
    return 0


def _try_models(arguments: argparse.Namespace) -> int:
    from audible_world.models.devices import ModelError, best_device
    from audible_world.models.preflight import downloaded
    from audible_world.models.settings import choose_models
    from audible_world.models.smoke_tests import try_model

    asked, device = options.chosen_models(arguments), best_device()
    models = choose_models(asked, device.tier)
    print(f"Device: {device}\n", flush=True)
    problems = downloaded(models.values())
    for role, model in models.items():
        if role not in problems:
            start = time.perf_counter()
            try:
                result = try_model(model)
                print(f"ok       {role:<14}{model}: {result} ({time.perf_counter() - start:.0f} s)", flush=True)
                continue
            except ModelError as error:
                problems[role] = str(error)
        print(f"FAILED   {role:<14}{problems[role].removeprefix(f'{role}: ')}", flush=True)
    print(f"\n{len(models) - len(problems)} of {len(models)} models ran.")
    return 1 if problems else 0


def _models_extra() -> str:
    from audible_world.models.devices import INSTALL, has_extra, unused_gpu

    if not has_extra():
        raise _UnavailableError(f"not installed; run {INSTALL}")
    versions = (f"{name} {importlib.metadata.version(name)}" for name in ("torch", "transformers", "diffusers"))
    found = f"{', '.join(versions)}; 'doctor --models' runs each model"
    return f"{found}\n{'':<23}{remedy}" if (remedy := unused_gpu()) else found


def _remedies(need: Need, error: Exception) -> Iterator[str]:
    if isinstance(error, _UnavailableError):
        return
    if not isinstance(error, ModuleNotFoundError):
        for system, packages in need.system_packages.items():
            yield f"{_SYSTEM_NAMES[system]}: {_SYSTEMS[system]} {packages}"
    if need.package and (isinstance(error, ModuleNotFoundError) or not need.system_packages):
        yield f"any system: python -m pip install --upgrade {need.package}"
    elif need.package:
        yield f"macOS, Windows: python -m pip install --force-reinstall {need.package}"


def _needs() -> list[Need]:
    open3d = "open3d-cpu" if (sys.platform, platform.machine()) == ("linux", "x86_64") else "open3d"
    graphics = {
        "apt": "libegl1 libgl1 libx11-6 libusb-1.0-0 libgomp1",
        "dnf": "libglvnd-egl libglvnd-glx libX11 libusb1 libgomp",
        "pacman": "libglvnd libx11 libusb",
    }
    windows = {
        "apt": "libegl1 libgl1 libgl1-mesa-dri libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 "
        "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0",
        "dnf": "mesa-dri-drivers libglvnd-egl libxkbcommon-x11 xcb-util-cursor xcb-util-keysyms xcb-util-wm",
        "pacman": "mesa libxkbcommon-x11 xcb-util-cursor xcb-util-keysyms xcb-util-wm",
    }
    sndfile = {"apt": "libsndfile1", "dnf": "libsndfile", "pacman": "libsndfile"}
    portaudio = {"apt": "libportaudio2", "dnf": "portaudio", "pacman": "portaudio"}

    def library(name: str, module: str, package: str, lost: str | None = None, **system: str) -> Need:
        return Need(name, lambda: _version(module, package), lost, package, system)

    return [
        *(library(package, module, package) for module, package in _LIBRARIES.items()),
        library("Open3D", "open3d", open3d, "imported meshes and splats", **graphics),
        library("soundfile", "soundfile", "soundfile", **sndfile),
        Need("default HRTF", _default_hrtf, None, "slab"),
        library("PyAV", "av", "av", "video"),
        library("Qt", "PySide6.QtWidgets", "PySide6-Essentials", "the viewer", **windows),
        library("PyOpenGL", "OpenGL", "PyOpenGL", "the viewer"),
        Need("OpenGL", _opengl, "the viewer", None, windows),
        Need("PortAudio", _audio_output, "live sound", "sounddevice", portaudio),
        Need("models extra", _models_extra, "photos and the neural profile"),
    ]


def _version(module: str, package: str) -> str:
    loaded = import_module(module)
    try:
        return importlib.metadata.version(package)
    except importlib.metadata.PackageNotFoundError:  # it came under another name
        return str(getattr(loaded, "__version__", "found"))


def _default_hrtf() -> str:
    if not any(
        "kemar" in file.name.lower() and Path(str(file.locate())).exists()
        for file in importlib.metadata.files("slab") or ()
    ):
        raise FileNotFoundError("slab has no copy of the MIT KEMAR measurements")
    return "MIT KEMAR"


def lacks_display() -> bool:
    return sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def _opengl() -> str:
    if lacks_display():
        raise _UnavailableError("there is no display; run the viewer on a desktop")
    # Qt ends the whole process when it cannot open a display, so it is tried in another.
    child = subprocess.run(
        [sys.executable, "-c", _OPENGL_PROBE], capture_output=True, text=True, errors="replace", timeout=30
    )
    if "Traceback" in child.stderr:
        raise _UnavailableError("it cannot be tried until Qt loads")
    if child.returncode:
        raise RuntimeError(child.stderr.strip() or "Qt could not start; update the graphics driver")
    return child.stdout.strip()


def _audio_output() -> str:
    sounddevice = import_module("sounddevice")
    try:
        device = sounddevice.query_devices(kind="output")
    except (sounddevice.PortAudioError, ValueError):
        raise _UnavailableError("it loads, but finds no output device; connect headphones") from None
    return f"{device['name']}, {device['default_samplerate']:.0f} Hz"
