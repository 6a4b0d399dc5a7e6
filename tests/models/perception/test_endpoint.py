"""A vision model on a server: a mock on loopback that finds coloured discs in the pictures that it is sent."""

import base64
import io
import json
import socket

import numpy as np
import PIL.Image
import pytest

from audible_world.generation.layers.segmentation.asked_detection import ask_for_objects
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.models.devices import ModelError
from audible_world.models.perception.boxes import BoxFinder
from audible_world.models.perception.vlm import Vlm, disc_picture
from audible_world.models.preflight import downloaded
from audible_world.models.settings import choose_models
from audible_world.support.errors import InputWarning
from audible_world.vocabulary.perception_labels import sights
from audible_world.world.coordinates import direction
from chat_server import chat_server, completion

KEY = "sk-made-up-for-this-test"
COLOURS = {
    "ball": (255, 235, 0),
    "A Dog": (255, 0, 0),
    "harps": (0, 255, 0),
    "person": (0, 0, 255),
    "zorb": (0, 255, 255),
}
CONVENTIONS = {
    "as asked": lambda x, y, right, bottom: [1000 * x, 1000 * y, 1000 * right, 1000 * bottom],
    "y first": lambda x, y, right, bottom: [1000 * y, 1000 * x, 1000 * bottom, 1000 * right],
    "shares": lambda *box: list(box),
    "per cent": lambda *box: [100 * each for each in box],
    "width": lambda x, y, right, bottom: [1000 * x, 1000 * y, 1000 * (right - x), 1000 * (bottom - y)],
    "centre": lambda x, y, right, bottom: [(x + right) / 2, (y + bottom) / 2, right - x, bottom - y],
}
VIEW, BOX = disc_picture(100, (0.2, 0.6), 0.1), [0.1, 0.5, 0.3, 0.7]
DOG = '{"label": "dog", "bbox_2d": [100, 500, 300, 700]}'


@pytest.fixture
def server(monkeypatch):
    with chat_server() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        server.answer = seeing()
        yield server


def seeing(convention="as asked"):
    def answer(body):
        image, _ = body["messages"][0]["content"]
        data = base64.b64decode(image["image_url"]["url"].removeprefix("data:image/jpeg;base64,"))
        pixels, found = np.asarray(PIL.Image.open(io.BytesIO(data))), []
        for name, colour in COLOURS.items():
            down, across = np.nonzero((np.abs(pixels - np.int16(colour)) < 60).all(axis=2))
            if len(down):
                box = np.array([across.min(), down.min(), across.max() + 1, down.max() + 1]) / len(pixels)
                found.append({"label": name, "box": CONVENTIONS[convention](*box.tolist())})
        return 200, completion(f"<think>{DOG}</think>Here they are:\n```json\n{json.dumps(found)}\n```")

    return answer


def in_turn(*answers):
    """Return an answer that is each of these in turn: a function, some text, or a status and a document."""
    waiting = iter(answers)

    def answer(body):
        own = next(waiting)
        return own(body) if callable(own) else (200, completion(own)) if isinstance(own, str) else own

    return answer


def models(**options):
    return choose_models({"vlm": {"model": "openai:mock", **options}})


def boxes(**options):
    return BoxFinder(models(**options)["vlm"], 100).find([VIEW], ["a dog"])[0]


def description(**options):
    with Vlm(models(**options)).asking() as ask:
        return ask([(VIEW, "What sounds?", "The sound of")])[0].strip()


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_boxes_are_read_in_the_models_own_convention(convention, server):
    server.answer = seeing(convention)
    [(name, box)] = boxes()
    assert name == "ball" and box == pytest.approx(BOX, abs=0.015)
    assert {authorization for _, authorization, _ in server.requests} == {f"Bearer {KEY}"}


@pytest.mark.slow
def test_objects_are_found_once_each_in_their_directions_across_the_seam_and_overhead(server):
    """The harp is no default object, the person underfoot is the photographer, and a zorb is unknown."""
    places = {"A Dog": direction(180, -20), "harps": direction(40, 60), "person": direction(0, -90)}
    panorama = np.full((256, 512, 3), 90, np.uint8)
    for name, towards in (places | {"zorb": direction(-70, 0)}).items():
        panorama[panorama_directions(256) @ towards > np.cos(np.radians(8))] = COLOURS[name]
    found, objects = ask_for_objects(panorama, BoxFinder(models()["vlm"], 200), sights().objects)
    dog, harp = sorted(found, key=lambda one: one.label)
    assert (dog.label, harp.label) == ("dog", "harpist") and set(objects) == {*sights().objects, "harpist"}
    assert dog.degrees_from(places["A Dog"]) < 1.5 and harp.degrees_from(places["harps"]) < 1.5
    assert 8 < dog.radius_deg < 14


