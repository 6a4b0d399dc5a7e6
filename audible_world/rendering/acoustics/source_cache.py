"""Traces what does not depend on the listener, once for each source: its shortest paths, reflectors and energy."""

import functools
from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.acoustic_mesh import RAY_OFFSET_M, TOUCH_M, AcousticMesh
from audible_world.rendering.acoustics.budgets import Budget
from audible_world.rendering.acoustics.diffraction.waypoints import find_shortest_paths
from audible_world.rendering.acoustics.extended_source import Extent, Pieces
from audible_world.rendering.acoustics.reflections.flutter import Flutter, find_flutter
from audible_world.rendering.acoustics.reflections.image_sources import reflector_sequences
from audible_world.rendering.acoustics.reverb.corridors import AXIAL_COSINE, guided_emission
from audible_world.rendering.acoustics.reverb.first_bounce import SCATTER_RAYS, first_bounces
from audible_world.rendering.acoustics.reverb.ray_tracing import EnergyField, Rays, trace
from audible_world.rendering.acoustics.reverb.rays import Surfaces
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.spatial.triangles import normals_and_areas
from audible_world.world.coordinates import sphere_points, unit
from audible_world.world.source import Source
from audible_world.world.units import Array, Vector

_STAND_OFF_M = 0.005
_LIFT = np.array([0.0, 4 * _STAND_OFF_M, 0.0])
"""Paths, lines and areas often lie in the ground; their rays start just above it."""
_ANCHOR_SPACING_M = 2.5
_MAX_ANCHORS = 16
_MAX_EXTENT_PLANES = 12
_SPARE_CACHES = 64
_even_headings = functools.lru_cache(maxsize=8)(sphere_points)
_PLAIN_ROOM_PROBES = 128
_PLAIN_ROOM_RAYS = 1024
"""In shoeboxes, these give the late level of 4,096 rays to 0.1 dB, and their decay time to 2%."""


def directivity(source: Source, headings: Array) -> Array:
    """Return a source's amplitude along (n, 3) unit headings, scaled so that its total power is unchanged."""
    if not source.directivity or source.facing is None:
        return np.ones(len(headings))
    half = source.directivity / 2
    return (1 - half + half * (headings * unit(np.array(source.facing))).sum(axis=1)) / np.sqrt(
        (1 - half) ** 2 + half**2 / 3
    )


@dataclass(frozen=True)
class SourceCache:
    """All that is traced once for a source.

    Rays start from its anchors. A static point source has one, and a moving, line or area source has several.
    """

    owner: int
    contact: Array
    """Where a static source's direct sound starts. It is on the surface, if the source touches one."""
    anchors: Array
    shortest_paths: Array
    """(anchors, 2, waypoints), from `find_shortest_paths`."""
    sequences: list[Array]
    """The reflector sequences to try: a set for each anchor of a point, or one first-order set for a line or area."""
    fields: list[EnergyField]
    """The traced energy: a field for each anchor of a point, or one for a line or area."""
    bounces: Array | None
    """The first bounce of a static point source."""
    is_reflector: Array
    """(faces,): which faces give this source specular reflections."""
    flutter: Flutter | None = None

    def nearest_anchors(self, points: Array) -> Array:
        return np.square(points[:, None] - self.anchors).sum(axis=2).argmin(axis=1)


def source_cache_of(
    scene: AcousticScene, source: Source, budget: Budget, start_position: Vector, speed_of_sound: float
) -> SourceCache:
    """Return a source's cache, tracing it if it is not yet in the scene.

    `start_position` only settles on which side a source lies that touches a wall.
    """
    key, contact, anchor = _placed(scene, source, budget, start_position, speed_of_sound)
    if (found := scene.source_caches.pop(key, None)) is None:
        if source.kind == "point":
            found = _prepare_point(scene, source, contact, anchor, budget, speed_of_sound)
        else:
            found = _prepare_extent(scene, source, budget.rays, speed_of_sound)
    scene.source_caches[key] = found
    return found


def is_traced(
    scene: AcousticScene, source: Source, budget: Budget, start_position: Vector, speed_of_sound: float
) -> bool:
    """Return whether `source_cache_of` would answer at once."""
    return _placed(scene, source, budget, start_position, speed_of_sound)[0] in scene.source_caches


