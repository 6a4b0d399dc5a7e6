"""Draws every kind of place into docs/images/places/, and lists the pictures at the end of docs/places.md."""

import argparse
from pathlib import Path

from PIL import Image

from audible_world.picture.panorama import photograph
from audible_world.proxy.composer import lay_out
from audible_world.vocabulary.places import places
from audible_world.vocabulary.request import Request

DOCS = Path(__file__).resolve().parents[1]
HEADING = "## Gallery\n"
HEIGHT = 420
SEED = 1


def picture_of(label):
    return Path("images", "places", f"{label.replace(' ', '-')}.jpg")


def draw(label):
    layout = lay_out(Request(place=label), SEED)
    colour, _ = photograph(layout.mesh, layout.lighting, layout.listener.position, height=HEIGHT)
    path = DOCS / picture_of(label)
    path.parent.mkdir(parents=True, exist_ok=True)
    # The poles of a panorama show only sky and ground.
    Image.fromarray(colour[HEIGHT // 6 : -HEIGHT // 5]).save(path, quality=76, optimize=True)


def write_table():
    cells = [f"**{label}**<br>![{label}]({picture_of(label).as_posix()})" for label in sorted(places())]
    rows = [f"| {' | '.join(cells[start : start + 2])} |" for start in range(0, len(cells), 2)]
    note = f"Each place with nothing else named, at seed {SEED}. `python docs/scripts/gallery.py` draws them again."
    page = DOCS / "places.md"
    text = page.read_text(encoding="utf-8").partition(HEADING)[0]
    page.write_text("\n".join([text + HEADING, note, "", "| | |", "| --- | --- |", *rows, ""]), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", help="the places to draw; all, by default")
    for label in parser.parse_args().places or places():
        print(label, flush=True)
        draw(label)
    write_table()
