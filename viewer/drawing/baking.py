"""A world's measured light, kept on disk so that it is measured only once."""

import hashlib
import os
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import platformdirs

import audible_world.picture
from audible_world.viewer.drawing.geometry import Geometry, OpenAir, geometry_of, is_photographed, looks_of
from audible_world.world.atomic import replacing_file
from audible_world.world.errors import InputError
from audible_world.world.media import Image
from audible_world.world.progress import Progress, no_progress
from audible_world.world.world import World

_KEPT = 8


@dataclass(frozen=True)
class Baked:
    geometry: Geometry | None
    sky: Image | None


def bake(world: World, progress: Progress = no_progress) -> Baked:
    """Measure a world's light and draw its sky, which takes some seconds, and keep them for `recall`."""
    from audible_world.viewer.drawing.measuring import RayLighter, sky_picture  # they need Open3D and numba

    if is_photographed(world):
        return Baked(geometry_of(world, OpenAir(world)) if world.mesh else None, None)
    progress("light", 0.0)
    geometry = geometry_of(world, RayLighter(world, progress)) if world.mesh else None
    sky = Image.from_pixels(sky_picture(world), "sky.jpg")
    progress("light", 1.0)
    path = _path(world)
    with suppress(InputError, OSError):  # with nowhere to keep it, it is measured again next time
        with replacing_file(path) as scratch:
            np.savez(scratch, sky=np.frombuffer(sky.data, np.uint8), **(vars(geometry) if geometry else {}))
        for stale in sorted(path.parent.glob("*.npz"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
            stale.unlink()
    return Baked(geometry, sky)


def recall(world: World) -> Baked | None:
    """Return what `bake` returned for a world that looks the same, if it is still kept and whole."""
    path = _path(world)
    try:
        with path.open("rb") as stream, np.load(stream) as file:
            arrays = dict(file)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None
    with suppress(OSError):
        os.utime(path)
    sky = Image("sky.jpg", arrays.pop("sky").tobytes())
    return Baked(Geometry(**arrays) if arrays else None, sky)


def _path(world: World) -> Path:
    digest = hashlib.sha256(repr((world.lighting, world.listener.position, looks_of(world)[0])).encode())
    for folder in (Path(__file__).parent, Path(audible_world.picture.__file__).parent):
        for module in sorted(folder.glob("*.py")):  # another release may light it differently
            digest.update(module.read_bytes())
    digest.update(repr([pose.position for pose in world.walk.poses] if world.walk else None).encode())
    for part in world.mesh.parts if world.mesh else ():
        digest.update(repr((part.nodes, part.material, part.roughness, part.emission)).encode())
        for array in (part.vertices, part.faces, part.colours, part.normals, part.uv):
            digest.update(b"-" if array is None else np.ascontiguousarray(array).tobytes())
    return platformdirs.user_cache_path("audible-world") / "light" / f"{digest.hexdigest()[:32]}.npz"
