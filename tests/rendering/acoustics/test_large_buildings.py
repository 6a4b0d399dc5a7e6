"""Buildings of many rooms, against plain ray tracing, and whatever the start and the other sources."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

import audible_world as aw
from audible_world.rendering.acoustics.side_rooms import holds, side_room
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.meter import heard_energy
from audible_world.world.door import with_doors_at
from buildings import WALL, office_block
from doorways import LEAF, rooms, with_doors
from measures import db, decay_s, level_db, octave, octave_gains_db
from plain_rays import echogram_decay_s, plain_echograms
from worlds import box, noise, source, world


def at_1_khz(scene, id, at):
    """Return the level and T20."""
    response = aw.impulse_response(scene, id, aw.Pose(at))[:, 0]
    return octave_gains_db(response, [1000])[0], decay_s(octave(response, 1000), -5, -25)


@pytest.mark.slow
def test_the_decay_in_a_corridor_is_that_of_plain_rays():
    places = [(x, 1.3 + 0.1 * (i % 5), 0.9 + 0.12 * (i % 7)) for i, x in enumerate((6, 9, 12, 16, 20, 25, 30, 35))]
    scene = world(source((2, 1.4, 1)), [box((0, 0, 0), (40, 3, 2.5))], wall=aw.Material(0.2, 0.1))
    plain = plain_echograms(scene, (2, 1.4, 1), places, 400_000, radius_m=0.8, floor_db=-42, seed=3)[0]
    levels_db, decays_s = np.transpose([at_1_khz(scene, "s", at) for at in places])
    assert levels_db == pytest.approx(db(plain.sum(axis=1)), abs=1.5)
    assert decays_s.mean() == pytest.approx(np.mean([echogram_decay_s(each) for each in plain]), rel=0.07)


@pytest.mark.slow
def test_a_room_100_m_down_a_corridor_is_as_loud_as_by_plain_rays_wherever_the_world_starts():
    parts, middles = office_block(120, 5, storeys=1, sides=(1,))
    far = (100, 1.6, 0)
    near_start, far_start = (world(source(middles[0]), parts, at, wall=WALL) for at in ((3, 1.6, 0), far))
    assert np.array_equal(*(aw.impulse_response(each, "s", aw.Pose(far)) for each in (near_start, far_start)))
    plain = plain_echograms(near_start, middles[0], [far], 200_000, radius_m=1.1, floor_db=-35)[0][0]
    assert at_1_khz(near_start, "s", far)[0] == pytest.approx(db(plain.sum()), abs=2)


@pytest.mark.slow
def test_each_of_121_rooms_with_a_source_keeps_its_reverberation():
    corners = [(6.0 * x, 0, 6.0 * z) for x in range(11) for z in range(11)]
    parts = [box(corner, np.add(corner, (5, 3, 5))) for corner in corners]
    audio = source((0, 0, 0), audio=noise(1, band_hz=(200, 4000))).audio
    sources = [source(np.add(corner, (1, 1, 1)), id=str(index), audio=audio) for index, corner in enumerate(corners)]
    scene, alone = world(sources, parts, (3, 1.6, 3), wall=WALL), world(sources[:1], parts[:1], wall=WALL)

    def heard_db(scene, index):
        pose = aw.Pose(np.add(corners[index], (3.5, 1.6, 3.8)))
        return level_db(aw.render(scene, pose, duration_s=1, format="mono", calibrated=True, only=[str(index)]))

    assert [heard_db(scene, index) for index in (0, 10, 37, 60, 99, 120)] == pytest.approx(
        [heard_db(alone, 0)] * 6, abs=1
    )


@pytest.mark.parametrize("others", [8, 16, 64])
def test_far_sources_change_neither_a_response_nor_a_walk(others):
    alone = world(source((2, 1.3, 1.5)), [box((0, 0, 0), (7, 3, 5))], (5, 1.6, 3), wall=WALL)
    audio = alone.sources[0].audio
    far = [source((500, 1, index), id=str(index), audio=audio, level_db=20) for index in range(others)]
    crowded = replace(alone, sources=[*alone.sources, *far])
    assert np.array_equal(*(aw.impulse_response(each, "s", format="binaural") for each in (alone, crowded)))
    walk = aw.Walk([0, 1], [alone.listener, aw.Pose((4, 1.6, 3.5), 40)])
    before, after = (aw.render(each, walk, calibrated=True) for each in (alone, crowded))
    assert level_db(after - before) < level_db(before) - 60


@pytest.fixture(scope="module")
def offices():
    """Two storeys. One room has a source, and a door that opens after a second. Another source is in the corridor."""
    parts, _ = office_block(120, 8, storeys=2)
    parts.append(box((41, 0, -1.44), (42, 2.1, -1.4), "leaf", "leaf"))
    sources = [source((45, 1.5, -4), id="inside"), source((30, 1.5, 0.3), id="outside")]
    door = aw.Door(id="door", object="leaf", hinge=(41, 0, -1.44), open=[(1, 0), (2, 1)], silent=True)
    return replace(world(sources, parts, (44, 1.6, 0), wall=WALL, leaf=LEAF), doors=[door])


def test_a_side_room_is_what_only_its_door_leads_to(offices):
    room = side_room(offices.mesh, offices.doors[0], offices.doors)
    assert all(holds(room, point) for point in [(40.2, 0.1, -6.2), (47.8, 2.9, -1.5), (41.5, 1.6, -1.3)])
    assert not any(holds(room, point) for point in [(41.5, 1.6, 0), (49, 1.6, -4), (44, 4.8, -4)])
    back_door = replace(offices.doors[0], id="back", hinge=(48, 0, -5))
    assert side_room(offices.mesh, offices.doors[0], [*offices.doors, back_door]) is None
    two_rooms = with_doors(rooms([0]), 0)
    assert side_room(two_rooms.mesh, two_rooms.doors[0], two_rooms.doors) is None


def levels_db(state, scene):
    return db(heard_energy(state, scene.air)[:, 1:6].mean(axis=1))


@pytest.mark.slow
def test_a_side_rooms_door_sounds_as_in_a_building_built_open_and_spares_the_other_sources(offices):
    built = replace(offices, mesh=with_doors_at(offices.mesh, offices.doors, [1]), doors=())
    simulator, exact, corridor = Simulator(offices), Simulator(built), np.array([44, 1.6, 0])
    shut, opened = (simulator.start(corridor, time_s) for time_s in (0, 3))
    assert opened.source_ids == ("inside", "outside")
    assert np.array_equal(opened.late.energy[1], shut.late.energy[1])
    assert levels_db(opened, offices)[0] > levels_db(shut, offices)[0] + 10
    for position in np.array([corridor, (60, 1.6, 0), (43, 1.6, -4)]):
        ours, theirs = (levels_db(each.start(position, 3), offices) for each in (simulator, exact))
        assert ours == pytest.approx(theirs, abs=1)


@pytest.mark.slow
def test_live_a_source_starts_with_few_rays_and_ends_as_in_a_render(offices):
    scene = replace(offices, sources=[source((70, 1.5, 0.3))], doors=())
    position = np.array(scene.listener.position)
    with ThreadPoolExecutor(1) as background:
        live = Simulator(scene, background=background)
        first = live.start(position, 0)
    last, rendered = live.step(position, 0.1), Simulator(scene).start(position, 0)
    assert np.array_equal(last.late.energy, rendered.late.energy)
    assert not np.array_equal(first.late.energy, rendered.late.energy)
    assert levels_db(first, scene) == pytest.approx(levels_db(rendered, scene), abs=1.5)
