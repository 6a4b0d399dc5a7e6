"""The reference solvers against theory, and the responses and the steady world that the methods are scored in."""

from dataclasses import replace

import numpy as np
import pytest

import audible_world as aw
import doorways
import worlds
from audible_world.evaluation.ground_truth.rays import STEP_S, traced_echograms
from audible_world.evaluation.ground_truth.solids import Solids
from audible_world.evaluation.ground_truth.trials import RoomDecay, Trials
from audible_world.evaluation.ground_truth.waves import early_waves
from audible_world.evaluation.methods.ours import render_stems
from audible_world.evaluation.methods.panning import dry_pascals
from audible_world.evaluation.methods.responses import simulated
from audible_world.evaluation.metrics.acoustics import score_acoustics
from audible_world.evaluation.metrics.responses import LEAD_S, decay_s, first_direction, level_db, pulse, pulsed
from audible_world.evaluation.steady_world import held_steady
from audible_world.rendering.dsp.source_signals import dry_signals

SPEED = 343.2
ROOM = worlds.world(
    worlds.source((1, 1.2, 1)), [worlds.box((0, 0, 0), (6, 3, 5))], (4, 1.6, 3), wall=aw.Material(0.2, 1)
)
SABINE_S = 0.161 * 90 / (126 * 0.2)
EYRING_S = SABINE_S * 0.2 / -np.log(0.8)


def solved(parts, source, receivers, **materials):
    """Return the level re the free field, and the direction of the first arrival, at each receiver."""
    solids = Solids.of(worlds.world(worlds.source(source), parts, **materials))
    waves, rate_hz = early_waves(solids, np.array(source, float), np.array(receivers, float), SPEED)
    free_db = level_db(np.tile(pulse(np.arange(-0.01, 0.01, 1 / rate_hz)), (2, 1)), rate_hz)
    spreading_db = 20 * np.log10(np.linalg.norm(np.subtract(receivers, source), axis=1))
    levels_db = np.array([level_db(wave, rate_hz) for wave in waves]) - free_db + spreading_db
    return levels_db, np.array([first_direction(wave, rate_hz, 0.006) for wave in waves])


@pytest.mark.slow
def test_waves_in_the_open_fall_as_one_over_r_and_come_from_the_source():
    receivers = np.array([(2, 0, 0), (0, 3, 4), (-3, -3, 3)])
    levels_db, directions = solved([worlds.box((50, 0, 0), (51, 1, 1))], (0, 0, 0), receivers, wall=0.1)
    assert levels_db == pytest.approx(0, abs=0.5)
    assert directions == pytest.approx(-receivers / np.linalg.norm(receivers, axis=1, keepdims=True), abs=0.02)


