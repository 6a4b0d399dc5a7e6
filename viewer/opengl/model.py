"""A world's geometry on the graphics card, and the choice of what of it to draw."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from audible_world.graphics.baking import patterns
from audible_world.graphics.baking.geometry import DrawStyle, RenderGeometry, looks_of
from audible_world.graphics.baking.lod import CELLS_M
from audible_world.graphics.raytracer.appearance import LEAF, PANE, WATER
from audible_world.world.units import Array
from audible_world.world.world import World, is_photographed

from .gl import GL, Buffers, Program, Texture

DETAIL_UNIT = 0
STILL = np.eye(4)
_WORTH_A_FLUSH = 5000
_ANISOTROPY = 0x84FE


class Programs(dict[tuple[str, ...], Program]):
    """Compiles each variant of a shader when it is first wanted."""

    def __missing__(self, key: tuple[str, ...]) -> Program:
        self[key] = Program(*key)
        return self[key]


class GpuMesh:
    def __init__(self, world: World, geometry: RenderGeometry, programs: Programs, software: bool):
        self.geometry, self._programs, self._software = geometry, programs, software
        self.looks, self.unlit = looks_of(world)[0], is_photographed(world)
        self._buffers = Buffers(np.hstack([geometry.places, geometry.light]), (3, 3, 4, 4, 4), geometry.faces)
        self.water_share = 1.0
        """How much of the last frame was water."""
        self._textures: dict[Any, Texture] = {}
        self._details = [self._detail(world, look) for look in self.looks]
        self._without_pattern = np.array([self.looks.index(look._replace(pattern=None)) for look in self.looks])
        self.leaves = np.array([look.finish == LEAF for look in self.looks])[geometry.chunk_looks]
        self.travellers = np.array([look.traveller is not None for look in self.looks])[geometry.chunk_looks]
        self.water = np.array([look.finish == WATER for look in self.looks])[geometry.chunk_looks]
        self.hidden = np.array([look.hidden for look in self.looks])[geometry.chunk_looks]
        self.panes = np.array([look.finish == PANE for look in self.looks])[geometry.chunk_looks]
        self.casters = np.array([look.casts_shadow and not self.unlit for look in self.looks])[geometry.chunk_looks]

    def traveller_bounds(self) -> dict[str, tuple[Array, Array]]:
        """Return the low and high corners of each traveller at rest."""
        geometry, bounds = self.geometry, {}
        for name in dict.fromkeys(look.traveller for look in self.looks if look.traveller and not look.swings):
            own = np.array([look.traveller == name for look in self.looks])[geometry.chunk_looks]
            centres, halves = geometry.centres[own], geometry.halves[own]
            bounds[name] = (centres - halves).min(axis=0), (centres + halves).max(axis=0)
        return bounds

    def boxes(self, placements: Mapping[str, Array]) -> tuple[Array, Array]:
        """Return the centre and half size of each chunk, with travellers where they now are."""
        centres, halves = self.geometry.centres.copy(), self.geometry.halves.copy()
        for chunk in np.flatnonzero(self.travellers):
            placement = placements.get(self.looks[self.geometry.chunk_looks[chunk]].traveller or "", STILL)
            centres[chunk] = placement[:3, :3] @ centres[chunk] + placement[:3, 3]
            halves[chunk] = np.abs(placement[:3, :3]) @ halves[chunk]
        return centres, halves

    def draw(
        self,
        chunks: Array,
        cells_m: Array | float,
        uniforms: dict[str, Any],
        placements: Mapping[str, Array],
        shadowed: Array | bool = False,
        plain: Array | bool = False,
        options: tuple[str, ...] = (),
    ) -> None:
        """Draw chunks, in the given order where they look alike.

        Each may lose detail finer than its entry in `cells_m`, and if it is `plain`, its pattern.
        """
        looks = np.where(plain, self._without_pattern[self.geometry.chunk_looks], self.geometry.chunk_looks)
        used: set[Program] = set()
        if self.unlit:
            options = (*options, "UNLIT")
            GL.glDisable(GL.GL_CULL_FACE)
        for key, runs in self._batches(chunks, cells_m, (2 * looks + shadowed)[chunks]):
            look, detail = self.looks[key // 2], self._details[key // 2]
            program = self._programs["surface", *_options(look), *(["SHADOWED"] * (key % 2)), *options]
            own = {"placement": placements.get(look.traveller or "", STILL)} | ({"detail": detail} if detail else {})
            program.use(own if program in used else uniforms | own)
            used.add(program)
            self._buffers.draw_runs(runs)
            if self._software and runs[:, 1].sum() > _WORTH_A_FLUSH:
                GL.glFlush()  # its other threads can fill these in while this one prepares the next
        GL.glEnable(GL.GL_CULL_FACE)

    def draw_depth(self, chunks: Array, cell_m: float, view: Array) -> None:
        self._programs["depth",].use({"view": view, "placement": STILL})
        for _, runs in self._batches(chunks, cell_m, np.zeros(len(chunks), int)):
            self._buffers.draw_runs(runs)

    def delete(self) -> None:
        self._buffers.delete()
        for texture in self._textures.values():
            texture.delete()

    def _batches(self, chunks: Array, cells_m: Array | float, keys: Array) -> Iterator[tuple[int, Array]]:
        levels = np.searchsorted(CELLS_M, np.broadcast_to(cells_m, len(self.water))[chunks], side="right")
        runs = self.geometry.runs[chunks, levels]
        runs, keys = runs[runs[:, 1] > 0], keys[runs[:, 1] > 0]
        # The ground and water cover most pixels and cost most for each, so whatever may hide them goes first.
        for key in sorted(dict.fromkeys(keys.tolist()), key=lambda key: self._cost(self.looks[key // 2])):
            yield key, runs[keys == key]

    @staticmethod
    def _cost(look: DrawStyle) -> int:
        return 2 if look.finish == WATER else int(look.pattern is not None or look.textured_part is not None)

    def _detail(self, world: World, look: DrawStyle) -> Texture | None:
        if not self._cost(look):
            return None
        key = "water" if look.finish == WATER else look.pattern or look.textured_part
        if key not in self._textures:
            minify = GL.GL_LINEAR_MIPMAP_NEAREST if self._software else GL.GL_LINEAR_MIPMAP_LINEAR
            self._textures[key] = texture = Texture(DETAIL_UNIT, repeat=True, minify=minify)
            texture.fill(_detail_pixels(world, look))
            if self._software:  # a sharper level stands in for anisotropic filtering, which it cannot afford
                GL.glTexParameterf(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_LOD_BIAS, -0.7)
            else:
                texture.set(_ANISOTROPY, 8)
        return self._textures[key]


def _detail_pixels(world: World, look: DrawStyle) -> Array:
    if look.finish == WATER:
        return patterns.ripples()
    if look.pattern:
        return patterns.tile_of(look.pattern)
    assert world.mesh is not None and look.textured_part is not None
    return np.asarray(world.mesh.parts[look.textured_part].texture)


def _options(look: DrawStyle) -> tuple[str, ...]:
    if look.finish in (WATER, PANE):
        return ("WATER" if look.finish == WATER else "PANE",)
    return ("PATTERNED",) if look.pattern else ("TEXTURED",) if look.textured_part is not None else ()
