"""A world's mesh as the buffers that are drawn. Whatever does not depend on the eye is worked out here, once."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from audible_world.graphics.baking import triangles as tri
from audible_world.graphics.baking.lod import CELLS_M, chunks_of, levels_of_detail
from audible_world.graphics.baking.patterns import Pattern, tile_size_m
from audible_world.graphics.baking.triangles import COLOUR, POSITION, UV, Triangles
from audible_world.graphics.raytracer import appearance as finishes
from audible_world.world.coordinates import unit
from audible_world.world.lighting import Lighting
from audible_world.world.mesh import Mesh, Part
from audible_world.world.splats import PROPS
from audible_world.world.units import Array
from audible_world.world.world import World, is_photographed

_FEW_FACES = 5_000
"""Up to here every face is drawn from both sides, so that one may also stand inside a closed shape."""
_MAX_GLOWS = 300
_PATTERNED_M2 = 0.8
"""A smaller piece shows too little of its pattern to be worth the time."""


class DrawStyle(NamedTuple):
    """What faces must share to be drawn together."""

    finish: int
    casts_shadow: bool
    pattern: Pattern | None
    textured_part: int | None
    """The first part that has this look's texture."""
    traveller: str | None
    """The node that a travelling source carries about, or that swings as a door."""
    swings: bool
    """Whether it is a door's, which is lit where it stands when shut."""
    hidden: bool
    """Whether splats are seen in its place."""


@dataclass(frozen=True)
class RenderGeometry:
    """Positions are relative to the world's listener, so that float32 holds them however far away the world lies."""

    places: Array
    """float32 (n, 6): position, texture coordinates and part."""
    light: Array
    """float16 (n, 12): normal and gloss; colour in shade and the share of the sun seen; colour in sun and openness."""
    faces: Array
    runs: Array
    """(chunks, levels, 2): the first face and the count."""
    centres: Array
    halves: Array
    chunk_looks: Array
    """Indices of `looks_of(world)`."""
    dappled: Array
    """Whether the edge of a shadow may cross each chunk's faces. The others are drawn without the shadow map."""
    glows: Array
    """(k, 7): the position, radius and colour of each small thing that gives off light."""


class Vertices(NamedTuple):
    """What a `Lighter` is asked about."""

    positions: Array
    """Drawn a little in from the corners of their faces."""
    normals: Array
    parts: Array
    coarseness: Array
    travelling: Array
    faces: Array


class Lighter(Protocol):
    """Says how much light arrives."""

    most_added_faces: int
    cells_m: Array

    def unseen(self, corners: Array, normals: Array) -> Array:
        """Return which sides of open faces, given by (m, 3, 3) corners and (m, 3) normals, nobody can look at."""

    def sunshine(self, corners: Array, normals: Array, coarseness: Array) -> Array:
        """Return, for faces that are turned to the sun, 1 if wholly in it, 0 if wholly in shadow, and else NaN."""

    def light(self, vertices: Vertices) -> tuple[Array, Array]:
        """Return the (n, 3) light of sky and lamps, and the (n,) share of the sun that is seen."""


class OpenAir:
    """Light as if nothing stood in its way: ready in a moment, and shown until the real light has been measured."""

    most_added_faces = 6_000
    cells_m = CELLS_M[:0]

    def __init__(self, world: World):
        self._lighting, self._origin = lighting_of(world), np.array(world.listener.position)

    def unseen(self, corners: Array, normals: Array) -> Array:
        return np.zeros(len(corners), bool)

    def sunshine(self, corners: Array, normals: Array, coarseness: Array) -> Array:
        return np.full(len(corners), np.nan)

    def light(self, vertices: Vertices) -> tuple[Array, Array]:
        lighting, normals = self._lighting, vertices.normals
        sky = 0.4 * np.add(lighting.horizon_colour, lighting.zenith_colour)
        light = (0.6 + 0.3 * normals[:, 1:2]) * (sky + sky.mean()) / 2
        light = light + (1 + normals @ [[-0.06], [0.12], [0.12]]) * lighting.ambient_colour
        for lamp in lighting.lamps[:24]:
            offsets = (lamp.position - self._origin).astype(np.float32) - vertices.positions
            squared = np.einsum("ni,ni->n", offsets, offsets) + 1
            light += np.outer(np.maximum(np.einsum("ni,ni->n", offsets, normals), 0) / squared**1.5, lamp.colour)
        return light, np.ones(len(normals))


def lighting_of(world: World) -> Lighting:
    return world.lighting or finishes.PLAIN_LIGHTING


