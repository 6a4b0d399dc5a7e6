"""Remembers how a world sounds at its listener's home, so that the viewer is heard before its tracing is done."""

import hashlib
import pickle
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import platformdirs

import audible_world
from audible_world.world.acoustic_state import AcousticState
from audible_world.world.atomic import replacing_file
from audible_world.world.errors import InputError
from audible_world.world.world import World

_KEPT_WORLDS = 200


def remember(world: World, state: AcousticState) -> None:
    """Keep the state in the user's cache folder, where that can be written."""
    path = _path(world)
    with suppress(InputError, OSError):
        with replacing_file(path) as scratch:
            scratch.write_bytes(pickle.dumps(replace(state, corners=[])))
        for old in sorted(path.parent.iterdir(), key=lambda file: -file.stat().st_mtime)[_KEPT_WORLDS:]:
            old.unlink()


def recall(world: World) -> AcousticState | None:
    try:
        return pickle.loads(_path(world).read_bytes())
    except (OSError, pickle.UnpicklingError, EOFError):
        return None


def _path(world: World) -> Path:
    """Return a file named by all that the state depends on."""
    sources = [replace(source, level_db=0, extras=None) for source in world.sources]
    digest = hashlib.sha256(repr((audible_world.__version__, world.listener.position, world.air, sources)).encode())
    for part in mesh.parts if (mesh := world.acoustic_mesh or world.mesh) else ():
        digest.update(part.vertices.tobytes() + part.faces.tobytes() + repr(world.material(part.material)).encode())
    return platformdirs.user_cache_path("audible-world") / "first-sound" / digest.hexdigest()[:32]
