"""The open-vocabulary adapter, through transformers' own Grounding DINO with tiny random weights."""

import numpy as np
import pytest

transformers = pytest.importorskip("transformers")

from audible_world.models.devices import ModelError  # noqa: E402
from audible_world.models.perception.detector import detecting, phrase_meant  # noqa: E402
from audible_world.models.perception.smoke_tests import try_model  # noqa: E402
from audible_world.models.settings import choose_models  # noqa: E402
from tiny_models import save  # noqa: E402

pytestmark = pytest.mark.slow

PHRASES = [f"a thing{index}" for index in range(40)]


def grounding_dino():
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", "a", *(phrase[2:] for phrase in PHRASES)]
    small = {"encoder_layers": 1, "decoder_layers": 2, "encoder_ffn_dim": 16, "decoder_ffn_dim": 16}
    config = transformers.GroundingDinoConfig(
        backbone_config=transformers.SwinConfig(embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, out_indices=[2, 3, 4]),
        text_config={"model_type": "bert", "vocab_size": len(words), "hidden_size": 12, "num_hidden_layers": 1},
        d_model=32,
        num_queries=6,
        **small,
    )
    processor = transformers.GroundingDinoProcessor(
        transformers.GroundingDinoImageProcessorPil(size={"shortest_edge": 96, "longest_edge": 200}),
        transformers.BertTokenizer(vocab={word: index for index, word in enumerate(words)}),
    )
    return transformers.GroundingDinoForObjectDetection(config), processor


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save(grounding_dino, tmp_path_factory.mktemp("detector"))


def test_every_batch_of_phrases_gives_boxes_in_the_pictures_own_pixels(folder):
    model = choose_models({"detector": {"model": folder, "threshold": 0.01}})["detector"]
    with detecting(model, PHRASES) as detect:
        found = detect(np.random.default_rng(0).integers(0, 256, (300, 600, 3), np.uint8))
    names, confidences, boxes = zip(*found, strict=True)
    assert set(names) <= set(PHRASES)
    assert set(names) & set(PHRASES[:30]) and set(names) & set(PHRASES[30:])
    assert 0.5 <= min(confidences) <= max(confidences) <= 1
    middles = (np.array(boxes)[:, :2] + np.array(boxes)[:, 2:]) / 2
    assert (middles >= 0).all() and (middles <= (600, 300)).all() and middles.max() > 200


@pytest.mark.parametrize("role", ["locator", "classifier", "grouper", "segmenter", "vlm"])
def test_a_model_of_the_wrong_kind_is_refused_with_the_remedy(folder, role):
    with pytest.raises(ModelError, match=f"--model {role}="):
        try_model(choose_models({role: folder})[role])


@pytest.mark.parametrize(
    ("words", "meant"), [("tower", "a church tower"), ("a car a", "a car"), ("a", None), ("", None)]
)
def test_a_part_of_a_phrase_means_the_whole(words, meant):
    assert phrase_meant(words, ["a car", "a church tower"]) == meant
