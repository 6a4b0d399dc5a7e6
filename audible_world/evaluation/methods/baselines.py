"""Our stand-ins for the systems that make sound from a text, a video or a panorama.

Each is given all that its input could tell a perfect model of the things that it plays: their masks are the true ones.
Each also starts from our own balance between the sources, so that only what it does with space differs.
"""

import functools
from collections.abc import Mapping

import numpy as np

from audible_world.evaluation.ground_truth.truth import WINDOW_TIMES_S, SubjectView
from audible_world.evaluation.media import FRAME_SIZE, VIEW_DEG
from audible_world.evaluation.methods.panning import KNOT_TIMES_S, Pan
from audible_world.generation.plan.given import read_plan
from audible_world.generation.proxy.composer.placement.request import yaw_of
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.meter import band_powers, heard_energy
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.world.coordinates import direction, unit
from audible_world.world.units import Array, Vector
from audible_world.world.walk import Walk
from audible_world.world.world import World

_NOTICED = 0.05
"""The least share of a thing that a picture must show."""
_HIDDEN_GAIN = 10 ** (-10 / 20)
_OVERHEAD_DEG = 60.0


def balance_at(world: World, signals: Mapping[str, DrySignal], position: Vector) -> dict[str, float]:
    """Return the gain at which each dry sound is as loud as it is in ours, at a position."""
    energies = heard_energy(Simulator(world).start(np.array(position), 0.0), world.air)
    gains = {}
    for source, energy in zip(world.sources, energies, strict=True):
        bands = band_powers(signals[source.id].dry_copies[0].samples, weighted=False).mean(axis=0)
        gains[source.id] = float(np.sqrt(energy @ bands / max(bands.sum(), 1e-30)))
    return gains


def told_directions(world: World) -> dict[str, Array]:
    """Return, by label, the direction in the head's axes that a world's plan gives."""
    mentions = read_plan(world.plan).objects if world.plan else ()
    told = {}
    for mention in reversed(mentions):
        host = next((other for other in mentions if other.label == mention.beside), mention)
        yaw = yaw_of(host) if yaw_of(mention) is None else yaw_of(mention)
        if yaw is not None or mention.overhead:
            told[mention.label] = direction(yaw or 0, (90 if yaw is None else _OVERHEAD_DEG) * mention.overhead)
    return told


def from_panorama(view: SubjectView, walk: Walk, gain: float) -> Pan:
    """Keep the direction that a thing has at the walk's start, as the head turns."""
    return Pan.fixed(gain, first_seen(view) @ _heads(walk, KNOT_TIMES_S))


def first_seen(view: SubjectView) -> Array:
    """Return the direction of a thing in a panorama from the view's first place; zero if that does not show it."""
    return view.towards(view.seen)[0] * (view.share(view.seen)[0] >= _NOTICED)


def tracked(view: SubjectView, heads: Array) -> tuple[Array, Array] | None:
    """Return a thing's gain, relative to the first, and its direction, in the frame of each of (n, 3, 3) heads.

    Where a frame does not show it, both are those of its nearest sighting. None if no frame shows it.
    """
    right, up, back = np.moveaxis(view.directions @ heads, 2, 0)
    half_width = -back * np.tan(np.radians(VIEW_DEG / 2))
    framed = (np.abs(right) <= half_width) & (np.abs(up) <= half_width * FRAME_SIZE[1] / FRAME_SIZE[0])
    shown, frames = np.flatnonzero(view.share(framed & view.seen) >= _NOTICED), np.arange(len(heads))
    if not len(shown):
        return None
    nearest = shown[np.abs(frames[:, None] - shown).argmin(axis=1)]
    is_hidden = (nearest != frames) & (view.share(framed) >= _NOTICED) & (view.share(view.seen) < _NOTICED)
    # Its size in the picture gives the ratio of its distances.
    gains = np.where(is_hidden, _HIDDEN_GAIN, 1) / view.distance_m[nearest]
    return gains / gains[0], view.towards(framed & view.seen)[nearest]


def from_video(view: SubjectView, walk: Walk, gain: float) -> Pan:
    """Follow a thing in the frame. Beyond it, keep its nearest sighting through the turns that the frames show."""
    if (track := tracked(view, _heads(walk, WINDOW_TIMES_S))) is None:
        return Pan.fixed(gain)
    gains, towards = track
    columns = np.column_stack([gain * gains, np.linalg.norm(towards, axis=1), towards])
    knots = np.column_stack([np.interp(KNOT_TIMES_S, WINDOW_TIMES_S, column) for column in columns.T])
    return Pan(knots[:, 0], np.einsum("ki,kij->kj", unit(knots[:, 2:]) * knots[:, 1:2], _heads(walk, KNOT_TIMES_S)))


def _heads(walk: Walk, times_s: Array) -> Array:
    return _rotations(walk, tuple(times_s))


@functools.lru_cache(maxsize=4)
def _rotations(walk: Walk, times_s: tuple[float, ...]) -> Array:
    return np.array([walk.pose_at(time_s).rotation for time_s in times_s])
