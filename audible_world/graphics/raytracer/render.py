"""The ray tracer's passes: G-buffer, lighting, shading, edge antialiasing and tone mapping."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from audible_world.graphics.camera import Camera, PanoramicCamera
from audible_world.graphics.raytracer.appearance import WATER
from audible_world.graphics.raytracer.direct_light import Lamps, lamp_visibility, lamps_of, sun_visibility
from audible_world.graphics.raytracer.gbuffer import GBuffer, no_surfaces, trace
from audible_world.graphics.raytracer.indirect_light import indirect_share
from audible_world.graphics.raytracer.irradiance_cache import Probes, probes_of, spread
from audible_world.graphics.raytracer.scene import Meshes
from audible_world.graphics.raytracer.shading import Exposure, add_haze, shade
from audible_world.graphics.raytracer.sky import Sky, sky_of
from audible_world.graphics.raytracer.tone_mapping import add_glow, compress, encoded
from audible_world.graphics.raytracer.unlit import as_photographed
from audible_world.graphics.raytracer.water import mirror_rays
from audible_world.graphics.raytracer.weather import add_weather
from audible_world.support.jit.decorators import kernel
from audible_world.support.threads import in_batches
from audible_world.world.lighting import Lighting
from audible_world.world.units import Array

_EDGE_OFFSETS = np.array([(-0.125, -0.375), (0.375, -0.125), (0.125, 0.375), (-0.375, 0.125)])
_EDGE_CONTRAST = 0.035
_MAX_EDGE_PIXELS = 50_000
_LIGHT_IN_REFLECTIONS = (0.65, 0.5, 0.7)
"""Typical shares of the sun, lamps and indirect light, for what is seen only in rippled water."""


class Picture(NamedTuple):
    colour: Array
    """uint8 (height, width, 3) sRGB."""
    depth: Array
    """float32 (height, width): the distance along each pixel's ray."""
    faces: Array
    """The face at that distance, or −1 for the sky."""


def render_picture(meshes: Meshes, lighting: Lighting, camera: Camera, time_s: float = 0.0) -> Picture:
    shape, wraps = camera.shape, isinstance(camera, PanoramicCamera)
    seen = surfaces_seen(meshes, camera)
    if lighting.backdrop:
        colour = as_photographed(seen, lighting.backdrop).reshape(*shape, 3)
        return Picture(colour, seen.depth.reshape(shape).copy(), seen.face.reshape(shape))
    lit_scene = _LitScene.lit(meshes, lighting, camera, time_s, seen, wraps)
    light = np.empty((len(seen.depth), 3), np.float32)

    def shade_centres(batch: slice) -> None:
        rows, columns = np.divmod(np.arange(batch.start, batch.stop), shape[1])
        light[batch] = lit_scene.colours(seen.take(batch), rows, columns, lit_scene.sun[1][batch])

    in_batches(shade_centres, len(light))
    picture = light.reshape(*shape, 3)
    _smooth_edges(
        lit_scene, light, _edge_contrast(picture, seen.face.reshape(shape), seen.distance.reshape(shape)).ravel()
    )
    add_glow(picture, seen.emission.reshape(*shape, 3), camera.pixel_angle, wraps)
    add_weather(picture, seen.distance.reshape(shape), meshes, lighting, camera, time_s)
    return Picture(encoded(picture), seen.depth.reshape(shape).copy(), seen.face.reshape(shape))


def surfaces_seen(meshes: Meshes, camera: Camera) -> GBuffer:
    height, width = camera.shape
    seen = no_surfaces(height * width)

    def find(rows: slice) -> None:
        places = np.arange(height)[rows, None], np.arange(width)[None, :]
        origins, directions = camera.origins(*places).reshape(-1, 3), camera.directions(*places).reshape(-1, 3)
        batch = slice(rows.start * width, rows.stop * width)
        trace(meshes, origins, directions, camera.pixel_angle, seen.take(batch))

    in_batches(find, height, math.ceil((1 << 16) / width))
    return seen


