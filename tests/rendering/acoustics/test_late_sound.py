"""Every response has a tail of its own, and parallel walls flutter."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
import scipy.signal

import audible_world as aw
from measures import RATE, db, decay_s, gain_db, octave, octave_gains_db
from worlds import box, ground, quad, source, tone, world

CLICK = np.r_[1.0, np.zeros(RATE)]


def room(size=(7, 3, 5), **fields):
    sources = [source((2, 1.3, 1 + index), id=id, **fields) for index, id in enumerate("abc")]
    return world(sources, [box((0, 0, 0), size)], (5, 1.6, 3), wall=aw.Material(0.1, 0.3))


def likeness(first, second):
    """The greatest correlation of two tails, at any lag."""
    first, second = (each[RATE // 10 : RATE // 2, 0] for each in (first, second))
    return np.abs(scipy.signal.correlate(first, second)).max() / np.linalg.norm(first) / np.linalg.norm(second)


def test_tails_differ_by_place_source_world_and_seed_but_repeat():
    scene = room()
    responses = [
        aw.impulse_response(scene, "a"),
        aw.impulse_response(scene, "a", aw.Pose((4, 1.6, 2))),
        aw.impulse_response(scene, "b"),
        aw.impulse_response(scene, "a", seed=1),
        aw.impulse_response(room((7.5, 3, 5)), "a"),
    ]
    assert max(itertools.starmap(likeness, itertools.combinations(responses, 2))) < 0.1
    assert np.array_equal(responses[0], aw.impulse_response(room(), "a"))


def test_the_sources_of_a_render_have_tails_of_their_own_which_agree_with_their_responses():
    scene = room(audio=CLICK, loop=False)
    heard = [aw.render(scene, duration_s=1.5, format="mono", calibrated=True, only=[id]) for id in "abc"]
    assert max(itertools.starmap(likeness, itertools.combinations(heard, 2))) < 0.2
    click, response = heard[0][:, 0] / len(CLICK) ** 0.5, aw.impulse_response(scene, "a")[:, 0]
    assert octave_gains_db(click)[2:] == pytest.approx(octave_gains_db(response)[2:], abs=1)
    assert decay_s(octave(click, 2000)) == pytest.approx(decay_s(octave(response, 2000)), rel=0.04)


def canyon(*more):
    walls = [quad((x, 0, -30), (0, 30, 0), (0, 0, 60)) for x in (0, 10)]
    return world(
        source((2, 9, 0)), [*walls, *more], (7, 8, 1), wall=aw.Material(0.05, 0.005), ground=aw.Material(0.1, 0)
    )


def test_hard_parallel_walls_give_the_pulses_of_their_image_sources():
    response = aw.impulse_response(canyon(), "s")[:, 0]
    in_pulses = np.zeros(len(response), bool)
    for cell in (*range(-16, 0), *range(1, 17)):
        metres = np.hypot(10 * cell + (8 if cell % 2 else 2) - 7, 2**0.5)
        pulse = slice(at := round(metres / 343.2 * RATE) - 40, at + 80)
        expected_db = db((0.95 * 0.995) ** abs(cell) / metres**2) - metres * aw.Air().absorption_db_per_m(2000)
        assert gain_db(response[pulse], [2000])[0] == pytest.approx(expected_db, abs=1.5), cell
        in_pulses[pulse] = True
    late = slice(RATE // 10, round(0.45 * RATE))
    assert np.square(response[late][in_pulses[late]]).sum() > 0.8 * np.square(response[late]).sum()


def test_a_flutter_by_way_of_the_ground_is_pulses_too():
    scene = canyon(ground())
    response = aw.impulse_response(replace(scene, listener=aw.Pose((7, 8, 1))), "s")[:, 0]
    metres = np.linalg.norm([62 - 7, 17, 1])
    pulse = response[round(metres / 343.2 * RATE) - 30 :][:60]
    assert gain_db(pulse, [2000])[0] == pytest.approx(
        db(0.9 * (0.95 * 0.995) ** 6 / metres**2) - 0.01 * metres, abs=1.5
    )


@pytest.mark.parametrize("hertz", [600, 900, 1300])
def test_a_held_note_in_a_reverberant_room_favours_neither_ear(hertz):
    """By symmetry, the ears hear the same on average over a full turn."""
    hum = source((1, 1.3, 1), audio=tone(hertz))
    renderer = aw.Renderer(world(hum, [box((0, 0, 0), (7, 3, 5))], wall=aw.Material(0.08, 1.0)), calibrated=True)
    powers = []
    for yaw in range(0, 360, 60):
        renderer.reset(pose := aw.Pose((5.5, 1.6, 3.5), yaw))
        powers.append(np.square(renderer.process(pose, 4800)).mean(axis=0))
    left, right = np.mean(powers, axis=0)
    assert db(left / right) == pytest.approx(0, abs=0.5)
