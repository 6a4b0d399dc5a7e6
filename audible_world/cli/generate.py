"""`audible-world generate`: a prompt → a world's folder."""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import audible_world as aw
from audible_world.backends import OURS, PROFILES, STAGES, resolve_profile
from audible_world.cli import options
from audible_world.cli.progress import progress_bars
from audible_world.cli.tables import print_ignored_words, print_sources, quoted
from audible_world.world.errors import InputError
from audible_world.world.ownership import replaceable_files

if TYPE_CHECKING:
    from audible_world.world.progress import Progress
    from audible_world.world.world import World

_BACKEND_LIST = "\n".join(f"  {stage:<10}{', '.join(names)}" for stage, names in OURS.items())
_EPILOG = f"""stages, and our backends for each:
{_BACKEND_LIST}

examples:
  audible-world generate "a fountain in a town square, pigeons, a church bell" -o square
  audible-world generate "a kitchen at night, a radio in the next room" -o kitchen --seed 3
  audible-world generate -o square --from sounds --sounds my-recordings"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EPILOG
    parser.add_argument("prompt", nargs="?", metavar="PROMPT", help="a place and what is heard there, in quotes")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="the world's folder")
    add_generation_options(parser)
    parser.add_argument(
        "--from", dest="from_stage", choices=STAGES, metavar="STAGE", help="redo the world in DIR from this stage on"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace a world that was edited, or write among other files"
    )
    options.add_allow_outside(parser)


def add_generation_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of every command that generates."""
    parser.add_argument("--seed", type=int, metavar="N", help="another number gives another layout (default: 0)")
    parser.add_argument("--profile", choices=PROFILES, default="auto", help="the set of backends (default: auto)")
    parser.add_argument(
        "--backend",
        action="append",
        default=[],
        metavar="STAGE=NAME",
        help="replace one stage by one of ours, or by your own module:Class; may be repeated",
    )
    parser.add_argument("--sounds", metavar="FOLDER", help="use your own recordings wherever one matches")


def generation_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return those options as the keywords of `generate`."""
    backends = {}
    for choice in arguments.backend:
        stage, _, name = (word.strip() for word in choice.partition("="))
        if not name:
            raise InputError(f"--backend: {choice!r} is not STAGE=NAME; write, say, sounds=procedural")
        backends[stage] = name
    if any(":" in name for name in backends.values()):
        sys.path.append(str(Path.cwd()))  # as Python would for a script, though never before an installed package
    seed = {} if arguments.seed is None else {"seed": arguments.seed}
    return {**seed, "profile": arguments.profile, "backends": backends, "sounds": arguments.sounds}


def run(arguments: argparse.Namespace) -> None:
    keywords, profile = generation_options(arguments), resolve_profile(arguments.profile)
    if arguments.prompt is None and arguments.from_stage is None:
        raise InputError('the prompt is missing; describe a place, such as "a fountain in a town square, pigeons"')
    _check_writable(arguments.output)
    with progress_bars() as progress:
        if arguments.from_stage:
            world = _redone(arguments, keywords, progress)
        else:
            replaceable_files(arguments.output, force=arguments.force)
            world = aw.generate(arguments.prompt, progress=progress, **keywords)
    world.save(arguments.output, force=arguments.force)
    if arguments.profile == "auto":
        print(f"profile: auto chose {profile}, since this release has no pretrained backends", file=sys.stderr)
    print_ignored_words(world)
    folder = quoted(arguments.output)
    print(f"Wrote {Path(arguments.output) / 'world.json'} and overview.png. Next:", file=sys.stderr)
    print(f"  audible-world view {folder}\n  audible-world render {folder} -o walk.wav\n", file=sys.stderr)
    print_sources(world)


def _check_writable(folder: str) -> None:
    if not folder.strip():
        raise InputError("-o: it is empty; give a folder's name")
    try:
        parent = next(parent for parent in Path(folder).resolve().parents if parent.exists())
        tempfile.TemporaryFile(dir=parent).close()
    except (OSError, StopIteration) as error:
        reason = getattr(error, "strerror", "it has no parent")
        raise InputError(f"{folder}: cannot be written ({reason}); choose another place") from None


def _redone(arguments: argparse.Namespace, keywords: dict[str, Any], progress: "Progress") -> "World":
    from audible_world.pipeline import regenerate

    stage, world = arguments.from_stage, aw.load(arguments.output, allow_outside=arguments.allow_outside)
    if arguments.prompt not in (None, world.prompt):
        if stage != "proxy":
            raise InputError(f"--from {stage} keeps the world's own prompt; leave out the new one, or drop --from")
        world = replace(world, prompt=arguments.prompt)
    try:
        replaceable_files(arguments.output)
        world = replace(world, _loaded_files=None)  # it holds no edit, and so still counts as ours to replace
    except InputError:
        if stage != "sounds" and not arguments.force:  # only the last stage keeps a person's edits
            raise
    return regenerate(world, stage, progress=progress, **keywords)