@dataclass(frozen=True)
class _LitScene:
    """A scene with its light measured, in which any ray of the camera can be shaded."""

    meshes: Meshes
    sky: Sky
    lamps: Lamps
    camera: Camera
    time_s: float
    sun: tuple[Probes, Array]
    lamplight: tuple[Probes, Array] | None
    indirect: tuple[Probes, Array]

    @classmethod
    def lit(
        cls, meshes: Meshes, lighting: Lighting, camera: Camera, time_s: float, seen: GBuffer, wraps: bool
    ) -> "_LitScene":
        sky, lamps, lamplight = sky_of(lighting), lamps_of(lighting), None
        fine = probes_of(seen, camera.shape, 1, wraps)
        coarse = probes_of(seen, camera.shape, min(max(round(math.sqrt(len(seen.depth) / 20_000)), 2), 4), wraps)
        if lighting.lamps:  # the more lamps, the fainter each shadow, and the fewer probes it needs
            stride = min(math.ceil(math.sqrt(len(lighting.lamps) * len(seen.depth) / 2.2e6)), 8)
            probes = probes_of(seen, camera.shape, stride, wraps)
            lamplight = probes, lamp_visibility(meshes, sky, lamps, probes)
        sun, indirect = sun_visibility(meshes, sky, fine), indirect_share(meshes, sky, coarse)
        return cls(meshes, sky, lamps, camera, time_s, (fine, sun), lamplight, (coarse, indirect))

    def colours(self, seen: GBuffer, rows: Array, columns: Array, sun: Array | None = None) -> Array:
        """Return the (n, 3) light, from 0 to 1, of surfaces seen at these places in the picture."""
        indirect = spread(*self.indirect, seen, rows, columns)
        lamps = spread(*self.lamplight, seen, rows, columns) if self.lamplight else indirect
        exposure = Exposure(spread(*self.sun, seen, rows, columns) if sun is None else sun, lamps, indirect)
        light = shade(self.sky, self.lamps, seen, exposure, self.camera.pixel_angle)
        if len(wet := np.flatnonzero(seen.finish == WATER)):
            mirrored, shares = self._reflections(seen.take(wet))
            light[wet] += shares[:, None] * (mirrored - light[wet])
        add_haze(self.sky, seen, light)
        compress(light)
        return light

    def _reflections(self, water: GBuffer) -> tuple[Array, Array]:
        directions, shares = mirror_rays(water, self.camera.pixel_angle, self.time_s)
        blur = 6 * self.camera.pixel_angle
        seen = trace(self.meshes, water.position, directions, blur, no_surfaces(len(shares)))
        exposure = Exposure(*(np.full((len(shares), 3), share, np.float32) for share in _LIGHT_IN_REFLECTIONS))
        light = shade(self.sky, self.lamps, seen, exposure, blur)
        add_haze(self.sky, seen, light)
        return light, shares


def _smooth_edges(lit_scene: _LitScene, light: Array, contrast: Array) -> None:
    """Average four more rays into the pixels where an edge shows most."""
    edges = np.flatnonzero(contrast > _EDGE_CONTRAST)
    if len(edges) > (most := max(_MAX_EDGE_PIXELS, len(light) // 16)):
        edges = np.sort(edges[np.argsort(-contrast[edges], kind="stable")[:most]])
    camera = lit_scene.camera

    def resample(batch: slice) -> None:
        places = np.stack(np.divmod(edges[batch], camera.shape[1]), axis=1)[:, None] + _EDGE_OFFSETS
        rows, columns = places.reshape(-1, 2).T
        origins, directions = camera.origins(rows, columns), camera.directions(rows, columns)
        seen = trace(lit_scene.meshes, origins, directions, camera.pixel_angle, no_surfaces(len(rows)))
        extra = lit_scene.colours(seen, rows, columns).reshape(-1, len(_EDGE_OFFSETS), 3).sum(axis=1)
        light[edges[batch]] = (light[edges[batch]] + extra) / (len(_EDGE_OFFSETS) + 1)

    in_batches(resample, len(edges), 1 << 14)


@kernel
def _edge_contrast(picture: Array, faces: Array, distance: Array) -> Array:
    """Return each pixel's greatest difference, about as the eye sees it, from a neighbour that shows another face."""
    height, width = faces.shape
    contrast = np.zeros((height, width), np.float32)
    for y in range(height):
        for x in range(width):
            for i, j in ((min(y + 1, height - 1), x), (y, x + 1 if x + 1 < width else 0)):
                if faces[y, x] != faces[i, j] or abs(1 / distance[y, x] - 1 / distance[i, j]) > 0.03 / distance[y, x]:
                    for channel in range(3):
                        step = abs(math.sqrt(picture[y, x, channel]) - math.sqrt(picture[i, j, channel]))
                        contrast[y, x], contrast[i, j] = max(contrast[y, x], step), max(contrast[i, j], step)
    return contrast