def looks_of(world: World) -> tuple[list[DrawStyle], Array]:
    """Return the distinct looks of a world's mesh, and (parts, 3) indices: for slopes, level faces and small pieces."""
    parts = world.mesh.parts if world.mesh else ()
    doors = {door.object for door in world.doors}
    travellers = {source.object for source in world.sources if source.moves} | doors
    textures: dict[int, int] = {}
    found: dict[DrawStyle, int] = {}
    indices = []
    for index, part in enumerate(parts):
        pattern, textured = finishes.pattern_of(part), part.texture is not None and part.uv is not None
        look = DrawStyle(
            finishes.SOLID if is_photographed(world) else finishes.finish_of(part),
            finishes.casts_shadow(part),
            Pattern(*map(float, pattern)) if np.any(pattern) else None,
            textures.setdefault(id(part.texture), index) if textured else None,
            next((node for node in reversed(part.nodes) if node in travellers), None),
            not doors.isdisjoint(part.nodes),
            world.splats is not None and PROPS not in part.nodes,
        )
        level = look._replace(pattern=look.pattern and look.pattern.on_the_level())
        indices.append([found.setdefault(each, len(found)) for each in (look, level, look._replace(pattern=None))])
    return list(found), np.array(indices)


def geometry_of(world: World, lighter: Lighter) -> RenderGeometry:
    """Return the buffers of a world that has a mesh."""
    assert world.mesh is not None
    mesh, origin, visited = world.mesh, np.array(world.listener.position), _visited(world)
    looks, part_looks = looks_of(world)
    whole = _triangles(mesh, origin)
    leafy = np.array([look.finish == finishes.LEAF for look in looks])[part_looks[:, 0]]
    travels = np.array([look.traveller is not None and not look.swings for look in looks])[part_looks[:, 0]]
    triangles = whole
    if not is_photographed(world):
        triangles = tri.subdivided(_one_sided(whole, lighter), visited, lighter.most_added_faces, leafy)
    centres, areas = triangles.corners[..., POSITION].mean(axis=1), triangles.areas()
    coarseness = tri.coarseness(centres, visited)
    sunshine = np.where(travels[triangles.parts], np.nan, _sunshine(triangles, coarseness, lighting_of(world), lighter))
    small = _piece_areas(whole)[triangles.pieces] < _PATTERNED_M2 * coarseness
    face_looks = part_looks[triangles.parts, np.where(small, 2, np.abs(unit(areas)[:, 1]) >= 0.95)]
    chunks = chunks_of(centres, 2 * face_looks + np.isnan(sunshine))
    order = np.argsort(chunks, kind="stable")
    triangles, chunks, face_looks, sunshine = triangles.take(order), chunks[order], face_looks[order], sunshine[order]
    _project_patterns(triangles, looks, face_looks, origin)

    corners, normals = triangles.corners.reshape(-1, 11), tri.shading_normals(triangles).reshape(-1, 3)
    parts = np.repeat(triangles.parts, 3)
    if is_photographed(world):
        normals[:] = 0, 1, 0  # so that neighbouring faces share their vertices
    exact = corners[:, POSITION] * 5e3, normals * 40, corners[:, COLOUR] * 500, corners[:, UV] * 2e3
    numbers, firsts = tri.groups(*map(np.rint, exact), parts)
    faces, corners, normals, parts = numbers.reshape(-1, 3), corners[firsts], normals[firsts], parts[firsts]
    positions = corners[:, POSITION]
    inwards = tri.means(numbers, np.repeat(positions[faces].mean(axis=1), 3, axis=0)) - positions
    probes = positions + unit(inwards) * np.minimum(0.5 * np.linalg.norm(inwards, axis=1, keepdims=True), 0.08)
    probes = probes.astype(np.float32)
    asked = Vertices(probes, normals, parts, tri.coarseness(positions, visited), travels[parts], faces)
    arriving, sun_seen = lighter.light(asked)
    for share in (0, 1):
        sun_seen[faces[sunshine == share]] = share
    light = _vertex_light(mesh.parts, lighting_of(world), asked, corners[:, COLOUR], arriving, sun_seen)

    piece_areas = _piece_areas(whole)[triangles.pieces]
    copied, moved, all_faces, runs = levels_of_detail(positions, faces, chunks, parts, piece_areas, lighter.cells_m)
    places = np.column_stack([positions, corners[:, UV], parts]).astype(np.float32)
    low, high = tri.bounds(triangles, chunks)
    return RenderGeometry(
        places=np.concatenate([places, np.column_stack([moved, places[copied, 3:]])], dtype=np.float32),
        light=np.concatenate([light, light[copied]]),
        faces=all_faces.astype(np.uint32),
        runs=runs,
        centres=(low + high) / 2,
        halves=(high - low) / 2,
        chunk_looks=face_looks[runs[:, 0, 0]],
        dappled=np.isnan(sunshine[runs[:, 0, 0]]),
        glows=_glows(mesh.parts, whole, np.array([look.traveller is None for look in looks])[part_looks[:, 0]]),
    )


def _visited(world: World) -> Array:
    """Return a few places along the suggested walk, relative to the listener."""
    walk = world.walk
    places = [walk.pose_at(time).position for time in np.linspace(0, walk.duration_s, 6)] if walk else []
    return np.subtract([world.listener.position, *places], world.listener.position)


