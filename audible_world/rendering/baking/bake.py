"""Runs the simulation at every probe, for each layout of the doors and at stations along each moving source's path."""

import math
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.baking.parameters import RECORD_BYTES, parameters_of, without_empty_segments
from audible_world.rendering.baking.probes import place_probes
from audible_world.rendering.baking.spectra import band_correlations
from audible_world.rendering.dsp.takes import kept_channels
from audible_world.rendering.foley.sources import Footsteps, foley_sources
from audible_world.rendering.state import DISTANT, AcousticState, LateField
from audible_world.spatial.polyline import distances_along
from audible_world.support.errors import InputWarning
from audible_world.support.progress import Progress, no_progress
from audible_world.world.air import Air
from audible_world.world.source import Source
from audible_world.world.units import Array
from audible_world.world.world import World

MAX_DOORS = 8
_WORK = 4500
"""The number of probes is chosen so that baking costs about this many simulations of a few sources."""
_PROBES = (400, 2500)
_ALL_STATIONS = 36
_STATIONS = (4, 12)
_BLOCK_M = 8.0
"""Probes are visited in blocks of this size, so that neighbours share the tracing of footsteps."""


@dataclass(frozen=True)
class Emitter:
    """What one column of records describes: a source, a side of a stereo ambience, or a station of a moving source."""

    source: Source
    channel: int = 0
    time_s: float = 0.0
    """When a moving source passes the station."""


@dataclass(frozen=True)
class Bake:
    probes: Array
    """(probes, 4): a position, and the spacing of probes there."""
    emitters: tuple[Emitter, ...]
    door_ids: tuple[str, ...]
    layouts: tuple[tuple[int, ...], ...]
    """For each of `door_ids`, 1 if it is open."""
    records: Array
    """uint8 (layouts, emitters, probes, bytes). The echograms have as many segments as the longest needs."""
    underfoot: tuple[str | None, ...]
    """The material below each probe, if the world has footsteps."""


