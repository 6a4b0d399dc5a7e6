from dataclasses import replace

import numpy as np
import pytest

import audible_world as aw
from audible_world.generation.geometry.layered.depth.wall_fitting import fit_plan
from audible_world.generation.geometry.layered.layer_properties import Form, labelling_of
from audible_world.generation.sources.out_of_sight import beyond_opening
from audible_world.generation.sources.unprojection import DepthView
from audible_world.graphics.panorama.equirect import column_directions
from audible_world.navigation.tour import suggest_walk
from audible_world.world.coordinates import direction
from audible_world.world.layer import Layer
from audible_world.world.media import Image
from audible_world.world.mesh import Mesh
from audible_world.world.setting import Setting
from rebuilding import COLOURS, OBJECT_COLOUR, distance_errors, escaping, photographed, rebuilt, room
from walks import assert_natural
from worlds import box, ground, quad

EYE = np.array([0, 1.6, 0])


def estimated(parts, **options):
    proxy, layers = photographed(parts, **options)
    return rebuilt(replace(proxy, depth=None), layers)


def points_of(world, node):
    return world.mesh.vertices[np.unique(world.mesh.faces[world.mesh.faces_of(node)])]


@pytest.fixture(scope="module")
def quay():
    """A building ahead, a lake to the right with a wood beyond it, and a person across the seam."""
    land = quad((-200, 0, -200), (204, 0, 0), (0, 0, 400), "ground")
    lake, wood = quad((4, 0, -200), (200, 0, 0), (0, 0, 400), "lake"), box((25, 0, -20), (26, 10, 20), "forest")
    building, person = box((-9, 0, -14), (3, 8, -10), "building"), box((-0.25, 0, 3), (0.25, 1.7, 3.2), "person")
    return estimated([land, lake, wood, building, person], indoor=False, height=256)


@pytest.mark.parametrize(("size", "yaw", "camera_m"), [((6, 4, 3), 0, 1.6), ((11, 7, 4.5), 33, 1.2)])
def test_a_room_is_measured_from_its_layers_and_the_camera_height(size, yaw, camera_m):
    parts = room(*size, yaw=yaw)
    world = estimated(parts, indoor=True, camera_m=camera_m, height=384)
    assert world.extras["method"].startswith("geometric estimate")
    for mesh in (world.mesh, world.acoustic_mesh):
        assert distance_errors(mesh, Mesh(tuple(parts)), (0, camera_m, 0)).mean() < 0.05
    assert escaping(world.acoustic_mesh, (0.5, 1, 0.5)) == 0


def test_a_small_room_keeps_its_size_when_the_floor_s_mask_runs_half_way_up_its_walls():
    parts = room(4, 3.4, 2.6)
    proxy, layers = photographed(parts, indoor=True, height=384)
    forms = labelling_of(layers, 384, None, indoor=True, furnished=False).forms.copy()
    forms[192 + 32 :] = Form.LEVEL  # from 15° below the horizon, where a wall's foot would be 6 m away
    plan = fit_plan(forms, proxy.panorama.rgb(), 1.6, 2.6, planned=True)
    true_m = Mesh(tuple(parts)).caster.cast(EYE, column_directions(768) @ [[1, 0, 0], [0, 0, 1]]).distance
    assert np.median(plan.distances_m / true_m) == pytest.approx(1, abs=0.15)


def test_a_church_rises_above_its_eaves_and_stays_closed():
    proxy, layers = photographed(room(16, 12, 4, corner=(-7, -5)), indoor=True)
    world = rebuilt(replace(proxy, depth=None, setting=Setting(place="church")), layers)
    assert 1.6 + world.acoustic_mesh.caster.cast(EYE, direction([0], 89)).distance > 7
    assert escaping(world.acoustic_mesh, (2, 1, 2)) == 0


def test_a_post_in_a_building_s_layer_stands_free_and_leaves_the_building_where_it_is():
    post, building = box((-0.1, 0, -3.1), (0.1, 1.5, -3), "building"), box((-20, 0, -14), (20, 9, -12), "building")
    world = estimated([ground(400), building, post], indoor=False, height=384)
    assert world.mesh.caster.cast(EYE, direction(0, [-15, 10])).distance == pytest.approx([3.1, 12.2], rel=0.15)


def test_things_stand_where_they_meet_the_ground(quay):
    assert quay.mesh.caster.cast(EYE, direction([0, 180], -3)).distance == pytest.approx([10, 3], rel=0.12)
    person = points_of(quay, "person")
    assert np.ptp(person, axis=0) == pytest.approx([0.5, 1.7, 0], abs=0.25)
    assert {layer.id: layer.object for layer in quay.layers}.items() >= {"person": "person", "sky": None}.items()


