"""The worlds that the renderer is timed in."""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

import audible_world as aw
from audible_world.world.material import builtin_materials
from audible_world.world.mesh import Mesh

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "helpers"))
from worlds import box, noise, partition, source, world

SIZE = (24, 4, 12)


def furnished_hall(sources, seconds=10.0, *, mixed=True):
    """Three rooms with doors, 3,000 triangles of furniture and plants, and a walk through all.

    Of every 32 `mixed` sources, one each is a line, an area, travelling and ambient. The others are static points.
    """
    rng = np.random.default_rng(0)
    doors = [(8, (5.4, 6.6, 2.2)), (16, (5.4, 6.6, 2.2))]
    parts = [box((0, 0, 0), SIZE, "plaster")]
    parts += [piece for x, door in doors for piece in partition(x, 4, 12, door, "plaster", 0.15)]
    while len(parts) < 250:
        low, size = rng.uniform((0.2, 0, 0.2), (23, 0, 11)), rng.uniform((0.2, 0.3, 0.2), (0.7, 1.3, 0.7))
        if abs(low[2] - 5.7) > 1.2:
            parts.append(
                box(low, low + size, rng.choice(["wood", "wood", "upholstery", "foliage"]), f"item_{len(parts)}")
            )
    clips = [source((0, 0, 0), audio=noise(5, seed)).audio for seed in range(min(sources, 32))]
    made = []
    for index in range(sources):
        at = rng.uniform((0.5, 1.4, 0.5), (23.5, 2.5, 11.5))
        points, fields = {
            1: ([(1, 3, at[2]), (23, 3, at[2])], {"kind": "line"}),
            2: (at + rng.uniform(-0.4, 0.4, (20, 3)), {"kind": "area"}),
            3: ([(1, 1.8, 5.8), (23, 1.8, 6.2)], {"speed": 2.0}),
            4: ([], {"kind": "ambient"}),
        }.get(index % 32 * mixed, ([at], {}))
        made.append(source(*points, id=str(index), audio=clips[index % 32], level_db=rng.uniform(50, 70), **fields))
    legs = int(seconds / 15) + 1
    poses = [aw.Pose((1.5 + 21 * (leg % 2), 1.6, 6), -90 + 170 * (leg % 2)) for leg in range(legs + 1)]
    hall = world(made, parts, poses[0].position, **builtin_materials())
    return replace(hall, walk=aw.Walk(15.0 * np.arange(legs + 1), poses), gain_db=0.0)


def subdivided(scene, triangles):
    """The same world with its faces split until there are at least so many."""
    import trimesh

    def split(part):
        vertices, faces = trimesh.remesh.subdivide(part.vertices, part.faces)
        return replace(part, vertices=vertices, faces=faces)

    parts = list(scene.mesh.parts)
    while (count := sum(len(part.faces) for part in parts)) < triangles:
        for index, part in enumerate(parts):
            if count < triangles:
                count, parts[index] = count + 3 * len(part.faces), split(part)
    return replace(scene, mesh=Mesh(tuple(parts)))
