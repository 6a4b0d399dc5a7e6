"""Draws the frames of a video, first-person or 360°. No display is needed."""

import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import numpy as np

from audible_world.graphics.panorama.cubemap import FACES, stitched
from audible_world.support.errors import InputWarning
from audible_world.support.progress import Progress
from audible_world.world.pose import Pose
from audible_world.world.units import Array
from audible_world.world.world import World

from ..opengl.context import NoOpenGLError, context_without_display
from ..state.camera import ViewCamera

_RAY_CAST_HEIGHT = 360
_FACE_DEG = 92.0
"""The faces of a cube overlap a little, since the outermost pixels of each are not smoothed."""

Painter = Callable[[Pose, float], Array]
"""Gives the RGB or RGBA pixels that are seen from a pose at a time."""


@contextmanager
def all_round_painter(world: World, size: tuple[int, int], progress: Progress) -> Iterator[Painter]:
    """The cube keeps to the world's axes, so that a turn of the head needs no new faces."""
    side = 4 * math.ceil(size[1] / 7)  # nearly as fine as the panorama in the middle, and finer towards the edges
    with painter(world, (side, side), progress, _FACE_DEG) as paint:

        def paint_all_round(pose: Pose, time_s: float) -> Array:
            faces = np.stack([paint(replace(face, position=pose.position), time_s) for face in FACES])
            return stitched(faces, size[1], _FACE_DEG, pose.rotation)

        yield paint_all_round


@contextmanager
def painter(world: World, size: tuple[int, int], progress: Progress, fov_deg: float | None = None) -> Iterator[Painter]:
    with ExitStack() as stack:
        try:
            stack.enter_context(context_without_display())
        except NoOpenGLError as error:
            warnings.warn(
                f"{error}; the video is ray-cast instead, which is slow and coarse", InputWarning, stacklevel=1
            )
            share = min(_RAY_CAST_HEIGHT / size[1], 1)
            yield _ray_caster(world, (round(size[0] * share), round(size[1] * share)), fov_deg or 90.0)
        else:
            yield _rasteriser(world, size, progress, fov_deg)


def _rasteriser(world: World, size: tuple[int, int], progress: Progress, fov_deg: float | None) -> Painter:
    from audible_world.graphics.baking import buffer_cache

    from ..opengl import antialiasing
    from ..opengl.frame_request import FrameRequest, open_doors
    from ..opengl.quality import FINEST, Quality
    from ..opengl.scene import SceneRenderer

    scene = SceneRenderer()
    scene.open(world)
    scene.show_baked(buffer_cache.bake(world, progress))
    quality = Quality(detail_px=2.5, patterns_m=1e4, mirror_scale=0.45) if scene.software else FINEST
    camera = ViewCamera(world.listener, *size)
    if fov_deg:
        camera = replace(camera, zoom=size[0] / 2 / math.tan(math.radians(fov_deg / 2)) / camera.focal_px)
        quality = replace(quality, mirror_frames=1)  # each frame looks another way
    still: dict[tuple[Pose, object], Array] = {}

    def paint(pose: Pose, time_s: float) -> Array:
        doors = open_doors(world.doors, time_s)
        if (pose, doors) in still:
            return still[pose, doors]
        pixels = scene.draw(FrameRequest(replace(camera, pose=pose), time_s, world.sources, doors=doors), quality)
        pixels = pixels if quality.samples else antialiasing.smoothed(pixels)
        if not scene.animated:
            still[pose, doors] = pixels
            if len(still) > len(FACES):
                del still[next(iter(still))]
        return pixels

    return paint


def _ray_caster(world: World, size: tuple[int, int], fov_deg: float) -> Painter:
    from audible_world.graphics.snapshot import snapshot

    return lambda pose, time_s: snapshot(world, pose, size, fov_deg=fov_deg, time_s=time_s)[0]
