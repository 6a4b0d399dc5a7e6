"""The OpenGL picture, against the ray-cast one and against geometry; and the video made of it."""

from dataclasses import replace

import av
import numpy as np
import pytest
import soundfile

import audible_world as aw
from audible_world.graphics.baking import buffer_cache
from audible_world.graphics.baking.geometry import OpenAir, geometry_of
from audible_world.io.splat_reader.formats import encode_splats
from audible_world.viewer.opengl import antialiasing, gl, sky
from audible_world.viewer.opengl.context import NoOpenGLError, context_without_display
from audible_world.viewer.opengl.frame_request import FrameRequest
from audible_world.viewer.opengl.quality import FINEST, Quality
from audible_world.viewer.opengl.scene import SceneRenderer
from audible_world.viewer.state.camera import ViewCamera
from audible_world.viewer.video import encode
from audible_world.viewer.video import frames as painters
from audible_world.world.lighting import Lamp, Lighting
from audible_world.world.media import Image
from audible_world.world.mesh import Mesh
from doorways import rooms, with_doors
from splat_scenes import sampled
from worlds import RATE, box, ground, quad, source, tone, world

HOME = aw.Pose((0, 1.6, 0))
SIZE = 240, 160


def painted(part, *colour):
    return replace(part, colours=np.tile(colour, (len(part.vertices), 1)))


def yard(shift=(0, 0, 0), **changes):
    parts = [
        painted(ground(), 0.3, 0.35, 0.2),
        painted(box((-3, 0, -7), (-1, 3, -5), name="tower"), 0.7, 0.05, 0.05),
        painted(quad((1, 0, -6), (3, 0, 1), (0, 2, 0)), 0.1, 0.1, 0.7),
    ]
    parts = [replace(part, vertices=part.vertices + shift) for part in parts]
    lighting = Lighting(sun_direction=(-0.6, 0.6, -0.2))
    return replace(world([], parts, np.add(HOME.position, shift), default=0.2), **{"lighting": lighting} | changes)


@pytest.fixture
def draw(opengl):
    with context_without_display():
        scene = SceneRenderer()

        def picture(world, quality=FINEST, pose=None, measured=False, **shot):
            scene.open(world)
            if measured:
                scene.show_baked(buffer_cache.bake(world))
            elif world.mesh:
                scene.show_geometry(geometry_of(world, OpenAir(world)))
            pixels = scene.draw(
                FrameRequest(ViewCamera(pose or world.listener, *SIZE), sources=world.sources, **shot), quality
            )
            assert gl.GL.glGetError() == gl.GL.GL_NO_ERROR
            return pixels[..., :3].astype(float)

        picture.scene = scene
        yield picture


def ray_cast(world):
    fov_deg = 2 * np.degrees(np.arctan(SIZE[0] / 2 / ViewCamera(HOME, *SIZE).focal_px))
    return aw.snapshot(world, world.listener, SIZE, fov_deg=fov_deg)[0].astype(float)


def red(pixels):
    return pixels[..., 0] > 1.8 * pixels[..., 1:].max(axis=2)


@pytest.mark.parametrize("quality", [FINEST, Quality()])
def test_a_sunlit_yard_looks_as_the_ray_caster_shows_it(draw, quality):
    difference = np.abs(draw(yard(), quality, measured=True) - ray_cast(yard()))
    assert difference.mean() < 4
    assert (difference.max(axis=2) > 25).mean() < 0.03


def test_a_lamp_lights_its_own_room_and_not_the_next(draw):
    parts = [painted(part, 0.6, 0.6, 0.6) for part in (box((-4, 0, -6), (4, 3, 1)), box((-0.1, 0, -6), (0.1, 3, -2)))]
    lighting = Lighting(sun_colour=(0, 0, 0), zenith_colour=(0, 0, 0), horizon_colour=(0, 0, 0))
    rooms = replace(world([], parts, HOME.position), lighting=replace(lighting, lamps=[Lamp((-2, 2, -4.5), (2, 2, 2))]))
    pixels = draw(rooms, measured=True)
    assert pixels[70:90, 60:100].mean() > 3 * pixels[70:90, 140:180].mean()
    assert np.abs(pixels - ray_cast(rooms)).mean() < 8


def test_a_world_two_kilometres_away_looks_the_same(draw):
    assert np.abs(draw(yard(shift=(2000, 300, -2000))) - draw(yard())).mean() < 0.5


