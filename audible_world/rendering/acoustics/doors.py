"""Doors in the simulation: the scenes in which each is open or shut, and the blend of their states during a swing.

A door that is partly open passes energy in proportion to its gap. So its state lies on the line from the shut state's
energies to the open state's, and at either end it is exactly that of a world built that way.
"""

import itertools
import math
import threading
import weakref
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from audible_world.rendering.state import DIFFRACTED, EXTRA, GAIN, ORIGIN, REFLECTED, AcousticState, LateField, Paths
from audible_world.spatial.triangles import unique_rows
from audible_world.world.door import Door, with_doors_at
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array, Vector
from audible_world.world.world import World

Layout = tuple[tuple[str, Vector, float], ...]
"""The node, hinge and swing of each door that is open. The others are shut."""

_MAX_SWINGING = 3
"""Of the doors that are partly open, only so many nearest the listener are blended. The rest are open or shut."""
_KEPT_MESHES = 12
_SAME_PATH_M = 0.002
_ROUTE_BITS = 40
_LOOK_AHEAD_S = 20.0
_REACH_M = 8.0

_meshes: weakref.WeakKeyDictionary[Mesh, dict[Layout, tuple[Mesh | None, "threading.RLock"]]] = (
    weakref.WeakKeyDictionary()
)
_meshes_lock = threading.Lock()


def gap_share(door: Door, time_s: float) -> float:
    """Return the width of the gap between a door and its frame, as a share of the gap when it is fully open."""
    widest = math.radians(abs(door.swing_deg))
    gap, whole = (math.sin(min(angle, math.pi / 2)) for angle in (door.open_at(time_s) * widest, widest))
    return gap / whole if whole else 0.0


def heard_doors(world: World) -> list[Door]:
    mesh = world.acoustic_mesh or world.mesh
    return [door for door in world.doors if mesh and door.object in mesh.objects]


def weighted_layouts(doors: Sequence[Door], shares: Sequence[float], listener: Array) -> dict[Layout, float]:
    """Return the layouts whose blend is the doors' state, from the most shut to the most open, with their weights.

    Each door is open in layouts whose weights add up to its `gap_share`, so n swinging doors need n + 1 layouts.
    """
    by_distance = sorted(zip(doors, shares, strict=True), key=lambda pair: math.dist(pair[0].hinge, listener))
    blended = list(dict.fromkeys(share for _, share in by_distance if 0 < share < 1))[:_MAX_SWINGING]
    shares = [share if share in blended else round(share) for share in shares]
    levels = [1.0, *sorted(blended, reverse=True), 0.0]
    return {
        _layout([door for door, share in zip(doors, shares, strict=True) if share >= upper]): upper - lower
        for upper, lower in itertools.pairwise(levels)
    }


def likely_shares(doors: Sequence[Door], listener: Array, time_s: float) -> list[list[float]]:
    """Return the doors' gaps after the next swings on their schedules, and with the nearest door the other way."""
    times_s = {t for door in doors if isinstance(door.open, tuple) for t, _ in door.open if t > time_s}
    soon_s = [later_s for later_s in sorted(times_s)[:4] if later_s < time_s + _LOOK_AHEAD_S]
    likely = [[gap_share(door, later_s) for door in doors] for later_s in soon_s]
    nearest = min(doors, key=lambda door: math.dist(door.hinge, listener), default=None)
    if nearest and math.dist(nearest.hinge, listener) < _REACH_M:
        likely.append([float((gap_share(door, time_s) > 0.5) != (door is nearest)) for door in doors])
    return likely


@contextmanager
def layout_mesh(world: World, layout: Layout) -> Iterator[Mesh | None]:
    """Give the mesh that is heard with these doors open. One thread at a time has it, to prepare its scene."""
    if (mesh := world.acoustic_mesh or world.mesh) is None:
        yield None
        return
    with _meshes_lock:
        known = _meshes.setdefault(mesh, {})
        if (found := known.pop(layout, None)) is None:
            doors = [Door(id=node, object=node, hinge=hinge, swing_deg=swing) for node, hinge, swing in layout]
            found = with_doors_at(mesh, doors, [1.0] * len(doors)) if doors else None, threading.RLock()
        known[layout] = found
        for old in list(known)[:-_KEPT_MESHES]:
            del known[old]
    with found[1]:
        yield found[0] or mesh