def bake(world: World, sounds: Mapping[str, Array], progress: Progress = no_progress) -> Bake:
    """Return the baked acoustics of a world's sources, doors and footsteps. `sounds` are mono, by their ids."""
    progress("baking", 0.0)
    sources, door_ids = (*world.sources, *foley_sources(world)), _baked_doors(world)
    layouts, movers = _layouts(len(door_ids)), [source for source in sources if source.moves]
    stations = int(np.clip(_ALL_STATIONS // max(len(movers), 1), *_STATIONS))
    cost = len(layouts) * (0.7 + 0.1 * len(sources) + 0.4 * stations * len(movers) + world.footsteps)
    probes = place_probes(world, int(np.clip(_WORK / cost, *_PROBES)))
    probes = probes[np.lexsort(np.floor(probes[:, :3] / _BLOCK_M).T)]
    emitters = tuple(emitter for source in sources for emitter in _emitters(source, probes, stations))
    records = np.zeros((len(layouts), len(emitters), len(probes), RECORD_BYTES), np.uint8)
    underfoot: list[str | None] = [None] * len(probes)
    # A moving source's stations are too far apart to follow its partials, so it counts as noise. It comes last.
    noise = band_correlations(np.ones(1))
    still = [band_correlations(sounds[s.id]) if is_point(s) else noise for s in sources if not s.moves]
    correlations = np.array([*still, noise], np.float32)
    for number, layout in enumerate(layouts if emitters else ()):
        openings = dict(zip(door_ids, layout, strict=True))
        doors = tuple(replace(door, open=openings.get(door.id, 1)) for door in world.doors)
        simulator = Simulator(replace(world, doors=doors))
        for index, probe in enumerate(probes):
            progress("baking", (number + index / len(probes)) / len(layouts))
            underfoot[index] = _simulate(simulator, world.air, emitters, correlations, probe, records[number, :, index])
    progress("baking", 1.0)
    return Bake(probes, emitters, door_ids, layouts, without_empty_segments(records), tuple(underfoot))


def is_point(source: Source) -> bool:
    """Return whether a player works out the source's spreading and direction itself, from where it is."""
    return source.kind == "point" and not isinstance(source, Footsteps)


def _baked_doors(world: World) -> tuple[str, ...]:
    """Return the doors that are baked both ways: those that are not always open first, and then the nearest."""
    doors = sorted(world.doors, key=lambda door: (door.open == 1, math.dist(door.hinge, world.listener.position)))
    if rest := ", ".join(repr(door.id) for door in doors[MAX_DOORS:]):
        message = f"only {MAX_DOORS} doors are baked both open and shut, so sound passes these as if open: {rest}"
        warnings.warn(message, InputWarning, stacklevel=1)
    return tuple(door.id for door in doors[:MAX_DOORS])


def _layouts(doors: int) -> tuple[tuple[int, ...], ...]:
    """Return all open, all shut, and each door alone the other way. For up to three doors, that is every layout."""
    alone = np.eye(doors, dtype=int)
    return tuple(dict.fromkeys([(1,) * doors, (0,) * doors, *map(tuple, np.vstack([1 - alone, alone]).tolist())]))


def _emitters(source: Source, probes: Array, stations: int) -> list[Emitter]:
    if not (source.moves and source.speed):
        return [Emitter(source, channel) for channel in range(2 if kept_channels(source) == 2 else 1)]
    lap_s = distances_along(np.array([*source.points, source.points[0]]))[-1] / source.speed
    times_s = np.linspace(0, lap_s, 1024, endpoint=False)
    # Stations are closest where the path passes the closest probes.
    away_m, nearest = KDTree(probes[:, :3]).query(source.travel(times_s)[0])
    shares = np.cumsum(1 / (away_m + 2 * probes[nearest, 3]))
    chosen = np.unique(np.searchsorted(shares, np.arange(stations) / stations * shares[-1]))
    return [Emitter(source, time_s=time_s) for time_s in times_s[chosen].tolist()]


def _simulate(
    simulator: Simulator, air: Air, emitters: Sequence[Emitter], correlations: Array, probe: Array, out: Array
) -> str | None:
    """Fill in the (emitters, RECORD_BYTES) of one probe, and return the material underfoot."""
    position, spacing_m = probe[:3], probe[3]
    still = {each.source.id: is_point(each.source) for each in emitters if not each.source.moves}
    state, rows = simulator.start(position, 0.0, still), {id: row for row, id in enumerate(still)}
    are_points = np.array(list(still.values()), bool)
    are_steps = np.isin(list(still), [each.source.id for each in emitters if isinstance(each.source, Footsteps)])
    stereo = [rows[each.source.id] for each in emitters if each.channel]
    channels = range(1 + bool(stereo)) if still else ()
    found = [
        parameters_of(_one_channel(state, stereo, each), air, are_points, correlations, spacing_m, are_steps).records()
        for each in channels
    ]
    for index, emitter in enumerate(emitters):
        if (source := emitter.source).moves:
            heard_s = emitter.time_s + math.dist(source.travel(emitter.time_s)[0], position) / air.speed_of_sound
            passing = replace(simulator.start(position, heard_s, [source.id]), time_s=emitter.time_s)
            out[index] = parameters_of(passing, air, np.ones(1, bool), correlations[-1:], spacing_m).records()[0]
        else:
            out[index] = found[emitter.channel][rows[source.id]]
    return state.underfoot


def _one_channel(state: AcousticState, stereo: list[int], channel: int) -> AcousticState:
    """Return the state of one side of the `stereo` sources. As in `render`, the left feeds the late field."""
    paths, energy = state.paths, state.late.energy.copy()
    is_other = np.isin(paths.source, stereo) & (paths.kind == DISTANT) & (paths.dry_copy % 2 != channel)
    energy[stereo] *= 0 if channel else 2
    return replace(state, paths=paths.where(~is_other), late=LateField(energy, state.late.intensity, state.late.origin))
