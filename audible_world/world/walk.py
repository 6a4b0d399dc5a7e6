"""`Walk`: a listener's trajectory, its interpolation, and its CSV and JSON files."""

import bisect
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from audible_world.support.errors import InputError, inside, number
from audible_world.support.outputs import write_output
from audible_world.support.table import known_keys, read_table
from audible_world.support.text import parse_json, read_text
from audible_world.world.coordinates import shortest_turn
from audible_world.world.pose import Pose, check_pose
from audible_world.world.units import Array

_REQUIRED = ("t", "x", "y", "z", "yaw")
_COLUMNS = (*_REQUIRED, "pitch", "roll")


@dataclass(frozen=True, init=False, repr=False)
class Walk:
    """A listener's poses over time. Positions are interpolated linearly, and angles the short way round.

    Args:
        times: Seconds from the start of the sound, in rising order.
        poses: A `Pose` for each time.

    Example:
        >>> walk = Walk([0, 4], [Pose((0, 1.6, 0)), Pose((0, 1.6, -5), yaw=90)])
        >>> walk.pose_at(2)
        Pose(position=(0.0, 1.6, -2.5), yaw=45.0, pitch=0.0, roll=0.0)
    """

    times: tuple[float, ...]
    poses: tuple[Pose, ...]

    def __init__(self, times: Iterable[float], poses: Iterable[Pose]):
        object.__setattr__(self, "times", tuple(number("t", time, 0) for time in times))
        object.__setattr__(self, "poses", tuple(poses))
        for index, pose in enumerate(self.poses):
            check_pose(f"poses[{index}]", pose)
        if not self.times or len(self.times) != len(self.poses):
            raise InputError(f"a walk needs a time for each pose, and at least one; it has {len(self.times)} times")
        for earlier, later in zip(self.times, self.times[1:], strict=False):
            if later <= earlier:
                raise InputError(f"t: {later:g} follows {earlier:g}; times must rise from row to row")

    def __repr__(self) -> str:
        return f"<Walk of {len(self.poses)} poses over {self.duration_s:g} s>"

    @property
    def duration_s(self) -> float:
        """The last time, in seconds."""
        return self.times[-1]

    def pose_at(self, time_s: float) -> Pose:
        """Return the pose at any time. Before the first row and after the last, the listener stands still."""
        after = bisect.bisect_right(self.times, time_s)
        if after in (0, len(self.times)):
            return self.poses[max(after - 1, 0)]
        first, second = self.poses[after - 1], self.poses[after]
        share = (time_s - self.times[after - 1]) / (self.times[after] - self.times[after - 1])
        x, y, z = (a + share * (b - a) for a, b in zip(first.position, second.position, strict=True))
        return Pose(
            (x, y, z),
            first.yaw + share * shortest_turn(second.yaw - first.yaw),
            first.pitch + share * shortest_turn(second.pitch - first.pitch),
            first.roll + share * shortest_turn(second.roll - first.roll),
        )

    @classmethod
    def read(cls, path: str | Path) -> Self:
        """Read a CSV with the header `t,x,y,z,yaw` (`pitch` and `roll` optional), or a JSON list of such objects."""
        text = read_text(path)
        with inside(f"{path}: "):
            if text.lstrip().startswith(("[", "{")):
                return cls._from_json(parse_json(text))
            return cls._from_rows(read_table(text, _COLUMNS, _REQUIRED, numeric=True))

    @classmethod
    def _from_json(cls, rows: Any) -> Self:
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise InputError('not a list of poses; write [{"t": 0, "x": 0, "y": 1.6, "z": 0, "yaw": 0}, …]')
        return cls._from_rows((f"entry {index}", row) for index, row in enumerate(rows, 1))

    @classmethod
    def _from_rows(cls, rows: Iterable[tuple[str, dict[str, Any]]]) -> Self:
        times, poses = list[float](), list[Pose]()
        for place, row in rows:
            with inside(f"{place}: "):
                values = known_keys(row, _COLUMNS)
                if missing := [key for key in _REQUIRED if key not in values]:
                    raise InputError(f"{missing[0]} is empty or missing; give it a number")
                t, x, y, z, yaw, pitch, roll = (number(key, values.get(key, 0)) for key in _COLUMNS)
                if times and t <= times[-1]:
                    raise InputError(f"t: {t:g} follows {times[-1]:g}; times must rise from row to row")
                times.append(t)
                poses.append(Pose((x, y, z), yaw, pitch, roll))
        return cls(times, poses)

    def write(self, path: str | Path, *, force: bool = False) -> None:
        """Write a CSV, or JSON if `path` ends in .json. Replacing a file that we did not write needs `force`."""
        write_output(path, self._encode(as_json=Path(path).suffix.lower() == ".json"), force=force)

    def _encode(self, *, as_json: bool = False) -> bytes:
        rows = [(t, *p.position, p.yaw, p.pitch, p.roll) for t, p in zip(self.times, self.poses, strict=True)]
        if as_json:
            return json.dumps([dict(zip(_COLUMNS, row, strict=True)) for row in rows], indent=1).encode()
        return "".join(",".join(map(str, row)) + "\n" for row in [_COLUMNS, *rows]).encode()


def poses_along(walk: Walk, times_s: Array) -> Array:
    """Return the (n, 6) x, y, z, yaw, pitch and roll that `pose_at` gives for rising times, but for whole turns."""
    near = slice(
        max(bisect.bisect_right(walk.times, times_s[0]) - 1, 0), bisect.bisect_left(walk.times, times_s[-1]) + 1
    )
    rows = np.array([(*pose.position, pose.yaw, pose.pitch, pose.roll) for pose in walk.poses[near]])
    rows[1:, 3:] = rows[0, 3:] + np.cumsum(shortest_turn(np.diff(rows[:, 3:], axis=0)), axis=0)
    return np.column_stack([np.interp(times_s, walk.times[near], column) for column in rows.T])
