"""The layers stage on painted panoramas, through eyes that know each thing by its colour."""

from contextlib import contextmanager
from importlib.resources import files
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pytest
from scipy import ndimage

from audible_world.generation.interfaces import Proxy
from audible_world.generation.layers.segmentation.backend import SeenLayers
from audible_world.generation.layers.segmentation.boundary_refinement import without_halos
from audible_world.generation.layers.segmentation.proposals import Proposals, phrases_to_locate, prior_odds
from audible_world.generation.layers.segmentation.sought import named_in
from audible_world.generation.layers.segmentation.sphere_filters import opponent, pieces
from audible_world.generation.plan.free_labels import catalog_for
from audible_world.generation.plan.reader.parse import read_prompt
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.vocabulary.assets import using
from audible_world.vocabulary.perception_labels import phrases, rival_phrases, sights
from audible_world.vocabulary.scene_plan import ScenePlan
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import direction
from audible_world.world.media import Image
from audible_world.world.pose import Pose

HEIGHT = 256
DIRECTIONS = panorama_directions(HEIGHT)
PITCH = np.degrees(np.arcsin(DIRECTIONS[..., 1]))
PAINTS = {
    "the sky": (120, 180, 250),
    "a building": (190, 120, 60),
    "a pavement": (110, 110, 110),
    "water": (0, 40, 160),
    "people": (250, 0, 0),
    "a bird": (250, 250, 0),
    "a statue": (250, 250, 250),
    "a church tower": (160, 0, 200),
    "a frog": (0, 250, 0),
}
CLASSES = {"people": "person", "a bird": "bird", "a statue": "person"}
"""The detector takes a statue for a person."""


def disc(yaw, pitch, radius_deg):
    return DIRECTIONS @ direction(yaw, pitch) > np.cos(np.radians(radius_deg))


TRUTH = {
    "water": disc(180, -30, 22),
    "people": disc(180, 3, 8),
    "a bird": disc(40, 86, 9),
    "a statue": disc(60, -5, 7),
    "a church tower": disc(-90, 24, 9),
    "a frog": disc(0, -30, 6),
}


