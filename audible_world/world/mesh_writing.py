"""`Mesh` → GLB. Written directly, since trimesh cannot give a part both a named material and float vertex colours."""

import json
import struct
from typing import Any

import numpy as np

from audible_world.world.media import Image, StoredFile
from audible_world.world.mesh import Mesh, Part
from audible_world.world.units import Array

_FLOAT, _UNSIGNED_INT = 5126, 5125
_VERTEX_BUFFER, _INDEX_BUFFER = 34962, 34963


class _Document:
    """A glTF document and its one buffer."""

    def __init__(self) -> None:
        self.lists: dict[str, list[Any]] = {}
        self.buffer = bytearray()

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(entry)
        return len(self.lists[kind]) - 1

    def view(self, data: bytes, **more: int) -> int:
        entry = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data), **more}
        self.buffer += data + bytes(-len(data) % 4)
        return self.add("bufferViews", entry)

    def attribute(self, values: Array) -> int:
        values = np.asarray(values, "<f4")
        entry = {
            "bufferView": self.view(values.tobytes(), target=_VERTEX_BUFFER),
            "componentType": _FLOAT,
            "count": len(values),
            "type": f"VEC{values.shape[1]}",
            "min": values.min(axis=0).tolist(),
            "max": values.max(axis=0).tolist(),
        }
        return self.add("accessors", entry)

    def indices(self, faces: Array) -> int:
        view = self.view(faces.astype("<u4").tobytes(), target=_INDEX_BUFFER)
        entry = {"bufferView": view, "componentType": _UNSIGNED_INT, "count": faces.size, "type": "SCALAR"}
        return self.add("accessors", entry)


def encode_mesh(mesh: Mesh, name: str = "mesh.glb") -> StoredFile:
    """Return a GLB with a node for each name. Parts that share their nodes become primitives of one glTF mesh."""
    document = _Document()
    scene: dict[str, Any] = {}
    nodes: dict[tuple[str, ...], dict[str, Any]] = {}
    for part in mesh.parts:
        for depth in range(1, len(part.nodes) + 1):
            if (path := part.nodes[:depth]) not in nodes:
                nodes[path] = {"name": path[-1]}
                siblings = nodes[path[:-1]].setdefault("children", []) if depth > 1 else scene.setdefault("nodes", [])
                siblings.append(document.add("nodes", nodes[path]))
        node = nodes[part.nodes]
        if "mesh" not in node:
            node["mesh"] = document.add("meshes", {"name": node["name"], "primitives": []})
        document.lists["meshes"][node["mesh"]]["primitives"].append(_primitive(document, part))
    header = {
        "asset": {"version": "2.0", "generator": "Audible World"},
        "scene": 0,
        "scenes": [scene],
        "buffers": [{"byteLength": len(document.buffer)}],
        **document.lists,
    }
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(document.buffer), b"BIN")
    return StoredFile(
        name, struct.pack("<4sII", b"glTF", 2, 12 + len(body) + len(document.buffer)) + body + document.buffer
    )


def _primitive(document: _Document, part: Part) -> dict[str, Any]:
    arrays = {"POSITION": part.vertices, "NORMAL": part.normals, "COLOR_0": part.colours, "TEXCOORD_0": part.uv}
    surface: dict[str, Any] = {"metallicFactor": 0.0, "roughnessFactor": float(part.roughness)}
    if part.texture is not None:
        view = document.view(Image.from_pixels(part.texture, "texture.png").data)
        image = document.add("images", {"bufferView": view, "mimeType": "image/png"})
        surface["baseColorTexture"] = {"index": document.add("textures", {"source": image})}
    material = {
        "name": part.material,
        "doubleSided": True,
        "pbrMetallicRoughness": surface,
        "emissiveFactor": [float(light) for light in part.emission],
    }
    return {
        "attributes": {key: document.attribute(values) for key, values in arrays.items() if values is not None},
        "indices": document.indices(part.faces),
        "material": document.add("materials", material),
    }
