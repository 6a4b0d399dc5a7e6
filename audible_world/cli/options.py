"""Arguments that several commands take."""

import argparse
from dataclasses import replace
from typing import TYPE_CHECKING

import audible_world as aw
from audible_world.world.errors import inside

if TYPE_CHECKING:
    from audible_world.world.pose import Pose
    from audible_world.world.world import World


def add_world(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("world", metavar="DIR", help="a world's folder, which holds world.json")
    add_allow_outside(parser)


def add_allow_outside(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--allow-outside", action="store_true", help="let the world name files outside its folder")


def chosen_world(arguments: argparse.Namespace) -> "World":
    return aw.load(arguments.world, allow_outside=arguments.allow_outside)


def add_hrtf(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hrtf", metavar="FILE.sofa", help="the ears for binaural sound (default: MIT KEMAR)")


def add_format(parser: argparse.ArgumentParser, formats: tuple[str, ...]) -> None:
    parser.add_argument("--format", choices=formats, default=formats[0], help=f"default: {formats[0]}")
    parser.add_argument("--order", type=int, choices=(1, 2, 3), default=1, help="of AmbiX (default: 1)")
    add_hrtf(parser)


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
