"""The acoustic state: the paths and the late field that the simulation hands to the signal processing."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from audible_world.support.jit.decorators import kernel
from audible_world.support.jit.vec3 import along, distance, get
from audible_world.world.units import BAND_COUNT, SAMPLE_RATE, Array

NEAREST_M = 0.1
"""Distance gain stops growing here."""

PARTITION_FRAMES = 4096

# The late field is a staircase over these times after the straight line's arrival. Each step is about an eighth as
# long as it is late, so any decay is drawn to the same relative accuracy. No step straddles the start of a partition
# unless it covers whole ones.
SEGMENT_EDGES = np.rint(
    PARTITION_FRAMES
    * np.concatenate(
        [
            [0, 0.05, 0.12, 0.21, 0.32, 0.46, 0.62, 0.8],
            np.arange(1, 2, 1 / 4),
            np.arange(2, 3, 1 / 3),
            np.arange(3, 6, 1 / 2),
            np.arange(6, 12, 1),
            np.arange(12, 24, 2),
            np.arange(24, 48, 4),
            np.arange(48, 113, 8),
            [117],
        ]
    )
).astype(np.int64)
SEGMENT_EDGES_S = SEGMENT_EDGES / SAMPLE_RATE
SEGMENT_COUNT = len(SEGMENT_EDGES) - 1
AMBIENT_SEGMENTS = 4
"""Diffuse ambient sound is rendered as a late field in these first segments, which last 27 ms."""

# The columns of `Paths.shape`.
ORIGIN, VELOCITY, ASIDE, EXTRA, GAIN = slice(0, 3), slice(3, 6), slice(6, 9), 9, slice(10, 10 + BAND_COUNT)
SHAPE_COLUMNS = 10 + BAND_COUNT

DIRECT, DIFFRACTED, REFLECTED, DISTANT = range(4)


@dataclass(frozen=True)
class Paths:
    """Paths from sources to the listener, in a form that stays valid while the listener moves a little.

    A path's origin is at ORIGIN + VELOCITY × the time of emission. Its length is the distance to that origin plus
    EXTRA, and it is heard from the origin + ASIDE. GAIN is its amplitude per band, before spreading and air absorption.
    A DISTANT path has no length, and is heard from the direction ASIDE, later by EXTRA metres.
    """

    source: Array
    """(n,) indices of `AcousticState.source_ids`."""
    dry_copy: Array
    """(n,) which of the source's signals it carries."""
    kind: Array
    """(n,) DIRECT, DIFFRACTED, REFLECTED or DISTANT."""
    route: Array
    """(n,) identifies a path among those of its copy and kind, from one state to the next."""
    shape: Array
    """(n, SHAPE_COLUMNS)."""

    @classmethod
    def of(
        cls,
        kind: int,
        source: Array | int,
        gain: Array,
        *,
        dry_copy: Array | int = 0,
        route: Array | int = 0,
        origin: Array | float = 0.0,
        velocity: Array | float = 0.0,
        aside: Array | float = 0.0,
        extra_m: Array | float = 0.0,
    ) -> Self:
        """Return as many paths as `gain` has rows; the other arguments broadcast."""
        shape = np.empty((len(gain), SHAPE_COLUMNS))
        shape[:, ORIGIN], shape[:, VELOCITY], shape[:, ASIDE] = origin, velocity, aside
        shape[:, EXTRA], shape[:, GAIN] = extra_m, gain
        labels = np.empty((4, len(gain)), np.int64)
        labels[0], labels[1], labels[2], labels[3] = source, dry_copy, kind, route
        return cls(labels[0], labels[1], labels[2], labels[3], shape)

    @classmethod
    def join(cls, groups: list[Self]) -> Self:
        groups = groups or [cls.of(DIRECT, 0, np.zeros((0, BAND_COUNT)))]
        return cls(
            *(np.concatenate(column) for column in zip(*(vars(group).values() for group in groups), strict=True))
        )

    def where(self, chosen: Array) -> Self:
        return type(self)(*(column[chosen] for column in vars(self).values()))

    def offsets(self, listener: Array, time_s: float) -> Array:
        """Return the (n, 3) vectors from the listener to each origin, leaving out how far it moves as sound travels."""
        return self.shape[:, ORIGIN] + self.shape[:, VELOCITY] * time_s - listener

    def lengths_m(self, listener: Array, time_s: float) -> Array:
        """Return the (n,) lengths, to the accuracy of `offsets`; zero for a DISTANT path."""
        return _lengths_m(self.shape, self.kind, listener, float(time_s))


@kernel
def _lengths_m(shape: Array, kind: Array, listener: Array, time_s: float) -> Array:
    lengths_m = np.empty(len(shape), np.float64)
    for path in range(len(shape)):
        origin = along(get(shape[path]), get(shape[path, 3:]), time_s)
        lengths_m[path] = 0.0 if kind[path] == DISTANT else distance(origin, get(listener)) + shape[path, EXTRA]
    return lengths_m


@dataclass(frozen=True)
class LateField:
    """The reflected sound that is not a path of its own, for each source and each segment of time."""

    energy: Array
    """(sources, segments, bands), where the direct sound at 1 m is 1."""
    intensity: Array
    """(sources, segments, 3): the direction that it comes from. The length is the share that is not diffuse."""
    origin: Array
    """(sources, 6): the ORIGIN and VELOCITY of the direct sound, from whose arrival times count. NaN if ambient."""

    def positions(self, time_s: float) -> Array:
        return self.origin[:, ORIGIN] + self.origin[:, VELOCITY] * time_s

    @property
    def segments(self) -> int:
        """The number of segments that hold any energy."""
        return max(self.source_segments, default=0)

    @property
    def source_segments(self) -> list[int]:
        """The same for each source."""
        sounds = (self.energy > 0).reshape(len(self.energy), SEGMENT_COUNT * BAND_COUNT)[:, ::-1]
        return ((SEGMENT_COUNT - sounds.argmax(axis=1) // BAND_COUNT) * sounds.any(axis=1)).tolist()


@dataclass(frozen=True)
class AcousticState:
    """What a listener at `position` hears, whichever way the head is turned."""

    position: Array
    time_s: float
    source_ids: tuple[str, ...]
    paths: Paths
    late: LateField
    corners: list[Array] = field(default_factory=list)
    """If asked for, each path's (n, 3) polyline from the source to the listener."""
    crowds: Array | None = None
    """(sources,): the number of sources that each shares its budget with. By default that is all of them."""
    underfoot: str | None = None
    """The name of the material that the listener walks on, while footsteps are heard. None in mid-air."""

    @property
    def crowd_sizes(self) -> Array:
        return np.full(len(self.source_ids), len(self.source_ids)) if self.crowds is None else self.crowds