class ColourEyes:
    roles, model, detail, outline_pixels = (), "colours", 192, 192

    def __init__(self, place):
        self.place = place

    @staticmethod
    def shares(picture, side):
        """Return how much of each patch has each paint."""
        masks = [np.abs(picture.astype(int) - paint).sum(axis=-1) < 60 for paint in PAINTS.values()]
        return np.dstack([PIL.Image.fromarray(mask.astype("f4")).resize((side, side), 4) for mask in masks])

    @contextmanager
    def detecting(self, _):
        def detect(picture):
            for phrase, name in CLASSES.items():
                blobs, _ = ndimage.label(np.abs(picture.astype(int) - PAINTS[phrase]).sum(axis=-1) < 30)
                for rows, columns in ndimage.find_objects(blobs):
                    yield name, 0.97, np.array([columns.start, rows.start, columns.stop, rows.stop], float)

        yield lambda picture: list(detect(picture))

    @contextmanager
    def locating(self, said):
        def locate(picture):
            """Box every painted thing, and a patch of pavement, with no idea which is which."""
            boxes = [(100, len(picture) - 60, 150, len(picture) - 10)]
            for phrase in ("people", "a statue", "a frog"):
                blobs, _ = ndimage.label(np.abs(picture.astype(int) - PAINTS[phrase]).sum(axis=-1) < 30)
                boxes += [(x.start, y.start, x.stop, y.stop) for y, x in ndimage.find_objects(blobs)]
            return np.array(boxes, float), np.full((len(boxes), len(said)), -2.5)

        yield locate

    @contextmanager
    def comparing(self, said):
        def compare(picture):
            shares, patches = self.shares(picture, 14), np.zeros((14, 14, len(said)), "f4")
            for index, phrase in enumerate(PAINTS):
                if phrase in said:
                    patches[..., said.index(phrase)] = 0.1 * shares[..., index]
            whole = patches.mean(axis=(0, 1))
            whole[said.index(self.place)] = 0.1
            return whole, patches

        yield compare

    @contextmanager
    def grouping(self):
        yield lambda picture: self.shares(picture, 32)

    @contextmanager
    def segmenting(self):
        def outline(picture, boxes):
            middles = [
                picture[(top + bottom) // 2, (left + right) // 2] for left, top, right, bottom in boxes.astype(int)
            ]
            return np.array([60 - np.abs(picture.astype(int) - middle).sum(axis=-1) for middle in middles], "f4")

        yield outline


def read(painted, place, scene_plan=None, finder=None):
    rgb = np.select([PITCH[..., None] > 12, PITCH[..., None] > 0], list(PAINTS.values())[:2], PAINTS["a pavement"])
    for phrase in painted:
        rgb[TRUTH[phrase]] = PAINTS[phrase]
    proxy = Proxy(panorama=Image.from_pixels(rgb.astype(np.uint8), "panorama.png"), listener=Pose((0, 1.6, 0)))
    return SeenLayers(ColourEyes(place), finder).read(proxy, scene_plan)


def overlap(layers, label, truth):
    (mask,) = [layer.mask.mask() for layer in layers if layer.label == label]
    return (mask & truth).sum() / (mask | truth).sum()


@pytest.fixture(scope="module")
def churchyard():
    return read(TRUTH, "the outside of a church", read_prompt("a frog by a pond, rain, no wind").replaced(place=None))


@pytest.mark.slow
def test_a_large_models_boxes_add_a_thing_that_nothing_else_looks_for():
    def find(views, _):
        masks = (np.abs(view.astype(int) - PAINTS["a frog"]).sum(axis=-1) < 30 for view in views)
        blobs = (ndimage.find_objects(mask.astype(int)) for mask in masks)
        return [[("Frog", np.array([x.start, y.start, x.stop, y.stop]) / 192) for y, x in own] for own in blobs]

    layers, _ = read(["a frog"], "the outside of a church", finder=SimpleNamespace(size=192, find=find))
    assert overlap(layers, "frog", TRUTH["a frog"]) > 0.7


def test_a_person_across_the_seam_is_one_whole_layer_and_a_statue_is_none(churchyard):
    assert TRUTH["people"][:, [0, -1]].any(axis=0).all()
    assert overlap(churchyard[0], "person", TRUTH["people"]) > 0.85


def test_a_bird_over_the_pole_is_one_whole_layer(churchyard):
    assert TRUTH["a bird"][0].all()
    assert overlap(churchyard[0], "pigeon", TRUTH["a bird"]) > 0.85


def test_water_across_the_seam_is_one_body_under_the_prompts_name(churchyard):
    assert overlap(churchyard[0], "pond", TRUTH["water"]) > 0.8


@pytest.mark.parametrize(("label", "phrase"), [("church bell", "a church tower"), ("frog", "a frog")])
def test_what_the_detector_lacks_is_found_where_it_is(churchyard, label, phrase):
    assert overlap(churchyard[0], label, TRUTH[phrase]) > 0.7


def test_layers_share_out_every_pixel_and_say_how_sure_they_are(churchyard):
    layers, _ = churchyard
    assert (np.sum([layer.mask.mask() for layer in layers], axis=0) == 1).all()
    assert all(0.5 <= layer.confidence <= 1 for layer in layers)
    assert overlap(layers, "sky", (PITCH > 12) & ~TRUTH["a bird"] & ~TRUTH["a church tower"]) > 0.97


def test_the_prompt_adds_to_the_setting_and_takes_from_it(churchyard):
    _, setting = churchyard
    assert (setting.place, setting.indoor, setting.unseen) == ("churchyard", False, ("rain",))
    assert {"frog", "pond"} <= set(setting.named)


def test_a_plans_own_label_is_found_by_what_it_is_like_and_one_that_is_absent_is_not_invented():
    objects = [{"label": "piano"}, {"label": "bog hopper", "like": "frog"}]
    plan = ScenePlan.from_dict({"place": "churchyard", "objects": objects})
    with using(catalog_for(plan)):
        layers, setting = read(["a frog", "a statue"], "the outside of a church", plan)
    assert [(layer.label, layer.planned) for layer in layers if layer.role == "foreground"] == [("bog hopper", 1)]
    assert overlap(layers, "bog hopper", TRUTH["a frog"]) > 0.7
    assert setting.named == ("piano", "bog hopper")


def test_of_two_boxes_that_look_alike_the_one_of_the_things_size_ranks_first():
    (dog,) = named_in(read_prompt("a dog"))
    width_m, height_m = dog.size_m[2], dog.size_m[1]

    def box(scale):
        """Return the outline of a dog of this scale, 4 m from a camera 1.6 m high."""
        top, bottom = 90 + np.degrees(np.arctan2([1.6 - scale * height_m, 1.6], 4))
        return 100, top, 100 + np.degrees(scale * width_m / 4), bottom

    said = phrases_to_locate([dog])
    proposals = Proposals(np.array([box(0.3), box(1), box(3)]), np.zeros(3, bool), said, np.zeros((3, len(said))))
    small, right, large = prior_odds(proposals, dog, 1.6)
    assert right > max(small, large) + 1


def test_a_place_adds_nothing_without_evidence():
    layers, setting = read([], "the outside of a church")
    assert {layer.label for layer in layers} == {"sky", "building", "ground"}
    assert (setting.named, setting.unseen) == ((), ("wind",))


def test_the_sky_is_carried_down_to_a_roof_and_not_into_a_window_of_its_colour():
    roof = PITCH < 20
    window = disc(0, 9, 4)
    rgb = np.where((roof & ~window)[..., None], PAINTS["a building"], PAINTS["the sky"]).astype(np.uint8)
    sky, _ = without_halos(PITCH > 30, np.zeros_like(roof), opponent(rgb))
    assert sky[PITCH > 21].all()
    assert not sky[roof].any()


def test_pieces_join_across_the_seam_and_nowhere_else():
    large, small = disc(180, 0, 20), disc(0, 0, 10)
    assert np.array_equal(pieces(large | small), [large, small])


def test_all_that_is_looked_for_is_in_the_vocabulary():
    known = sights()
    sought = {label for scene in known.places.values() for label in (*scene.has, *scene.may_have)}
    assert sought <= {*known.objects, *(surface.label for surface in known.surfaces if surface.rare)}
    assert {*known.objects, *known.waters, *known.at_rest, *known.ambiences, *known.looks, *known.plain} <= set(
        things()
    )
    assert {known.place(label).indoor for label in known.places} == {True, False}


def test_the_stored_embeddings_are_those_of_the_present_phrases():
    with files("audible_world.assets").joinpath("perception.npz").open("rb") as file, np.load(file) as stored:
        assert set(stored["phrases"]) >= {*phrases(), *rival_phrases()}, "run scripts/embed_phrases.py"


def test_a_thing_in_the_next_room_is_not_taken_from_this_one(monkeypatch):
    monkeypatch.setitem(PAINTS, "a ceiling", PAINTS["the sky"])
    plan = ScenePlan.from_dict({"place": "kitchen", "objects": [{"label": "frog", "next_room": True}]})
    layers, _ = read(["a frog"], "a kitchen", plan)
    assert [(layer.planned, layer.mask.mask().any()) for layer in layers if layer.label == "frog"] == [(0, False)]
    layers, _ = read(["a frog"], "a kitchen", ScenePlan.from_dict({"place": "kitchen", "objects": [{"label": "frog"}]}))
    assert overlap(layers, "frog", TRUTH["a frog"]) > 0.7
