"""Mesh files → `Mesh`, through trimesh."""

import io
import posixpath
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh

from audible_world.world.colour import linear
from audible_world.world.errors import InputError, inside
from audible_world.world.media import StoredFile
from audible_world.world.mesh import Mesh, Part
from audible_world.world.units import Array

_FORMATS = ("glb", "gltf", "obj", "ply", "stl")


class _Companions(trimesh.resolvers.Resolver):
    """Hands trimesh the buffers, material lists and textures that a mesh names, and remembers them."""

    def __init__(self, folder: str, fetch: Callable[[str], bytes]):
        self._folder, self._fetch = folder, fetch
        self.files: dict[str, StoredFile] = {}
        self.refusals: list[InputError] = []

    def get(self, key: str) -> bytes:
        name = posixpath.normpath(posixpath.join(self._folder, unquote(key.strip()).replace("\\", "/")))
        try:
            self.files[name] = StoredFile(name, self._fetch(name))
        except InputError as error:
            self.refusals.append(error)  # trimesh would carry on without a word
            raise
        return self.files[name].data

    def write(self, name: str, data: Any) -> None:
        raise OSError("a mesh's files are only read")

    def namespaced(self, namespace: str) -> "_Companions":
        return self

    def keys(self) -> list[str]:
        return list(self.files)


def decode_mesh(file: StoredFile, fetch: Callable[[str], bytes] | None = None) -> Mesh:
    """Return the mesh in `file`, with node transforms applied. `fetch` reads any other file of its world by name."""
    kind = PurePosixPath(file.name).suffix.lower().lstrip(".")
    companions = _Companions(posixpath.dirname(file.name), fetch or _nothing_else)
    with inside(f"{file.name}: "):
        if kind not in _FORMATS:
            raise InputError(f"not a mesh format that is read; convert it to one of {', '.join(_FORMATS)}")
        try:
            options: dict[str, Any] = {"split_objects": True, "group_material": True} if kind == "obj" else {}
            scene = trimesh.load_scene(io.BytesIO(file.data), kind, companions, process=False, **options)
        except Exception as error:  # trimesh fails on damaged files in many ways
            unreadable = InputError(
                f"damaged, or compressed in a way that is not read ({error}); export it as plain GLB"
            )
            raise (companions.refusals or [unreadable])[0] from None
        if companions.refusals:
            raise companions.refusals[0]
        mesh = Mesh(tuple(_parts(scene)))
    object.__setattr__(mesh, "files", (file, *companions.files.values()))
    return mesh


def _nothing_else(name: str) -> bytes:
    raise InputError(f"it needs the file {name}; pack everything into one GLB")


def _parts(scene: trimesh.Scene) -> list[Part]:
    order = {name: index for index, name in enumerate(scene.geometry)}
    parents = scene.graph.transforms.parents
    parts = []
    for node in sorted(scene.graph.nodes_geometry, key=lambda node: (order[scene.graph[node][1]], str(node))):
        matrix, name = scene.graph[node]
        geometry = scene.geometry[name]
        if not isinstance(geometry, trimesh.Trimesh):
            continue
        nodes = [node]
        while (parent := parents.get(nodes[0])) not in (None, scene.graph.base_frame):
            nodes.insert(0, parent)
        parts.append(
            Part(
                nodes=tuple(map(str, nodes)),
                vertices=geometry.vertices @ matrix[:3, :3].T + matrix[:3, 3],
                faces=geometry.faces,
                normals=_stored_normals(geometry, matrix),
                **_appearance(geometry),
            )
        )
    return parts


def _stored_normals(geometry: trimesh.Trimesh, matrix: Array) -> Array | None:
    if "vertex_normals" not in geometry._cache:  # asking for them would make trimesh smooth every edge
        return None
    return trimesh.util.unitize(geometry.vertex_normals @ np.linalg.pinv(matrix[:3, :3])).astype(np.float32)


def _appearance(geometry: trimesh.Trimesh) -> dict[str, Any]:
    visual: Any = geometry.visual
    material = getattr(visual, "material", None)
    if material is None:
        colours = linear(visual.vertex_colors[:, :3] / 255) if visual.defined else None
        return {"material": "default", "colours": colours}
    name = material.name or "default"
    if isinstance(material, trimesh.visual.material.SimpleMaterial):
        material = material.to_pbr()
    colours = None
    if (painted := visual.vertex_attributes.get("color")) is not None:
        colours = painted[:, :3] / (np.iinfo(painted.dtype).max if painted.dtype.kind in "iu" else 1)
    if material.baseColorFactor is not None:
        colours = (np.ones((len(geometry.vertices), 3)) if colours is None else colours) * (
            material.baseColorFactor[:3] / 255
        )
    textured = material.baseColorTexture is not None and visual.uv is not None
    return {
        "material": name,
        "colours": None if colours is None else colours.astype(np.float32),
        "uv": (visual.uv * [1, -1] + [0, 1]).astype(np.float32) if textured else None,
        "texture": np.asarray(material.baseColorTexture.convert("RGB")) if textured else None,
        "roughness": 1.0 if material.roughnessFactor is None else float(material.roughnessFactor),
        "emission": (0.0, 0.0, 0.0) if material.emissiveFactor is None else tuple(map(float, material.emissiveFactor)),
    }