def _placed(
    scene: AcousticScene, source: Source, budget: Budget, start_position: Vector, speed_of_sound: float
) -> tuple[Hashable, Array, Array]:
    """Return the key of a source's cache, its contact point and the origin of its rays."""
    contact = anchor = np.array(source.points[0])
    if source.kind == "point" and not source.moves:
        contact, anchor = _offset_from_surface(
            scene.surfaces, contact, scene.surfaces.owner(source.object), start_position
        )
    shape = (source.kind, source.points, source.object, source.facing, source.directivity, source.moves)
    return (*shape, anchor.tobytes(), budget.rays, budget.has_flutter, speed_of_sound), contact, anchor


def trim_source_caches(scene: AcousticScene, in_use: int) -> None:
    """Drop the least recently used caches, so that dragging a source about does not fill the memory."""
    for key in list(scene.source_caches)[: -in_use - _SPARE_CACHES]:
        scene.source_caches.pop(key, None)  # another thread may have taken it


def point_bounces(scene: AcousticScene, source: Source, position: Array, owner: int) -> Array:
    """Return the first bounce of a point source at this position."""
    return first_bounces(scene.surfaces, scene.is_reflector, _rays_from(source, position, SCATTER_RAYS), owner)


def extent_bounces(
    scene: AcousticScene, source: Source, pieces: Pieces, listener: Array, source_cache: SourceCache
) -> Array:
    """Return the first bounce of a line or area, with each piece taken as an equally loud point source."""
    piece = np.arange(SCATTER_RAYS) % len(pieces.points)
    power = pieces.powers(listener) * len(pieces.points)
    rays = _rays_from(source, lifted(pieces.points[piece]), SCATTER_RAYS, power[piece])
    return first_bounces(scene.surfaces, source_cache.is_reflector, rays, source_cache.owner)


def lifted(points: Array) -> Array:
    return points + _LIFT


def _rays_from(
    source: Source, origins: Array, count: int, power: Array | float = 1.0, corridor_axis: Array | None = None
) -> Rays:
    headings, shares, is_axial = _even_headings(count), np.ones(count), np.zeros(count, bool)
    if corridor_axis is not None and corridor_axis.any():
        headings, shares = guided_emission(corridor_axis, headings)
        is_axial = np.abs(headings @ corridor_axis) > AXIAL_COSINE
    weights = 4 * np.pi / count * power * directivity(source, headings) ** 2
    return Rays(np.full(headings.shape, origins), headings, weights, shares, is_axial)


def _faces_for(scene: AcousticScene, owner: int, is_reflector: Array, flutter: Flutter | None = None) -> Surfaces:
    mesh = scene.surfaces
    is_fluttering = np.isin(scene.reflectors.of_face, flutter.planes) if flutter else np.zeros_like(is_reflector)
    materials = (mesh.face_parts, mesh.reflection, mesh.scattering, mesh.transmission, mesh.is_construction)
    return Surfaces(*materials, mesh.owned[owner], is_reflector, is_fluttering, flutter.order if flutter else 0)