def blend(states: Sequence[AcousticState], weights: Mapping[Layout, Array]) -> AcousticState:
    """Return the state whose energies are the weighted sum of those of the layouts' states.

    Each layout has a weight for each source that is heard, and its state holds those whose weight is not zero.
    """
    tagged = [_tagged(state, layout) for state, layout in zip(states, weights, strict=True)]
    if len(tagged) == 1:
        return tagged[0]
    shares = list(weights.values())
    rows = [np.flatnonzero(each) for each in shares]
    groups = [replace(state.paths, source=own[state.paths.source]) for state, own in zip(tagged, rows, strict=True)]
    paths = Paths.join(groups)
    share_of = np.concatenate([each[group.source] for each, group in zip(shares, groups, strict=True)])
    # A path that the door does not touch is in every state, and must stay one path.
    places = np.rint(np.c_[paths.shape[:, ORIGIN], paths.shape[:, EXTRA]] / _SAME_PATH_M).astype(np.int64)
    firsts, merged = unique_rows(np.c_[paths.source, paths.dry_copy, paths.kind, places])
    energy = np.zeros((len(firsts), GAIN.stop - GAIN.start))
    np.add.at(energy, merged, share_of[:, None] * paths.shape[:, GAIN] ** 2)
    corners = [each for state in tagged for each in _all_corners(state)]
    paths = paths.where(firsts)
    paths.shape[:, GAIN] = np.sqrt(energy)
    order = np.unique(np.concatenate(rows), return_index=True)[1]
    ids = [id for state in tagged for id in state.source_ids]
    return replace(
        tagged[0],
        source_ids=tuple(ids[at] for at in order.tolist()),
        crowds=np.concatenate([state.crowd_sizes for state in tagged])[order],
        paths=paths,
        late=_blended_late([state.late for state in states], shares, order),
        corners=[corners[first] for first in firsts.tolist()],
    )


def _blended_late(fields: Sequence[LateField], shares: Sequence[Array], order: Array) -> LateField:
    """`order` is where each source first is among all the fields' rows."""
    energy = np.zeros((len(order), *fields[0].energy.shape[1:]), np.float32)
    intensity = np.zeros((len(order), *fields[0].intensity.shape[1:]), np.float32)
    for late, each in zip(fields, shares, strict=True):
        own = each[each > 0, None, None].astype(np.float32) * late.energy
        energy[each > 0] += own
        intensity[each > 0] += own[..., 2:5].sum(axis=2, keepdims=True) * late.intensity
    intensity /= energy[..., 2:5].sum(axis=2, keepdims=True) + 1e-30
    return LateField(energy, intensity, np.concatenate([late.origin for late in fields])[order])


def _all_corners(state: AcousticState) -> list[Array]:
    """Return the corners of each path. Those of ambient sources, which come last, have none."""
    return [*state.corners, *[np.zeros((0, 3))] * (len(state.paths.source) - len(state.corners))]


def _tagged(state: AcousticState, layout: Layout) -> AcousticState:
    """Return a state whose routes are unlike any other layout's, since each scene numbers its own edges and planes."""
    if not layout:
        return state
    paths, tag = state.paths, (1 + zlib.crc32(repr(layout).encode()) % 2**20) << _ROUTE_BITS
    is_numbered = (paths.kind == DIFFRACTED) | (paths.kind == REFLECTED)
    return replace(state, paths=replace(paths, route=paths.route + tag * is_numbered))


def _layout(opened: Sequence[Door]) -> Layout:
    return tuple((door.object, door.hinge, door.swing_deg) for door in opened)
