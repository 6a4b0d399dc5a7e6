"""Sources from a photo's layers, with a vision-language model whose answers are scripted."""

from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest

from audible_world.generation.interfaces import Emitter, Proxy
from audible_world.generation.sources.by_vlm import SeenSources
from audible_world.generation.sources.vlm_questions import with_answer
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.world.coordinates import angles, direction, shortest_turn
from audible_world.world.layer import Layer
from audible_world.world.media import DepthMap, Image
from audible_world.world.mesh import Mesh, Part
from audible_world.world.pose import Pose
from audible_world.world.setting import Setting
from worlds import box

EYE, HEIGHT = (0.0, 1.6, 0.0), 128
DIRECTIONS = panorama_directions(HEIGHT)
FLOOR = Mesh((Part(nodes=("floor",), material="stone", vertices=np.eye(3), faces=np.array([[0, 1, 2]])),))


class Scripted:
    roles, model, size, looks = (), "script", 32, 1
    question, scene_question, opening = "What is it?", "What is heard?", "It is"

    def __init__(self, of_thing="", of_scene=""):
        self.answers, self.asked = {self.question: of_thing, self.scene_question: of_scene}, []

    @contextmanager
    def asking(self):
        def ask(questions):
            self.asked += [question for _, question, _ in questions]
            return [next(said for key, said in self.answers.items() if key in asked) for _, asked, _ in questions]

        yield ask


def layer(label, yaw, confidence=0.9, role="foreground"):
    mask = DIRECTIONS @ direction(yaw, -5) > np.cos(np.radians(4))
    image = Image.from_pixels(mask, "mask.png")
    return Layer(id=f"{label}{yaw}", label=label, role=role, mask=image, confidence=confidence)


def place(layers, describer=None, prompt=None, outside=(), solids=None, **setting):
    proxy = Proxy(
        panorama=Image.from_pixels(np.zeros((HEIGHT, 2 * HEIGHT, 3), np.uint8), "panorama.png"),
        listener=Pose(EYE),
        depth=DepthMap.from_metres(np.full((HEIGHT, 2 * HEIGHT), 6.0)),
        setting=Setting(**setting),
        acoustic_mesh=solids,
    )
    return SeenSources(describer or Scripted(), prompt, outside).place(proxy, layers, FLOOR)


def test_forty_people_across_the_seam_are_one_area_and_one_apart_walks():
    crowd, walker = place([*(layer("person", 140 + 2 * step) for step in range(40)), layer("person", 0)])
    assert (crowd.label, crowd.kind, walker.label, walker.kind) == ("crowd", "area", "walker", "point")
    off = shortest_turn(angles(np.subtract(crowd.points, EYE))[0] - 180)
    assert -43 < off.min() < -30 < 30 < off.max() < 43
    assert crowd.level_db > walker.level_db + 10


def test_a_source_is_where_its_layer_is_and_as_sure():
    dog, wind = place([layer("dog", 180, 0.8), layer("bench", 90)], unseen=("wind",))
    assert np.linalg.norm(dog.points[0] - (EYE + 6 * direction(180, -5))) < 0.2
    assert (dog.confidence, dog.layer, wind.kind) == (0.8, "dog180", "ambient")
    assert 0 < wind.confidence < dog.confidence


def test_an_empty_road_sounds_only_where_there_is_reason_to_expect_traffic():
    road = layer("road", 0, role="background")
    assert not place([road], place="park")
    assert [source.label for source in place([road], place="street")] == ["road"]
    assert {source.label for source in place([road, layer("car", 90)], place="park")} == {"road", "car"}


def test_the_prompt_reaches_the_model_and_silences_what_it_denies():
    describer = Scripted()
    sources = place([layer("dog", 0), layer("person", 90)], describer, "a dog, no footsteps", excluded=("walker",))
    assert [source.label for source in sources] == ["dog"]
    assert all("a dog, no footsteps" in question for question in describer.asked)


def test_an_answer_bears_only_on_the_source_that_was_shown():
    sources = place([layer("dog", 0, 0.8), layer("dog", 90, 0.8)], Scripted("a small dog yapping. It is brown"))
    assert sorted((each.confidence, each.sound_prompt == "a small dog yapping") for each in sources) == [
        (0.8, False),
        (0.9, True),
    ]


def test_a_doubtful_source_that_the_model_contradicts_is_dropped():
    assert place([layer("dog", 0, 0.35)])
    assert not place([layer("dog", 0, 0.35)], Scripted("a fountain splashing"))


@pytest.mark.parametrize(
    ("answer", "indoor", "added"),
    [
        ("crickets chirping", False, ["crickets"]),
        ("crickets", True, []),
        ("a jackhammer", False, []),
        ("rain", False, []),
    ],
)
def test_the_model_adds_only_a_calm_ambience_that_fits(answer, indoor, added):
    assert [source.label for source in place([], Scripted(of_scene=answer), indoor=indoor)] == added


WALKER = Emitter(id="a", label="walker", points=((0, 0, 1),), level_db=62, sound_prompt="steps", confidence=0.8)


@pytest.mark.parametrize("answer", ["", "\x00\n", "something.", "lorem " * 5000, '{"level_db": 200}', "a table"])
def test_an_answer_that_names_no_sound_changes_nothing(answer):
    assert with_answer(WALKER, answer) == WALKER


def test_an_answer_can_say_who_a_person_is_but_a_pose_is_no_sound():
    child = with_answer(WALKER, " a young boy running on the floor. He is wearing a")
    assert (child.label, child.sound_prompt) == ("children", "a young boy running on the floor")
    standing = with_answer(WALKER, " a person standing on the ground")
    assert (standing.label, standing.sound_prompt, standing.confidence) == ("walker", "steps", pytest.approx(0.9))


def test_the_plates_of_one_meal_sound_from_its_middle_and_each_of_a_flock_from_itself():
    (meal,) = place([layer("dishes", yaw) for yaw in (10, 30, 50, 70, 90)])
    assert meal.layer == "dishes50"
    assert len(place([layer("pigeon", 0), layer("pigeon", 10), layer("car", 90), layer("car", 100)])) == 3


@pytest.mark.parametrize(("outside", "yaw"), [((), 180), ((0,), 70)])
def test_a_thing_out_of_sight_is_beyond_the_opening_that_leads_to_it(outside, yaw):
    hidden = replace(
        layer("radio", 0), mask=Image.from_pixels(np.zeros((HEIGHT, 2 * HEIGHT), bool), "m.png"), planned=0
    )
    layers = [layer("door", 180, role="background"), layer("window", 70, role="background"), hidden]
    (radio,) = place(layers, describer := Scripted(), outside=outside)
    assert np.subtract(radio.points[0], 8 * direction(yaw))[::2] == pytest.approx(0, abs=0.2)
    (in_the_open,) = place([layer("doorway", 180, role="background"), hidden])
    assert radio.level_db == pytest.approx(in_the_open.level_db + 15, abs=0.1)
    assert not any(describer.question in question for question in describer.asked)


def test_a_thing_that_is_seen_is_not_left_inside_another_things_box():
    def depth_m(near_m, far_m, node):
        solids = Mesh((box((-1, 0, -far_m), (1, 2, -near_m), "wood", node),))
        (dog,) = place([replace(layer("dog", 0), object="floor")], solids=solids)
        return -dog.points[0][2]

    assert depth_m(5.5, 7, "bed") == pytest.approx(5.45, abs=0.01)
    assert depth_m(3, 4, "bed") == depth_m(5.5, 7, "floor") == pytest.approx(6, abs=0.1)