def _prepare_point(
    scene: AcousticScene, source: Source, contact: Array, anchor: Array, budget: Budget, speed_of_sound: float
) -> SourceCache:
    surfaces, owner = scene.surfaces, scene.surfaces.owner(source.object)
    anchors, rays, flutter = anchor[None], budget.rays, None
    if source.moves:
        corners = np.array([*source.points, source.points[0]])
        route_m = np.linalg.norm(np.diff(corners, axis=0), axis=1).sum()
        anchors = _spread_anchors(scene, lifted(source.travel(np.arange(512) / 512 * route_m / (source.speed or 1))[0]))
        rays = max(2 * rays // len(anchors), 512)
    elif budget.has_flutter:
        flutter = find_flutter(surfaces, scene.reflectors, anchor, owner)
    if not source.moves and _is_in_plain_room(scene, anchor):
        rays = min(rays, _PLAIN_ROOM_RAYS)
    faces, fields = _faces_for(scene, owner, scene.is_reflector, flutter), []
    for each, probe in zip(anchors, scene.nearest_probes(anchors)[1], strict=True):
        sent = _rays_from(source, each, rays, corridor_axis=scene.patches.corridor_axis[probe])
        fields.append(trace(surfaces, scene.patches, faces, sent, rays, speed_of_sound))
    return SourceCache(
        owner,
        contact,
        anchors,
        np.array([find_shortest_paths(surfaces, scene.waypoints, each, owner) for each in anchors]),
        [reflector_sequences(surfaces, scene.reflectors, each, owner, max(rays, 2048)) for each in anchors],
        fields,
        None if source.moves else point_bounces(scene, source, anchor, owner),
        scene.is_reflector,
        flutter,
    )


def _is_in_plain_room(scene: AcousticScene, point: Array) -> bool:
    """Return whether a world is one room, all in sight from a point, and no corridor.

    Its even field needs few rays.
    """
    probes = scene.patches.probes
    if len(probes) > _PLAIN_ROOM_PROBES or scene.patches.corridor_axis.any(axis=1).mean() > 0.5:
        return False
    return not scene.surfaces.walls.blocked(point, probes - point, reach=1.0).any()


def _prepare_extent(scene: AcousticScene, source: Source, rays: int, speed_of_sound: float) -> SourceCache:
    surfaces, owner = scene.surfaces, scene.surfaces.owner(source.object)
    samples = lifted(Extent(source).samples(4096))
    # Importance sampling: more rays leave the parts that are among walls, and each carries less power.
    density = scene.remoteness(samples) ** -2.0
    chosen = np.searchsorted(np.cumsum(density), np.arange(0.5, rays) * 0.7548776662 % 1 * density.sum() * (1 - 1e-9))
    sent = _rays_from(source, samples[chosen], rays, density.mean() / density[chosen])
    faces = _faces_for(scene, owner, np.zeros_like(scene.is_reflector))
    field = trace(surfaces, scene.patches, faces, sent, rays, speed_of_sound)
    anchors = _spread_anchors(scene, samples)
    shortest_paths = np.array([find_shortest_paths(surfaces, scene.waypoints, anchor, owner) for anchor in anchors])
    met = scene.reflectors.of_face[surfaces.cast_through(sent.origins, sent.headings, through_walls=False).face]
    reflectors, counts = np.unique(met[met >= 0], return_counts=True)
    reflectors = reflectors[np.argsort(-counts, kind="stable")[:_MAX_EXTENT_PLANES]]
    sequences = np.c_[np.full(len(reflectors), -1), reflectors]
    is_reflector = np.isin(scene.reflectors.of_face, reflectors)
    return SourceCache(owner, anchors[0], anchors, shortest_paths, [sequences], [field], None, is_reflector)


def _spread_anchors(scene: AcousticScene, points: Array) -> Array:
    """Return some of the points, each the furthest from those before. They lie closer together among walls."""
    scale = scene.remoteness(points) ** 1.5
    gaps_m, chosen = np.full(len(points), np.inf), [scale.argmin()]
    while len(chosen) < _MAX_ANCHORS:
        gaps_m = np.minimum(gaps_m, np.linalg.norm(points - points[chosen[-1]], axis=1) / scale)
        if gaps_m.max() < _ANCHOR_SPACING_M / 2:
            break
        chosen.append(gaps_m.argmax())
    return points[chosen]


def _offset_from_surface(
    surfaces: AcousticMesh, point: Array, owner: int, start_position: Vector
) -> tuple[Array, Array]:
    """Return a point source's contact point and the origin of its rays.

    Both are the point itself, unless it touches a surface. Then they are its foot on the surface, and a point just off
    the surface on the open side.
    """
    (foot,), (face,) = surfaces.caster.nearest(point)
    if np.linalg.norm(foot - point) > 1.1 * TOUCH_M or surfaces.owned[owner, surfaces.face_parts[face]]:
        return point, point
    normal = normals_and_areas(surfaces.vertices[surfaces.faces[face]][None])[0][0]
    # Try slanting directions on both sides, so that a source in a corner moves off both of its faces.
    headings = sphere_points(64)
    headings = headings[np.abs(headings @ normal) > 0.3]
    reach = surfaces.walls.cast(foot + RAY_OFFSET_M * headings, headings).distance
    ends = foot + headings * np.minimum(0.9 * reach, 2)[:, None]
    seen = ~surfaces.walls.blocked(ends, start_position - ends, reach=0.999) & (reach > 0.1)
    # Prefer the side that is seen from the start position, then the roomier side, then the upper side.
    score = 100 * seen + np.where(np.isfinite(reach), np.minimum(reach, 3), 0.7) + 0.1 * headings[:, 1]
    side = normal * (1 if score @ np.sign(headings @ normal) > 0 else -1)
    best = headings[score >= 0.5 * score.max()]
    leaning = unit(best[best @ side > 0].sum(axis=0) + 1e-3 * side)
    return foot, foot + _STAND_OFF_M * (side + leaning)
