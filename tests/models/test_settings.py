"""Choosing models by file and by flag."""

import argparse
import re

import pytest

from audible_world.cli import options
from audible_world.models.settings import choose_models
from audible_world.support.errors import InputError


def chosen_by(*words):
    options.add_profile(parser := argparse.ArgumentParser())
    return choose_models(options.chosen_models(parser.parse_args([str(word) for word in words])))


@pytest.mark.parametrize("tier", ["cpu", "gpu"])
def test_every_default_has_a_licence_and_a_size(tier):
    assert all(model.licence and model.size_gb and model.is_default for model in choose_models(None, tier).values())


@pytest.mark.parametrize("tier", ["cpu", "gpu"])
def test_no_default_is_non_commercial(tier):
    assert not [model for model in choose_models(None, tier).values() if re.search("-NC|research", model.licence)]


def test_a_pin_belongs_to_its_model_and_can_be_lifted():
    assert re.fullmatch("[0-9a-f]{40}", choose_models()["classifier"].revision)
    assert chosen_by("--model", "classifier=my/model")["classifier"].revision is None
    assert chosen_by("--model", "classifier.revision=main")["classifier"].revision == "main"


def test_a_flag_outranks_the_file_which_outranks_the_standing_choices(tmp_path, monkeypatch):
    (tmp_path / "standing.toml").write_text('audio = "standing/a"\nclap = "standing/c"\nvlm = "standing/v"')
    (tmp_path / "run.toml").write_text('clap = "file/c"\n[audio]\nmodel = "file/a"\nsteps = 9')
    monkeypatch.setenv("AUDIBLE_WORLD_MODELS", str(tmp_path / "standing.toml"))
    models = chosen_by("--models", tmp_path / "run.toml", "--model", "clap=flag/c", "--model", "audio.seconds=4")
    assert [models[role].name for role in ("vlm", "audio", "clap")] == ["standing/v", "file/a", "flag/c"]
    assert (models["audio"].options["steps"], models["audio"].options["seconds"]) == (9, 4.0)


def test_a_replaced_model_does_not_inherit_the_defaults_lora_and_depth_serves_indoors_too():
    assert choose_models()["panorama"].options["lora"]
    models = chosen_by("--model", "panorama=my/model", "--model", "depth=my/depth", "--model", "clap=none")
    assert (str(models["panorama"]), models["depth_indoor"].name, "clap" in models) == ("my/model", "my/depth", False)


def test_a_folder_in_a_file_is_beside_that_file(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "models.toml").write_text('audio = "mine"')
    assert choose_models(tmp_path / "models.toml")["audio"].name == str((tmp_path / "mine").resolve())


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("audio", "ROLE=NAME"),
        ("audio=", "hub name or a folder"),
        ("audoi=a/b", "did you mean 'audio'"),
        ("audio.step=3", "did you mean 'steps'"),
        ("audio.steps=2.5", "whole number"),
        ("audio.seconds=nan", "number of 0 or more"),
        ("audio.candidates=0", "more than 0"),
        ("audio.prompt=dry", "has no {}"),
        ("audio=none", "needs a model"),
        ("audio.stage=proxy", "unknown key"),
    ],
)
def test_a_bad_flag_is_named(flag, message):
    with pytest.raises(InputError, match=message):
        chosen_by("--model", flag)


def test_a_bad_file_is_named(tmp_path):
    (tmp_path / "bad.toml").write_text("audio = a/b")
    for name, message in (("bad.toml", "bad.toml: not valid TOML"), ("absent.toml", "absent.toml")):
        with pytest.raises(InputError, match=message):
            chosen_by("--models", tmp_path / name)
