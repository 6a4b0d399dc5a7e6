"""Collects the reflected sound. The loudest specular reflections become paths, and the rest goes into echograms."""

from dataclasses import dataclass

import numpy as np

from audible_world.rendering.acoustics.reflections.flutter import flutter_reflections
from audible_world.rendering.acoustics.reflections.image_sources import (
    Reflections,
    apply_size_losses,
    find_reflections,
    mirrored,
)
from audible_world.rendering.acoustics.reverb.echogram import VisiblePatches, add_arrivals, gather, new_echogram
from audible_world.rendering.acoustics.reverb.first_bounce import add_scatter
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.rendering.acoustics.source_cache import SourceCache, directivity, extent_bounces, point_bounces
from audible_world.rendering.acoustics.source_position import SourcePosition
from audible_world.rendering.state import NEAREST_M, REFLECTED, Paths
from audible_world.world.coordinates import unit
from audible_world.world.units import BANDS_HZ, Array


@dataclass(frozen=True)
class Indirect:
    paths: Paths
    corners: Array
    """(paths, 4, 3), from the source to the listener."""
    echograms: Array
    """One for each of the sources asked about."""


def indirect_sound(
    scene: AcousticScene,
    view: VisiblePatches,
    placed: list[tuple[SourcePosition, SourceCache]],
    listener: Array,
    speed_of_sound: float,
) -> Indirect:
    """Return the sources' reflected sound. Each source's budget says how many reflections become paths."""
    echograms, obstacles = np.zeros((len(placed), *new_echogram().shape), np.float32), scene.surfaces.obstacles
    straight_m = np.linalg.norm(np.array([placement.position for placement, _ in placed]) - listener, axis=1)
    for (placement, traced), away_m, echogram in zip(placed, straight_m.tolist(), echograms, strict=True):
        source, bounces = placement.source, traced.bounces
        if placement.pieces:
            gather(traced.fields[0], view, placement.position, listener, speed_of_sound, 1.0, echogram)
            bounces = extent_bounces(scene, source, placement.pieces, listener, traced)
        else:
            for anchor, share in _anchor_shares(traced, placement.position):
                gather(traced.fields[anchor], view, traced.anchors[anchor], listener, speed_of_sound, share, echogram)
        if bounces is None:
            bounces = point_bounces(scene, source, placement.ray_origin, traced.owner)
        add_scatter(obstacles, bounces, away_m, listener, speed_of_sound, echogram)
    paths, corners = _echoes(scene, placed, listener, straight_m, speed_of_sound, echograms)
    return Indirect(paths, corners, echograms)


def _anchor_shares(source_cache: SourceCache, position: Array) -> list[tuple[int, float]]:
    """Return the two anchors nearest a moving source, and their weights. A weight is zero where a third takes over."""
    if len(source_cache.anchors) == 1:
        return [(0, 1.0)]
    closeness = 1 / (np.linalg.norm(source_cache.anchors - position, axis=1) + NEAREST_M)
    order = np.argsort(-closeness, kind="stable")
    shares = closeness[order[:2]] - (closeness[order[2]] if len(order) > 2 else 0) + 1e-9
    return list(zip(order[:2].tolist(), (shares / shares.sum()).tolist(), strict=True))


def _most_paths(placement: SourcePosition, traced: SourceCache) -> int:
    return 0 if placement.pieces else placement.budget.echoes + 2 * (traced.flutter.order if traced.flutter else 0)


def _echoes(
    scene: AcousticScene,
    placed: list[tuple[SourcePosition, SourceCache]],
    listener: Array,
    straight_m: Array,
    speed_of_sound: float,
    echograms: Array,
) -> tuple[Paths, Array]:
    """Return each point source's loudest specular reflections with their corners; add all others to `echograms`."""
    rows: list[int] = []
    starts, powers, sequences = [], [], []
    for row, (placement, source_cache) in enumerate(placed):
        pieces = placement.pieces
        starts += list(placement.points) if pieces else [placement.ray_origin]
        powers += list(pieces.powers(listener)) if pieces else [1.0]
        anchor = 0 if pieces else _anchor_shares(source_cache, placement.position)[0][0]
        sequences += [source_cache.sequences[anchor]] * (len(starts) - len(rows))
        rows += [row] * (len(starts) - len(rows))
    origins, owners = np.array(starts), np.array([source_cache.owner for _, source_cache in placed])[rows]
    most = np.array([_most_paths(*each) for each in placed])
    found = find_reflections(scene.surfaces, scene.reflectors, origins, owners, sequences, most[rows] > 0, listener)
    fluttering = [
        flutter_reflections(scene.surfaces, scene.reflectors, flutter, start, origins[start], owners[start], listener)
        for start, row in enumerate(rows)
        if (flutter := placed[row][1].flutter)
    ]
    found = Reflections.join([found, *fluttering]) if fluttering else found
    which, energy = np.array(rows)[found.source], found.energy * np.array(powers)[found.source, None]
    geometry = (found.reflectors, found.image, found.points, origins[found.source], listener)
    apply_size_losses(*geometry, scene.reflectors.size_m, speed_of_sound / BANDS_HZ, energy)
    for row, (placement, _) in enumerate(placed):
        if placement.source.directivity:
            headings = unit(found.points[which == row, 0] - origins[found.source[which == row]])
            energy[which == row] *= directivity(placement.source, headings)[:, None] ** 2
    lengths_m = np.maximum(np.linalg.norm(found.image - listener, axis=1), NEAREST_M)
    arriving = energy * (found.reach / lengths_m**2)[:, None]
    # A late echo stands out of the tail, where an early one of the same level is lost in it.
    salience = arriving[:, 1:6].sum(axis=1) * np.sqrt(lengths_m)
    order = np.lexsort((-salience, which))
    rank = np.arange(len(order)) - np.searchsorted(which, which[order])
    is_path = rank < most[which[order]]
    kept, rest = order[is_path], order[~is_path]
    late_s = (lengths_m[rest] - straight_m[which[rest]]) / speed_of_sound
    add_arrivals(echograms, which[rest], late_s, arriving[rest], unit(found.image[rest] - listener))
    which = which[kept]
    if (velocity := np.array([placement.velocity for placement, _ in placed])[which]).any():
        velocity = mirrored(velocity, scene.reflectors, found.reflectors[kept])
    emitted_s = np.array([placement.emitted_s for placement, _ in placed])[which, None]
    paths = Paths.of(
        REFLECTED,
        np.array([placement.index for placement, _ in placed])[which],
        np.sqrt(energy[kept]) * found.reach[kept, None],
        route=found.route[kept],
        origin=found.image[kept] - velocity * emitted_s,
        velocity=velocity,
    )
    corners = np.empty((len(kept), 4, 3))
    corners[:, 0], corners[:, 1:3], corners[:, 3] = origins[found.source[kept]], found.points[kept], listener
    return paths, corners