def test_a_travelling_sources_object_is_seen_where_it_is_heard(draw):
    car = source((-2, 1, -6), (10, 1, -6), object="tower", speed=2)
    moving = yard(sources=(car,))
    columns = np.nonzero(red(draw(moving, time_s=1.0)))[1]  # by now it is straight ahead, 2 m wide and 5 m away
    assert [columns.min(), columns.max()] == pytest.approx(120 + np.array([-1, 1]) * 80 / np.tan(np.pi / 6) / 5, abs=2)


def test_a_tint_colours_its_object_alone(draw):
    plain, tinted = draw(yard()), draw(yard(), tints={"tower": (0, 255, 0, 255)})
    changed = np.abs(plain - tinted).max(axis=2) > 40
    assert (changed & red(plain)).sum() > 0.85 * (changed | red(plain)).sum()


def test_water_mirrors_what_stands_behind_it(draw):
    lake = replace(painted(quad((-20, 0, -25), (40, 0, 0), (0, 0, 24), "water"), 0.02, 0.05, 0.06), roughness=0.05)
    wall = painted(quad((-8, 0, -25), (16, 0, 0), (0, 9, 0)), 0.9, 0.02, 0.02)
    pixels = draw(world([], [lake, wall], HOME.position))
    (red_under, _, blue_under), (red_beside, _, blue_beside) = (
        pixels[92:100, x : x + 20].mean((0, 1)) for x in (110, 30)
    )
    assert red_under > blue_under + 30
    assert red_beside < blue_beside


def test_a_world_with_no_mesh_shows_a_grid_that_passes_as_one_walks(draw):
    empty = world(source((0, 1, -3)), listener=HOME.position)
    here, there = draw(empty), draw(empty, pose=aw.Pose((0.5, 1.6, 0.5)))
    assert np.abs(here - there)[100:].mean() > 1
    assert np.array_equal(here[:70], there[:70])


def test_a_panorama_over_the_texture_limit_is_scaled_down_and_shown(draw, monkeypatch):
    for module in (gl, sky):
        monkeypatch.setattr(module, "texture_limit", lambda: 4096)
    pixels = np.full((2830, 5660, 3), 90, np.uint8)
    pixels[1200:1630, 4100:4390] = 220, 20, 20  # three quarters across, which is +X
    photo = aw.World(panorama=Image.from_pixels(pixels, "panorama.jpg"))
    assert np.argwhere(red(draw(photo, pose=aw.Pose(yaw=-90)))).mean(axis=0) == pytest.approx([80, 120], abs=1.5)
    assert gl.GL.glGetTexLevelParameteriv(gl.GL.GL_TEXTURE_2D, 0, gl.GL.GL_TEXTURE_WIDTH) == 4096


def test_a_texture_is_the_right_way_up(draw):
    texture = np.zeros((8, 8, 3), np.uint8)
    texture[:4, :4] = 255, 0, 0
    uv = np.array([(0, 1), (1, 1), (1, 0), (0, 0)], np.float32)
    poster = replace(quad((-1, 0.6, -3), (2, 0, 0), (0, 2, 0)), texture=texture, uv=uv)
    row, column = np.argwhere(red(draw(world([], [poster], HOME.position)))).mean(axis=0)
    assert row < 70
    assert column < 110


def test_the_plan_of_a_room_shows_its_walls_and_not_its_roof(draw):
    draw(world([], [box((-2, 0, -5), (4, 3, 1))], HOME.position))
    plan = draw.scene.plan
    assert plan.roofed
    assert plan.walls.min(axis=(0, 1)) == pytest.approx([-2, -5])
    assert plan.walls.max(axis=(0, 1)) == pytest.approx([4, 1])
    draw(yard())
    assert not draw.scene.plan.roofed


def test_kept_light_outlasts_saving_and_a_new_sound_but_not_a_change_of_look(tmp_path):
    yard().save(tmp_path / "yard")
    baked = buffer_cache.bake(place := aw.load(tmp_path / "yard"))
    replace(place, sources=(source((0, 1, -3)),)).save(tmp_path / "edited")
    assert np.array_equal(buffer_cache.recall(aw.load(tmp_path / "edited")).geometry.light, baked.geometry.light)
    assert buffer_cache.recall(replace(place, lighting=Lighting(stars=0.6))) is None
    assert buffer_cache.recall(replace(place, mesh=yard(shift=(1, 0, 0)).mesh)) is None