@pytest.mark.parametrize(
    ("answer", "count", "warning"),
    [
        (f'[{DOG}, {{"label": "cat", "bbox_2d": [10, 2', 1, "malformed or cut-off"),
        (f'[{DOG}, {{"label": "cat", "bbox_2d": [1, 2, "x", 4]}}, {{"label": 3}}]', 1, "malformed"),
        ("There is a dog on the left.", 0, "malformed"),
        (f'[{DOG}, {{"label": "cat", "bbox_2d": [900, 900, 2400, 1800]}}]', 1, "outside the view; 1 left out"),
        ('[{"label": "cat", "box": [300, 5, 100, 50]}, {"label": "cat", "box": [NaN, 0, 1e999, 9]}]', 0, "2 left out"),
    ],
)
def test_what_is_wrong_in_an_answer_is_left_out_and_said(answer, count, warning, server):
    server.answer = in_turn(seeing(), answer)
    with pytest.warns(InputWarning, match=warning):
        assert [box.tolist() for _, box in boxes()] == [pytest.approx(BOX)] * count


@pytest.mark.filterwarnings("error::audible_world.support.errors.InputWarning")
def test_an_empty_list_a_slight_overshoot_and_too_many_boxes_are_no_faults(server):
    over = '{"objects": [{"name": "bus", "box": [-20, 0, 500, 1008]}]}'
    server.answer = in_turn(seeing(), "[]", seeing(), over, seeing(), f"[{', '.join([DOG] * 9)}]")
    assert boxes() == [] and boxes()[0][1].tolist() == [0, 0, 0.5, 1] and len(boxes(boxes=4)) == 4


@pytest.mark.parametrize("answer", ["A yellow ball.", '[{"label": "ball", "bbox_2d": [0, 0, 1000, 1000]}]'])
def test_a_model_that_cannot_place_a_box_is_shown_no_view(answer, server):
    server.answer = in_turn(answer, "Yellow.")
    with pytest.warns(InputWarning, match="only the local detector"):
        assert boxes() == []


@pytest.mark.parametrize("use", [boxes, description])
@pytest.mark.parametrize("answer", ["Red.", "The circle is a circle.", "I'm sorry, but I can't see an image."])
def test_a_text_model_whose_server_drops_the_picture_is_refused(use, answer, server):
    server.answer = completion(answer)
    with pytest.raises(ModelError, match="does not see pictures"):
        use()


@pytest.mark.parametrize(
    "answer", ["The sound of a dog barking", "<think>The sound of rain?</think>Sure! **the sound of** a dog barking"]
)
def test_a_description_loses_its_opening_and_any_reasoning(answer, server):
    server.answer = in_turn("Yellow", answer)
    assert description() == "a dog barking"


@pytest.mark.parametrize("use", [boxes, description])
@pytest.mark.parametrize(
    ("status", "said", "message", "requests"),
    [
        (401, f"Incorrect API key: {KEY}", "refuses the key", 1),
        (404, "The model `mock` does not exist", "does not exist.*check the model's name", 1),
        (400, f"image_url is not supported for {KEY}", "not supported.*that the model takes pictures", 1),
        (429, "Slow down", "rate limit", 4),
    ],
)
def test_a_servers_refusal_is_explained_without_the_key(use, status, said, message, requests, server):
    server.status, server.answer = status, {"error": {"message": said}}
    with pytest.raises(ModelError, match=f"vlm: the server at 127.0.0.1.*{message}") as caught:
        use()
    assert KEY not in str(caught.value) and caught.value.__context__ is None and len(server.requests) == requests


def test_an_answer_that_shows_neither_sight_nor_blindness_is_quoted(server):
    server.answer = in_turn("Jaune.", "The sound of rain")
    with pytest.warns(InputWarning, match="may not see pictures.*jaune"):
        assert description() == "rain"


def test_a_rate_limit_is_waited_out_unless_the_wait_is_long(server, monkeypatch):
    monkeypatch.setattr("audible_world.models.chat.time.sleep", (waits := []).append)
    server.retry_after, server.answer = "7", in_turn("Yellow", (429, {}), "The sound of rain", (429, {}))
    assert description() == "rain" and waits == [7]
    server.retry_after = "3600"
    with pytest.raises(ModelError, match="try again later"):
        description()


def test_a_server_that_is_slow_is_no_chat_server_or_runs_out_of_tokens_is_named(server):
    server.answer = b"<html>Welcome</html>"
    with pytest.raises(ModelError, match="usually ends in /v1"):
        boxes()
    server.answer = completion("")
    server.answer["choices"][0]["finish_reason"] = "length"
    with pytest.raises(ModelError, match="ran out of tokens"):
        boxes()
    server.answering.clear()
    with pytest.raises(ModelError, match=r"no answer in 0.05 s.*vlm\.timeout_s"):
        boxes(timeout_s=0.05)


def test_a_refused_connection_is_named(server):
    with socket.socket() as held:  # bound and not listening, so the port is ours and refuses
        held.bind(("127.0.0.1", 0))
        with pytest.raises(ModelError, match="cannot be reached"):
            description(endpoint=f"http://127.0.0.1:{held.getsockname()[1]}/v1", timeout_s=5)


def test_nothing_is_sent_unasked_and_a_missing_address_is_found_before_any_work(server, monkeypatch):
    assert BoxFinder.of(choose_models()) is None and BoxFinder.of(models(boxes=0)) is None
    assert BoxFinder.of(models()) and Vlm(models()) and downloaded([models()["vlm"]]) == {}
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert "--endpoint" in downloaded([models()["vlm"]])["vlm"] and server.requests == []
    for make in (BoxFinder.of, Vlm):
        with pytest.raises(ModelError, match="--endpoint"):
            make(models())
