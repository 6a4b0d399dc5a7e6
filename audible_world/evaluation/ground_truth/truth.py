"""The true direction, distance and visibility of each sounding thing, in each window of a walk."""

import io
from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from audible_world.evaluation.definitions import FRAMES_PER_S, WALK_S
from audible_world.evaluation.ground_truth.subjects import NEAREST_M, Subject
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.world.coordinates import unit
from audible_world.world.units import Array
from audible_world.world.walk import Walk

WINDOWS = round(WALK_S * FRAMES_PER_S)
WINDOW_TIMES_S = (np.arange(WINDOWS) + 0.5) / FRAMES_PER_S
"""The middle of each window of the sound, which is the moment that its frame of the video shows."""


@dataclass(frozen=True, eq=False)
class Truth:
    """The ground truth of one walk. Directions are in the world's axes."""

    direction: Array
    """(subjects, windows, 3): to the middle of what is in sight of each, or of all of it if none is."""
    distance_m: Array
    """(subjects, windows): the distance at which a point source of the same power would be as loud."""
    seen: Array
    """(subjects, windows): the share that is in sight, whichever way the head is turned."""
    covered: Array
    """(subjects, windows): the share that something solid hides."""
    field: Array
    """(windows, 4, 4): the covariance of pressure and direction, if every unoccluded point sounded steadily."""
    scored: Array
    """The subjects whose stems are scored."""


@dataclass(frozen=True, eq=False)
class SubjectView:
    """The directions and visibility of one subject's points along one walk."""

    directions: Array
    """(windows, points, 3)."""
    spreading: Array
    """(windows, points): each point's share over its distance squared."""
    seen: Array
    uncovered: Array

    @classmethod
    def of(cls, subject: Subject, walk: Walk, visibility: Visibility) -> Self:
        eyes = np.array([walk.pose_at(time_s).position for time_s in WINDOW_TIMES_S])
        return cls.at(subject, eyes, WINDOW_TIMES_S, visibility)

    @classmethod
    def at(cls, subject: Subject, eyes: Array, times_s: Array, visibility: Visibility) -> Self:
        """Return the view from each of (windows, 3) places, each at its time."""
        eyes, points = eyes[:, None], np.array([subject.points_at(time_s) for time_s in times_s])
        spreading = subject.shares / np.maximum(np.square(points - eyes).sum(axis=2), NEAREST_M**2)
        seen, uncovered = (each.clear(subject, eyes, points) for each in (visibility.to_eyes, visibility.to_sound))
        return cls(unit(points - eyes), spreading, seen, uncovered)

    def share(self, points: Array) -> Array:
        """Return how much of the subject, in each window, a (windows, points) mask holds."""
        return (self.spreading * points).sum(axis=1) / self.spreading.sum(axis=1)

    def towards(self, points: Array) -> Array:
        """Return the (windows, 3) mean direction of a mask's points: shorter if they spread, and zero if none."""
        weights = self.spreading * points
        return np.einsum("wp,wpi->wi", weights, self.directions) / np.maximum(weights.sum(axis=1), 1e-30)[:, None]

    @property
    def distance_m(self) -> Array:
        return self.spreading.sum(axis=1) ** -0.5


def truth_of(subjects: list[Subject], views: list[SubjectView], scored: list[int]) -> Truth:
    field = np.zeros((WINDOWS, 4, 4))
    for subject, view in zip(subjects, views, strict=True):
        waves = np.insert(view.directions, 0, 1, axis=2)
        field += subject.power * np.einsum("wp,wpi,wpj->wij", view.spreading * view.uncovered, waves, waves)
    directions = [unit(each.towards(each.seen | ~each.seen.any(axis=1, keepdims=True))) for each in views]
    return Truth(
        direction=np.reshape(directions, (-1, WINDOWS, 3)),
        distance_m=np.reshape([each.distance_m for each in views], (-1, WINDOWS)),
        seen=np.reshape([each.share(each.seen) for each in views], (-1, WINDOWS)),
        covered=np.reshape([each.share(~each.uncovered) for each in views], (-1, WINDOWS)),
        field=field,
        scored=np.array(scored, int),
    )


@dataclass(frozen=True, eq=False)
class SceneTruth:
    walks: dict[str, Truth]
    ids: list[str]
    """Each subject's source."""
    hidden: int | None
    """The one that the walk behind an obstacle hides."""

    def encode(self) -> bytes:
        """Return an .npz, whose arrays are named as the fields are: `pass/direction`, `ids`."""
        arrays = {f"{name}/{key}": value for name, truth in self.walks.items() for key, value in vars(truth).items()}
        hidden = -1 if self.hidden is None else self.hidden
        np.savez_compressed(file := io.BytesIO(), ids=self.ids, hidden=hidden, **arrays)
        return file.getvalue()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data)) as arrays:
            names = dict.fromkeys(name.partition("/")[0] for name in arrays if "/" in name)
            walks = {name: Truth(*(arrays[f"{name}/{field.name}"] for field in fields(Truth))) for name in names}
            hidden = int(arrays["hidden"])
            return cls(walks, arrays["ids"].tolist(), None if hidden < 0 else hidden)
