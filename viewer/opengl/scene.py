"""Draws a world. Everything here needs a current OpenGL context, and knows nothing of Qt."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from audible_world.graphics.baking.buffer_cache import Baked
from audible_world.graphics.baking.geometry import RenderGeometry, lighting_of
from audible_world.graphics.raytracer.animation import placements_at
from audible_world.world.coordinates import unit
from audible_world.world.units import Array
from audible_world.world.world import World

from ..state.camera import ViewCamera
from . import views
from .frame_request import FrameRequest, PlanImage, Tint
from .gl import GL, Target, Texture
from .model import GpuMesh, Programs
from .quality import Quality
from .sky import SkyPass
from .sprites import Sprites
from .surroundings import Surroundings
from .water_reflection import VisibleChunks, WaterReflection

if TYPE_CHECKING:
    from .splats import SplatPass

_TINT_UNIT = 3
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class SceneRenderer:
    """`open` a world, then give it its geometry; until then, its panorama stands in."""

    def __init__(self) -> None:
        self.software = any(name in GL.glGetString(GL.GL_RENDERER).decode().lower() for name in _SOFTWARE)
        self.animated = False
        """Whether the last frame showed anything that moves by itself."""
        self._programs = Programs()
        self._sky = SkyPass(self._programs)
        self._surroundings = Surroundings(self.software)
        self._tint_table = Texture(_TINT_UNIT, minify=GL.GL_NEAREST)
        self._tints: Mapping[str, Tint] | None = None
        self._mirror, self._water_count = WaterReflection(self._sky), int(np.ravel(GL.glGenQueries(1))[0])
        self._targets: dict[str, Target] = {}
        self._model: GpuMesh | None = None
        self._sprites: Sprites | None = None
        self._splats: SplatPass | None = None
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_LEQUAL)
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glFrontFace(GL.GL_CW)  # every view is upside down
        GL.glBlendFuncSeparate(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA, GL.GL_ZERO, GL.GL_ONE)

    @property
    def plan(self) -> PlanImage | None:
        return self._surroundings.plan

    def open(self, world: World) -> None:
        self._world, self._origin = world, np.array(world.listener.position)
        lighting = lighting_of(world)
        names = "sun_colour", "zenith_colour", "horizon_colour", "haze_m"
        self._light = {name: getattr(lighting, name) for name in names} | {
            "sun": unit(np.array(lighting.sun_direction))
        }
        self._sky.open(world)
        if world.splats and self._splats is None:
            from .splats import SplatPass  # it needs numba, which takes a second to load

            self._splats = SplatPass(self._programs)
        self.show_geometry(None)

    def show_geometry(self, geometry: RenderGeometry | None) -> None:
        for old in (self._model, self._sprites):
            if old:
                old.delete()
        self._model = GpuMesh(self._world, geometry, self._programs, self.software) if geometry else None
        self._sprites = Sprites(lighting_of(self._world), self._model, self._programs) if self._model else None
        self._surroundings.forget()
        self._mirror.forget()
        self._tints = None

    def show_baked(self, baked: Baked) -> None:
        if baked.sky:
            self._sky.show_clouds(baked.sky)
        self.show_geometry(baked.geometry)

    def draw(self, shot: FrameRequest, quality: Quality) -> Array:
        """Return uint8 (height, width, 4) RGBA, at `quality.scale` of the camera's size. Without
        `quality.samples`, its edges are left for `edges.smoothed`."""
        width, height = (max(4, round(side * quality.scale)) for side in (shot.camera.width, shot.camera.height))
        eye = shot.camera.pose.position - self._origin
        camera = ViewCamera(replace(shot.camera.pose, position=tuple(eye)), width, height, shot.camera.zoom)
        uniforms = self._light | {
            "view": views.perspective(camera),
            "eye": eye,
            "time_s": float(shot.time_s % 3600),
            "pixel_angle": 1 / camera.focal_px,
            "tints": self._tint_table,
        }
        target = self._target("view", (width, height), quality.samples)
        if self._model:
            self._draw_world(self._model, replace(shot, camera=camera), quality, uniforms, target)
        else:
            target.begin()
            self._sky.draw(uniforms, alone=True, layers=shot.layers)
            self.animated = False
        is_ready = self._model is not None or self._world.mesh is None
        if is_ready and self._splats and self._world.splats and not shot.layers:
            in_world = replace(camera, pose=shot.camera.pose)
            if self.software and not quality.samples:
                return self._splats.pixels(target, self._world.splats, in_world)
            self._splats.draw(self._world.splats, in_world)
        if quality.samples:
            target.copy_to(plain := self._target("resolved", target.size))
            return plain.pixels()
        return target.pixels()

    def _draw_world(
        self, model: GpuMesh, shot: FrameRequest, quality: Quality, uniforms: dict[str, Any], target: Target
    ) -> None:
        camera, eye, around = shot.camera, uniforms["eye"], self._surroundings
        uniforms |= self._mirror.uniforms
        if around.is_stale(eye):
            self._set_tints({})
            around.draw(model, eye, self._origin, uniforms)
        self._set_tints(shot.tints)
        placements = self._placements(shot)
        centres, halves = model.boxes(placements)
        away_m = np.linalg.norm(np.maximum(np.abs(centres - eye) - halves, 0), axis=1)
        sight, seen = VisibleChunks(camera, placements, centres, halves, away_m), camera.sees(centres, halves)
        seen &= ~model.hidden | shot.layers  # with the layers, the surface under splats is shown in their place
        water = sight.nearest_first(seen & model.water)
        self._mirror.follow(model, sight, water, quality, uniforms)
        uniforms |= around.uniforms | self._mirror.uniforms

        target.begin()
        cells_m, soft = away_m / camera.focal_px * quality.detail_px, ("SOFT_SHADOWS",) * bool(quality.samples)
        shadowed = around.shadowed & (bool(soft) | (model.geometry.dappled & (away_m < quality.shadows_m)))
        plain = away_m > np.where(model.leaves, 0.25, 1) * quality.patterns_m
        dry = sight.nearest_first(seen & ~model.panes & ~model.water)
        model.draw(dry, cells_m, uniforms, placements, shadowed, plain, soft)
        GL.glBeginQuery(GL.GL_SAMPLES_PASSED, self._water_count)
        model.draw(water, cells_m, uniforms, placements, shadowed, plain, soft)
        GL.glEndQuery(GL.GL_SAMPLES_PASSED)
        self._sky.draw(uniforms, alone=False, layers=shot.layers)
        GL.glEnable(GL.GL_BLEND)
        GL.glDepthMask(GL.GL_FALSE)
        assert self._sprites is not None
        self._sprites.draw_shadows(uniforms, placements, around.ground_height)
        model.draw(sight.nearest_first(seen & model.panes), cells_m, uniforms, placements)
        self._sprites.draw(uniforms, shot.time_s)
        GL.glDepthMask(GL.GL_TRUE)
        GL.glDisable(GL.GL_BLEND)
        wet = int(GL.glGetQueryObjectuiv(self._water_count, GL.GL_QUERY_RESULT))
        model.water_share = wet / (camera.width * camera.height * max(quality.samples, 1))
        self.animated = bool(len(placements) > len(shot.doors) or wet or self._sprites.falling)

    def _placements(self, shot: FrameRequest) -> dict[str, Array]:
        return {
            node: views.rigid(turn, turn @ self._origin + shift - self._origin)
            for node, (turn, shift) in placements_at(shot.sources, shot.doors, shot.time_s).items()
        }

    def _set_tints(self, tints: Mapping[str, Tint]) -> None:
        if tints == self._tints or self._world.mesh is None:
            return
        parts = self._world.mesh.parts
        table = np.zeros((256 * (len(parts) // 256 + 1), 4), np.uint8)
        for index, part in enumerate(parts if tints else ()):
            table[index] = next((tints[node] for node in reversed(part.nodes) if node in tints), 0)
        self._tint_table.fill(table.reshape(-1, 256, 4))
        self._tints = tints

    def _target(self, name: str, size: tuple[int, int], samples: int = 0) -> Target:
        old = self._targets.get(name)
        if old is None or (old.size, old.samples) != (size, samples):
            if old:
                old.delete()
            self._targets[name] = Target(size, samples=samples)
        return self._targets[name]
