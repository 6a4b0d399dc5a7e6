"""A walk, as it is walked."""

from audible_world.world.pose import Pose
from audible_world.world.walk import Walk

_ROW_S = 1 / 30


class Recorder:
    """Keeps thirty poses a second, and only the ends of a stand."""

    def __init__(self, pose: Pose):
        self._times, self._poses = [0.0], [_tidy(pose)]

    def add(self, time_s: float, pose: Pose) -> None:
        if time_s - self._times[-1] >= _ROW_S:
            self._append(time_s, pose)

    def finish(self, time_s: float, pose: Pose) -> Walk:
        self._append(max(time_s, self._times[-1] + 0.002), pose)
        return Walk(self._times, self._poses)

    def _append(self, time_s: float, pose: Pose) -> None:
        if self._poses[-2:] == [pose := _tidy(pose)] * 2:
            del self._times[-1], self._poses[-1]
        self._times.append(round(time_s, 3))
        self._poses.append(pose)


def _tidy(pose: Pose) -> Pose:
    x, y, z = (round(part, 4) for part in pose.position)
    return Pose((x, y, z), round(pose.yaw, 2), round(pose.pitch, 2), round(pose.roll, 2))
