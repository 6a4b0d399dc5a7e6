"""Writes what an evaluation found: its results, sheets, report and listening test."""

import json
from pathlib import Path
from typing import Any

from audible_world.evaluation import layout
from audible_world.evaluation.listening import write_listening_test
from audible_world.evaluation.records import Evaluation
from audible_world.evaluation.report import report
from audible_world.evaluation.sheets import sheet
from audible_world.evaluation.summary import summarise
from audible_world.world.atomic import replacing_file


def write_outputs(evaluation: Evaluation, folder: Path) -> dict[str, Any]:
    """Write beside the media that `folder` holds, and return what `results.json` says."""
    results = summarise(evaluation)
    for scene in evaluation.scenes:
        _write(folder / layout.scores(scene.id), sheet([scene]))
    _write(folder / "scores.csv", sheet(evaluation.scenes))
    _write(folder / "results.json", json.dumps(results, indent=2, allow_nan=False).encode() + b"\n")
    sets = write_listening_test(evaluation, folder)
    _write(folder / "report.html", report(evaluation, results, sets, folder))
    return results


def _write(path: Path, data: bytes) -> None:
    with replacing_file(path) as scratch:
        scratch.write_bytes(data)
