import itertools
import runpy
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import audible_world as aw
from audible_world.io.splat_reader.formats import encode_splats
from blocks import block, two_rooms, world_of
from locations import ROOT
from measures import lag_s, level_db
from splat_scenes import sampled
from worlds import source

NAME = "audible_world.env:AudibleWorld/AudioGoal-v0"
STOP, FORWARD, LEFT, RIGHT = range(4)
WALLS = {"plaster": aw.Material(0.25, 0.4)}
RADIO = source((-2, 1.2, -6), id="radio", level_db=70)
FLAT = world_of(*two_rooms(), block((-3, 0, 1.5), (-2, 1, 2.5), "Chest_02"), sources=[RADIO], materials=WALLS)


def make(world=FLAT, observations=("audio",), **options):
    return gymnasium.make(NAME, worlds=[world], observations=observations, **options)


def start(x, z, yaw=0):
    return {"start": aw.Pose((x, 1.6, z), yaw)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    FLAT.save(saved := tmp_path_factory.mktemp("worlds") / "flat")
    return saved


@pytest.mark.slow
def test_it_passes_gymnasiums_checker_with_the_documented_spaces(folder):
    env = gymnasium.make(NAME, worlds=[folder], render_mode="rgb_array")
    check_env(env.unwrapped)
    shapes = {name: space.shape for name, space in env.observation_space.items()}
    assert shapes == {"audio": (12_000, 2), "rgb": (128, 128, 3), "depth": (128, 128)}


def rollout(env, seed, actions=(1, 2, 1, 1, 3, 1, 0)):
    return [env.reset(seed=seed), *(env.step(action) for action in actions)]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"goals": "anywhere", "distractors": True, "rate": 16_000}])
def test_a_seed_repeats_exactly_whatever_came_before(options):
    used, fresh = (make(observations=("audio", "rgb", "semantic"), **options) for _ in range(2))
    other = rollout(used, 1)
    assert data_equivalence(again := rollout(used, 2), rollout(fresh, 2), exact=True)
    assert not np.array_equal(other[0][1]["position"], again[0][1]["position"])


@pytest.mark.slow
def test_synchronous_and_asynchronous_vectors_give_the_same_episodes(folder):
    results = []
    for mode in ("sync", "async"):
        envs = gymnasium.make_vec(NAME, 2, vectorization_mode=mode, worlds=[folder], size=(32, 24))
        results.append(rollout(envs, 5, np.array([(1, 2), (0, 1), (1, 1), (3, 0)])))
        envs.close()
    assert data_equivalence(*results, exact=True)
    assert results[0][-1][0]["rgb"].shape == (2, 24, 32, 3)


def test_the_geodesic_goes_round_by_the_door():
    env = make(observations=["depth"], size=(8, 8))
    in_the_room, beyond = (env.reset(options=start(*at))[1]["geodesic_m"] for at in ((2, -4), (-2, -1.5)))
    assert in_the_room == pytest.approx(np.hypot(4, 2), rel=0.04)
    corners = [(-2, -1.5), (1.7, -2.25), (1.7, -2.75), (-2, -6)]  # a body's radius from the door's post
    assert beyond == pytest.approx(sum(np.hypot(*np.subtract(*leg)) for leg in itertools.pairwise(corners)), rel=0.05)


def test_spl_and_reward_follow_their_definitions():
    env = make()
    shortest_m = env.reset(options=start(1, -6, -90))[1]["geodesic_m"]
    steps = [env.step(action) for action in [FORWARD] * 2 + [LEFT] * 6 + [FORWARD] * 12 + [STOP]]
    *_, terminated, truncated, info = steps[-1]
    assert (terminated, truncated, info["success"]) == (True, False, True)
    assert shortest_m == pytest.approx(3, abs=0.1)
    assert info["spl"] == pytest.approx(shortest_m / 3.5)
    assert sum(step[1] for step in steps) == pytest.approx(2.5 - 0.21 + 10, abs=0.1)
    assert not any(step[2] or step[4]["collided"] or step[4]["spl"] for step in steps[:-1])


