"""`evaluate` as a user runs it, on one composed scene and one that fails."""

import json
import shutil
from importlib.resources import as_file, files

import numpy as np
import pytest
import soundfile
import soxr

from audible_world.batching.prompt_list import read_scenes
from audible_world.evaluation.metrics.interaural import at_the_ears
from audible_world.generation.plan.reader.parse import read_prompt
from audible_world.generation.proxy.composer.layout.scene_spec import choose_place
from commands import run

pytestmark = pytest.mark.slow

WALKS = ("turn", "pass", "behind", "return")
METHODS = {"ours", "text", "video", "panorama", "no-occlusion", "no-diffraction", "no-reverberation"}
QUICK = ("--profile", "builtin", "--backend", "proxy=quick_backends:SmallComposer", "--workers", 1)


@pytest.fixture(scope="module")
def evaluated(tmp_path_factory):
    """Return the folder, a function that runs the command again, and what the first run gave."""
    home = tmp_path_factory.mktemp("home")
    (home / "list.csv").write_text("id;prompt\nsquare;a fountain on the left in a town square\nlost;zzyzx\n")
    (home / "models.toml").write_text('clap = "none"\n')

    def evaluate(*options):
        words = ("--prompts", home / "list.csv", "--models", home / "models.toml", *QUICK, *options)
        return *run("evaluate", "-o", home / "out", *words), json.loads((home / "out/results.json").read_text())

    return home / "out", evaluate, evaluate()


def test_every_method_is_scored_and_kept_and_a_failure_is_recorded(evaluated):
    folder, _, (status, out, _, results) = evaluated
    assert status == 1 and list(results["failed"]) == ["lost"] and "direction_error_deg" in out
    assert set(results["methods"]) == METHODS
    errors = {name: scores["direction_error_deg"] for name, scores in results["methods"].items()}
    assert set(errors["ours"]) == {"mean", "low", "high", "n"} and errors["ours"]["n"] == 1
    assert errors["ours"]["mean"] < min(errors[name]["mean"] for name in ("text", "video", "panorama"))
    for method in METHODS:
        for walk in WALKS:
            info = soundfile.info(folder / "audio" / method / "square" / f"{walk}.wav")
            assert (info.channels, info.samplerate, info.duration) == (4, 48_000, 8)
    assert "players/ours/square" in (folder / "report.html").read_text("utf-8")
    assert (folder / "listening/index.html").is_file() and (folder / "scenes/square/scores.csv").is_file()


def test_what_could_not_be_measured_is_said_and_has_no_number(evaluated):
    results = evaluated[2][3]
    assert set(results["not_measured"]) == {"clap_similarity", "clap_direction", "judge", "ours-perceived"}
    assert not any("clap_similarity" in scores for scores in results["methods"].values())


def test_other_systems_are_scored_as_ours_is_without_making_a_scene_again(evaluated, tmp_path):
    folder, evaluate, (*_, before) = evaluated
    changes = {
        "mirror": (lambda mix: mix * (1, -1, 1, 1), 48_000, ".wav"),
        "ears": (at_the_ears, 48_000, ".WAV"),
        "third": (lambda mix: np.pad(soxr.resample(mix, 48_000, 44_100), ((0, 999), (0, 12))), 44_100, ".wav"),
        "mono": (lambda mix: mix[:-500, 0], 48_000, ".flac"),
    }
    for name, (change, rate, suffix) in changes.items():
        (tmp_path / name / "Square").mkdir(parents=True)
        for walk in WALKS:
            mix = soundfile.read(folder / "audio/ours/square" / f"{walk}.wav", dtype="float32")[0]
            soundfile.write(tmp_path / name / "Square" / f"{walk}{suffix}", 0.25 * change(mix), rate)
    externals = [f"--external={name}={tmp_path / name}" for name in changes]
    _, _, errors, results = evaluate(f"--external=copy={folder / 'audio/ours'}", *externals)
    assert "[scene 1/2] square" not in errors and "lacks 1 of the scenes" in errors
    means = {name: {key: it["mean"] for key, it in scores.items()} for name, scores in results["methods"].items()}
    ours = means["ours"]
    assert results["methods"]["ours"] == before["methods"]["ours"]
    assert means["copy"] == {metric: ours[metric] for metric in means["copy"]} and len(means["copy"]) == 4
    assert means["third"] == pytest.approx(means["copy"], abs=0.03)
    assert means["mirror"]["interaural_agreement"] == pytest.approx(-ours["interaural_agreement"], abs=0.1)
    assert means["mirror"]["energy_map_cc"] < ours["energy_map_cc"] - 0.3
    assert means["ears"]["interaural_agreement"] == pytest.approx(ours["interaural_agreement"], abs=0.01)
    assert "energy_map_cc" not in means["ears"] and means["mono"]["energy_map_auc"] == 0.5


