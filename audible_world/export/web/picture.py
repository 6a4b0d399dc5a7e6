"""Writes what the page draws: the mesh with its light measured at the vertices, the sky, and any splats."""

import io
import warnings
from typing import Any

import numpy as np
import PIL.Image

from audible_world.export.web.arrays import Files, packed
from audible_world.graphics.baking.buffer_cache import bake
from audible_world.graphics.baking.geometry import RenderGeometry, looks_of
from audible_world.graphics.baking.patterns import tile_of
from audible_world.graphics.raytracer.appearance import PANE, PLAIN_LIGHTING, WATER
from audible_world.io.splat_reader.formats import decode_splats, encode_splats
from audible_world.support.errors import InputWarning
from audible_world.support.progress import Progress
from audible_world.world.media import StoredFile
from audible_world.world.units import Array
from audible_world.world.world import World, is_photographed

MAX_SPLATS = 1_500_000
_MAX_TEXELS = 4096
_LIGHT_MASK = 0xFFF8
"""Seven bits of a half float's mantissa are finer than a screen shows, and the rest would not compress."""


def picture_files(world: World, progress: Progress) -> Files:
    """Return picture.json and picture.bin. Only the page reads them, so their layout is not public."""
    lighting, baked = world.lighting or PLAIN_LIGHTING, bake(world, progress)
    if weather := " and ".join(name for name in ("rain", "snow") if getattr(lighting, name)):
        warnings.warn(f"the page does not draw falling {weather}", InputWarning, stacklevel=1)
    arrays: dict[str, Array] = {}
    backdrop = lighting.backdrop or (world.panorama if world.mesh is None else None)
    if sky := backdrop or baked.sky:
        arrays["sky"] = _jpeg(sky.rgb())
    if world.splats:
        arrays["splats"] = _splats(world.splats)
    keys = ("sun_direction", "sun_colour", "zenith_colour", "horizon_colour", "haze_m")
    description = {key: getattr(lighting, key) for key in keys} | {
        "start": world.listener.position,
        "has_backdrop": backdrop is not None,
        "is_photographed": is_photographed(world),
        "batches": _add_mesh(world, baked.geometry, arrays) if baked.geometry else [],
    }
    return packed("picture", description, arrays)


def _add_mesh(world: World, geometry: RenderGeometry, arrays: dict[str, Array]) -> list[dict[str, Any]]:
    """Add the finest level of detail to `arrays`, and return the batches of faces that are drawn alike."""
    assert world.mesh
    parts, looks = world.mesh.parts, looks_of(world)[0]
    movers: dict[str, dict[str, str]] = {s.object: {"source": s.id} for s in world.sources if s.object and s.moves}
    movers |= {door.object: {"door": door.id} for door in world.doors}
    nodes = [None, *movers]
    part_nodes = np.array([nodes.index(next((n for n in part.nodes[::-1] if n in movers), None)) for part in parts])
    groups: dict[tuple[int, int, bool], list[Array]] = {}
    for (first, count), look, dappled in zip(geometry.runs[:, 0], geometry.chunk_looks, geometry.dappled, strict=True):
        faces = geometry.faces[first : first + count]
        owners = part_nodes[geometry.places[faces[:, 0], 5].astype(int)]
        for owner in () if looks[look].hidden else np.unique(owners).tolist():
            groups.setdefault((int(look), owner, bool(dappled)), []).append(faces[owners == owner])
    batches, runs, first = [], [], 0
    for (number, owner, dappled), pieces in sorted(groups.items(), key=lambda item: looks[item[0][0]].finish == PANE):
        look, faces, detail = looks[number], np.concatenate(pieces), None
        if look.textured_part is not None:
            if (detail := f"texture_{look.textured_part}") not in arrays:
                arrays[detail] = _jpeg(np.asarray(parts[look.textured_part].texture))
        elif look.pattern:
            detail = f"pattern_{'_'.join(map(str, look.pattern))}"
            arrays[detail] = _jpeg(tile_of(look.pattern))
        surface = "texture" if look.textured_part is not None else "pattern" if detail else "plain"
        batch = {"first": first, "count": faces.size, "detail": detail, "dappled": dappled}
        batch |= {"surface": {WATER: "water", PANE: "pane"}.get(look.finish, surface), "casts": look.casts_shadow}
        batches.append(batch | movers.get(nodes[owner] or "", {}))
        runs.append(faces.ravel())
        first += faces.size
    if runs:
        used, indices = np.unique(np.concatenate(runs), return_inverse=True)
        places = geometry.places[used, :5] + [*world.listener.position, 0, 0]
        arrays["places"], arrays["indices"] = places.astype(np.float32), indices.astype(np.uint32)
        arrays["light"] = (geometry.light[used].view(np.uint16) + 4) & _LIGHT_MASK
    return batches


def _splats(file: StoredFile) -> Array:
    """Return the rows of a .splat file, as eight words each."""
    splats = decode_splats(file)
    if len(splats) > MAX_SPLATS:
        message = f"the page shows only the {MAX_SPLATS:,} most visible of the {len(splats):,} splats"
        warnings.warn(message, InputWarning, stacklevel=1)
        visibility = np.sort(splats.scales, axis=1)[:, 1:].prod(axis=1) * splats.colours[:, 3]
        splats = splats.take(np.sort(np.argsort(-visibility)[:MAX_SPLATS]))
    return np.frombuffer(encode_splats(splats).data, "<u4").reshape(-1, 8)


def _jpeg(pixels: Array) -> Array:
    image, file = PIL.Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((_MAX_TEXELS, _MAX_TEXELS))
    image.save(file, "JPEG", quality=88)
    return np.frombuffer(file.getvalue(), np.uint8)