@pytest.mark.parametrize("slope", [0.08, -0.3, 5.0])
def test_smoothing_brings_a_staircase_nearer_to_the_true_edge(slope):
    y, x = (np.mgrid[:640, :640] + 0.5) / 8
    exact = 255.0 * (y - 40 > slope * (x - 40))
    truth, stairs = exact.reshape(80, 8, 80, 8).mean(axis=(1, 3)), exact[4::8, 4::8]
    smooth = antialiasing.smoothed(np.repeat(stairs[..., None], 4, axis=2).astype(np.uint8))[..., 0]
    assert np.square(smooth - truth)[8:-8, 8:-8].mean() < 0.35 * np.square(stairs - truth)[8:-8, 8:-8].mean()


def filmed(tmp_path, duration_s):
    soundfile.write(tmp_path / "track.wav", tone()[: round(duration_s * RATE), None] * [0.5, 0.05], RATE)
    walk = aw.Walk([0, duration_s], [HOME, replace(HOME, yaw=30)])
    encode.write_video(tmp_path / "walk.mp4", yard(), walk, duration_s, tmp_path / "track.wav", size=SIZE)
    with av.open(tmp_path / "walk.mp4") as file:
        frames = [frame.to_ndarray(format="rgb24").astype(float) for frame in file.decode(video=0)]
    with av.open(tmp_path / "walk.mp4") as file:
        return frames, np.hstack([frame.to_ndarray() for frame in file.decode(audio=0)])


def test_a_video_follows_the_walk_and_keeps_the_ears_apart(opengl, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    frames, samples = filmed(tmp_path, 1.0)
    assert len(frames) == 30
    assert np.abs(frames[0] - ray_cast(yard())).mean() < 6
    assert np.nonzero(red(frames[-1]))[1].mean() > np.nonzero(red(frames[0]))[1].mean() + 50
    for ear, gain in zip(samples, (0.5, 0.05), strict=True):
        assert (ear[:RATE] / gain - tone()).std() < 0.03


def test_without_opengl_the_video_is_ray_cast_with_a_warning(tmp_path, monkeypatch):
    def refuse():
        raise NoOpenGLError("OpenGL 3.3 is not available")

    monkeypatch.setattr(painters, "context_without_display", refuse)
    with pytest.warns(aw.InputWarning, match="ray-cast"):
        frames, _ = filmed(tmp_path, 0.1)
    assert red(frames[0]).sum() > 500


@pytest.mark.parametrize("quality", [FINEST, Quality()], ids=["by OpenGL", "by the processor"])
def test_splats_are_drawn_as_a_snapshot_draws_them(draw, quality):
    room = Mesh((box((-3, 0, -4), (3, 3, 4)),))
    parts = (
        painted(quad((-3, 0, -1), (6, 0, 0), (0, 3, 0)), 0, 0, 0),
        painted(box((0, 1, -3), (1, 2, -2), name="props"), 1, 1, 0),
    )
    backdrop = Lighting(backdrop=Image.from_pixels(np.full((4, 8, 3), 90, np.uint8), "grey.png"))
    scene = replace(world([], parts, HOME.position), splats=encode_splats(sampled(room, 5000)), lighting=backdrop)
    pose = replace(HOME, yaw=-20, pitch=5)
    fov_deg = 2 * np.degrees(np.arctan(SIZE[0] / 2 / ViewCamera(pose, *SIZE).focal_px))
    assert np.abs(draw(scene, quality, pose) - aw.snapshot(scene, pose, SIZE, fov_deg=fov_deg)[0]).mean() < 4


def test_an_open_door_is_drawn_as_in_a_world_built_open(draw):
    def with_red_leaf(world):
        parts = [painted(part, 0.8, 0, 0) if part.material == "leaf" else part for part in world.mesh.parts]
        return replace(world, mesh=Mesh(tuple(parts)), listener=aw.Pose((8, 1.6, 3), yaw=65))

    def red(picture):
        return picture[..., 0] > 2.0 * picture[..., 1]

    hung = with_doors(with_red_leaf(rooms([0])), 1)
    opened, built = red(draw(hung, doors=((hung.doors[0], 1.0),))), red(draw(with_red_leaf(rooms([1]))))
    assert (opened != built).sum() < 0.1 * built.sum() < 0.2 * (red(draw(hung)) != built).sum()
