"""`Mesh` and `Part`: a world's triangles, grouped by node and material."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from audible_world.support.errors import InputError
from audible_world.support.limits import FURTHEST_M, MAX_TRIANGLES, at_most
from audible_world.world.media import StoredFile
from audible_world.world.units import Array, Vector

if TYPE_CHECKING:
    from audible_world.spatial.raycast import RayCaster


@dataclass(frozen=True, eq=False, kw_only=True)
class Part:
    """Triangles of one material, in world coordinates. Colours are linear RGB."""

    nodes: tuple[str, ...]
    """The names of its node's ancestors and then its own. It belongs to each of these objects."""
    material: str
    vertices: Array = field(repr=False)
    """(n, 3) metres."""
    faces: Array = field(repr=False)
    """(m, 3) indices of vertices."""
    colours: Array | None = field(default=None, repr=False)
    """(n, 3) reflectance from 0 to 1, which multiplies any texture. None where the file has no colour."""
    normals: Array | None = field(default=None, repr=False)
    """(n, 3) for smooth shading; None for flat."""
    uv: Array | None = field(default=None, repr=False)
    """(n, 2), from the texture's top left corner."""
    texture: Array | None = field(default=None, repr=False)
    """uint8 (height, width, 3) sRGB."""
    roughness: float = 1.0
    emission: Vector = (0.0, 0.0, 0.0)
    """The light it gives off, from 0 to 1."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "vertices", np.asarray(self.vertices, np.float64).reshape(-1, 3))
        object.__setattr__(self, "faces", np.asarray(self.faces, np.int32).reshape(-1, 3))
        for name in ("colours", "normals", "uv", "texture"):
            if (values := getattr(self, name)) is not None:  # trimesh's own arrays would have every process import it
                object.__setattr__(self, name, np.asarray(values))
        if not np.isfinite(self.vertices).all():
            raise InputError(f"part {self.nodes[-1]!r} has a vertex that is not a finite number; repair the mesh")
        if np.abs(self.vertices).max(initial=0) > FURTHEST_M:
            raise InputError(f"part {self.nodes[-1]!r} reaches beyond {FURTHEST_M:g} m; export the mesh in metres")
        if self.faces.size and not 0 <= self.faces.min() <= self.faces.max() < len(self.vertices):
            raise InputError(f"part {self.nodes[-1]!r} has a face that names a missing vertex; repair the mesh")


@dataclass(frozen=True, eq=False)
class Mesh:
    """All parts, with their triangles numbered in order."""

    parts: tuple[Part, ...]
    files: tuple[StoredFile, ...] = field(default=(), init=False, repr=False)
    """The file that it was read from, and its textures and buffers, to be saved untouched. A changed copy has none."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "parts", tuple(part for part in self.parts if len(part.faces)))
        if not self.parts:
            raise InputError("the mesh has no triangles; export surfaces, not points or lines")
        at_most(MAX_TRIANGLES, sum(len(part.faces) for part in self.parts), "triangles", "simplify the mesh")

    def __getstate__(self) -> dict[str, object]:
        return {"parts": self.parts, "files": self.files}

    @cached_property
    def vertices(self) -> Array:
        """(n, 3) metres."""
        return np.concatenate([part.vertices for part in self.parts])

    @cached_property
    def faces(self) -> Array:
        """(m, 3) indices of `vertices`."""
        starts = np.cumsum([0, *(len(part.vertices) for part in self.parts)])
        return np.concatenate([part.faces + int(start) for part, start in zip(self.parts, starts, strict=False)])

    @cached_property
    def face_parts(self) -> Array:
        """(m,) the index in `parts` of each face."""
        return np.repeat(np.arange(len(self.parts), dtype=np.int32), [len(part.faces) for part in self.parts])

    @cached_property
    def objects(self) -> frozenset[str]:
        """The name of every node."""
        return frozenset(node for part in self.parts for node in part.nodes)

    def faces_of(self, *objects: str) -> Array:
        """Return the (m,) mask of faces under any of these nodes."""
        return np.array([not set(objects).isdisjoint(part.nodes) for part in self.parts])[self.face_parts]

    @cached_property
    def caster(self) -> "RayCaster":
        """Casts rays at all faces."""
        from audible_world.spatial.raycast import RayCaster  # that module imports this one

        return RayCaster(self.vertices, self.faces)
