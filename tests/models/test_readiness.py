"""Finding, checking, downloading, loading and freeing models, with the real hub client and a hub of the test's own."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import local_hub
from audible_world.generation import profiles
from audible_world.models import hub
from audible_world.models.devices import ModelError, best_device, unused_gpu
from audible_world.models.diffusion import load_pipeline
from audible_world.models.loading import loaded, network_and_processor
from audible_world.models.panorama import PanoramaPainter
from audible_world.models.preflight import make_ready
from audible_world.models.settings import choose_models, roles
from audible_world.support.errors import InputWarning
from commands import run

pytestmark = pytest.mark.slow

CLAP = network_and_processor("ClapModel", "ClapProcessor")


@pytest.fixture
def server(tiny, monkeypatch, tmp_path):
    with local_hub.serving(monkeypatch, tmp_path / "downloads") as server:
        server.folders |= {"ours/clap": tiny("clap"), "ours/audio": tiny("stable_audio")}
        yield server


def models(**asked):
    return [choose_models(asked)[role] for role in asked]


def test_sizes_are_printed_and_then_each_file_is_fetched_once(server, capsys):
    server.claimed_bytes["ours/clap"] = 3 * 10**8
    make_ready(wanted := models(clap="ours/clap", audio="ours/audio"))
    assert "0.3 GB  ours/clap" in (said := capsys.readouterr().err) and "0.3 GB in all" in said
    assert len(server.weights_sent) == 5 and all(map(hub.is_present, wanted))
    server.folders.clear()
    make_ready(wanted)
    assert capsys.readouterr().err == ""


def test_a_pinned_revision_is_fetched_whatever_main_holds_and_an_absent_one_is_named(server, tiny):
    server.folders[f"ours/clap@{'b' * 40}"] = tiny("depth_anything")
    make_ready(both := models(clap="ours/clap", depth={"model": "ours/clap", "revision": "b" * 40}))
    kinds = [json.loads((hub.local_folder(model) / "config.json").read_text())["model_type"] for model in both]
    assert kinds == ["clap", "depth_anything"]
    with pytest.raises(ModelError, match=r"lacks that revision.*clap\.revision=main"):
        make_ready(models(clap={"model": "ours/clap", "revision": "c" * 40}))


def test_a_gpu_that_torch_cannot_use_is_named(tiny, monkeypatch):
    monkeypatch.delenv("AUDIBLE_WORLD_DEVICE", raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name == "nvidia-smi")
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    monkeypatch.setattr("torch.version.cuda", None)
    with pytest.warns(InputWarning, match="no CUDA, so the NVIDIA GPU is not used"):
        make_ready(models(clap=tiny("clap")))
    monkeypatch.setattr("torch.version.cuda", "13.0")
    assert unused_gpu() is None


def test_every_gated_or_missing_model_is_named_before_any_is_downloaded(server):
    server.gated.add("ours/audio")
    with pytest.raises(ModelError) as caught:
        make_ready(models(clap="ours/clap", audio="ours/audio", inpaint="ours/absent", depth="./no such folder"))
    gated, absent, no_folder = str(caught.value).splitlines()
    assert "is gated" in gated and "huggingface.co/ours/audio" in gated and "hf auth login" in gated
    assert "ours/absent is no folder, and is not on the hub" in absent and "inpaint=none" in absent
    assert "neither a folder nor a hub name" in no_folder
    assert server.weights_sent == []


def test_a_model_too_large_for_memory_or_disk_is_refused_before_its_download(server):
    server.claimed_bytes["ours/clap"] = 10**15
    with pytest.raises(ModelError, match=r"(?s)ours/clap needs at least \d+\.0 GB of memory.*--model clap=.*HF_HOME"):
        make_ready(models(clap="ours/clap", audio="ours/audio"))
    assert server.weights_sent == []


def test_an_interrupted_download_is_not_taken_for_a_model_and_goes_on(server):
    [model] = models(audio="ours/audio")
    (hub.fetch(model) / "vae" / "diffusion_pytorch_model.safetensors").resolve().unlink()
    server.sent.clear()
    assert not hub.is_present(model)
    make_ready([model])
    assert server.sent == ["ours/audio/vae/diffusion_pytorch_model.safetensors"]


def test_only_half_precision_safetensors_are_fetched_and_they_run_with_a_lora_from_the_hub(server, tiny, tmp_path):
    import tiny_models

    folder = shutil.copytree(tiny("stable_diffusion"), tmp_path / "published")
    tiny_models.save(
        tiny_models.stable_diffusion, folder, lambda made: made.to(dtype=best_device().dtype), variant="fp16"
    )
    (folder / "unet" / "diffusion_pytorch_model.bin").write_text("a pickle")
    server.folders |= {"ours/pictures": folder, "ours/lora": tiny("stable_diffusion")}
    asked = {"model": "ours/pictures", "lora": "ours/lora/360.safetensors", "steps": 1, "height": 32}
    assert PanoramaPainter(choose_models({"panorama": asked})).paint("a meadow", 0).shape == (32, 64, 3)
    assert [name for name in server.weights_sent if ".fp16." not in name] == ["ours/lora/360.safetensors"]


def test_the_neural_profile_checks_all_models_before_any_work(server, tmp_path):
    status, out, errors = run(
        "generate", "a dog", "-o", tmp_path / "world", "--profile=neural", "--model=clap=ours/clap"
    )
    assert (status, out, server.weights_sent) == (2, "", []) and not (tmp_path / "world").exists()
    assert all(
        f"--model {role}=" in errors for role in ("panorama", "depth", "inpaint", "audio", "detector", "locator")
    )


def test_a_folder_that_is_no_model_or_is_damaged_or_of_another_kind_is_refused(tiny, tmp_path):
    with pytest.raises(ModelError, match="does not hold a whole model"):
        make_ready(models(clap=tmp_path))
    damaged = shutil.copytree(tiny("clap"), tmp_path / "damaged")
    (damaged / "model.safetensors").write_bytes(Path(damaged, "model.safetensors").read_bytes()[:5000])
    for folder in (damaged, tiny("depth_anything")):
        with pytest.raises(ModelError, match=r"cannot be loaded.*--model clap="), loaded(*models(clap=folder), CLAP):
            pass


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_model_is_in_the_devices_dtype_and_is_freed_even_after_a_failure(dtype, tiny, monkeypatch):
    import diffusers
    import torch

    monkeypatch.setattr("audible_world.models.devices._cpu_has_bfloat16", lambda: dtype == "bfloat16")
    monkeypatch.setenv("AUDIBLE_WORLD_DEVICE", "cpu")

    def build(folder, device):
        return load_pipeline(diffusers.StableDiffusionPipeline, folder, device.dtype)

    [model] = models(panorama={"model": tiny("stable_diffusion")})
    with pytest.raises(ModelError, match="ran out of memory"), loaded(model, build) as pipeline:
        assert pipeline.unet.dtype == pipeline.text_encoder.dtype == getattr(torch, dtype)
        torch.empty(2**60, dtype=torch.uint8)
    parts = (pipeline.unet, pipeline.vae, pipeline.text_encoder)
    assert {weight.device.type for part in parts for weight in part.parameters()} == {"meta"}


def test_an_absent_device_is_refused(tiny, monkeypatch):
    monkeypatch.setenv("AUDIBLE_WORLD_DEVICE", "cuda:99")
    with pytest.raises(ModelError, match=r"no 'cuda:99'; choose from .*cpu"):
        best_device()


@pytest.mark.parametrize(
    ("device", "is_downloaded", "name", "reason"),
    [
        ("cuda", True, "neural", "--profile builtin"),
        ("cpu", True, "builtin", "no GPU"),
        ("cuda", False, "builtin", "not downloaded"),
    ],
)
def test_auto_takes_neural_only_with_a_gpu_and_the_weights(device, is_downloaded, name, reason, server, monkeypatch):
    asked = {"audio": "ours/audio", "clap": "ours/clap"}
    if is_downloaded:
        make_ready(models(**asked))
    server.sent.clear()
    monkeypatch.setattr(profiles, "best_device", lambda: replace(best_device(), name=device))
    profile = profiles.resolve_profile("auto", asked, ["sounds"])
    assert profile.name == name and reason in profile.reason and server.sent == []
    assert profiles.resolve_profile("auto", asked).name == "builtin"  # a whole world needs more


def test_doctor_runs_each_model_and_goes_on_after_a_failure(server, tiny, tmp_path):
    import tiny_models

    choices = {
        "panorama": {"model": tiny("stable_diffusion"), "steps": 1, "height": 32},
        "depth": tiny("depth_anything"),
        "inpaint": {"model": tiny("stable_diffusion_inpainting"), "steps": 1, "size": 32},
        "audio": "ours/audio",
        "clap": "ours/clap",
    }
    status, out, _ = run("doctor", "--models", tiny_models.write_toml(choices, tmp_path / "models.toml"))
    verdicts = {line.split()[1]: line.split()[0] for line in out.splitlines() if line.startswith(("ok", "FAILED"))}
    assert status == 1
    with_defaults = [role for role in roles() if role not in ("planner", "embedding")]
    assert verdicts == {role: "ok" if role in (*choices, "depth_indoor") else "FAILED" for role in with_defaults}
