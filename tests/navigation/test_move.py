import math
from dataclasses import replace

import numpy as np
import pytest

import audible_world as aw
from blocks import block, ground, two_rooms, world_of

START = aw.Pose((0, 1.6, 0))
WALL = block((-30, 0, -3.01), (30, 3, -3))


def stepped(world, pose, metres, step_m=0.05):
    for _ in range(round(metres / step_m)):
        pose = aw.move(world, pose, step_m)
    return pose


def test_a_free_field_is_crossed_level_after_turning_left():
    pose = aw.move(aw.World(), replace(START, pitch=30), forward_m=2, turn_deg=90, right_m=1)
    assert pose.position == pytest.approx((-2, 1.6, -1))
    assert (pose.yaw, pose.pitch) == (90, 30)


@pytest.mark.parametrize("height", [1.2, 1.6, 1.8])
def test_open_ground_keeps_the_distance_and_the_eye_height(height):
    assert stepped(world_of(ground()), aw.Pose((0, height, 0)), 5).position == pytest.approx((0, height, -5), abs=1e-3)


@pytest.mark.parametrize("metres", [3.0, 3.3, 25, 1000])
def test_no_step_is_long_enough_to_pass_a_thin_wall(metres):
    assert aw.move(world_of(ground(), WALL), START, metres).position == pytest.approx((0, 1.6, -2.75), abs=0.01)


def test_a_walker_who_starts_against_a_wall_can_leave_it_but_not_cross_it():
    world, pressed = world_of(ground(), WALL), aw.Pose((0, 1.6, -2.97))
    assert aw.move(world, pressed, 1).position[2] > -3
    assert aw.move(world, pressed, -1).position[2] > -2.1


def test_a_glancing_walk_slides_along_the_wall():
    x, _, z = aw.move(world_of(ground(), WALL), START, 10, turn_deg=45).position
    assert (x, z) == pytest.approx((-10 * math.sqrt(0.5), -2.75), abs=0.02)


def test_stairs_are_climbed_and_descended():
    steps = [block((-2, 0, -9), (2, 0.18 * n, -1 - 0.28 * n)) for n in range(1, 11)]
    world = world_of(ground(), *steps)
    top = stepped(world, START, 6)
    assert top.position == pytest.approx((0, 3.4, -6), abs=0.02)
    assert aw.move(world, top, -6).position == pytest.approx(START.position, abs=0.02)


@pytest.mark.parametrize(("slope_deg", "climbed"), [(25, True), (62, False)])
def test_a_slope_is_followed_unless_it_is_too_steep(slope_deg, climbed):
    slab = block((-9, -1, -20), (9, 0, 0))
    ramp = replace(
        slab, vertices=slab.vertices - np.outer(slab.vertices[:, 2], (0, math.tan(math.radians(slope_deg)), 0))
    )
    _, y, z = aw.move(world_of(ground(), ramp), aw.Pose((0, 1.6, 2)), 8).position
    assert (y, z) == pytest.approx((1.6 + 6 * math.tan(math.radians(25)), -6) if climbed else (1.6, 0), abs=0.2)


@pytest.mark.parametrize(("low", "high"), [(0.7, 0.75), (0, 0.5), (1.4, 1.9)], ids=["table", "low wall", "beam"])
def test_things_at_any_height_of_the_body_stop_it(low, high):
    world = world_of(ground(), block((-9, low, -4), (9, high, -3)))
    assert -3.05 < aw.move(world, START, 8).position[2] < -2.7


@pytest.mark.parametrize("material", ["mist", "foliage"])
def test_mist_and_foliage_are_walked_through(material):
    world = world_of(ground(), block((-9, 0, -4), (9, 2, -3), material=material))
    assert aw.move(world, START, 8).position == pytest.approx((0, 1.6, -8), abs=1e-3)


@pytest.mark.parametrize(("depth_m", "reached"), [(0.2, -8), (1.0, -3)])
def test_shallow_water_is_waded_and_deep_water_is_not(depth_m, reached):
    bank, bed = block((-9, -3, -3), (9, 0, 9)), block((-9, -3, -20), (9, -depth_m, -3))
    water = block((-9, -2.9, -20), (9, -0.02, -3), material="water")
    assert aw.move(world_of(bank, bed, water), START, 8).position[2] == pytest.approx(reached, abs=0.15)


def test_the_edge_of_the_mesh_stops_a_walker_and_a_void_bears_one():
    world = world_of(ground(5))
    assert aw.move(world, START, 20).position == pytest.approx((0, 1.6, -5), abs=0.15)
    assert aw.move(world, aw.Pose((50, 1.6, 0)), 20).position == pytest.approx((50, 1.6, -20))


def test_a_walker_in_the_air_comes_down():
    assert aw.move(world_of(ground()), aw.Pose((0, 12, 0)), 1).position == pytest.approx((0, 1.6, -1), abs=1e-3)


def test_a_narrow_door_lets_through_a_walker_who_is_a_little_off_its_middle():
    assert aw.move(world_of(*two_rooms(0.7)), aw.Pose((1.68, 1.6, 0)), 5).position[2] < -4.5


def test_a_random_walk_never_leaves_a_closed_room_far_from_the_origin():
    world = world_of(block((2000, 0, 2000), (2004, 2.5, 2003)), block((2001, 0, 2001), (2001.4, 1, 2001.4)))
    pose, rng = aw.Pose((2003, 1.6, 2002)), np.random.default_rng(0)
    for _ in range(150):
        pose = aw.move(world, pose, rng.uniform(-1, 5), rng.uniform(-180, 180), right_m=rng.uniform(-1, 1))
        x, y, z = pose.position
        assert 2000.2 < x < 2003.8 and 2000.2 < z < 2002.8 and y == pytest.approx(1.6, abs=1e-3)


def test_a_distance_that_is_not_finite_is_refused():
    with pytest.raises(aw.InputError, match="forward_m"):
        aw.move(aw.World(), START, math.inf)
