"""Draws a world. Everything here needs a current OpenGL context, and knows nothing of Qt."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from audible_world.picture.travel import placement
from audible_world.viewer.drawing import views
from audible_world.viewer.drawing.baking import Baked
from audible_world.viewer.drawing.geometry import Geometry, lighting_of
from audible_world.viewer.drawing.gl import GL, Target, Texture
from audible_world.viewer.drawing.model import Model, Programs
from audible_world.viewer.drawing.quality import Quality
from audible_world.viewer.drawing.shot import Plan, Shot, Tint
from audible_world.viewer.drawing.sky import Sky
from audible_world.viewer.drawing.sprites import Sprites
from audible_world.viewer.drawing.surroundings import Surroundings
from audible_world.world.coordinates import unit
from audible_world.world.units import Array
from audible_world.world.world import World

_TINT_UNIT, _MIRROR_UNIT = 3, 4
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


class Scene:
    """`open` a world, then give it its geometry; until then, its panorama stands in."""

    def __init__(self) -> None:
        self.software = any(name in GL.glGetString(GL.GL_RENDERER).decode().lower() for name in _SOFTWARE)
        self.smooth_edges: Callable[[Array], Array] | None = None
        """`edges.smoothed`, once its owner has had time to load it."""
        self.animated = False
        """Whether the last frame showed anything that moves by itself."""
        self._programs = Programs()
        self._sky = Sky(self._programs)
        self._surroundings = Surroundings(self.software)
        self._tint_table, self._tints = Texture(_TINT_UNIT, minify=GL.GL_NEAREST), None
        self._mirror = Texture(_MIRROR_UNIT).fill(np.zeros((1, 1, 4), np.uint8))
        self._targets: dict[str, Target] = {}
        self._model: Model | None = None
        self._sprites: Sprites | None = None
        GL.glEnable(GL.GL_DEPTH_TEST)
        GL.glDepthFunc(GL.GL_LEQUAL)
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glFrontFace(GL.GL_CW)  # every view is upside down
        GL.glBlendFuncSeparate(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA, GL.GL_ZERO, GL.GL_ONE)

    @property
    def plan(self) -> Plan | None:
        return self._surroundings.plan

    def open(self, world: World) -> None:
        self._world, self._origin = world, np.array(world.listener.position)
        lighting = lighting_of(world)
        names = "sun_colour", "zenith_colour", "horizon_colour", "haze_m"
        self._light = {name: getattr(lighting, name) for name in names} | {
            "sun": unit(np.array(lighting.sun_direction))
        }
        self._sky.open(world)
        self.show_geometry(None)

    def show_geometry(self, geometry: Geometry | None) -> None:
        for old in (self._model, self._sprites):
            if old:
                old.delete()
        self._model = Model(self._world, geometry, self._programs, self.software) if geometry else None
        self._sprites = Sprites(lighting_of(self._world), geometry.glows, self._programs) if geometry else None
        self._surroundings.forget()
        self._tints = None

    def show_baked(self, baked: Baked) -> None:
        self._sky.show_clouds(baked.sky)
        self.show_geometry(baked.geometry)

    def draw(self, shot: Shot, quality: Quality) -> Array:
        """Return uint8 (height, width, 4) RGBA, at `quality.scale` of the camera's size."""
        width, height = (max(4, round(side * quality.scale)) for side in (shot.camera.width, shot.camera.height))
        camera = replace(shot.camera, width=width, height=height)
        eye = camera.pose.position - self._origin
        uniforms = self._light | {
            "view": views.perspective(camera, eye),
            "eye": eye,
            "time_s": float(shot.time_s % 3600),
            "pixel": (1 / width, 1 / height),
            "pixel_angle": 1 / camera.focal_px,
            "tints": self._tint_table,
            "mirror": self._mirror,
            "mirror_height": 1e9,
        }
        target = self._target("view", (width, height), quality.samples)
        if self._model:
            self._draw_world(self._model, replace(shot, camera=camera), quality, uniforms, target)
        else:
            target.begin()
            self._sky.draw(uniforms, alone=True, layers=shot.layers)
            self.animated = False
        if quality.samples:
            target.copy_to(plain := self._target("resolved", target.size))
            return plain.pixels()
        return self.smooth_edges(target.pixels()) if self.smooth_edges else target.pixels()

    def _draw_world(self, model: Model, shot: Shot, quality: Quality, uniforms: dict[str, Any], target: Target) -> None:
        camera, eye, around = shot.camera, uniforms["eye"], self._surroundings
        if around.plan is None:
            self._set_tints({})
        around.follow(model, eye, self._origin, uniforms)
        self._set_tints(shot.tints)
        uniforms |= around.uniforms
        placements = self._placements(shot)
        centres, halves = model.boxes(placements)
        away_m = np.linalg.norm(np.maximum(np.abs(centres - eye) - halves, 0), axis=1)
        nearest_first, pixel_m = np.argsort(away_m), away_m / camera.focal_px
        seen = camera.sees(centres + self._origin, halves)

        def those(chosen: Array) -> Array:
            return nearest_first[chosen[nearest_first]]

        if len(level := those(seen & model.water & ~model.travellers & (centres[:, 1] - halves[:, 1] < eye[1]))):
            height = _water_height(model, level, eye)
            flipped = centres * [1, -1, 1] + [0, 2 * height, 0]
            shown = camera.sees(flipped + self._origin, halves) & (centres[:, 1] + halves[:, 1] > height + 0.3)
            size = (
                max(4, round(camera.width * quality.mirror_scale)),
                max(4, round(camera.height * quality.mirror_scale)),
            )
            self._target("mirror", size, colour=self._mirror).begin()
            cells_m = pixel_m * quality.detail_px / quality.mirror_scale
            self._draw_mirror(model, those(shown & ~model.water & ~model.panes), cells_m, uniforms, placements, height)
            uniforms["mirror_height"] = height
        target.begin()
        cells_m, soft = pixel_m * quality.detail_px, ("SOFT_SHADOWS",) * bool(quality.samples)
        model.draw(those(seen & ~model.panes), cells_m, uniforms, placements, around.shadowed, soft)
        self._sky.draw(uniforms, alone=False, layers=shot.layers)
        GL.glEnable(GL.GL_BLEND)
        GL.glDepthMask(GL.GL_FALSE)
        model.draw(those(seen & model.panes), cells_m, uniforms, placements)
        assert self._sprites is not None
        self._sprites.draw(uniforms, shot.time_s)
        GL.glDepthMask(GL.GL_TRUE)
        GL.glDisable(GL.GL_BLEND)
        self.animated = bool(placements) or self._sprites.falling or bool((seen & model.water).any())

    def _draw_mirror(
        self,
        model: Model,
        chunks: Array,
        cells_m: Array,
        uniforms: dict[str, Any],
        placements: Mapping[str, Array],
        height: float,
    ) -> None:
        flip = views.mirrored(height)
        eye = (flip @ [*uniforms["eye"], 1])[:3]
        below = uniforms | {"view": uniforms["view"] @ flip, "eye": eye, "clip_plane": (0, 1, 0, -height - 0.02)}
        GL.glFrontFace(GL.GL_CCW)
        GL.glEnable(GL.GL_CLIP_DISTANCE0)
        model.draw(chunks, cells_m, below, placements, options=("CLIPPED",))
        GL.glDisable(GL.GL_CLIP_DISTANCE0)
        self._sky.draw(below, alone=False, layers=False)
        GL.glFrontFace(GL.GL_CW)

    def _placements(self, shot: Shot) -> dict[str, Array]:
        placements = {}
        for source in shot.sources:
            if source.object is not None and source.moves:
                turn, shift = placement(source, shot.time_s)
                placements[source.object] = views.rigid(turn, turn @ self._origin + shift - self._origin)
        return placements

    def _set_tints(self, tints: Mapping[str, Tint]) -> None:
        if tints == self._tints or self._world.mesh is None:
            return
        parts = self._world.mesh.parts
        table = np.zeros((256 * (len(parts) // 256 + 1), 4), np.uint8)
        for index, part in enumerate(parts if tints else ()):
            table[index] = next((tints[node] for node in reversed(part.nodes) if node in tints), 0)
        self._tint_table.fill(table.reshape(-1, 256, 4))
        self._tints = tints

    def _target(self, name: str, size: tuple[int, int], samples: int = 0, colour: Texture | bool = True) -> Target:
        old = self._targets.get(name)
        if old is None or (old.size, old.samples) != (size, samples):
            if old:
                old.delete()
            self._targets[name] = Target(size, samples=samples, colour=colour)
        return self._targets[name]


def _water_height(model: Model, chunks: Array, eye: Array) -> float:
    """Return the height of the level water that fills most of the view, among a sample of these chunks' faces."""
    geometry = model.geometry
    runs = geometry.runs[chunks[:6], 0]
    faces = (runs[:, :1] + runs[:, 1:] * np.linspace(0, 0.999, 48)).astype(int)
    corners = geometry.places[geometry.faces[faces], :3]
    sides, offsets = np.diff(corners, axis=2), corners.mean(axis=2) - eye
    areas = np.abs(sides[..., 0, 0] * sides[..., 1, 2] - sides[..., 0, 2] * sides[..., 1, 0]) * runs[:, 1:]
    weights = areas * (offsets[..., 1] < 0) / (1 + (offsets**2).sum(axis=2)) ** 2 + 1e-30
    return float(eye[1] + np.average(offsets[..., 1], weights=weights))
