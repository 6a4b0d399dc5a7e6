"""The baked parameters against the impulse responses of the renderer."""

import math
from dataclasses import replace

import numpy as np
import pytest

import audible_world as aw
from audible_world.navigation.walkable import floor_of
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.baking import parameters as baked
from audible_world.rendering.baking.bake import MAX_DOORS, _baked_doors
from audible_world.rendering.baking.probes import place_probes
from audible_world.rendering.baking.spectra import band_correlations
from doorways import rooms, with_doors
from measures import db, octave, octave_gains_db
from worlds import RATE, box, ground, source, tone, world


def heard_at(scene, position, sound=None):
    """Return the (1 + segments, bands) energies of a decoded record, the first arrival's first; and its direction."""
    state = Simulator(scene).start(np.array(position, float), 0.0)
    correlations = band_correlations(np.ones(1) if sound is None else sound)[None]
    heard = baked.Parameters.from_records(
        baked.parameters_of(state, scene.air, np.ones(1, bool), correlations).records()
    )
    first = heard.first / math.dist(position, scene.sources[0].points[0]) ** 2
    return np.vstack([first, heard.echogram[0]]), heard.first_direction[0]


def assert_decays_alike(energies, response, away_m):
    """Compare Schroeder's integrals at 2 kHz, at each segment's start down to −35 dB."""
    left = np.cumsum(np.square(octave(response, 2000))[::-1])[::-1]
    starts = np.minimum((baked.EDGES_S[1:-1] + away_m / 343) * RATE, len(left) - 1).astype(int)
    rendered, kept = db(left[starts] / left[0]), db(np.cumsum(energies[::-1, 4])[::-1][2:] / energies[:, 4].sum())
    assert (rendered > -35).sum() > 3 and kept[rendered > -35] == pytest.approx(rendered[rendered > -35], abs=1.5)


def test_a_record_holds_the_level_decay_and_direction_of_a_room():
    hall = world(source((2, 1.6, 2)), [box((0, 0, 0), (12, 5, 9))], (8, 1.6, 2), wall=aw.Material(0.15, 0.4))
    (energies, direction), response = heard_at(hall, (8, 1.6, 2)), aw.impulse_response(hall, "s").ravel()
    assert db(energies.sum(axis=0))[2:6] == pytest.approx(octave_gains_db(response, [500, 1000, 2000, 4000]), abs=1.5)
    assert_decays_alike(energies, response, 6)
    assert direction == pytest.approx([-1, 0, 0], abs=0.12)


def test_an_echo_keeps_its_time_and_gains_from_the_ground_as_the_direct_sound_does():
    hard = aw.Material(0.01, 0.0)
    parts = [ground(), box((20, 0, -20), (21, 20, 20))]
    energies = heard_at(world(source((0, 0.1, 0)), parts, (-10, 1.6, 0), ground=hard, wall=hard), (-10, 1.6, 0))[0]
    echo = np.searchsorted(baked.EDGES_S, 40 / 343)
    assert db(energies[[0, echo], 0]) == pytest.approx(db(4 / np.square([10, 50])), abs=1.5)


def test_a_tone_is_cancelled_where_the_ground_reflects_it_half_a_wave_late():
    yard = world(source((0, 1.6, 0)), [ground()], (20, 1.6, 0), ground=aw.Material(0.01, 0.0))
    hertz = round(343 / 2 / (math.hypot(20, 3.2) - 20))  # 674
    levels_db = [db(heard_at(yard, (20, 1.6, 0), tone(times * hertz))[0][0] * 20**2) for times in (1, 2)]
    assert levels_db[0][2] < -10 and levels_db[1][3] == pytest.approx(6, abs=1)


@pytest.mark.slow
def test_every_place_in_two_rooms_sees_a_probe_nearby():
    house = with_doors(rooms([0]), 0)
    probes, places = (
        place_probes(house, 400),
        np.random.default_rng(0).uniform((0.3, 1.6, 0.3), (9.7, 1.6, 3.7), (300, 3)),
    )
    is_near = np.linalg.norm(places[:, None] - probes[:, :3], axis=2) < 1.6 * probes[:, 3]
    assert (is_near & ~floor_of(house).blocked(places[:, None], probes[None, :, :3])).any(axis=1).mean() > 0.98


def test_doors_beyond_the_limit_are_named():
    row = replace(with_doors(rooms([0] * 9), *[0] * 9), listener=aw.Pose((1, 1.6, 1)))
    with pytest.warns(aw.InputWarning, match="as if open: 'd8'"):
        assert len(_baked_doors(row)) == MAX_DOORS
