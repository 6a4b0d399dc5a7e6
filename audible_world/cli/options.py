"""Arguments that several commands take."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import audible_world as aw
from audible_world.support.errors import InputError, inside

if TYPE_CHECKING:
    from audible_world.generation.profiles import Profile
    from audible_world.rendering.dsp.spatial.receiver import Receiver
    from audible_world.world.pose import Pose
    from audible_world.world.world import World

_FORMATS = ("binaural", "stereo", "ambix", "mono", "5.1", "7.1.4")


def add_world(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("world", metavar="DIR", help="a world's folder, which holds world.json")
    add_allow_outside(parser)


def add_allow_outside(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-outside", action="store_true", help="let the world name files outside its folder")


def add_force(parser: argparse.ArgumentParser) -> None:
    """Add the flag that `main` passes on to `support.outputs`."""
    parser.add_argument(
        "--force", action="store_true", help="replace a file that audible-world did not write, or that a world needs"
    )


def chosen_world(arguments: argparse.Namespace) -> "World":
    return aw.load(arguments.world, allow_outside=arguments.allow_outside)


def add_profile(parser: argparse.ArgumentParser) -> None:
    from audible_world.generation.profiles import PROFILES

    parser.add_argument(
        "--profile",
        choices=PROFILES,
        default="auto",
        help="builtin runs anywhere; neural uses diffusion models; auto (the default) takes neural if it is ready",
    )
    add_models(parser)


def add_catalog(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--catalog", metavar="FOLDER", help="your own places, things and sounds, laid over ours")


def add_models(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--models", metavar="FILE.toml", help="a file that chooses pretrained models")
    add_model(parser)


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        action="append",
        default=[],
        metavar="ROLE=NAME",
        help="replace one model by a hub name or a folder, or set ROLE.OPTION=VALUE; may be repeated",
    )
    parser.add_argument(
        "--endpoint", metavar="URL", help="the server of a planner or vlm named openai:NAME (default: $OPENAI_BASE_URL)"
    )


def chosen_models(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the choices of --models, and those of --model over them."""
    from audible_world.models.settings import merged, read_choices, typed_option, with_endpoint

    flags: dict[str, dict[str, Any]] = {}
    for choice in arguments.model:
        key, equals, text = (word.strip() for word in choice.partition("="))
        if not equals:
            raise InputError(
                f"--model: {choice!r} is not ROLE=NAME; write, say, audio=OWNER/NAME, or use --models FILE"
            )
        role, _, option = key.partition(".")
        flags.setdefault(role, {})[option or "model"] = typed_option(role, option, text)
    choices = merged(read_choices(arguments.models or None), read_choices(flags))
    return read_choices(with_endpoint(choices, arguments.endpoint))


def add_generation_options(parser: argparse.ArgumentParser) -> None:
    """Add the options of every command that generates."""
    parser.add_argument("--seed", type=int, metavar="N", help="another number gives another layout (default: 0)")
    add_profile(parser)
    add_catalog(parser)
    add_backend(parser)
    parser.add_argument("--sounds", metavar="FOLDER", help="use your own recordings wherever one matches")


def add_backend(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--backend",
        action="append",
        default=[],
        metavar="STAGE=NAME",
        help="replace one stage by one of ours, or by your own module:Class; may be repeated",
    )


def chosen_backends(arguments: argparse.Namespace) -> dict[str, str]:
    backends = {}
    for choice in arguments.backend:
        stage, _, name = (word.strip() for word in choice.partition("="))
        if not name:
            raise InputError(f"--backend: {choice!r} is not STAGE=NAME; write, say, sounds=procedural")
        backends[stage] = name
    if any(":" in name for name in backends.values()):
        sys.path.append(str(Path.cwd()))  # as Python would for a script, though never before an installed package
    return backends


def generation_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the options of `add_generation_options` as the keywords of `generate`."""
    seed = {} if arguments.seed is None else {"seed": arguments.seed}
    given = {name: getattr(arguments, name) for name in ("profile", "catalog", "sounds")}
    return {**seed, **given, "backends": chosen_backends(arguments), "models": chosen_models(arguments)}


def say_profile(profile: "Profile") -> None:
    if profile.reason:
        print(f"profile: auto chose {profile.name}, since {profile.reason}", file=sys.stderr)


def add_hrtf(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hrtf", metavar="FILE.sofa", help="the ears for binaural sound (default: MIT KEMAR)")


def add_format(parser: argparse.ArgumentParser, formats: tuple[str, ...] = _FORMATS) -> None:
    """The first of `formats` is the default."""
    parser.add_argument("--format", choices=formats, default=formats[0], help=f"default: {formats[0]}")
    parser.add_argument("--order", type=int, choices=(1, 2, 3), default=1, help="of AmbiX (default: 1)")


def add_receiver(parser: argparse.ArgumentParser, default: str) -> None:
    """Add the options of `chosen_receiver`. `default` says which format is used without them."""
    parser.add_argument("--format", choices=(*_FORMATS, "array"), help=f"default: {default}")
    parser.add_argument("--order", type=int, choices=(1, 2, 3), default=1, help="of AmbiX (default: 1)")
    add_hrtf(parser)
    parser.add_argument(
        "--array", metavar="FILE.json", help="microphones, as a list of [x, y, z] from the listener; or 'tetrahedral'"
    )
    parser.add_argument("--rate", type=int, default=48_000, metavar="HZ", help="the sample rate (default: 48000)")


def chosen_receiver(arguments: argparse.Namespace, default: str) -> "Receiver":
    from audible_world.rendering.dsp.spatial.receiver import Receiver

    format, array = arguments.format or default, arguments.array
    if array is not None:
        if arguments.format not in (None, "array"):
            raise InputError(f"--array cannot go with --format {format}; give --format array, or leave one out")
        format = aw.MicrophoneArray.tetrahedral() if array == "tetrahedral" else aw.MicrophoneArray.read(array)
    elif format == "array":
        raise InputError("--format array needs its microphones; add --array FILE.json or --array tetrahedral")
    return Receiver(format, arguments.order, arguments.hrtf, arguments.rate)


def add_pose(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--at", metavar="X,Y,Z", help="where the head is, in metres (default: the world's listener)")
    parser.add_argument("--yaw", type=float, metavar="D", help="degrees to the left of -Z (default: the listener's)")


def chosen_pose(arguments: argparse.Namespace, world: "World") -> "Pose":
    from audible_world.world.coordinates import vector

    pose = world.listener
    with inside("--"):
        if arguments.at is not None:
            pose = replace(pose, position=vector("at", arguments.at.split(",")))
        return pose if arguments.yaw is None else replace(pose, yaw=arguments.yaw)


def chosen_folder(arguments: argparse.Namespace) -> Path:
    """Return the folder of the world, which may have been named by its `world.json`."""
    path = Path(arguments.world)
    return path.parent if path.is_file() else path
