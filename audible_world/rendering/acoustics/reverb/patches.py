"""Divides the surfaces into patches, on which reflected energy is stored.

Probes are points in the air. A patch is all the surface that faces along one of six axes and whose nearest visible
probe is the same. All of a patch sees its probe, so no patch reaches through a wall.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.acoustic_mesh import RAY_OFFSET_M, AcousticMesh
from audible_world.rendering.acoustics.reverb.corridors import corridor_axes
from audible_world.rendering.acoustics.reverb.probe_tree import ProbeTree, build_tree, next_probe
from audible_world.rendering.acoustics.reverb.surface_samples import probe_spacing_m, sample_surfaces
from audible_world.spatial.bvh import Bvh
from audible_world.spatial.bvh_queries import is_blocked
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.vec3 import along, get, minus
from audible_world.world.units import Array

SIDES = 6

_SAMPLES_PER_CANDIDATE = 7
"""Odd, so that both sides of the faces are taken."""
_ROUNDS = 4
_MAX_PROBES = 12_000
_TRIES = 3
_MIN_SAMPLES = 3
_FEW_SAMPLES = 9


@dataclass(frozen=True)
class Patches:
    """Patch SIDES × i + k belongs to probe i."""

    probes: Array
    tree: ProbeTree
    area_m2: Array
    """Zero for a patch that is too small to use."""
    corridor_axis: Array
    """(probes, 3): the direction of the corridor that each probe is in, or zero."""

    def locate(self, surfaces: AcousticMesh, points: Array, normals: Array) -> Array:
        """Return the patch of each point of the surface, on the side that its normal shows, or −1."""
        patches = _patches_of(surfaces, self.probes, self.tree, points, normals)
        return np.where(self.area_m2[patches] > 0, patches, -1)


def find_patches(surfaces: AcousticMesh) -> Patches:
    """Place probes in front of every surface that can receive a reflection, and measure the patches."""
    samples = sample_surfaces(surfaces)
    points, normals = samples.points[::_SAMPLES_PER_CANDIDATE], samples.normals[::_SAMPLES_PER_CANDIDATE]
    spacing_m = probe_spacing_m(surfaces, points, normals) if len(points) else np.zeros(0)
    # In a mesh too large for enough samples, the patches grow.
    spacing_m = np.maximum(spacing_m, np.sqrt(_FEW_SAMPLES * samples.areas_m2[::_SAMPLES_PER_CANDIDATE]))
    points, normals, spacing_m = (each[np.isfinite(spacing_m)] for each in (points, normals, spacing_m))
    if not len(points):
        return Patches(
            surfaces.origin[None], build_tree(surfaces.origin[None], np.ones(1)), np.zeros(SIDES), np.zeros((1, 3))
        )
    room_m = surfaces.walls.cast(points + RAY_OFFSET_M * normals, normals).distance
    lifted = points + normals * np.minimum(room_m / 2, 0.5 * spacing_m)[:, None]
    chosen, unseen = np.zeros(0, np.int64), np.arange(len(points))
    for _ in range(_ROUNDS):  # each round serves what walls hide from the probes so far
        chosen = np.r_[chosen, unseen[_poisson_disk(lifted[unseen], spacing_m[unseen])]]
        probes, tree = lifted[chosen], build_tree(lifted[chosen], spacing_m[chosen])
        unseen = np.flatnonzero(_patches_of(surfaces, probes, tree, points, normals) < 0)
        if len(unseen) <= 0.01 * len(points) or len(chosen) > _MAX_PROBES:
            break
    patch = _patches_of(surfaces, probes, tree, samples.points, samples.normals) + 1
    counts, area_m2 = (np.bincount(patch, each, SIDES * len(probes) + 1)[1:] for each in (None, samples.areas_m2))
    return Patches(probes, tree, area_m2 * (counts >= _MIN_SAMPLES), corridor_axes(surfaces, probes))


def _poisson_disk(points: Array, spacing_m: Array) -> list[int]:
    """Return the indices of points, chosen in a fixed, scattered order, that are at least their spacing apart."""
    tree, covered, chosen = KDTree(points), np.zeros(len(points), bool), []
    for index in np.argsort(np.arange(len(points)) * 0.6180339887 % 1).tolist():
        if not covered[index]:
            near = np.array(tree.query_ball_point(points[index], spacing_m[index]))
            covered[near] |= np.square(points[near] - points[index]).sum(axis=1) < (1.3 * spacing_m[near]) ** 2
            chosen.append(index)
    return chosen


def _patches_of(surfaces: AcousticMesh, probes: Array, tree: ProbeTree, points: Array, normals: Array) -> Array:
    patches = np.full(len(points), -1)
    points, normals = np.ascontiguousarray(points), np.ascontiguousarray(normals)
    _find_patches(surfaces.walls.bvh, probes, tree, points, normals, patches)
    return patches


@in_place
def _find_patches(walls: Bvh, probes: Array, tree: ProbeTree, points: Array, normals: Array, patches: Array) -> None:
    """Write the patch of each point that sees one of its nearest probes."""
    for index in range(len(points)):
        point, normal, tried = get(points[index]), get(normals[index]), -1
        start, axis, lean = along(point, normal, RAY_OFFSET_M), 1, normal[1]
        if abs(normal[0]) > abs(lean) + 1e-3:
            axis, lean = 0, normal[0]
        if abs(normal[2]) > abs(lean) + 1e-3:
            axis, lean = 2, normal[2]
        for _ in range(_TRIES):
            probe, tried = next_probe(tree, point, normal, tried)
            if probe < 0:
                break
            if not is_blocked(walls, start, minus(get(probes[probe]), start), 1.0):
                patches[index] = SIDES * probe + 2 * axis + (lean > 0)
                break
