"""The haloes of lamps, and rain and snow."""

from typing import Any

import numpy as np

from audible_world.viewer.drawing.gl import GL, Buffers
from audible_world.viewer.drawing.model import Programs
from audible_world.world.lighting import Lighting
from audible_world.world.units import Array

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, -1), (1, 1), (-1, 1)], float)
_DROPS = 5000
_BOX_M = np.array([16.0, 8.0, 16.0])
"""The drops repeat through the world in boxes of this size."""


class Sprites:
    def __init__(self, lighting: Lighting, glows: Array, programs: Programs):
        self._programs = programs
        self._glows = _squares(glows) if len(glows) else None
        self._weather: list[tuple[Buffers, Array, Array]] = []
        light = np.mean(lighting.horizon_colour) + np.mean(lighting.ambient_colour)
        for amount, velocity, radius_m, opacity in (
            (lighting.rain, (0.9, -8.0, 0.4), 0.005, 0.5),
            (lighting.snow, (0.15, -0.5, 0.05), 0.02, 0.95),
        ):
            if drops := round(amount * _DROPS):
                rows = np.zeros((drops, 7))
                rows[:, :3], rows[:, 3] = np.random.default_rng(0).random((drops, 3)) * _BOX_M, radius_m
                grey = min(1.2 * light + 0.1, 1.0) ** (1 / 2.2)
                self._weather.append((_squares(rows), np.array(velocity), opacity * np.array([grey, grey, grey, 1])))

    @property
    def falling(self) -> bool:
        return bool(self._weather)

    def draw(self, uniforms: dict[str, Any], time_s: float) -> None:
        GL.glDisable(GL.GL_CULL_FACE)
        if self._glows:
            self._programs["sprite",].use(uniforms)
            self._glows.draw_all()
        for drops, velocity, colour in self._weather:
            own = {"velocity": velocity, "fallen": velocity * time_s % _BOX_M, "drop_colour": colour, "box_m": _BOX_M}
            self._programs["sprite", "FALLING"].use(uniforms | own)
            drops.draw_all()
        GL.glEnable(GL.GL_CULL_FACE)

    def delete(self) -> None:
        for buffers in (self._glows, *(drops for drops, *_ in self._weather)):
            if buffers:
                buffers.delete()


def _squares(rows: Array) -> Buffers:
    return Buffers(np.hstack([np.tile(_SQUARE, (len(rows), 1)), np.repeat(rows, len(_SQUARE), axis=0)]), (2, 4, 3))
