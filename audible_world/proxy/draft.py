"""The two meshes of a world while they are being built: the one that is seen and the one that is heard."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely

from audible_world.proxy.plan import Frame, Shape, Span, lift, polygons_of, triangulate
from audible_world.world.colour import linear
from audible_world.world.layer import Role
from audible_world.world.material import builtin_materials, furnished_material
from audible_world.world.mesh import Mesh, Part
from audible_world.world.proxy import NamedObject
from audible_world.world.units import Array, Vector

_BOX_CORNERS = np.array([(u, y, v) for u in (0, 1) for y in (0, 1) for v in (0, 1)])
_BOX_SIDES = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
_HALVES = np.array([(0, 1, 2), (0, 2, 3)])
_DARK: Vector = (0.0, 0.0, 0.0)


@functools.cache
def colour(code: str) -> Array:
    """Return the linear RGB of six hexadecimal digits of sRGB."""
    return linear([int(code[start : start + 2], 16) / 255 for start in (0, 2, 4)])


def blend(codes: Sequence[str], shares: Any) -> Array:
    """Return the (..., 3) colours at these shares, from 0 to 1, of the way through a palette."""
    stops = np.array([colour(code) for code in codes])
    return np.stack([np.interp(shares, np.linspace(0, 1, len(stops)), channel) for channel in stops.T], axis=-1)


def split_quads(quads: Array) -> Array:
    """Return (..., 4, d) quadrilaterals as (n, 3, d) triangles."""
    return quads[..., _HALVES, :].reshape(-1, 3, quads.shape[-1])


def skin(grid: Array) -> Array:
    """Return the triangles over a (rows, columns, d) grid of points."""
    return split_quads(np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2))


def box(frame: Frame, u: Span, y: Span, v: Span) -> Array:
    """Return the triangles of a box."""
    spans = np.array([u, y, v])
    return split_quads(frame.space(spans[np.arange(3), _BOX_CORNERS])[_BOX_SIDES])


def panel(frame: Frame, u: Span, y: Span, v: float) -> Array:
    """Return the triangles of an upright rectangle that faces along v."""
    return split_quads(frame.space([(u[0], y[0], v), (u[1], y[0], v), (u[1], y[1], v), (u[0], y[1], v)]))


def sheet(shape: Shape, height: float) -> Array:
    """Return the triangles of a level shape."""
    return lift(triangulate(shape)[0], height)


def slab(shape: Shape, y: Span, *, top: bool = True, bottom: bool = False) -> Array:
    """Return the triangles of a shape in plan, drawn out between two heights."""
    rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(polygons_of(shape))]
    sides = [skin(np.stack([lift(ring, y[0]), lift(ring, y[1])])) for ring in rings]
    caps = [sheet(shape, height) for height, wanted in zip(y, (bottom, top), strict=True) if wanted]
    return np.concatenate([np.empty((0, 3, 3)), *sides, *caps])


def upright(frame: Frame, outline: Shape, v: Span | float) -> Array:
    """Return the triangles of an outline in u and height, drawn out along v, or flat at one v."""
    lying = slab(outline, v, bottom=True) if isinstance(v, tuple) else sheet(outline, v)
    return frame.space(lying[..., [0, 2, 1]])


def column(centre: Any, radii: Sequence[float], heights: Sequence[float], sides: int = 8) -> Array:
    """Return the triangles of a profile turned about an upright axis."""
    turn = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / sides
    rings = np.multiply.outer(radii, np.stack([np.cos(turn), np.sin(turn)], axis=-1)) + centre
    return skin(lift(rings, np.array(heights)[:, None]))


def arch(u: Span, y: Span, pointed: bool = False) -> Shape:
    """Return the outline of an opening with a round or a pointed head."""
    half = (u[1] - u[0]) / 2
    rise = min(half * (1.5 if pointed else 1.0), 0.7 * (y[1] - y[0]))
    across = np.cos(np.linspace(0, np.pi, 11))
    head = np.sqrt(4 - (1 + abs(across)) ** 2) / np.sqrt(3) if pointed else np.sqrt(1 - across**2)
    curve = np.stack([u[0] + half + half * across, y[1] - rise + rise * head], axis=-1)
    return shapely.Polygon([(u[0], y[0]), (u[1], y[0]), *curve])


@dataclass(frozen=True)
class _Finish:
    """What the faces of one part share."""

    node: str
    material: str
    roughness: float = 1.0
    emission: Vector = _DARK


class Draft:
    """Named objects and their triangles. Faces that share a node and a finish become one part."""

    def __init__(self) -> None:
        self.objects: dict[str, NamedObject] = {}
        self.materials = dict(builtin_materials())
        self.heard_faces = 0
        self._seen: dict[_Finish, list[tuple[Array, Array, Array]]] = {}
        self._heard: dict[_Finish, list[tuple[Array, Array, Array]]] = {}

    def new(self, label: str, role: Role = "background") -> str:
        """Start an object, and return the name of its node."""
        stem = node = label.replace(" ", "_")
        number = 1
        while node in self.objects:
            number += 1
            node = f"{stem}_{number}"
        self.objects[node] = NamedObject(node=node, label=label, role=role)
        return node

    def shared(self, label: str, role: Role = "background") -> str:
        """Return the one node that all silent scenery of this label belongs to."""
        nodes = (node for node, named in self.objects.items() if named.label == label and not named.extent)
        return next(nodes, None) or self.new(label, role)

    def sound_from(self, node: str, extent: Any, path: Any = ()) -> None:
        """Record the (n, 3) points that an object sounds from, and any route that it travels."""
        extent, path = (tuple((x, y, z) for x, y, z in np.round(points, 3).tolist()) for points in (extent, path))
        self.objects[node] = replace(self.objects[node], extent=extent, path=path)

    def see(
        self, node: str, material: str, triangles: Array, paint: Any, roughness: float = 1.0, emission: Vector = _DARK
    ) -> None:
        """Add (n, 3, 3) triangles to the picture. `paint` is a code, or a colour for all, each face or each corner."""
        tint = colour(paint) if isinstance(paint, str) else np.asarray(paint)
        tint = np.broadcast_to(tint[:, None] if tint.ndim == 2 else tint, triangles.shape)
        faces = np.arange(3 * len(triangles)).reshape(-1, 3)
        pieces = self._seen.setdefault(_Finish(node, material, roughness, emission), [])
        pieces.append((triangles.reshape(-1, 3), faces, tint.reshape(-1, 3)))

    def hear(self, node: str, material: str, triangles: Array) -> None:
        """Add (n, 3, 3) triangles to the acoustic mesh."""
        vertices = triangles.reshape(-1, 3)
        faces = np.arange(len(vertices)).reshape(-1, 3)
        self._heard.setdefault(_Finish(node, material), []).append((vertices, faces, np.empty((len(vertices), 0))))
        self.heard_faces += len(faces)

    def furnished(self, material: str, share: float) -> str:
        """Return the name of a material of which a `share` is covered by furniture."""
        if not share:
            return material
        self.materials[name := f"{material}_furnished_{round(100 * share)}"] = furnished_material(material, share)
        return name

    def solid(self, node: str, material: str, triangles: Array, paint: Any) -> None:
        """Add the same triangles to both meshes."""
        self.see(node, material, triangles, paint)
        self.hear(node, material, triangles)

    def include(self, node: str, seen: Iterable[Part], heard: Iterable[Part]) -> None:
        """Add the parts of a model."""
        for part in seen:
            tint = np.ones_like(part.vertices) if part.colours is None else part.colours
            finish = _Finish(node, part.material, part.roughness, part.emission)
            self._seen.setdefault(finish, []).append((part.vertices, part.faces, tint))
        for part in heard:
            self.hear(node, part.material, part.vertices[part.faces])

    def meshes(self) -> tuple[Mesh, Mesh]:
        """Return the visible mesh and the acoustic one."""
        seen, heard = (
            Mesh(tuple(_weld(finish, pieces) for finish, pieces in groups.items()))
            for groups in (self._seen, self._heard)
        )
        return seen, heard


def _weld(finish: _Finish, pieces: list[tuple[Array, Array, Array]]) -> Part:
    """Join pieces, sharing the vertices that agree in position and colour, at the precision of a saved file."""
    starts = np.cumsum([0, *(len(vertices) for vertices, _, _ in pieces)])
    faces = np.concatenate([faces + start for (_, faces, _), start in zip(pieces, starts, strict=False)])
    vertices = np.concatenate([piece[0] for piece in pieces]).round(4)
    tints = np.concatenate([piece[2] for piece in pieces]).clip(0, 1)
    rows = np.ascontiguousarray(np.hstack([vertices, tints]) + 0.0, np.float32)  # adding zero turns −0 into 0
    keys = rows.view(f"V{rows.shape[1] * 4}").ravel()
    _, first, index = np.unique(keys, return_index=True, return_inverse=True)
    rows, faces = rows[first], index[faces]
    corners = rows[faces, :3].astype(float)
    has_area = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]).any(axis=1)
    return Part(
        nodes=(finish.node,),
        material=finish.material,
        vertices=rows[:, :3],
        faces=faces[has_area],
        colours=rows[:, 3:] if tints.shape[1] else None,
        roughness=finish.roughness,
        emission=finish.emission,
    )
