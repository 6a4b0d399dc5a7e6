"""Holds a world's timeline steady, so that every walk hears every source and the truth does not depend on the time."""

from dataclasses import replace

from audible_world.world.door import with_doors_at
from audible_world.world.source import Source
from audible_world.world.world import World

_EVERY_S = (2.0, 4.0)
"""An event that is rarer than this might not be heard in a walk."""


def held_steady(world: World) -> World:
    """Return the world with its events repeating, no footsteps, and its doors fixed as the panorama shows them."""
    openings = [door.open_at(0) for door in world.doors]
    seen, heard = (mesh and with_doors_at(mesh, world.doors, openings) for mesh in (world.mesh, world.acoustic_mesh))
    shut = [replace(door, open=0.0) for door, share in zip(world.doors, openings, strict=True) if not share]
    sources = tuple(map(_always_sounding, world.sources))
    return replace(world, mesh=seen, acoustic_mesh=heard, doors=tuple(shut), sources=sources, footsteps=False)


def _always_sounding(source: Source) -> Source:
    if source.loops:
        return replace(source, start_s=None, stop_s=None, trigger=None)
    longest_s = max(take.duration_s for take in source.takes)
    least_s, most_s = (max(each, longest_s) for each in _EVERY_S)
    every_s = source.every_s if source.every_s and source.every_s[1] <= most_s else (least_s, most_s)
    return replace(source, start_s=0.0, stop_s=None, at_s=None, trigger=None, every_s=every_s)


def sounding_share(source: Source) -> float:
    """Return the share of the time for which a steady world's source plays."""
    if not source.every_s:
        return 1.0
    take_s = sum(take.duration_s for take in source.takes) / len(source.takes)
    return min(2 * take_s / sum(source.every_s), 1.0)