def test_from_the_centre_it_is_the_photo_and_from_aside_the_ground_goes_on(quay):
    def seen(position, yaw, pitch):
        return aw.snapshot(quay, aw.Pose(position, yaw=yaw, pitch=pitch), (8, 8), fov_deg=4)[0].reshape(-1, 3)

    for colour, expected in (
        (seen(EYE, 180, -10), OBJECT_COLOUR),
        (seen(EYE, 0, 10), COLOURS["building"]),
        (seen(EYE, 0, 70), COLOURS["sky"]),
        (seen((0, 1.6, 6), 0, -89), COLOURS["ground"]),
    ):
        assert np.abs(colour.astype(int) - expected).max() < 12


def test_the_sky_is_open_and_materials_follow_the_labels(quay):
    assert np.isinf(quay.acoustic_mesh.caster.cast(EYE, direction(np.arange(0, 360, 5), 50)).distance).all()
    materials = {part.nodes[0]: part.material for part in quay.acoustic_mesh.parts}
    assert materials.items() >= {"lake": "water", "forest": "foliage", "building": "brick", "person": "body"}.items()


def test_the_depth_of_each_layer_s_pixels_is_that_layer_s_own(quay):
    metres, masks = quay.depth.metres(), {layer.id: layer.mask.mask() for layer in quay.layers}
    assert metres[masks["person"]].max() < 4
    assert metres[:132][masks["ground"][:132]].min() > 10


def test_water_ends_at_the_trees_on_its_far_side(quay):
    lake = points_of(quay, "lake")
    assert lake[np.abs(lake[:, 2]) < 0.4 * lake[:, 0], 0].max() < 40


def test_a_walker_keeps_level_and_stops_at_walls_people_and_water(quay):
    for yaw, metres in ((0, 9.75), (180, 2.75), (-90, 4)):
        pose = aw.move(quay, aw.Pose(EYE, yaw=yaw), forward_m=metres - 1)
        assert pose.position == pytest.approx(EYE + (metres - 1) * direction(yaw), abs=0.01)
    assert aw.move(quay, quay.listener, forward_m=12).position[2] > -11
    assert aw.move(quay, aw.Pose(EYE, yaw=180), forward_m=3.1).position[2] < 3
    assert aw.move(quay, aw.Pose(EYE, yaw=-90), forward_m=6).position[0] < 4.3
    assert_natural(quay, suggest_walk(quay, []))


@pytest.mark.parametrize("indoor", [True, False])
@pytest.mark.parametrize(
    ("label", "role"),
    [(None, None), ("sky", "sky"), ("person", "foreground"), *((label, "background") for label in ("sea", "forest"))],
)
def test_one_layer_over_everything_or_none_still_gives_ground_to_stand_on(indoor, label, role):
    proxy, _ = photographed([ground()], indoor=indoor, height=64)
    mask = Image.from_pixels(np.ones((64, 128), bool), "all.png")
    world = rebuilt(replace(proxy, depth=None), [Layer(id=label, label=label, role=role, mask=mask)] if label else [])
    assert world.mesh.caster.cast(EYE, direction([0], -88)).distance == pytest.approx(1.6, abs=0.03)
    assert not indoor or escaping(world.acoustic_mesh, EYE) == 0


def test_a_camera_on_the_ground_is_refused():
    with pytest.raises(aw.InputError, match="camera height"):
        estimated([ground()], indoor=False, camera_m=0.05, height=64)


def test_each_part_carries_only_its_own_cutting_of_the_photo(quay):
    texels = sum(part.texture[..., 0].size for part in quay.mesh.parts)
    assert texels < 5 * 256 * 512 < len(quay.mesh.parts) * 256 * 512


def test_a_doorway_leads_to_a_closed_space_from_which_the_next_rooms_sound_is_heard():
    doorway = quad((3.99, 0, 0), (0, 0, 1), (0, 2.1, 0), "doorway")
    proxy, layers = photographed([*room(6, 4, 3), doorway], indoor=True, height=384)
    layers = [replace(each, role="background") if each.label == "doorway" else each for each in layers]
    world = rebuilt(replace(proxy, depth=None), layers)
    (radio,) = beyond_opening(layers, DepthView(tuple(EYE), world.depth.metres()), outside=False, rank=0)
    assert radio[0] == pytest.approx(6, abs=0.4)
    assert radio[2] / radio[0] == pytest.approx(0.5 / 4, abs=0.02)
    assert not world.acoustic_mesh.caster.blocked(EYE, radio - EYE, reach=1)[0]
    assert world.acoustic_mesh.caster.blocked(np.array([3, 1.6, -1.2]), radio - (3, 1.6, -1.2), reach=1)[0]
    assert escaping(world.acoustic_mesh, radio) == 0
