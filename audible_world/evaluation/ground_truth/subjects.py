"""Samples each sounding thing as points on its own surface. The source's own position is never used."""

from dataclasses import dataclass

import numpy as np

from audible_world.evaluation.steady_world import sounding_share
from audible_world.generation.sources.balance import heard_db
from audible_world.generation.sources.unprojection import DepthView
from audible_world.graphics.raytracer.animation import placement
from audible_world.spatial import triangles
from audible_world.world.layer import Layer
from audible_world.world.mesh import Mesh
from audible_world.world.source import Source
from audible_world.world.units import Array
from audible_world.world.world import World

NEAREST_M = 0.3
_OBJECT_POINTS, _REGION_POINTS, _FIRST_POINTS = 64, 256, 40_000
_WALKED_M = 6.0
"""A region is sampled finely within about this distance of the listener's start."""


@dataclass(frozen=True, eq=False)
class Subject:
    source: Source
    layer: Layer
    points: Array
    """(n, 3), where it is at t = 0."""
    shares: Array
    """(n,) how much of its surface each point stands for."""
    power: float
    """Its mean energy 1 m from a point of the same power."""
    slack: float
    """The share of a point's distance by which it may lie behind the mesh."""

    @property
    def is_object(self) -> bool:
        return self.layer.role == "foreground" and self.source.kind == "point"

    @property
    def centre(self) -> Array:
        return self.shares @ self.points

    def points_at(self, time_s: float) -> Array:
        if not self.source.moves:
            return self.points
        turn, shift = placement(self.source, time_s)
        return self.points @ turn.T + shift


def subjects_of(world: World) -> list[Subject]:
    """Return each source that belongs to something with a surface: first what the prompt names, then the loudest."""
    layers, eye = {layer.id: layer for layer in world.layers}, world.listener.position
    named = world.setting.named if world.setting else ()
    sources = sorted(world.sources, key=lambda source: (source.label not in named, -heard_db(source, eye)))
    found = [subject_of(world, s, layers[s.layer]) for s in sources if s.kind != "ambient" and s.layer in layers]
    return [subject for subject in found if subject]


def subject_of(world: World, source: Source, layer: Layer) -> Subject | None:
    """Sample a layer's mesh node; or if it has none, its mask lifted through the world's depth."""
    eye, random = np.array(world.listener.position), np.random.default_rng(0)
    is_lifted = bool(world.lighting and world.lighting.backdrop) or layer.object is None
    if not is_lifted and world.mesh and layer.object in world.mesh.objects:
        points, areas = _on_faces(world.mesh, world.mesh.faces_of(layer.object), eye, random)
    elif world.depth:
        points, solid_angles = DepthView(world.listener.position, world.depth.metres()).lift(layer.mask.mask())
        areas = solid_angles * np.square(points - eye).sum(axis=1)
    else:
        return None
    if not areas.sum() > 0:
        return None
    is_point = source.kind == "point"
    odds = areas if is_point else areas * _proximity(points, eye)
    chosen = _systematic_sample(odds, _OBJECT_POINTS if is_point else _REGION_POINTS)
    points, shares = points[chosen], areas[chosen] / odds[chosen]
    shares, power = shares / shares.sum(), 10 ** (source.level_db / 10)
    if not is_point:  # only a part of a sea or a meadow sounds, so the whole is given the level that is heard of it
        spreading = shares @ (1 / np.maximum(np.square(points - eye).sum(axis=1), 1))
        power = 10 ** (heard_db(source, world.listener.position) / 10) / spreading
    return Subject(source, layer, points, shares, power * sounding_share(source), 0.08 if is_lifted else 0.005)


def _on_faces(mesh: Mesh, faces: Array, eye: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """Return points on the faces in a mask, and the area that each stands for."""
    corners = mesh.vertices[mesh.faces[faces]]
    areas = triangles.areas(corners)
    if not areas.sum() > 0:
        return np.zeros((0, 3)), np.zeros(0)
    proximity = _proximity(np.clip(eye, corners.min(axis=1), corners.max(axis=1)), eye)
    chosen = _systematic_sample(areas * proximity, _FIRST_POINTS)
    weights = random.dirichlet(np.ones(3), _FIRST_POINTS)
    return np.einsum("nk,nki->ni", weights, corners[chosen]), 1 / proximity[chosen]


def _proximity(points: Array, eye: Array) -> Array:
    """Return a sampling weight that falls with the square of the distance beyond `_WALKED_M`."""
    return 1 / (np.square(points - eye).sum(axis=1) + _WALKED_M**2)


def _systematic_sample(odds: Array, count: int) -> Array:
    """Return so many indices, each as often as its odds say, by systematic sampling."""
    return np.searchsorted(np.cumsum(odds), (np.arange(count) + 0.5) / count * odds.sum())