def _triangles(mesh: Mesh, origin: Array) -> Triangles:
    rows = []
    for part in mesh.parts:
        row = np.zeros((len(part.vertices), 11), np.float32)
        row[:, POSITION], row[:, COLOUR] = part.vertices - origin, finishes.colours_of(part)
        row[:, tri.NORMAL], row[:, UV] = (0 if given is None else given for given in (part.normals, part.uv))
        rows.append(row)
    return tri.connected(np.nan_to_num(np.concatenate(rows))[mesh.faces], mesh.face_parts)


def _one_sided(triangles: Triangles, lighter: Lighter) -> Triangles:
    """Return each side of a face that can be seen as a face of its own, since the two are lit differently."""
    closed = np.zeros(len(triangles.parts), bool)
    if len(closed) > _FEW_FACES:
        triangles, closed = tri.outward(triangles)
    sides = tri.joined([triangles.take(~closed), triangles.take(~closed).flipped()])
    unseen = lighter.unseen(sides.corners[..., POSITION], unit(sides.areas()))
    return tri.joined([triangles.take(closed), sides.take(~unseen)])


def _piece_areas(triangles: Triangles) -> Array:
    return np.bincount(triangles.pieces, np.linalg.norm(triangles.areas(), axis=1) / 2)


def _sunshine(triangles: Triangles, coarseness: Array, lighting: Lighting, lighter: Lighter) -> Array:
    """Return `Lighter.sunshine` for every face. One that is turned away needs no shadow, and counts as 0.5."""
    facing = (tri.shading_normals(triangles) @ lighting.sun_direction).max(axis=1) * max(lighting.sun_colour) > 0
    sunshine, turned = np.full(len(facing), 0.5), triangles.take(facing)
    sunshine[facing] = lighter.sunshine(turned.corners[..., POSITION], unit(turned.areas()), coarseness[facing])
    return sunshine


def _project_patterns(triangles: Triangles, looks: list[DrawStyle], face_looks: Array, origin: Array) -> None:
    """Give patterned faces texture coordinates as the panorama does: from above, or with level rows on a wall."""
    slopes = np.abs(unit(triangles.areas()))
    for index, look in enumerate(looks):
        if look.pattern:
            faces = np.flatnonzero(face_looks == index)
            size_m = np.array(tile_size_m(look.pattern))
            x, y, z = np.moveaxis(triangles.corners[faces, :, POSITION] + np.fmod(origin, 100), 2, 0)
            upright = slopes[faces, 1:2] < (0.95 if look.pattern.length_m else 0.6)
            u = np.where(upright & (slopes[faces, 2:] <= slopes[faces, :1]), z, x)
            triangles.corners[faces, :, UV] = np.stack([u, np.where(upright, y, z)], axis=2) / size_m


def _vertex_light(
    parts: tuple[Part, ...], lighting: Lighting, vertices: Vertices, colours: Array, arriving: Array, sun_seen: Array
) -> Array:
    finish = np.array([finishes.finish_of(part) for part in parts])[vertices.parts]
    sun, sky = np.array(lighting.sun_colour), np.add(lighting.horizon_colour, lighting.zenith_colour) / 2
    leaves, mist = finish == finishes.LEAF, finish == finishes.MIST
    arriving[leaves] += sun * [0.13, 0.143, 0.065]
    arriving[mist] = 0.4 * arriving[mist] + 0.6 * (sky + lighting.ambient_colour + 0.5 * sun)
    emission = np.array([part.emission for part in parts])[vertices.parts] * finishes.EMISSION_GAIN
    gloss = np.maximum(1 - np.array([part.roughness for part in parts]) / finishes.MATT_ROUGHNESS, 0)[vertices.parts]
    gloss[finish == finishes.WATER] = 0
    openness = np.minimum(arriving.mean(axis=1) / (0.9 * sky.mean() + np.mean(lighting.ambient_colour) + 1e-6), 1) ** 2
    in_sun = colours * sun * np.where(mist, 0.4, 1)[:, None]
    columns = vertices.normals, gloss, colours * arriving + emission, sun_seen, in_sun, openness
    return np.minimum(np.column_stack(columns), 100).astype(np.float16)


def _glows(parts: tuple[Part, ...], triangles: Triangles, still: Array) -> Array:
    emission = np.array([part.emission for part in parts])
    shining = triangles.take(((emission.max(axis=1) > 0.3) & still)[triangles.parts])
    if not len(shining.parts):
        return np.zeros((0, 7))
    pieces, firsts = tri.groups(shining.pieces)
    low, high = tri.bounds(shining, pieces)
    glows = np.column_stack([(low + high) / 2, (high - low).max(axis=1) / 2, emission[shining.parts[firsts]]])
    glows = glows[glows[:, 3] < 0.55]
    return glows[np.argsort(np.linalg.norm(glows[:, :3], axis=1), kind="stable")[:_MAX_GLOWS]]
