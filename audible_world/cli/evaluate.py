"""`audible-world evaluate`: scenes → every method's audio, the scores, a report and a listening test."""

import argparse
import sys
from importlib.resources import as_file, files
from pathlib import Path
from typing import TYPE_CHECKING, Any

from audible_world.cli.batch import add_cluster_options, add_maker_options, maker_from
from audible_world.cli.progress import print_outcome, progress_bars
from audible_world.cli.tables import print_table, printable
from audible_world.support.errors import InputError

if TYPE_CHECKING:
    from audible_world.batching.prompt_list import ListedPrompt
    from audible_world.batching.runner import Outcome

_EPILOG = """Run the same command again to go on where it stopped. Scenes that are done are not made again.

examples:
  audible-world evaluate -o results --scenes 4
  audible-world evaluate -o results --perceived 10 --judge 10
  audible-world evaluate -o results --prompts mine.txt --perceived 80 --full 8
  audible-world evaluate -o results --external mine=my-audio"""
_SHOWN = ("direction_error_deg", "intensity_error_deg", "energy_map_cc", "agent_success")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EPILOG
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder for everything")
    parser.add_argument("--scenes", type=int, metavar="N", help="only the first N (default: all)")
    parser.add_argument("--prompts", metavar="FILE", help="your own scenes, as for batch (default: our 80)")
    parser.add_argument(
        "--external",
        action="append",
        default=[],
        metavar="NAME=FOLDER",
        help="score another system, whose audio is FOLDER/<scene>/<walk>.wav, AmbiX or binaural",
    )
    parser.add_argument(
        "--perceived",
        type=int,
        default=0,
        metavar="N",
        help="run ours and the baselines from pixels on the first N scenes (needs models)",
    )
    parser.add_argument(
        "--full",
        type=int,
        metavar="N",
        help="make videos, players and the ablations' walks for only the first N scenes (default: all)",
    )
    parser.add_argument(
        "--judge", type=int, default=0, metavar="N", help="have a VLM judge the first N scenes (needs models)"
    )
    add_cluster_options(parser)
    add_maker_options(parser)
    parser.add_argument("--force", action="store_true", help="replace files that were edited, or write among others")


def run(arguments: argparse.Namespace) -> int:
    scenes, folder = _scenes(arguments), arguments.output

    from audible_world.batching.job_log import check_folder
    from audible_world.batching.runner import open_pool
    from audible_world.evaluation.outputs import write_outputs
    from audible_world.evaluation.passes.external import find_externals
    from audible_world.evaluation.run import Evaluator
    from audible_world.models.devices import require_extra

    check_folder(folder, force=arguments.force)
    externals = find_externals(arguments.external, [scene.id for scene in scenes])
    for flag in ("perceived", "judge"):
        if getattr(arguments, flag) and arguments.scheduler is None:
            require_extra(f"--{flag}")
    factory, told = maker_from(arguments), list[str]()

    def tell(part: str, count: int, outcome: "Outcome") -> None:
        told.append(part)
        print_outcome(outcome, f"{part} {told.count(part)}/{count}")

    with open_pool(arguments.workers, arguments.scheduler, factory) as pool, progress_bars() as progress:
        evaluator = Evaluator(pool, factory, Path(folder), externals, arguments.force, progress, tell)
        evaluation = evaluator.evaluate(scenes, arguments.perceived, arguments.judge, arguments.full)
    if len(list(Path(folder).glob("scenes/*/scene.json"))) > len(scenes):
        print(
            "note: the results cover only these scenes; the others are kept for a run that names them", file=sys.stderr
        )
    _print_results(write_outputs(evaluation, Path(folder), arguments.force))
    print(f"\n{Path(folder) / 'report.html'}: {len(evaluation.scenes)} scenes, {len(evaluation.failed)} failures")
    print_table([("failed", name, error) for name, error in evaluation.failed.items()])
    return 1 if evaluation.failed else 0


def _scenes(arguments: argparse.Namespace) -> list["ListedPrompt"]:
    from audible_world.batching.prompt_list import read_scenes

    for flag, least in (("scenes", 1), ("perceived", 0), ("judge", 0), ("full", 0)):
        if (count := getattr(arguments, flag)) is not None and count < least:
            raise InputError(f"--{flag}: {count} cannot be used; give a number from {least} up")
    with as_file(files("audible_world.assets").joinpath("scenes.csv")) as ours:
        scenes = read_scenes(ours if arguments.prompts is None else arguments.prompts, arguments.seed)
    if (arguments.scenes or 0) > len(scenes):
        print(f"note: there are only {len(scenes)} scenes", file=sys.stderr)
    if any(scene.walk for scene in scenes):
        print("note: the list's walks are not used, since each scene has its four fixed ones", file=sys.stderr)
    return scenes[: arguments.scenes]


def _print_results(results: dict[str, Any]) -> None:
    from audible_world.evaluation.definitions import METRICS
    from audible_world.evaluation.summary import method_of

    def cell(scores: dict[str, Any], metric: str) -> str:
        shown = "{mean:.{0}f} [{low:.{0}f}, {high:.{0}f}] n={n}"
        return shown.format(METRICS[metric].digits, **scores[metric]) if metric in scores else "—"

    rows = [(name, *(cell(scores, metric) for metric in _SHOWN)) for name, scores in results["methods"].items()]
    print_table([("method", *_SHOWN), *rows], right=range(1, 1 + len(_SHOWN)))
    methods = {name: method_of(name) for name in results["methods"]}
    if told := [name for name, method in methods.items() if not method.perceived and method.family != "external"]:
        print(f"Upper bounds, since they are told what the scene holds and where: {', '.join(told)}")
    for name, reason in results["not_measured"].items():
        print(printable(f"not measured: {name}: {reason}"), file=sys.stderr)
