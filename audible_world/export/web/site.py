"""Puts a world, the page and the audio engine together, as one HTML file or as a folder."""

import base64
import json
import posixpath
import re
import warnings
from contextlib import ExitStack, suppress
from importlib.resources import files
from pathlib import Path

import jinja2

from audible_world.export.gltf import export_mesh_glb
from audible_world.export.web.acoustics import acoustics_files
from audible_world.export.web.arrays import Files
from audible_world.export.web.picture import picture_files
from audible_world.support.errors import InputError, InputWarning
from audible_world.support.outputs import SIGNATURE, check_output, output_file
from audible_world.support.progress import Progress, no_progress
from audible_world.world.world import World

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?\w+ (\w+|\[[^]]+\])|\{ (.+) \};$)", re.MULTILINE)
_WORKLET = re.compile(r'new URL\("(\./\w+\.js)", import\.meta\.url\)')
_OWN_SOUND = re.compile(r"sounds/\d+\.mp3")
_PRECISE_M = 10_000.0
_WORLD_FILES = ("index.html", "world.glb", "acoustics.json", "acoustics.bin", "picture.json", "picture.bin")


def write_page(world: World, path: Path, progress: Progress = no_progress, title: str | None = None) -> int:
    """Write one HTML file that holds everything, and return its size in bytes."""
    with output_file(path) as scratch:
        embedded = {name: base64.b64encode(data).decode() for name, data in _world_files(world, progress).items()}
        return scratch.write_bytes(_html(title or world.prompt, _inlined("page/main.js", _scripts()), embedded))


def write_folder(world: World, folder: Path, progress: Progress = no_progress, title: str | None = None) -> int:
    """Write separate files, and return their size in bytes. Nothing is replaced unless all of them may be."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file; give a folder's name")
    if (folder / "world.json").exists():
        raise InputError(f"{folder}: this folder holds a world, which would be published with the page; give another")
    scripts, earlier = _scripts(), _earlier_sounds(folder)
    for name in (*_WORLD_FILES, *scripts):  # before the baking, which takes a while
        check_output(folder / name)
    contents = _world_files(world, progress) | scripts
    contents |= {"index.html": _html(title or world.prompt, "page/main.js", {}), "world.glb": export_mesh_glb(world)}
    for name in contents:
        check_output(folder / name)
    with ExitStack() as stack:
        for name, data in contents.items():
            stack.enter_context(output_file(folder / name)).write_bytes(data)
    for name in earlier - contents.keys():
        with suppress(InputError):  # the user has changed it
            check_output(folder / name)
            (folder / name).unlink(missing_ok=True)
    return sum(map(len, contents.values()))


def _world_files(world: World, progress: Progress) -> Files:
    if max(map(abs, world.listener.position)) > _PRECISE_M:
        message = "the world is over 10 km from its origin, so the page's picture may tremble; move it nearer"
        warnings.warn(message, InputWarning, stacklevel=1)
    return acoustics_files(world, progress) | picture_files(world, progress)


def _earlier_sounds(folder: Path) -> set[str]:
    """Return the sounds of an earlier export to this folder, which must not be published along with the new one."""
    index = folder / "acoustics.json"
    return set(_OWN_SOUND.findall(index.read_text("utf-8", "replace"))) if index.is_file() else set()


def _scripts() -> Files:
    return {
        f"{folder}/{file.name}": file.read_bytes()
        for folder in ("engine", "page")
        for file in sorted((files(__package__) / folder).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".js")
    }


def _inlined(name: str, scripts: Files) -> str:
    """Return a module, bundled with all that it imports, as a data: address. Each has a function of its own."""
    bundled: dict[str, str] = {}

    def add(name: str) -> str:
        def beside(relative: str) -> str:
            return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))

        if name not in bundled:
            text = _IMPORT.sub(lambda found: f"const {found[1]} = {add(beside(found[2]))};", scripts[name].decode())
            text = _WORKLET.sub(lambda found: json.dumps(_inlined(beside(found[1]), scripts)), text)
            exported = ", ".join((found[2] or found[3]).strip("[]") for found in _EXPORT.finditer(text))
            text = _EXPORT.sub(lambda found: "" if found[3] else found[1], text)
            bundled[name] = f'modules["{name}"] = (() => {{\n{text}\nreturn {{ {exported} }};\n}})();'
        return f'modules["{name}"]'

    add(name)
    text = "\n".join(["const modules = {};", *bundled.values(), f"//# sourceURL={name}"])
    return f"data:text/javascript;base64,{base64.b64encode(text.encode()).decode()}"


def _html(title: str | None, script: str, embedded: dict[str, str]) -> bytes:
    template = jinja2.Template((files(__package__) / "page/index.html").read_text("utf-8"), autoescape=True)
    text = template.render(title=title or "Audible World", signature=SIGNATURE, script=script, files=embedded)
    return text.encode(errors="replace")
