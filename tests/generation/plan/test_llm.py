"""A language model as planner, against a mock server on loopback."""

import json
import random
import traceback
import warnings

import pytest

import audible_world as aw
from audible_world.generation.plan.completion import completed
from audible_world.generation.plan.llm_answers import OFFERED_KEYS, plan_of_document, plan_of_names
from chat_server import chat_server, completion
from commands import run

KEY = "sk-made-up-for-this-test"
LAIR = {"place": "zorblax lair", "like": "cave", "objects": [{"label": "zorblax", "like": "lion", "side": "left"}]}


@pytest.fixture
def server(monkeypatch, tmp_path):
    with chat_server() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("AUDIBLE_WORLD_CACHE", str(tmp_path / "cache"))
        server.answer = completion(json.dumps(LAIR))
        yield server


def planned(seed=0, **options):
    return aw.plan("l'antre du zorblax", seed=seed, models={"planner": {"model": "openai:mock", **options}})


def test_a_large_model_is_sent_the_schema_and_its_plan_is_completed(server):
    server.answer = completion(f"<think>{{hm}}</think>Here it is:\n```json\n{json.dumps(LAIR)}\n```")
    plan = planned()
    [(path, authorization, body)] = server.requests
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "mock")
    assert "size_m" in body["messages"][0]["content"] and body["messages"][-1]["content"] == plan.prompt
    assert (plan.like, plan.indoor, plan.objects[0].side) == ("cave", True, "left")
    assert {each.asked: each.made for each in plan.substitutions} == {"zorblax": "lion", "zorblax lair": "cave"}


def test_an_answer_is_kept_for_its_seed(server):
    assert planned() == planned() == planned(seed=1)
    assert len(server.requests) == 2


def test_a_small_model_gives_names_and_the_catalogue_the_rest(server):
    names = {"place": "zorblax lair", "like": "cave", "heard": ["dog on the left", 7], "without": ["bats"]}
    server.answer = completion(json.dumps(names | {"mood": "night", "size_m": [1e9, 0, 0]}))
    plan = planned(ask="names")
    assert (plan.place, plan.time, plan.excluded, plan.rooms) == ("cave", "night", ("bat",), ())
    assert [(each.label, each.side) for each in plan.objects] == [("dog", "left")]
    assert plan.substitutions[0].asked == "zorblax lair" and "bat" not in plan.in_words()


def test_a_denial_that_a_small_model_misses_still_holds():
    plan = plan_of_names({"place": "park", "heard": ["crowd", "duck"]}, "a park, nobody around")
    assert [each.label for each in plan.objects] == ["duck"] and "crowd" in plan.excluded


def test_numbers_are_clamped_and_broken_references_dropped_with_a_warning(server):
    rooms = [{"id": "a", "size_m": [1e6, 0.1, 5], "floor": "cheese"}, {"id": "a", "joins": "z", "side": "sideways"}]
    loud = {"label": "dog", "count": 10**9, "room": "z", "beside": "nobody", "sound": {"level_db": 900}, "shape": "x"}
    server.answer = completion(json.dumps({"place": "kitchen", "style": 3, "rooms": rooms, "objects": [loud, {}]}))
    with pytest.warns(aw.InputWarning, match="corrected where it gave.*level_db 900"):
        plan = planned()
    assert [(room.size_m, room.floor, room.joins, room.side) for room in plan.rooms] == [
        ((300, 1.9, 5), None, None, None),
        (None, None, None, None),
    ]
    [dog] = plan.objects
    assert (dog.count, dog.sound.level_db, dog.room, dog.beside, dog.shape) == (50, 130, None, None, None)


