"""A world's buffers with their measured light, kept on disk so that they are made only once."""

from dataclasses import dataclass, replace

from audible_world.graphics.baking.geometry import OpenAir, RenderGeometry, geometry_of, looks_of
from audible_world.support import cache
from audible_world.support.progress import Progress, no_progress
from audible_world.world.media import Image
from audible_world.world.world import World, is_photographed


@dataclass(frozen=True)
class Baked:
    geometry: RenderGeometry | None
    sky: Image | None


def bake(world: World, progress: Progress = no_progress) -> Baked:
    """Measure a world's light and draw its sky, which takes some seconds unless they are still kept."""
    return cache.get_or_compute(_key(world), lambda: _baked(world, progress))


def recall(world: World) -> Baked | None:
    """Return what `bake` returned for a world that looks the same, if it is still kept."""
    return cache.get(_key(world))


def _baked(world: World, progress: Progress) -> Baked:
    if is_photographed(world):
        return Baked(geometry_of(world, OpenAir(world)) if world.mesh else None, None)
    from audible_world.graphics.baking.light_baking import RayLighter, sky_picture  # numba is slow to import

    progress("light", 0.0)
    geometry = geometry_of(world, RayLighter(world, progress)) if world.mesh else None
    sky = Image.from_pixels(sky_picture(world), "sky.jpg")
    progress("light", 1.0)
    return Baked(geometry, sky)


def _key(world: World) -> str:
    parts = [replace(part, texture=None) for part in (world.mesh.parts if world.mesh else ())]
    visited = [world.listener.position, *(pose.position for pose in (world.walk.poses if world.walk else ()))]
    return cache.key_of("light", cache.program_version(), repr((world.lighting, looks_of(world)[0], visited)), parts)
