"""Limits the cost of hundreds of sources: faint paths are dropped, and quiet sources share a louder one's tail."""

import numpy as np

from audible_world.rendering.dsp.meter import path_energies
from audible_world.rendering.state import AcousticState, Paths
from audible_world.world.air import Air
from audible_world.world.units import BAND_COUNT, Array

MANY_SOURCES = 64
"""With no more than this, nothing is left out."""
_MAX_TAILS = 40
_MASKED = 10 ** (-25 / 10)
_UNCROWDED_MARGIN = 1e4
"""The paths of a source that is not in a large crowd must be this much fainter still to be left out."""


def audible_paths(state: AcousticState, air: Air, pascals: Array) -> Paths:
    """Return the paths without the faintest, which together are 25 dB below all that is heard, in every band."""
    if len(pascals) <= MANY_SOURCES:
        return state.paths
    energy = path_energies(state, air) * pascals[state.paths.source, None] ** 2
    late = np.einsum("s,sk->k", np.square(pascals, dtype=np.float32), state.late.energy.reshape(len(pascals), -1))
    whole = np.einsum("pb->b", energy) + late.reshape(-1, BAND_COUNT).sum(axis=0) + 1e-30
    shares = (energy / whole).max(axis=1)
    shares[state.crowd_sizes[state.paths.source] <= MANY_SOURCES] *= _UNCROWDED_MARGIN
    return state.paths.where(_unmasked(shares))


def audible_tails(state: AcousticState, pascals: Array) -> list[int]:
    """Return the sources whose late fields are played. The faintest are left out, as paths are."""
    if np.count_nonzero(pascals) <= MANY_SOURCES:
        return np.flatnonzero(pascals).tolist()
    energy = np.einsum("skb->sb", state.late.energy) * pascals[:, None] ** 2
    shares = (energy / (energy.sum(axis=0) + 1e-30)).max(axis=1)
    shares[state.crowd_sizes <= MANY_SOURCES] *= _UNCROWDED_MARGIN
    return _unmasked(shares).tolist()


def _unmasked(shares: Array) -> Array:
    order = np.argsort(shares, kind="stable")
    return np.sort(order[np.cumsum(shares[order]) > _MASKED])


def share_tails(energy: Array, intensity: Array, pascals: Array) -> tuple[Array, Array, Array]:
    """Return the sources that get a late field of their own, which of them each source uses, and its gain there.

    The loudest get their own. Each other source uses the one whose decay and direction are most like its own, at the
    gain that keeps its level in the middle bands.
    """
    every = np.arange(len(energy))
    if len(energy) <= MANY_SOURCES:
        return every, every, pascals
    middle = sum((energy[..., band] for band in range(1, 6)), np.float64(1e-30))
    totals = middle.sum(axis=1)
    leaders = np.sort(np.argsort(-totals * pascals**2, kind="stable")[:_MAX_TAILS])
    shares = middle / totals[:, None]
    shapes = np.c_[np.sqrt(shares), (shares[:, None] @ intensity)[:, 0]]
    likeness = np.einsum("sk,lk->sl", shapes, shapes[leaders]) - np.square(shapes[leaders]).sum(axis=1) / 2
    joined = likeness.argmax(axis=1)
    joined[leaders] = np.arange(len(leaders))
    return leaders, joined, pascals * np.sqrt(totals / totals[leaders[joined]])
