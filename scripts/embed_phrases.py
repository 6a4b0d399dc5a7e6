"""Rebuild assets/perception.npz: the default classifier's embedding of each phrase in assets/perception.yaml.

It holds the text encoder's output and nothing else; no picture goes into it. Without it, the first photo would take a
CPU most of a minute longer. `--check` compares the file with a fresh one, and changes nothing.
"""

import argparse
from pathlib import Path

import numpy as np

from audible_world.models.loading import loaded
from audible_world.models.perception.classifier import EMBEDDED, build, embed, fingerprint
from audible_world.models.settings import choose_models
from audible_world.vocabulary.perception_labels import embedded_phrases

ASSET = Path(__file__).parents[1] / "assets" / EMBEDDED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check
    with loaded(choose_models()["classifier"], build) as network:
        embeddings, mark = np.array(embed(network, embedded_phrases()), np.float16), fingerprint(network)
    if not checking:
        np.savez_compressed(ASSET, phrases=np.array(embedded_phrases()), embeddings=embeddings, fingerprint=mark)
    with np.load(ASSET) as stored:
        if tuple(stored["phrases"]) != embedded_phrases() or not np.allclose(
            stored["embeddings"], embeddings, atol=2e-3
        ):
            raise SystemExit(f"{ASSET} is out of date; run this without --check")
    print(f"{ASSET} has all {len(embeddings)} phrases")


if __name__ == "__main__":
    main()
