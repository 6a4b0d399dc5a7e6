"""Writes what an evaluation found: its results, sheets, report and listening test."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from audible_world.evaluation import layout
from audible_world.evaluation.listening import write_listening_test
from audible_world.evaluation.passes.findings import write_file
from audible_world.evaluation.records import Evaluation
from audible_world.evaluation.report import report
from audible_world.evaluation.sheets import sheet
from audible_world.evaluation.summary import summarise

Writer = Callable[[dict[str, bytes]], None]


def write_outputs(evaluation: Evaluation, folder: Path, write: Writer | None = None) -> dict[str, Any]:
    """Write beside the media that `folder` holds, and return what `results.json` says.

    `write` takes the sheets, the results and the report by name, for a caller that guards the user's edits.
    """
    results = summarise(evaluation)
    files = {str(layout.scores(scene.id)): sheet([scene]) for scene in evaluation.scenes}
    files["scores.csv"] = sheet(evaluation.scenes)
    files["results.json"] = json.dumps(results, indent=2, allow_nan=False).encode() + b"\n"
    files["report.html"] = report(evaluation, results, write_listening_test(evaluation, folder), folder)
    if write:
        write(files)
    else:
        for name, data in files.items():
            write_file(folder / name, data)
    return results
