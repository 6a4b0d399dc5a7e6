"""Text and aligned columns that are safe to print on a terminal."""

from collections.abc import Sequence

import rich.cells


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
