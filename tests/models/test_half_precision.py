"""The number formats that a GPU gets, run on the CPU."""

from dataclasses import replace

import numpy as np
import pytest

from audible_world.models import audio, loading
from audible_world.models.devices import best_device
from audible_world.models.inpainting import DiffusionInpainter
from audible_world.models.panorama import PanoramaPainter

pytestmark = pytest.mark.slow


@pytest.fixture(params=["float16", "bfloat16"])
def _half(request, tiny, monkeypatch):
    import torch

    device = replace(best_device(), name="cpu", dtype=getattr(torch, request.param))
    monkeypatch.setattr(loading, "best_device", lambda: device)


@pytest.mark.usefixtures("_half")
@pytest.mark.parametrize("family", ["stable_diffusion", "stable_diffusion_xl", "qwen_image", "flux"])
def test_a_panorama_is_painted(family, chosen, tiny):
    models = chosen("panorama", family, lora=f"{tiny(family)}/360.safetensors", steps=2, height=16)
    assert PanoramaPainter(models).paint("a meadow", 0).std() > 5


@pytest.mark.usefixtures("_half")
@pytest.mark.parametrize("family", ["stable_diffusion_inpainting", "klein"])
def test_a_hole_is_painted(family, chosen):
    hole = np.pad(np.ones((16, 16), bool), 24)
    [view] = DiffusionInpainter(chosen("inpaint", family, size=64, steps=1)).fill([np.zeros((64, 64, 3), "u1")], [hole])
    assert view[hole].std() > 5


@pytest.mark.parametrize("family", ["stable_audio", "stable_audio_3", "audioldm2"])
def test_a_sound_is_made_in_float16(family, chosen, monkeypatch):
    build = audio._build
    monkeypatch.setattr(audio, "_build", lambda folder, device: build(folder, replace(device, name="cuda")))
    with audio.TextToAudio(chosen("audio", family, steps=3, seconds=1.0)).playing() as play:
        samples, _ = play("a dog barking", 0)
    assert np.array_equal(samples, samples.astype(np.float16)) and samples.std() > 1e-3
