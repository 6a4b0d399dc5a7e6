"""An object's model: its visible mesh, its acoustic mesh, and the position of its sound source."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from audible_world.generation.proxy.composer.shapes import solids
from audible_world.generation.proxy.composer.shapes.interpreter import Piece, draw
from audible_world.support.errors import InputError, inside
from audible_world.vocabulary.shapes import shape_kit
from audible_world.vocabulary.things import Thing
from audible_world.world.coordinates import rotation, vector
from audible_world.world.lighting import Lamp
from audible_world.world.mesh import Part
from audible_world.world.units import Array, Vector

# A piece joins the acoustic mesh if it is this long and this broad. Smaller ones block only the highest bands.
_OBSTACLE_M = (0.7, 0.35)
_VOICE_DEPTH_M = 0.08


@dataclass(frozen=True, kw_only=True)
class ShapeModel:
    """An object's model. Until `placed`, it faces −Z and its origin is where it stands, floats or is mounted."""

    parts: tuple[Part, ...]
    acoustic_parts: tuple[Part, ...]
    """A few boxes and prisms; none for a small or open thing."""
    voice_point: Vector
    """The sound source's position: just inside a large piece, so that it appears on the object from any side."""
    top_m: float | None = None
    """The height of a surface that things can stand on."""
    lamps: tuple[Lamp, ...] = ()

    @property
    def low(self) -> Vector:
        """The minimum corner of its bounding box."""
        return vector("low", np.min([part.vertices.min(axis=0) for part in self.parts], axis=0))

    @property
    def high(self) -> Vector:
        """The maximum corner of its bounding box."""
        return vector("high", np.max([part.vertices.max(axis=0) for part in self.parts], axis=0))

    def placed(self, node: str, position: Any, yaw_deg: float, scale: Any = 1.0) -> "ShapeModel":
        """Return the model as mesh node `node`: scaled, turned left by `yaw_deg`, and moved to `position`.

        `scale` is one factor, or one for each of its own axes.
        """
        factors = np.broadcast_to(scale, 3)
        matrix, offset = factors[:, None] * rotation(yaw_deg).T, np.array(vector("position", position))

        def point(local: Vector) -> Vector:
            return vector("position", np.array(local) @ matrix + offset)

        def moved(parts: Sequence[Part]) -> tuple[Part, ...]:
            return tuple(replace(part, nodes=(node,), vertices=part.vertices @ matrix + offset) for part in parts)

        return ShapeModel(
            parts=moved(self.parts),
            acoustic_parts=moved(self.acoustic_parts),
            voice_point=point(self.voice_point),
            top_m=None if self.top_m is None else float(self.top_m * factors[1] + offset[1]),
            lamps=tuple(replace(lamp, position=point(lamp.position)) for lamp in self.lamps),
        )


def build(thing: Thing, rng: np.random.Generator, colour: Array | None = None) -> ShapeModel:
    """Return a model of a catalog entry, with its size, colours and details drawn from `rng`.

    A `colour`, in linear RGB, replaces the colour that covers the largest area.
    """
    with inside(f"assets/things: {thing.label}.shape: "):
        pieces = draw(thing.shape or "", rng)
        if not pieces:
            raise InputError("it draws nothing; give it a shape, as in docs/reference/things.md")
    pieces = pieces if colour is None else _repainted(pieces, colour)
    return assemble(thing.label, pieces, rng, sounds=thing.voice is not None)


def assemble(
    label: str, pieces: Sequence[Piece], rng: np.random.Generator, *, sounds: bool = False, obstacles: int = 4
) -> ShapeModel:
    """Merge pieces into a model. At most `obstacles` of them go into its acoustic mesh."""
    by_bulk = sorted(pieces, key=lambda piece: -np.prod(_size(piece) + 0.01))
    voice = next((piece for piece in by_bulk if "voice" in piece.flags), by_bulk[0])
    tops = [piece.moved(piece.solid[0])[:, 1].max() for piece in pieces if "top" in piece.flags]
    return ShapeModel(
        parts=_merged(label, pieces, rng),
        acoustic_parts=_merged(label, _obstacles(by_bulk, obstacles), None),
        voice_point=vector("voice", _just_inside(voice) if sounds else _centre(voice)),
        top_m=float(max(tops)) if tops else None,
        lamps=tuple(
            Lamp(vector("lamp", _centre(piece)), vector("lamp", piece.colour * piece.light))
            for piece in pieces
            if piece.light
        ),
    )


def _repainted(pieces: Sequence[Piece], colour: Array) -> list[Piece]:
    """Return the pieces with a new colour in place of the one with the largest area."""
    areas: dict[bytes, float] = {}
    for piece in pieces:
        width, height, depth = _size(piece)
        weight = 0.01 if piece.material in ("glass", "mist") else 1.0  # panes and smoke are not its paint
        key = piece.colour.tobytes()
        areas[key] = areas.get(key, 0.0) + weight * (width * height + height * depth + depth * width)
    main = max(areas, key=lambda key: areas[key])
    return [replace(piece, colour=colour) if piece.colour.tobytes() == main else piece for piece in pieces]


