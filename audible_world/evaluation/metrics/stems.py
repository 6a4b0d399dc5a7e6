"""The metrics that need each source's stem: direction error, level against distance, and occlusion."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import scipy.fft

from audible_world.evaluation.definitions import FRAMES_PER_S
from audible_world.evaluation.ground_truth.truth import WINDOW_TIMES_S, WINDOWS, SceneTruth
from audible_world.evaluation.metrics.ambisonics import FRAMES, covariances
from audible_world.evaluation.metrics.correlation import correlation, mean_of
from audible_world.evaluation.metrics.doa import onset_intensity
from audible_world.evaluation.metrics.responses import MIN_DIRECTNESS
from audible_world.evaluation.walks import BEHIND_STANDS_S
from audible_world.world.air import Air
from audible_world.world.coordinates import unit
from audible_world.world.units import SAMPLE_RATE, Array

CHANCE_DEG = 90.0
IN_SIGHT = 0.5
"""The share of a thing that must be seen."""
_HIDDEN = 0.9
_ACTIVE = 0.1
"""A window counts as sounding above this fraction of the dry sound's mean power."""
_MIN_WINDOWS, _MIN_RANGE = 6, 1.4
_TREBLE_HZ = (2000, 8000)
_DEEPEST_DROP_DB = 60.0
_WINDOW_FRAMES = FRAMES // WINDOWS
_HANN = np.hanning(2 * _WINDOW_FRAMES).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Levels:
    """A mono signal's power round each window."""

    whole: Array
    treble: Array
    within: Array
    """In the window itself, where the others reach halfway into its neighbours."""

    @classmethod
    def of(cls, signal: Array, late_s: Array | float = 0.0) -> Self:
        """Measure a signal. `late_s` delays it in each window by its travel time to the listener."""
        starts = np.arange(WINDOWS) * _WINDOW_FRAMES - _WINDOW_FRAMES // 2 - np.rint(late_s * SAMPLE_RATE).astype(int)
        padded = np.pad(signal, len(_HANN))
        pieces = np.lib.stride_tricks.sliding_window_view(padded, len(_HANN))[np.maximum(starts + len(_HANN), 0)]
        power = np.square(np.abs(scipy.fft.rfft(pieces * _HANN)), dtype=float)
        low, high = (round(hertz * len(_HANN) / SAMPLE_RATE) for hertz in _TREBLE_HZ)
        within = np.square(pieces[:, _WINDOW_FRAMES // 2 :][:, :_WINDOW_FRAMES], dtype=float).sum(axis=1)
        return cls(power.sum(axis=1), power[:, low:high].sum(axis=1), within)


@dataclass(frozen=True, eq=False)
class Heard:
    """The features of one stem along one walk, from which it is scored."""

    weighted_intensity: Array
    intensity: Array
    """As `weighted_intensity` is, but with no weighting."""
    levels: Levels
    dry: Levels

    @classmethod
    def of(cls, ambix: Array, turns: Array, dry: Array, distance_m: Array, *, delayed: bool) -> Self:
        """`turns` is `to_world` of the walk; `delayed` says whether the method lets sound take time to arrive."""
        late_s = delayed * distance_m / Air().speed_of_sound
        covariance = covariances(ambix, turns, WINDOWS)
        intensity = 2 * covariance[:, 0, 1:] / np.maximum(np.trace(covariance, axis1=1, axis2=2), 1e-60)[:, None]
        return cls(onset_intensity(ambix, turns), intensity, Levels.of(ambix[:, 0]), Levels.of(dry, late_s))

    @property
    def active(self) -> Array:
        return self.dry.within > _ACTIVE * self.dry.within.mean()


def score_stems(heard: Mapping[str, Mapping[int, Heard]], truth: SceneTruth) -> dict[str, float]:
    """Score a scene's stems, given by walk and subject. A subject that has none was missed, and is silent."""
    scores = defaultdict[str, list[float]](list)
    for name, stems in heard.items():
        walk = truth.walks[name]
        for subject in walk.scored.tolist():
            stem = stems.get(subject)
            counted = (walk.seen[subject] >= IN_SIGHT) & (stem.active if stem else True)
            if counted.any():
                intensities = (stem.weighted_intensity, stem.intensity) if stem else np.zeros((2, WINDOWS, 3))
                for metric, weighted_intensity in zip(
                    ("direction_error_deg", "intensity_error_deg"), intensities, strict=True
                ):
                    scores[metric].append(direction_error_deg(weighted_intensity, walk.direction[subject], counted))
                if stem:
                    scores["found_direction_error_deg"].append(scores["direction_error_deg"][-1])
            if name != "behind" and _varies(distance_m := walk.distance_m[subject, counted]):
                level_db = _decibels(stem.levels.whole, stem.dry.whole)[counted] if stem else 0 * distance_m
                scores["distance_cc"].append(correlation(level_db, -np.log2(distance_m), 0.05))
                scores["distance_slope_db"].append(np.polyfit(-np.log2(distance_m), level_db, 1)[0])
            if name == "behind" and subject == truth.hidden:
                scores["occlusion_drop_db"] = _drop_db(stem, walk.seen[subject], walk.covered[subject]) if stem else [0]
    return mean_of(scores)


def direction_error_deg(weighted_intensity: Array, directions: Array, counted: Array) -> float:
    """Return the mean angle, second by second, over the `counted` windows. Sound from no direction scores chance."""
    weights = counted.reshape(-1, FRAMES_PER_S)
    heard, true = (
        np.einsum("sw,swi->si", weights, each.reshape(*weights.shape, 3)) for each in (weighted_intensity, directions)
    )
    angles = np.degrees(np.arccos(np.clip((unit(heard) * unit(true)).sum(axis=1), -1, 1)))
    has_direction = np.linalg.norm(heard, axis=1) > MIN_DIRECTNESS * weights.sum(axis=1)
    return float(np.average(np.where(has_direction, angles, CHANCE_DEG), weights=weights.sum(axis=1)))


def _varies(distance_m: Array) -> bool:
    return len(distance_m) >= _MIN_WINDOWS and distance_m.max() >= _MIN_RANGE * distance_m.min()


def _drop_db(stem: Heard, seen: Array, covered: Array) -> list[float]:
    """Return the fall of the treble from the first stand to the last, if the source sounds during both."""
    stands_s = BEHIND_STANDS_S - WINDOW_TIMES_S[0] * 2  # a window reaches into its neighbours
    before = (stands_s > WINDOW_TIMES_S) & (seen >= IN_SIGHT) & stem.active
    after = (WINDOW_TIMES_S[::-1] < stands_s) & (covered >= _HIDDEN) & stem.active
    if not (before.any() and after.any()):
        return []
    open_db, hidden_db = (_decibels(stem.levels.treble[at].sum(), stem.dry.treble[at].sum()) for at in (before, after))
    return [min(float(open_db - hidden_db), _DEEPEST_DROP_DB)]


def _decibels(power: Array, dry_power: Array) -> Array:
    return 10 * np.log10(np.maximum(power / np.maximum(dry_power, 1e-30), 1e-30))
