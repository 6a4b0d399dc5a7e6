"""A world's sources and ignored words, as `generate` and `info` print them."""

import math
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import rich.cells

if TYPE_CHECKING:
    from audible_world.world.pose import Pose
    from audible_world.world.source import Source
    from audible_world.world.world import World

_BEARINGS = ("ahead", "ahead left", "left", "behind left", "behind", "behind right", "right", "ahead right")


def print_table(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> None:
    """Print aligned columns, those in `right` flush right. Nothing is cut or wrapped, so that ids can be copied."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(rich.cells.cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = [" " * (width - rich.cells.cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        print("  ".join(gaps[i] + cell if i in right else cell + gaps[i] for i, cell in enumerate(row)).rstrip())


def printable(text: str) -> str:
    """Return text without line breaks or the control characters that would command a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def quoted(path: str) -> str:
    """Return a path as it is typed in this system's shell."""
    path = f".{os.sep}{path}" if path.startswith("-") else path
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)


def print_sources(world: "World") -> None:
    if not world.sources:
        print("No sources: this world is silent.")
        return
    rows = [
        (s.id, s.label, s.kind, f"{s.level_db:.0f} dB", *_whereabouts(s, world.listener), s.credit or s.audio.name)
        for s in world.sources
    ]
    print_table([("id", "label", "kind", "level", "distance", "direction", "sound"), *rows], right=(3, 4))


def _whereabouts(source: "Source", listener: "Pose") -> tuple[str, str]:
    from audible_world.world.coordinates import angles
    from audible_world.world.spots import nearest_spot

    if source.kind == "ambient":
        return "", "all round"
    offset = nearest_spot(source, listener.position) - listener.position
    yaw, pitch = angles(offset)
    bearing = (
        _BEARINGS[round(float(yaw - listener.yaw) / 45) % 8] if abs(pitch) < 60 else "above" if pitch > 0 else "below"
    )
    return f"{math.hypot(*offset):.1f} m", bearing + (f", moving at {source.speed:g} m/s" if source.moves else "")


def print_ignored_words(world: "World") -> None:
    """Tell, on stderr, what the prompt asked for and the world lacks."""
    from audible_world.vocabulary.matching import nearest_words

    for word in world.ignored_words:
        nearest = [near for near in nearest_words(word) if near != word][:3]
        hint = f"; the nearest known words are {', '.join(nearest)}" if nearest else ""
        print(f"ignored: '{printable(word)}' is not in this world{hint}", file=sys.stderr)