def _size(piece: Piece) -> Array:
    """Return its extent along its own axes, in metres."""
    return np.ptp(piece.solid[0], axis=0) * np.linalg.norm(piece.matrix[:3, :3], axis=0)


def _centre(piece: Piece) -> Array:
    vertices = piece.solid[0]
    return piece.moved((vertices.min(axis=0) + vertices.max(axis=0)) / 2)


def _just_inside(piece: Piece) -> Array:
    """Return a point a little under the top of a piece."""
    from audible_world.spatial.raycast import RayCaster  # slow to import, and most things are silent

    vertices, centre = piece.moved(piece.solid[0]), _centre(piece)
    summit = np.array([centre[0], vertices[:, 1].max(), centre[2]])
    surface = RayCaster(vertices, piece.solid[1]).nearest(summit)[0][0]
    return surface + (centre - surface) * min(1.0, _VOICE_DEPTH_M / (np.linalg.norm(centre - surface) + 1e-9))


def _obstacles(by_bulk: Sequence[Piece], most: int) -> list[Piece]:
    """Return simplified copies of the largest pieces, for the acoustic mesh."""
    chosen: list[Piece] = []
    bounds: list[tuple[Array, Array]] = []
    for piece in by_bulk:
        if len(chosen) == most:
            break
        _, broad, long = np.sort(_size(piece))
        if piece.material == "mist" or "open" in piece.flags or long < _OBSTACLE_M[0] or broad < _OBSTACLE_M[1]:
            continue
        centre = _centre(piece)
        if any((low < centre).all() and (centre < high).all() for low, high in bounds):
            continue
        if (simple := _simplified(piece.solid)) is not None:
            chosen.append(replace(piece, solid=simple, flags=frozenset()))
            corners = piece.moved(simple[0])
            bounds.append((corners.min(axis=0), corners.max(axis=0)))
    return chosen


def _simplified(solid: solids.Solid) -> solids.Solid | None:
    """Return a box or prism as it is, and a round solid as a slimmer box; nothing for a hoop, a strut or a sheet."""
    vertices, faces = solid
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    size = high - low
    fill = solids.volume(solid) / max(np.prod(size), 1e-12)
    if fill < 0.25 or size.min() < 1e-6:
        return None
    if len(faces) <= 12:
        return solid
    slimmer = np.sqrt(min(fill, 1.0))  # keeps the solid's height and volume
    corners, faces = solids.box(size[0] * slimmer, size[1], size[2] * slimmer)
    return corners + (low + high) / 2 - (0, size[1] / 2, 0), faces


def _merged(label: str, pieces: Sequence[Piece], rng: np.random.Generator | None) -> tuple[Part, ...]:
    """Return one part for each material, finish and colour of light. Without `rng` they are not painted."""
    groups: dict[tuple[str, float, Vector], list[Piece]] = {}
    for piece in pieces:
        glow = vector("colour", piece.colour) if "glow" in piece.flags else (0.0, 0.0, 0.0)
        roughness = 0.0 if "clear" in piece.flags else shape_kit().roughness.get(piece.material, 1.0)
        groups.setdefault((piece.material, roughness, glow), []).append(piece)
    parts = []
    for (material, roughness, emission), group in groups.items():
        vertices = [piece.moved(piece.solid[0]) for piece in group]
        starts = np.cumsum([0, *map(len, vertices)])
        faces = [piece.solid[1][:, :: 1 if np.linalg.det(piece.matrix) > 0 else -1] for piece in group]
        colours = [_painted(piece, points, rng) for piece, points in zip(group, vertices, strict=True) if rng]
        parts.append(
            Part(
                nodes=(label,),
                material=material,
                vertices=np.concatenate(vertices),
                faces=np.concatenate([face + start for face, start in zip(faces, starts, strict=False)]),
                colours=np.concatenate(colours) if colours else None,
                roughness=roughness,
                emission=emission,
            )
        )
    return tuple(parts)


def _painted(piece: Piece, vertices: Array, rng: np.random.Generator) -> Array:
    """Return (n, 3) vertex colours. Natural materials vary from piece to piece, and are lighter towards the top."""
    shade = np.ones(len(vertices))
    if piece.material in ("foliage", "rock", "bark", "grass"):
        height = (vertices[:, 1] - vertices[:, 1].min()) / (np.ptp(vertices[:, 1]) + 1e-9)
        shade = rng.uniform(0.85, 1.15) * (0.8 + 0.4 * height)
    return np.clip(shade[:, None] * piece.colour, 0, 1).astype(np.float32)
