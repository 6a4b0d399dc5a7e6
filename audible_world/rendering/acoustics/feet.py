"""Places the listener's footsteps on the floor, and traces the room's answer to them as the listener goes."""

from dataclasses import replace

import numpy as np

from audible_world.rendering.acoustics.budgets import Budget
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.rendering.acoustics.source_cache import SourceCache, source_cache_of, trim_source_caches
from audible_world.rendering.acoustics.source_position import SourcePosition
from audible_world.world.material import UNKNOWN_MATERIAL, builtin_name
from audible_world.world.source import Source
from audible_world.world.units import EYE_HEIGHT_M, Array
from audible_world.world.world import World

_UP = np.array([0.0, 1.0, 0.0])
_SHOE_M = 0.03
_TALLEST_M = 2.5
"""A listener who is higher above the floor is not walking on it."""
_ANCHOR_LIFT_M = 0.3
_ANCHOR_REACH_M = 2.5
_KEPT_ANCHORS = 24


class Feet:
    """A step's direct sound and first echoes are exact. Its reverberation is that of an anchor nearby and in sight."""

    def __init__(self, world: World, scene: AcousticScene | None):
        self._world, self._scene = world, scene
        self._anchors: list[SourceCache] = []
        self.underfoot: str | None = None
        """The name of the floor's material where the feet were last placed, or None in mid-air."""

    def place(self, index: int, source: Source, budget: Budget, listener: Array) -> SourcePosition:
        height_m, self.underfoot = self._floor(listener)
        foot, traced = listener - _UP * max(height_m - _SHOE_M, height_m / 2), None
        if self._scene:
            near = self._anchor(self._scene, source, foot + _UP * min(_ANCHOR_LIFT_M, height_m / 3))
            traced = replace(near, contact=foot, anchors=foot[None], bounces=None)
        return SourcePosition(index, source, budget, traced, foot, np.zeros(3))

    def _floor(self, listener: Array) -> tuple[float, str | None]:
        mesh = self._world.acoustic_mesh or self._world.mesh
        if self._scene is None or mesh is None:
            return EYE_HEIGHT_M, UNKNOWN_MATERIAL
        surfaces = self._scene.surfaces
        hits = surfaces.walls.cast(listener, -_UP)
        if not hits.distance[0] <= _TALLEST_M:
            return EYE_HEIGHT_M, None
        name = mesh.parts[surfaces.face_parts[hits.face[0]]].material
        return float(hits.distance[0]), builtin_name(name, self._world.material(name))

    def _anchor(self, scene: AcousticScene, source: Source, point: Array) -> SourceCache:
        if self._anchors:
            spans = np.array([traced.anchors[0] for traced in self._anchors]) - point
            away_m = np.linalg.norm(spans, axis=1)
            away_m[scene.surfaces.walls.blocked(point, spans, reach=1.0) & (away_m > 0)] = np.inf
            if away_m.min() < _ANCHOR_REACH_M:
                return self._anchors[int(away_m.argmin())]
        there, air = replace(source, points=(tuple(point.tolist()),)), self._world.air
        traced = source_cache_of(scene, there, Budget.least(), self._world.listener.position, air.speed_of_sound)
        trim_source_caches(scene, len(self._world.sources) + len(self._world.doors) + _KEPT_ANCHORS)
        self._anchors = [*self._anchors[-_KEPT_ANCHORS:], traced]
        return traced
