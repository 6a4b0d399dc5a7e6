"""Text → panorama and inpainting, through real diffusers pipelines with tiny random weights."""

import functools
from contextlib import nullcontext

import numpy as np
import pytest

from audible_world.models import panorama, seams
from audible_world.models.devices import ModelError
from audible_world.models.inpainting import DiffusionInpainter
from audible_world.models.long_prompts import pieces
from audible_world.models.panorama import PanoramaPainter
from audible_world.models.settings import choose_models
from audible_world.support.errors import InputWarning

pytestmark = pytest.mark.slow

FAMILIES = ["stable_diffusion", "stable_diffusion_xl"]
TRANSFORMERS = ["qwen_image", "flux", "klein"]


@pytest.fixture
def painter(chosen, tiny):
    def make(family="stable_diffusion", **options):
        usual = {"lora": f"{tiny(family)}/360.safetensors", "steps": 2, "height": 64, "guidance": 1.0}
        return PanoramaPainter(chosen("panorama", family, **usual | options))

    return make


@pytest.mark.parametrize("family", FAMILIES)
def test_the_seam_closes_but_only_with_the_wrap_around(family, painter, monkeypatch):
    """Turning the noise half round must turn the picture: what was the seam is then painted as the middle is."""
    import torch

    noise, real_call = torch.randn((1, 4, 16, 32), generator=torch.Generator().manual_seed(0)), panorama.call

    def mismatch():
        pictures = []
        for columns in (0, 16):

            def call(pipeline, seed, columns=columns, **keywords):
                return real_call(pipeline, seed, latents=noise.roll(columns, 3).to(pipeline.dtype), **keywords)

            monkeypatch.setattr(panorama, "call", call)
            pictures.append(painter(family).paint("a meadow", 0).astype(float))
        return np.abs(np.roll(pictures[0], 64, axis=1) - pictures[1])[:, [63, 64]].mean() / pictures[0].std()

    closed = mismatch()
    monkeypatch.setattr(panorama, "wrap_around", lambda network: None)
    opened = mismatch()
    assert closed < 0.05 and opened > 0.3


@pytest.mark.parametrize("family", TRANSFORMERS)
def test_a_transformers_seam_closes_but_only_with_both_wraps(family, painter, monkeypatch):
    """Random weights attend everywhere and so draw no seam. Here each token attends to its neighbours, as trained ones
    mostly do, and then turning the noise must turn the picture.
    """
    import torch

    attend, real_call = torch.nn.functional.scaled_dot_product_attention, panorama.call
    noise = torch.randn((1, 8, 4, 8), generator=torch.Generator().manual_seed(0))

    def attend_nearby(query, key, value, *arguments, **keywords):
        if query.shape[1::2] != (2, 16):  # not the transformer's two heads
            return attend(query, key, value, *arguments, **keywords)
        places = torch.arange(query.shape[2])
        return 5 * attend(query, key, value, (places - places[:, None]).abs() <= 1)

    def mismatch():
        pictures = []
        for columns in (0, 3):
            turned = noise.roll(columns, 3)
            latents = turned if family == "klein" else turned.flatten(2).transpose(1, 2)
            monkeypatch.setattr(panorama, "call", functools.partial(real_call, latents=latents))
            pictures.append(painter(family, height=32, steps=3, guidance=2.0).paint("a meadow", 0).astype(float))
        return np.abs(np.roll(pictures[0], 3 * 8, axis=1) - pictures[1]).mean(axis=(0, 2)).max()

    monkeypatch.setattr("audible_world.models.devices._cpu_has_bfloat16", lambda: False)
    monkeypatch.setattr(torch.nn.functional, "scaled_dot_product_attention", attend_nearby)
    assert mismatch() < 0.1  # in levels of 255
    for name, nothing in (("wrap_around", lambda _: None), ("wrapping_tokens", lambda *_: nullcontext())):
        with monkeypatch.context() as patch:
            patch.setattr(panorama, name, nothing)
            assert mismatch() > 3


def test_each_step_cuts_the_picture_elsewhere_and_its_two_guided_calls_alike():
    torch = pytest.importorskip("torch")
    cuts, columns = [], torch.arange(64.0).repeat(2)[None, :, None]

    class Identity(torch.nn.Module):
        def forward(self, hidden_states, **_):
            cuts.append(int(hidden_states[0, seams.MARGIN]))
            return (hidden_states,)

    with seams.wrapping_tokens(transformer := Identity(), 2, 64):
        for timestep in torch.linspace(1, 0.1, 8).repeat_interleave(2):
            assert transformer(hidden_states=columns, timestep=[timestep], img_shapes=None)[0].equal(columns)
    assert cuts[::2] == cuts[1::2] and np.diff(sorted(cuts[::2])).min() >= 5