@pytest.mark.slow
def test_waves_behind_a_screen_follow_maekawas_curve_and_come_from_its_edge():
    source, receivers = (-2, -1.03, 0), np.array([(2, 1, 0), (2, 0, 0), (2, -1, 0), (2, -3, 0)])
    levels_db, directions = solved([worlds.quad((0, -30, -30), (0, 30, 0), (0, 0, 60))], source, receivers, wall=0.01)
    detours_m = np.linalg.norm(source) + np.linalg.norm(receivers, axis=1) - np.linalg.norm(receivers - source, axis=1)
    assert -levels_db == pytest.approx(10 * np.log10(3 + 20 * 2 * detours_m * 250 / SPEED), abs=2.5)
    assert directions == pytest.approx(-receivers / np.linalg.norm(receivers, axis=1, keepdims=True), abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(("absorption", "impedance"), [(0.01, 780), (0.5, 9.66)])
def test_waves_are_reflected_as_the_impedance_of_the_absorption_says(absorption, impedance):
    """The impedances are those to which Paris's formula gives that absorption."""
    solids = Solids.of(worlds.world(worlds.source((0, 1, 0)), [worlds.ground(60)], ground=absorption))
    (wave,), rate_hz = early_waves(solids, np.array([0, 1.0625, 0]), np.array([(0, 4.0625, 0)]), SPEED)
    times_s = np.arange(wave.shape[1]) / rate_hz - LEAD_S
    direct, echo = (np.linalg.norm(wave[0, np.abs(times_s - at_s) < 0.003]) for at_s in (0, 2.125 / SPEED))
    assert echo / direct * 5.125 / 3 == pytest.approx((impedance - 1) / (impedance + 1), abs=0.04)


def test_rays_in_a_diffuse_room_decay_between_eyrings_and_sabines_times():
    (echogram,), _ = traced_echograms(Solids.of(ROOM), ROOM.air, (1, 1.2, 1), [(4, 1.6, 3)], 4000, 0.8, -45)
    assert EYRING_S < decay_s(echogram, STEP_S) < SABINE_S


def test_a_room_without_reverberation_loses_on_decay():
    trials, methods = Trials([], [RoomDecay("s", [4, 1.6, 3], EYRING_S)]), simulated(ROOM, "s", np.zeros(3))
    errors = {
        name: score_acoustics(ROOM, trials, {"s": each}.get)["decay_error_percent"] for name, each in methods.items()
    }
    assert errors["ours"] < 15 and errors["no-reverberation"] > 90


def test_the_scored_response_is_that_of_ir():
    world = replace(ROOM, materials={"wall": aw.Material(0.2, 0.001)})
    scored = simulated(world, "s", np.zeros(3))["ours"]([world.listener], 0.3)
    first = round((np.linalg.norm((3, 0.4, 2)) / SPEED - LEAD_S) * 48_000)
    made = np.pad(aw.impulse_response(world, "s", format="ambix").T * [[1], [-1], [1], [-1]], ((0, 0), (-first, 0)))
    assert level_db(scored, 1) == pytest.approx(level_db(made[:, : scored.shape[1]], 1), abs=0.5)
    assert np.corrcoef(pulsed(scored).ravel(), pulsed(made).ravel())[0, 1] > 0.9


def test_the_first_arrival_gives_the_direction_though_an_echo_is_louder():
    wave = np.zeros((4, 2000))
    wave[:, 800], wave[:, 1300] = 0.5 * np.array([1, 0, 0, 1]), (1, 1, 0, 0)
    assert first_direction(wave, 48_000, 0.002) == pytest.approx((0, 0, 1))
    assert not first_direction(wave * [[1], [0], [0], [0]], 48_000, 0.002).any()


@pytest.mark.parametrize(
    "timing", [{"every_s": (40, 60)}, {"at_s": [30]}, {"start_s": 20}, {"stop_s": 1}, {"trigger": {"within_m": 0.1}}]
)
def test_in_a_steady_world_every_source_is_heard_in_each_half_of_a_walk(timing):
    world = held_steady(worlds.world(worlds.source((0, 0, -2), audio=worlds.noise(0.3), **timing)))
    (dry,) = dry_signals(world.sources, world.listener.position).values()
    assert dry_pascals(dry).reshape(2, -1).std(axis=1).min() > 0.2


@pytest.mark.slow
def test_ours_is_what_render_makes_of_a_steady_world_of_events():
    world = held_steady(replace(ROOM, sources=[worlds.source((1, 1.2, 1), audio=worlds.noise(0.3), every_s=(40, 60))]))
    walk = aw.Walk([0, 8], [world.listener, aw.Pose((2, 1.6, 4))])
    (scored,) = render_stems(world, walk, [dry_signals(world.sources, world.listener.position, seed=world.seed)])
    rendered = aw.render(world, walk, format="ambix", calibrated=True)
    assert scored.reshape(8, -1).std(axis=1) == pytest.approx(
        rendered.reshape(8, -1).std(axis=1), abs=0.05 * float(scored.std())
    )


def test_a_steady_worlds_doors_stay_as_they_start():
    world = held_steady(doorways.with_doors(doorways.rooms([0, 0]), [(0, 1), (3, 0)], [(2, 0), (3, 1)]))
    through = world.mesh.caster.blocked(np.array([(4, 1, 2), (9, 1, 2)]), np.array([2, 0, 0]), reach=1.0)
    assert through.tolist() == [False, True] and [(door.id, door.open) for door in world.doors] == [("d1", 0)]
