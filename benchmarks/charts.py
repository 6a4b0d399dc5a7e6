"""The one look of the benchmarks' plots, which the manual shows."""

from pathlib import Path

import matplotlib as mpl

mpl.use("Agg")
import matplotlib.pyplot as plt

IMAGES = Path(__file__).parents[1] / "docs" / "images"
OURS, PEER, TRUTH = "#d9541e", "#2a7ab0", "#222222"
SHADES = ["#3b0f70", "#8c2981", "#de4968", "#fe9f6d", "#c9b037"]

plt.rcParams.update(
    {
        "font.size": 9,
        "axes.titlesize": 10,
        "axes.titlelocation": "left",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "grid.alpha": 0.25,
        "legend.frameon": False,
    }
)


def panels(rows, columns, width=11, height=3.0, **options):
    return plt.subplots(rows, columns, figsize=(width, height * rows), layout="constrained", **options)


def save(figure, name):
    figure.savefig(IMAGES / name, dpi=100)
    print(f"\nwrote docs/images/{name}")
