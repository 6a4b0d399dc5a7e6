"""Rays and closest points agree with Embree's, through Open3D, and no ray slips through a closed surface."""

import numpy as np
import open3d
import pytest
import trimesh

from audible_world.spatial.raycast import RayCaster


def soup(seed, count):
    """Triangles from a centimetre to tens of metres wide."""
    rng = np.random.default_rng(seed)
    corners = rng.uniform(-10, 10, (count, 1, 3)) + rng.normal(size=(count, 3, 3)) * rng.lognormal(
        -1, 1.2, (count, 1, 1)
    )
    return corners.reshape(-1, 3).astype(np.float32), np.arange(3 * count).reshape(-1, 3)


@pytest.mark.parametrize("count", [1, 8, 9, 70, 5000])
def test_hits_and_closest_points_are_those_of_embree(count):
    (vertices, faces), rng = soup(count, count), np.random.default_rng(1)
    origins = rng.uniform(-12, 12, (2000, 3)).astype(np.float32)
    directions = (vertices[faces[rng.integers(count, size=2000)]].mean(axis=1) - origins).astype(np.float32)
    directions[::2] = rng.normal(size=(1000, 3))
    peer, caster = open3d.t.geometry.RaycastingScene(), RayCaster(vertices, faces)
    peer.add_triangles(vertices, faces.astype(np.uint32))
    truth = {key: value.numpy().copy() for key, value in peer.cast_rays(np.hstack([origins, directions])).items()}
    hits, met = caster.cast(origins, directions), np.isfinite(truth["t_hit"])
    assert np.array_equal(hits.face, truth["primitive_ids"].view(np.int32))
    assert hits.distance == pytest.approx(truth["t_hit"], abs=1e-3)
    assert hits.normal[met] == pytest.approx(truth["primitive_normals"][met], abs=1e-3)
    weights = np.c_[1 - hits.weights.sum(axis=1), hits.weights][met]
    points = origins[met] + directions[met] * hits.distance[met, None]
    assert np.einsum("rc,rcx->rx", weights, vertices[faces[hits.face[met]]]) == pytest.approx(points, abs=1e-3)
    assert np.array_equal(caster.blocked(origins, directions, reach=0.9), truth["t_hit"] <= 0.9)
    closest, face = caster.nearest(origins)
    assert np.linalg.norm(closest - origins, axis=1) == pytest.approx(peer.compute_distance(origins).numpy(), abs=1e-4)
    assert closest == pytest.approx(trimesh.triangles.closest_point(vertices[faces[face]], origins), abs=1e-4)


@pytest.mark.parametrize("offset_m", [0, 1e6])
def test_no_ray_slips_through_a_corner_or_an_edge(offset_m):
    for shell in (trimesh.creation.icosphere(3), trimesh.creation.box().subdivide().subdivide()):
        caster = RayCaster(shell.vertices + offset_m, shell.faces)
        targets = np.vstack([shell.vertices, shell.vertices[shell.edges].mean(axis=1)])
        for start in np.array([(0, 0, 0), (0.25, 0, -0.25), (0.1, 0.2, 0.3)]):
            assert caster.cast(start + offset_m, targets - start).distance == pytest.approx(1, abs=1e-5)


def test_a_floor_that_is_kilometres_wide_is_met_at_its_exact_height():
    floor = np.array([(-5000, 0, -5000), (5000, 0, -5000), (0, 0, 9000)], float)
    assert RayCaster(floor, np.array([[0, 1, 2]])).cast((3, 0.002, 1), (1, -0.001, 0)).distance == pytest.approx(2)


def test_heaps_of_identical_flat_and_ever_smaller_triangles_are_searched():
    one = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0)], float)
    shrinking = [one * 0.5**step + (-(0.5**step), 0, 0) for step in range(120) for _ in range(9)]
    corners = np.array([*shrinking, *[np.zeros((3, 3))] * 100, *[one] * 1000])
    caster = RayCaster(corners.reshape(-1, 3), np.arange(corners.size // 3).reshape(-1, 3))
    hits = caster.cast([(0.2, 0.2, 3), (0.2, 0.2, 3), (np.nan, 0, 0)], [(0, 0, -1), (0, 0, 0), (0, 0, 1)])
    assert (hits.distance.tolist(), hits.face.tolist()) == ([3, np.inf, np.inf], [len(corners) - 1, -1, -1])
    assert caster.nearest((0.2, 0.2, 3))[0][0] == pytest.approx((0.2, 0.2, 0))
