"""The viewer's state, with no window."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import soundfile

import audible_world as aw
from audible_world.viewer.opengl.quality import FINEST, LADDER, Governor
from audible_world.viewer.state import edits
from audible_world.viewer.state.camera import ViewCamera
from audible_world.viewer.state.markers import Meters, anchor
from audible_world.viewer.state.session import Session
from audible_world.viewer.state.walker import Intent
from worlds import box, ground, noise, quad, source, tone, world

HOME = (0, 1.6, 0)


def session_of(*parts, sources=None, **changes):
    sources = sources or [source((-3, 1, -4), id="left"), source((3, 1, -4), id="right")]
    session = Session(replace(world(sources, parts, HOME, default=0.3), **changes))
    session.surfaces.prepare()
    return session


def hold(session, seconds, *intents, step_s=0.01):
    session.walker.held = set(intents)
    for _ in range(round(seconds / step_s)):
        session.advance(step_s)
    session.walker.held = set()
    return session.walker.pose


def camera_of(session):
    return ViewCamera(session.walker.pose, 800, 600)


def test_the_state_loads_no_qt_and_the_audio_process_no_geometry():
    for module, absent in (("state.session", "PySide6 OpenGL open3d"), ("audio.process", "PySide6 open3d trimesh")):
        code = f"import sys, audible_world.viewer.{module}; assert not set({absent.split()}) & set(sys.modules)"
        subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("step_s", [0.004, 0.1])
def test_an_arrow_turns_ninety_degrees_a_second_at_any_rate_of_steps(step_s):
    assert hold(session_of(), 1, Intent.TURN_LEFT, step_s=step_s).yaw == pytest.approx(90)


def test_keys_walk_relative_to_the_facing_and_shift_runs():
    def travel(*intents):
        return np.subtract(hold(session_of(listener=aw.Pose(HOME, yaw=90)), 2, *intents).position, HOME)

    ahead, right = travel(Intent.FORWARD), travel(Intent.RIGHT)
    assert ahead[0] < -3
    assert right == pytest.approx([0, 0, ahead[0]])
    assert np.linalg.norm(travel(Intent.FORWARD, Intent.RIGHT)) == pytest.approx(-ahead[0])
    assert travel(Intent.FORWARD, Intent.RUN)[0] < 2 * ahead[0]


@pytest.mark.parametrize("flying", [False, True])
def test_a_wall_stops_a_runner_even_after_long_pauses(flying):
    session = session_of(ground(), quad((-50, 0, -3), (100, 0, 0), (0, 50, 0)))
    session.walker.set_flying(flying)
    assert -3 < hold(session, 6, Intent.FORWARD, Intent.RUN, step_s=2).position[2] < -2.5


def test_the_listener_climbs_a_ramp():
    session = session_of(ground(), quad((-5, 0, -1), (10, 0, 0), (0, 4, -20)))
    hold(session, 4, Intent.FORWARD)
    _, y, z = hold(session, 1).position
    assert z < -7
    assert y == pytest.approx(1.6 + (-1 - z) / 5, abs=0.03)


def test_a_flight_ends_on_what_is_below_and_home_is_home():
    session = session_of(ground(), box((-20, 0, -60), (20, 3, -2)))
    session.walker.set_flying(True)
    assert hold(session, 2, Intent.UP).position[1] > 8
    hold(session, 2, Intent.FORWARD)
    session.walker.set_flying(False)
    assert hold(session, 3).position[1] == pytest.approx(3 + 1.6, abs=0.01)
    session.go_to_start()
    assert (session.walker.pose, session.jumps) == (aw.Pose(HOME), 1)


def test_the_suggested_walk_plays_until_a_key_takes_over():
    session = session_of(walk=aw.Walk([0, 4], [aw.Pose(HOME), aw.Pose((8, 1.6, 0), yaw=40)]))
    hold(session, 1)
    session.start_tour()
    pose = hold(session, 1)
    assert (*pose.position, pose.yaw) == pytest.approx((2, 1.6, 0, 10))
    assert hold(session, 1, Intent.TURN_RIGHT).position == pose.position
    assert not session.touring


def test_a_recording_replays_the_walk(tmp_path):
    session = session_of(ground())
    hold(session, 1, Intent.BACK)
    session.start_recording()
    poses = [hold(session, 1, *keys) for keys in ([Intent.FORWARD], [], [], [Intent.TURN_LEFT, Intent.LEFT])]
    session.stop_recording()
    session.take.write(tmp_path / "walk.csv")
    walk = aw.Walk.read(tmp_path / "walk.csv")
    assert walk.duration_s == pytest.approx(4, abs=0.01)
    for second, pose in enumerate(poses, 1):
        assert walk.pose_at(second).position == pytest.approx(pose.position, abs=0.05)
        assert walk.pose_at(second).yaw == pytest.approx(pose.yaw, abs=1)


def test_a_pixel_and_its_ray_agree():
    camera = ViewCamera(aw.Pose((4, 2, -1), yaw=70, pitch=-20, roll=15), 800, 600)
    pixel, ahead = camera.project(camera.pose.position + 5 * camera.ray(130, 470))
    assert pixel == pytest.approx([130, 470])
    assert ahead > 0
    assert ViewCamera(aw.Pose(HOME), 800, 600).project(np.array([1, 2.6, -5]))[0] == pytest.approx([504, 196], abs=1)


def test_a_line_through_the_listener_is_drawn_only_where_it_is_in_view():
    starts, ends = np.array([(1, 0, 50), (1, 0, 50)]), np.array([(1, 0, -50), (1, 0, 5)])
    pixels, seen = ViewCamera(aw.Pose(HOME), 800, 600).project_segments(starts, ends)
    assert seen.tolist() == [True, False]
    assert pixels[0, 0, 1] == pytest.approx(600)
    assert 400 < pixels[0, 1, 0] < pixels[0, 0, 0] < 800


def test_a_roads_label_stands_on_the_part_that_is_faced():
    road = source((-200, 0, -5), (200, 0, -5), kind="line")
    assert anchor(road, aw.Pose(HOME), 0) == pytest.approx([0, 0, -5])
    assert anchor(road, aw.Pose(HOME, yaw=-80), 0)[0] > 5


def test_a_marker_is_hidden_by_a_wall_but_not_by_its_own_object():
    parts = ground(), box((-5, 0, -6), (-1, 3, -2), name="organ"), quad((1, 0, -2), (9, 0, 0), (0, 5, 0))
    sources = [source((-3, 1, -4), id="organ", object="organ"), source((3, 1, -4))]
    assert [marker.hidden for marker in session_of(*parts, sources=sources).markers(aw.Pose(HOME), 0)] == [False, True]


def test_a_drag_follows_the_surfaces_and_is_one_undo():
    session = session_of(ground(), box((1, 0, -6), (3, 1, -4)))
    before, camera = session.sources, camera_of(session)
    session.begin_drag("left")
    for target in ((-1, 0, -3), (2, 1, -5)):
        session.drag_to(camera, *camera.project(np.array(target))[0])
        assert session.find("left").points[0] == pytest.approx(np.add(target, (0, 0.1, 0)), abs=0.01)
    session.end_drag()
    moved = session.sources
    session.history.undo()
    assert (session.sources, session.history.unsaved, session.history.undoable) == (before, False, None)
    session.history.redo()
    assert (session.sources, session.history.unsaved) == (moved, True)


def test_a_dragged_line_keeps_its_shape():
    session = session_of(ground(), sources=[source((-9, 0, -5), (0, 0, -6), (9, 0, -5), kind="line")])
    before = np.array(session.sources[0].points)
    session.begin_drag("s")
    session.drag_to(camera_of(session), 400, 590)
    shift = session.sources[0].points - before
    assert shift[0, 2] > 2
    assert shift == pytest.approx(np.tile(shift[0], (3, 1)), abs=2e-3)


def test_a_new_edit_drops_what_was_undone():
    session = session_of()
    session.delete("left")
    session.history.undo()
    session.set_level("right", 50)
    session.history.redo()
    assert [(each.id, each.level_db) for each in session.sources] == [("left", 94), ("right", 50)]


def test_solo_overrides_mute_and_leaves_with_its_source():
    session = session_of()
    session.muted, session.soloed = {"left"}, {"left"}
    assert session.silenced == {"right"}
    assert [each.id for each in session.heard_world.sources] == ["left"]
    session.delete("left")
    assert session.silenced == set()


def test_typed_sounds_get_their_own_ids_and_the_vocabularys_level():
    from audible_world.vocabulary.things import things

    session, voice = session_of(), edits.voice_from_text("two dogs barking", seed=1)
    for x in (0, 1):
        session.add(voice, np.array([x, 0, -2.0]))
    assert [each.id for each in session.sources[2:]] == ["dog", "dog-2"]
    assert session.selected.level_db == things()["dog"].voice.level_db
    with pytest.raises(aw.InputError, match="zzqx"):
        edits.voice_from_text("zzqx", seed=1)


@pytest.mark.parametrize("content", [b"not audio", None])
def test_a_damaged_or_silent_file_is_refused_by_name(tmp_path, content):
    soundfile.write(path := tmp_path / "hum.wav", np.zeros(100), 48_000)
    path.write_bytes(content or path.read_bytes())
    with pytest.raises(aw.InputError, match=r"hum\.wav"):
        edits.voice_from_file(path)


def test_edits_survive_repeated_saves_and_guard_the_folder(tmp_path):
    soundfile.write(tmp_path / "Tone ä.wav", tone() / 2, 48_000)
    session, folder = session_of(ground()), tmp_path / "world"
    session.replace_sound("left", edits.voice_from_file(tmp_path / "Tone ä.wav"))
    session.save(folder)
    session.delete("right")
    session.save(folder)
    assert not session.history.unsaved
    (kept,) = aw.load(folder).sources
    assert (kept.points, kept.audio.data) == (((-3, 1, -4),), (tmp_path / "Tone ä.wav").read_bytes())
    with pytest.raises(aw.InputError, match="edited"):
        world(source(HOME, audio=noise())).save(folder)


def test_a_meter_rises_at_once_and_falls_to_nothing():
    meters = Meters()
    for level_db in (40, 70):
        meters.follow({"s": level_db}, 0.01)
    assert meters.level_db("s") == 70
    assert meters.pulse("s") > meters.fill("s") > 0.5
    meters.follow({"s": -np.inf}, 0.1)
    assert 60 < meters.level_db("s") < 70
    meters.follow({"s": -np.inf}, 5)
    assert (meters.level_db("s"), meters.pulse("s")) == (None, 0)


def test_resolution_outlasts_distant_detail():
    governor = Governor(software=True)
    for _ in range(18):
        governor.observe(1 / 18)
    assert governor.quality.scale == 1
    assert governor.quality.detail_px > LADDER[1].detail_px
    for _ in range(18):
        governor.observe(1 / 18)
    assert governor.quality.scale < 1


def test_the_picture_coarsens_on_a_slow_machine_and_recovers():
    governor = Governor(software=False)
    for frame_s in [0.01] * 30 + [2.0] + [0.01] * 30:
        governor.observe(frame_s)
    assert governor.quality == FINEST
    for _ in range(100):
        governor.observe(0.2)
    assert governor.quality == LADDER[-1]
    for _ in range(5000):
        governor.observe(0.01)
    assert governor.quality == FINEST