def test_any_answer_gives_a_valid_plan_or_a_clear_error():
    rng = random.Random(0)
    values = [None, True, -1, 3, 1e99, float("nan"), "", "dog", "left", "a", "x" * 300, [], [1, 2, 3], ["dog"], {}]

    def part(kind):
        made = {key: rng.choice(values) for key in rng.sample(OFFERED_KEYS[kind], 3)}
        if kind == "PlannedObject":
            made = {"label": "dog", "sound": part("PlannedSound")} | made
        return {"id": "a"} | made if kind == "PlannedRoom" else made

    made = 0
    for _ in range(150):
        lists = {"rooms": [part("PlannedRoom")] * 2, "objects": [part("PlannedObject"), rng.choice(values)]}
        with warnings.catch_warnings(action="ignore"):
            try:
                plan = plan_of_document(json.loads(json.dumps({"place": "park"} | lists | part("ScenePlan"))))
            except aw.InputError:
                continue
        made += aw.ScenePlan.from_dict(plan.to_dict()) == plan
        if all(each.label == "dog" and not (each.sound and each.sound.like) for each in plan.objects) and plan.objects:
            assert completed(plan.replaced(objects=tuple(each.replaced(like=None) for each in plan.objects))).place
    assert made > 130


@pytest.mark.parametrize(
    ("status", "answer", "message"),
    [
        (401, {"error": {"message": f"Incorrect key {KEY}"}}, "refuses the key .HTTP 401"),
        (404, {"error": {"message": f"no such model for {KEY}"}}, "HTTP 404.*no such model"),
        (200, completion(None, "I will not"), "refused .'I will not'"),
        (200, completion(""), "empty answer"),
        (200, completion(f"Sorry, {KEY}, no."), "not JSON"),
        (200, completion('{"place": "cave", "objects": ['), "not JSON"),
        (200, completion('{"error": "cannot"}'), "no place, room or object"),
        (200, {"choices": []}, "OpenAI-compatible"),
        (200, b"<html>Welcome</html>", "OpenAI-compatible"),
    ],
)
def test_a_failure_is_named_and_never_shows_the_key(server, status, answer, message):
    server.status, server.answer = status, answer
    with pytest.raises(aw.InputError, match=f"planner: .*{message}") as failure:
        planned()
    assert KEY not in "".join(traceback.format_exception(failure.value))


def test_a_server_that_does_not_answer_times_out(server):
    server.answering.clear()
    with pytest.raises(aw.InputError, match=r"no answer in 0\.1 s.*planner\.timeout_s"):
        planned(timeout_s=0.1)


def test_a_server_that_has_stopped_is_named(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(aw.InputError, match=f"127.0.0.1:{server.server_port} cannot be reached"):
        planned()


@pytest.mark.parametrize("address", ["", "localhost:8080", "http://", "http://[", "http://127.0.0.1:port"])
def test_without_a_usable_address_no_client_is_made(server, monkeypatch, address):
    monkeypatch.setattr("openai.OpenAI", lambda **_: pytest.fail("a client was made"))
    monkeypatch.setenv("OPENAI_BASE_URL", address)
    with pytest.raises(aw.InputError, match="give --endpoint URL"):
        planned()


def test_nothing_is_sent_unless_a_planner_is_named(server):
    assert aw.plan("a kitchen, a zorblax").place == "kitchen" and server.requests == []


@pytest.mark.slow
def test_the_command_takes_an_endpoint_and_stores_no_key(server, tmp_path):
    quick = ["--backend", "proxy=quick_backends:SmallComposer", "--backend", "sounds=quick_backends:Hiss"]
    with chat_server() as named:
        named.answer = server.answer
        flags = ["--model", "planner=openai:mock", "--endpoint", named.url, *quick]
        status, out, errors = run("generate", "l'antre du zorblax", "-o", tmp_path / "world", *flags)
    assert (status, len(named.requests), server.requests) == (0, 1, [])
    world = aw.load(tmp_path / "world")
    assert world.source("zorblax").points[0][0] < 0
    assert (world.stages["plan"].backend, world.stages["plan"].model) == ("language-model", "openai:mock")
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert KEY.encode() not in written and KEY not in out + errors
