"""Text files as people, Windows and spreadsheets save them."""

import json
from pathlib import Path
from typing import Any

import charset_normalizer

from audible_world.world.errors import InputError
from audible_world.world.media import read_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: str | Path) -> str:
    """Return a file in UTF-8, UTF-16, UTF-32 or Windows' Western encoding, without any byte-order mark."""
    data = read_bytes(path)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        if (best := charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
            raise InputError(f"{path}: not a text file; save it as UTF-8") from None
        return str(best)


def parse_json(text: str) -> Any:
    """Return the value of JSON text, or name the place where it breaks."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is nested too deeply, or has a number too long, to be read") from None