def test_another_judge_remakes_no_scene_and_an_edited_sheet_is_kept(evaluated):
    folder, evaluate, _ = evaluated
    (folder / "scores.csv").write_text("my notes")
    status, _, errors, _ = evaluate("--model", "vlm=someone/other")
    assert status == 2 and "scores.csv was changed" in errors and "[scene 1/2] square" not in errors
    assert (folder / "scores.csv").read_text() == "my notes"
    assert evaluate("--force")[0] == 1 and "square" in (folder / "scores.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--scenes 0", "--scenes: 0"),
        ("--judge -1", "--judge: -1"),
        ("--full -1", "--full: -1"),
        ("--model clap=./good", "does not hold a whole model"),
        ("--external mine", "NAME=FOLDER"),
        ("--external Ours=good", "is taken"),
        ("--external a=good --external A=good", "is taken"),
        ("--external ../up=good", "cannot name a method"),
        ("--external mine=absent", "no such folder"),
        ("--external mine=good/village-square", "none of the scenes"),
        ("--external mine=lacking", "return.wav is missing"),
        ("--external mine=short", "lasts 1.00 s"),
        ("--external mine=surround", "6 channels"),
        ("--external mine=mixed", "some are not"),
        ("--external mine=damaged", "not audio"),
    ],
)
def test_a_mistake_is_refused_before_any_work(words, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good/village-square").mkdir(parents=True)
    for walk in WALKS:
        soundfile.write(f"good/village-square/{walk}.wav", np.zeros((8000, 4)), 1000)
    for name, shape in {
        "short": (1000, 4),
        "surround": (8000, 6),
        "mixed": (8000, 2),
        "damaged": 1,
        "lacking": 1,
    }.items():
        shutil.copytree("good", name)
        soundfile.write(f"{name}/village-square/return.wav", np.zeros(shape), 1000)
    (tmp_path / "damaged/village-square/return.wav").write_text("no sound")
    (tmp_path / "lacking/village-square/return.wav").unlink()
    status, _, errors = run("evaluate", "-o", "out", "--scenes", 1, *words.split())
    assert status == 2 and cause in errors and not (tmp_path / "out").exists()


def test_a_scene_that_is_not_full_has_the_same_scores_with_no_media_or_ablated_walks(evaluated):
    folder, evaluate, (*_, before) = evaluated
    results = evaluate("--full", 0, "--force")[3]
    assert results["methods"]["ours"] == before["methods"]["ours"]
    assert "agent_success" in results["methods"]["no-occlusion"]
    assert "direction_error_deg" not in results["methods"]["no-occlusion"]
    assert not list(folder.glob("videos/*/*")) and not list(folder.glob("audio/no-occlusion/*/*"))


def test_the_eighty_scenes_are_understood_and_varied():
    with as_file(files("audible_world.assets").joinpath("scenes.csv")) as path:
        scenes = read_scenes(path)
    places = [choose_place(read_prompt(scene.prompt)) for scene in scenes]
    assert len({scene.prompt for scene in scenes}) == 80 and len(set(map(id, places))) >= 40