def test_a_stop_on_the_other_side_of_a_wall_fails():
    env = make(replace(FLAT, sources=[replace(RADIO, points=[(-2, 1.2, -2.7)])]))
    env.reset(options=start(-2, -2.1))
    assert env.step(FORWARD)[4]["collided"]
    info = env.step(STOP)[4]
    assert (info["success"], info["spl"], info["geodesic_m"] > 6) == (False, 0, True)


def test_the_goal_is_heard_on_its_side_and_louder_nearby():
    env = make()
    near, far = (env.reset(options=start(*at))[0]["audio"] for at in ((-1, -6), (-2, 0)))
    assert lag_s(*near.T) > 4e-4
    assert level_db(near) > level_db(far) + 6


@pytest.mark.slow
def test_depth_is_in_metres_and_classes_are_named_by_node():
    env = make(observations=["depth", "semantic"], size=(65, 65))
    seen = env.reset(options=start(-2.5, -0.5, 180))[0]
    assert seen["depth"][32, 32] == pytest.approx(3, abs=1e-3)
    assert [env.unwrapped.semantic_labels[seen["semantic"][row, 32]] for row in (32, 48)] == ["shell", "chest"]


@pytest.mark.parametrize(
    ("world", "options", "cause"),
    [
        (world_of(*two_rooms(0.3), sources=[RADIO]), {}, "no goal can be reached"),
        (
            world_of(*two_rooms(0.3), sources=[RADIO]),
            {"goal": "radio"},
            r"'radio' at \(-2, 1.2, -6\) cannot be reached",
        ),
        (FLAT, {"goal": (40, 1, 0)}, "cannot be reached"),
        (FLAT, {"goal": "radoi"}, "did you mean 'radio'"),
        (FLAT, start(9, 0), "cannot be reached from"),
        (FLAT, {"gaol": "radio"}, "did you mean 'goal'"),
        (aw.World(sources=[RADIO]), {}, "no mesh"),
    ],
)
def test_an_episode_that_cannot_be_is_refused_with_its_cause(world, options, cause):
    with pytest.raises(aw.InputError, match=cause):
        make(world).reset(options=options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"worlds": []}, "empty"), ({"worlds": ["lost"]}, "lost"), ({"worlds": [FLAT], "observations": ["rbg"]}, "'rgb'")],
)
def test_a_bad_argument_is_refused_at_once(options, cause):
    with pytest.raises(aw.InputError, match=cause):
        gymnasium.make(NAME, **options)


@pytest.mark.slow
def test_a_world_with_splats_shows_them():
    world = replace(FLAT, splats=encode_splats(sampled(FLAT.mesh, 5000)))
    seen = make(world, ["rgb"], size=(32, 32)).reset(options=start(0, 0))[0]["rgb"]
    assert np.abs(seen.astype(int) - aw.snapshot(world, aw.Pose(), (32, 32))[0]).mean() < 1


@pytest.mark.slow
def test_a_shut_door_stands_open_for_the_agent():
    leaf = block((1.5, 0, -2.52), (2.4, 2.05, -2.48), "leaf", "wood")
    door = aw.Door(id="door", object="leaf", hinge=(2.4, 0, -2.5), swing_deg=-90)
    env = make(world_of(*two_rooms(), leaf, sources=[RADIO], doors=[door], materials=WALLS), ["audio", "depth"])
    assert env.reset(options=start(1.9, -1.5))[0]["depth"][64, 64] > 5
    assert [env.step(FORWARD)[4] for _ in range(8)][-1]["position"][2] < -3.3


@pytest.mark.slow
def test_the_example_agent_does_better_with_ears():
    example = runpy.run_path(str(ROOT / "examples" / "listening_agent.py"))
    hall = world_of(block((-4, 0, -7), (4, 3, 2), "shell"), sources=[RADIO], materials=WALLS)
    env = make(hall, max_episode_steps=60)
    listening, deaf = (np.mean([example["episode"](env, seed, deaf)["spl"] for seed in range(24)]) for deaf in (0, 1))
    assert listening > deaf + 0.4
