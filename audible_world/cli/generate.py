"""`audible-world generate`: a prompt, a plan, a 360° photo, a mesh or splats → a world's folder."""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import audible_world as aw
from audible_world.cli import options
from audible_world.cli.listing import print_departures, print_sources
from audible_world.cli.precompile import compiling_ahead
from audible_world.cli.progress import progress_bars
from audible_world.cli.tables import printable
from audible_world.generation.backends import NAMED_BACKENDS, STAGES
from audible_world.generation.pipeline import model_stages, regenerate
from audible_world.generation.profiles import resolve_profile
from audible_world.io.world_folder.overwrite_guard import replaceable_files
from audible_world.support.errors import InputError
from audible_world.support.files import noting_inputs
from audible_world.vocabulary.assets import open_catalog, using

if TYPE_CHECKING:
    from audible_world.world.world import World

_BACKEND_LIST = "\n".join(f"  {stage:<10}{', '.join(names)}" for stage, names in NAMED_BACKENDS.items())
_EPILOG = f"""stages, and our backends for each:
{_BACKEND_LIST}

examples:
  audible-world generate "a fountain in a town square, pigeons, a church bell" -o square
  audible-world generate "a kitchen at night, a radio in the next room" -o kitchen --seed 3
  audible-world generate "a harbour at dawn" -o harbour --profile neural
  audible-world generate --plan plan.json -o station
  audible-world generate --panorama street.jpg -o street
  audible-world generate "a radio on the left, a cat" --mesh flat.glb -o flat
  audible-world generate "an office, a printer" --splats world.spz --mesh collider.glb -o office
  audible-world generate -o square --from sounds --sounds my-recordings"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EPILOG
    parser.add_argument("prompt", nargs="?", metavar="PROMPT", help="a place and what is heard there, in quotes")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="the world's folder")
    parser.add_argument("--plan", metavar="FILE.json", help="a scene plan to build, in place of PROMPT")
    parser.add_argument(
        "--panorama", metavar="IMG", help="a 360° photo, or a folder of cube faces; PROMPT then tells what is heard"
    )
    parser.add_argument("--depth", metavar="FILE", help="its depth along each ray: .exr, .npy or 16-bit PNG")
    parser.add_argument(
        "--depth-scale", type=float, metavar="M", help="metres a unit of depth (default: 1; 0.001 for whole numbers)"
    )
    parser.add_argument("--camera-height", type=float, metavar="M", help="its height above the ground (default: 1.6)")
    parser.add_argument(
        "--mesh",
        metavar="FILE",
        help="glTF, GLB, OBJ, PLY, STL, FBX, USD or a HunyuanWorld folder; PROMPT's things are put in it",
    )
    parser.add_argument(
        "--splats", metavar="FILE", help="Gaussian splats: .ply, .spz, .splat or .sog; --mesh is then their collider"
    )
    parser.add_argument(
        "--up", metavar="AXIS", help="its upward axis: x, y or z, or as --up=-y (default: by its shape)"
    )
    parser.add_argument(
        "--scale", type=float, metavar="S", help="its metres a unit, such as 0.01 (default: by its size)"
    )
    side = parser.add_mutually_exclusive_group()
    side.add_argument("--indoor", action="store_const", const=True, help="it is an interior: close its holes for sound")
    side.add_argument("--outdoor", dest="indoor", action="store_const", const=False, help="it is open air")
    parser.add_argument(
        "--start",
        type=lambda text: text.split(","),
        metavar="X,Y,Z",
        help="where the listener's head starts in it, in metres",
    )
    options.add_generation_options(parser)
    parser.add_argument(
        "--from", dest="from_stage", choices=STAGES, metavar="STAGE", help="redo the world in DIR from this stage on"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace a world that was edited, or write among other files"
    )
    options.add_allow_outside(parser)


def run(arguments: argparse.Namespace) -> None:
    keywords, stage = options.generation_options(arguments), arguments.from_stage
    photo = {"panorama": arguments.panorama, "depth": arguments.depth, "camera_height_m": arguments.camera_height}
    photo["depth_scale"] = arguments.depth_scale
    if stage and any(value is not None for value in photo.values()):
        raise InputError("--from keeps the world's own panorama, depth and camera height; drop it to give new ones")
    mesh = {"mesh": arguments.mesh, "splats": arguments.splats, "up": arguments.up, "scale": arguments.scale}
    mesh |= {"indoor": arguments.indoor, "start": arguments.start}
    if stage and any(value is not None for value in mesh.values()):
        raise InputError("--from keeps the world's own mesh and splats; drop it to give new ones")
    if stage and arguments.plan is not None:
        raise InputError("--from keeps the world's own plan.json; edit that, or drop --from to give a new one")
    scene = arguments.splats if arguments.mesh is None else arguments.mesh
    if all(given is None for given in (arguments.prompt, arguments.plan, arguments.panorama, scene, stage)):
        raise InputError(
            'the prompt is missing; describe a place, such as "a dog in a park", '
            "or give --plan, --panorama, --mesh or --splats"
        )
    _check_writable(arguments.output)
    if stage:
        with noting_inputs():  # a scope of its own, since the old world's files are there to be replaced
            old = _to_redo(arguments)
        profile = resolve_profile(arguments.profile, keywords["models"], STAGES[STAGES.index(stage) :], old.profile)
    else:
        replaceable_files(arguments.output, force=arguments.force)
        stages = model_stages(arguments.panorama is not None, scene is not None)
        profile = resolve_profile(arguments.profile, keywords["models"], stages)
        keywords |= mesh | {"plan": arguments.plan}
    with progress_bars() as progress, compiling_ahead("acoustics", "mixer"):
        keywords |= {"profile": profile.name, "progress": progress}
        world = regenerate(old, stage, **keywords) if stage else aw.generate(arguments.prompt, **photo, **keywords)
    stands_inside = Path.cwd().is_relative_to(Path(arguments.output).resolve())
    reused = _reused_plan(old, arguments) if stage and old._origin is None else None
    if reused:  # the user may have edited the plan, and nothing else
        replaceable_files(arguments.output, force=arguments.force, reused=reused)
    world.save(arguments.output, force=arguments.force or bool(reused))
    if stands_inside:
        print('note: the folder was replaced as a whole, so enter it again: cd "$PWD"', file=sys.stderr)
    options.say_profile(profile)
    if world.setting and world.setting.place:
        print(f"place: {printable(world.setting.place)}", file=sys.stderr)
    with using(open_catalog(arguments.catalog)):
        print_departures(world.substitutions, world.ignored_words)
    folder = _quoted(arguments.output)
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


def _to_redo(arguments: argparse.Namespace) -> "World":
    stage, world = arguments.from_stage, aw.load(arguments.output, allow_outside=arguments.allow_outside)
    if arguments.prompt not in (None, world.prompt):
        if stage not in ("plan", "proxy"):
            raise InputError(f"--from {stage} keeps the world's own prompt; leave out the new one, or drop --from")
        if (proxy := world.stages.get("proxy")) and proxy.imported and "mesh" in (proxy.provides or ()):
            raise InputError("--from keeps the things that were put in the mesh; for a new prompt, give --mesh again")
        world = replace(world, prompt=arguments.prompt)
    try:
        replaceable_files(arguments.output, reused=_reused_plan(world, arguments))
        world = replace(world, _origin=None)  # it holds no edit, and so still counts as ours to replace
    except InputError:
        if stage != "sounds" and not arguments.force:  # only the last stage keeps a person's edits
            raise
    return world


def _reused_plan(world: "World", arguments: argparse.Namespace) -> str | None:
    """Return the name of the world's plan, if this redo works from that file."""
    is_reused = arguments.from_stage != "plan" and arguments.prompt is None
    return world.plan.name if world.plan and is_reused else None


def _quoted(path: str) -> str:
    """Return a path as it is typed in this system's shell."""
    path = f".{os.sep}{path}" if path.startswith("-") else path
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
