"""The panorama's own light and sky, measured once with rays so that frames need none."""

import math

import numpy as np

from audible_world.graphics.baking.geometry import OpenAir, Vertices, lighting_of, looks_of
from audible_world.graphics.baking.lod import CELLS_M
from audible_world.graphics.baking.triangles import groups, means
from audible_world.graphics.raytracer.direct_light import lamplight_at, lamps_of
from audible_world.graphics.raytracer.indirect_light import indirect_light_at
from audible_world.graphics.raytracer.irradiance_cache import TILE
from audible_world.graphics.raytracer.scene import prepare_mesh, shadowed
from audible_world.graphics.raytracer.sky import Sky, sky_colour, sky_of
from audible_world.graphics.raytracer.tone_mapping import compress, encoded
from audible_world.graphics.raytracer.vectors import store
from audible_world.support.jit.decorators import kernel
from audible_world.support.progress import Progress
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array
from audible_world.world.world import World

SKY_TEXELS = 2048
_PROBE_CELL_M = 0.11
_LIFT_M = 0.06
"""Probes stand clear of pictures and panelling, whose darkness would otherwise smear over the wall behind."""
_SUN_STEP_M = 0.09
_MEASUREMENTS = 280_000
"""Each is ten rays. They are shared among the probes, so a simple world has smoother light."""
_BATCH = 1 << 13


class RayLighter:
    """A `Lighter` that casts rays at whatever stands still."""

    most_added_faces = 30_000
    cells_m = CELLS_M

    def __init__(self, world: World, progress: Progress):
        assert world.mesh is not None
        looks, part_looks = looks_of(world)
        still = tuple(
            part
            for part, look in zip(world.mesh.parts, part_looks[:, 0], strict=True)
            if not looks[look].traveller or looks[look].swings
        )
        self._scenery = (prepare_mesh(Mesh(still)),) if still else ()
        self._open_air, self._progress = OpenAir(world), progress
        self._sky, self._lamps = sky_of(lighting_of(world)), lamps_of(lighting_of(world))
        self._origin = np.array(world.listener.position)

    def unseen(self, corners: Array, normals: Array) -> Array:
        """The underside of the ground: it has nothing below it, and it turns its back on the listener."""
        centres = corners.mean(axis=1)
        unseen = (normals[:, 1] < -0.3) & ((corners[..., 1].max(axis=1) < -1) | ((centres * normals).sum(axis=1) > 0))
        faces = np.flatnonzero(unseen)
        for body in self._scenery if len(faces) else ():
            starts = centres[faces] + self._origin - [0, 0.5, 0]
            unseen[faces[body.caster.blocked(starts, np.array([0.0, -1.0, 0.0]))]] = False
        return unseen

    def sunshine(self, corners: Array, normals: Array, coarseness: Array) -> Array:
        longest_m = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).max(axis=1)
        steps = np.clip(np.ceil(longest_m / (_SUN_STEP_M * coarseness)), 1, 12).astype(int)
        sunshine = np.empty(len(corners))
        for count in np.unique(steps):
            lattice = np.array([(i, j, count - i - j) for i in range(count + 1) for j in range(count + 1 - i)])
            faces = steps == count
            points = (0.97 * lattice / count + 0.01) @ corners[faces] + (0.01 * normals[faces] + self._origin)[:, None]
            dark = shadowed(self._scenery, points.reshape(-1, 3), np.array(self._sky.sun)).reshape(-1, len(lattice))
            sunshine[faces] = np.where(dark.all(axis=1), 0, np.where(dark.any(axis=1), np.nan, 1))
        return sunshine

    def light(self, vertices: Vertices) -> tuple[Array, Array]:
        steps = np.floor(np.log2(vertices.coarseness))
        cells = np.floor(vertices.positions / (_PROBE_CELL_M * 2**steps)[:, None])
        probes, firsts = groups(cells, steps, np.rint(1.4 * vertices.normals), vertices.parts)
        normals = vertices.normals[firsts].astype(np.float32)
        lift_m = _LIFT_M * np.minimum(vertices.coarseness[firsts, None], 5)
        positions = vertices.positions[firsts] + lift_m * normals + self._origin
        light = _smoothed(self._measure(positions, normals)[probes], vertices.faces)
        sun_seen = 1.0 - shadowed(self._scenery, positions, np.array(self._sky.sun))[probes]
        if vertices.travelling.any():
            moving = Vertices._make([*(field[vertices.travelling] for field in vertices[:-1]), vertices.faces])
            light[vertices.travelling], sun_seen[vertices.travelling] = self._open_air.light(moving)
        return light, sun_seen

    def _measure(self, positions: Array, normals: Array) -> Array:
        rounds = min(max(_MEASUREMENTS // len(positions), 2), TILE)
        turns = np.random.default_rng(0).integers(TILE, size=len(positions))
        light = np.zeros((len(positions), 3))
        for start in range(0, len(light), _BATCH):
            batch = slice(start, start + _BATCH)
            at = positions[batch], normals[batch]
            for each in range(rounds):
                turn = ((turns[batch] + each * TILE // rounds) % TILE).astype(np.uint8)
                light[batch] += indirect_light_at(self._scenery, self._sky, *at, turn) / rounds
                if len(self._lamps.positions) and each < 2:
                    light[batch] += lamplight_at(self._scenery, self._sky, self._lamps, *at, turn) / 2
            self._progress("light", min(1.0, (start + _BATCH) / len(light)))
        return light


def _smoothed(light: Array, faces: Array) -> Array:
    """Blend each vertex's light with that of its faces, which hides both the rays' noise and the triangles' shapes."""
    for _ in range(2):
        light = means(faces.ravel(), np.repeat(light[faces].mean(axis=1), 3, axis=0))
    return light


def sky_picture(world: World) -> Array:
    """Return the uint8 upper sky, seen stereographically: the direction d is at d.xz / (1 + d.y), from −1 to 1."""
    light = _sky_light(sky_of(lighting_of(world)), SKY_TEXELS)
    compress(light)
    return encoded(light.reshape(SKY_TEXELS, SKY_TEXELS, 3))


@kernel
def _sky_light(sky: Sky, size: int) -> Array:
    light = np.empty((size * size, 3), np.float32)
    for texel in range(len(light)):
        u, v = 2 * (texel % size + 0.5) / size - 1, 2 * (texel // size + 0.5) / size - 1
        shrink = 1 / max(math.hypot(u, v) + 1e-3, 1.0)
        u, v = u * shrink, v * shrink
        scale = 2 / (1 + u * u + v * v)
        store(light, texel, sky_colour(sky, (u * scale, scale - 1, v * scale), 2.6 / size))
    return light