@pytest.mark.parametrize("family", TRANSFORMERS)
def test_a_transformer_follows_its_lora_and_guidance(family, painter):
    def painted(avoided=(), **options):
        return painter(family, height=16, negative_prompt="", **{"guidance": 4.0} | options).paint(
            "x", 1, avoided=avoided
        )

    first = painted()
    assert first.shape == (16, 32, 3) and not np.array_equal(first, painted(lora=""))
    assert np.array_equal(first, painted(guidance=9.0)) == (family == "klein")  # klein is distilled
    if family == "qwen_image":
        assert not np.array_equal(first, painted(["car"]))


@pytest.mark.parametrize("family", FAMILIES)
def test_words_past_clips_77_tokens_count(family, painter):
    long = painter(family, height=16, guidance=4.0)
    start = "a wide and windy meadow " * 8
    assert not np.array_equal(long.paint(f"{start} with a dog", 0), long.paint(f"{start} with a bus", 0))
    assert not np.array_equal(long.paint("x", 0, avoided=[start, "dog"]), long.paint("x", 0, avoided=[start, "bus"]))


def test_pieces_fit_and_lose_nothing_and_what_a_transformer_cannot_read_is_named(painter):
    import tiny_models

    text, (_, tokenizer) = "a meadow, " * 20 + "草原" * 60, tiny_models._clip_text()
    found = pieces(text, tokenizer, 77)
    assert "".join(found) == text and max(len(tokenizer(piece).input_ids) for piece in found) <= 77
    with pytest.warns(InputWarning, match="does not read the prompt from 'dog"):
        painter("qwen_image", height=16, steps=1, prompt="{}").paint("cows " * 100 + "dog", 0)


def test_the_poles_are_not_joined():
    torch = pytest.importorskip("torch")
    layer = torch.nn.Conv2d(1, 1, 3, padding=1, bias=False)
    torch.nn.init.ones_(layer.weight)
    seams.wrap_around(layer)
    corner = torch.zeros(1, 1, 4, 8)
    corner[..., 0, 0] = 1
    assert layer(corner)[0, 0].nonzero().tolist() == [[row, column] for row in (0, 1) for column in (0, 1, 7)]


def test_a_panorama_is_two_to_one_and_follows_its_seed_prompt_and_lora(painter):
    first = painter(height=67).paint("a meadow", 1)
    assert (first.shape, first.dtype) == ((64, 128, 3), np.uint8)
    assert np.array_equal(first, painter().paint("a meadow", 1))
    short = painter(prompt="{}")
    assert not np.array_equal(short.paint("a meadow", 1), short.paint("a harbour", 1))
    assert not np.array_equal(first, painter().paint("a meadow", 2))
    assert not np.array_equal(first, painter(lora="").paint("a meadow", 1))


@pytest.mark.parametrize("value", [0.0, np.nan])
def test_a_blank_or_nan_panorama_is_refused(value, spoilt):
    models = choose_models({"panorama": {"model": spoilt("stable_diffusion", "vae", value), "steps": 1}})
    with pytest.raises(ModelError, match=r"blank picture or NaN.*--model panorama="):
        PanoramaPainter(models).paint("a meadow", 0)


def test_a_model_whose_seam_cannot_be_closed_is_refused(chosen):
    with pytest.raises(ModelError, match="seam of a StableAudioPipeline cannot be closed"):
        PanoramaPainter(chosen("panorama", "stable_audio")).paint("a meadow", 0)


def test_another_models_lora_is_refused(painter, tiny):
    with pytest.raises(ModelError, match=r"360\.safetensors cannot be loaded"):
        painter(lora=f"{tiny('stable_diffusion_xl')}/360.safetensors").paint("a meadow", 0)


@pytest.mark.parametrize("family", ["stable_diffusion_inpainting", "klein"])
def test_inpainting_repaints_the_hole_and_leaves_the_rest(family, chosen):
    view = np.random.default_rng(0).integers(0, 256, (50, 70, 3), np.uint8)
    hole = np.pad(np.ones((20, 20), bool), ((10, 20), (40, 10)))
    red = np.where(hole[..., None], np.uint8((255, 0, 0)), view)
    inpainter = DiffusionInpainter(chosen("inpaint", family, size=96, steps=2))
    filled, from_red, untouched = inpainter.fill([view, red, view], [hole, hole, np.zeros_like(hole)])
    assert np.array_equal(filled[~hole], view[~hole]) and np.array_equal(untouched, view)
    assert (filled != view).any(axis=2)[hole].mean() > 0.99
    assert np.array_equal(filled, from_red) == (family != "klein")  # klein is guided by the first fill
