"""Scores a method's responses against the reference solvers: level behind a wall, direction round it, and decay."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from audible_world.evaluation.ground_truth.rays import BAND, STEP_S
from audible_world.evaluation.ground_truth.trials import DEEPEST_DROP_DB, HiddenSpot, Trials
from audible_world.evaluation.metrics import responses
from audible_world.evaluation.metrics.correlation import mean_of
from audible_world.evaluation.metrics.responses import EARLY_S, PULSE_HALF_S
from audible_world.world.coordinates import angles, vector
from audible_world.world.pose import Pose
from audible_world.world.units import BANDS_HZ, SAMPLE_RATE, Array
from audible_world.world.world import World

Responder = Callable[[Sequence[Pose], float], Array]
"""Gives one source's response, of so many seconds, at the last of the poses that a listener has been through."""

_DECAY_MARGIN = 2.0
"""A response is measured for this many times the true decay, which shows one that is up to four times as long."""


def score_acoustics(world: World, trials: Trials, responder_of: Callable[[str], Responder]) -> dict[str, float]:
    """`responder_of` takes the id of a source of the true `world`. Silence has no drop, no direction and no decay."""
    scores = defaultdict[str, list[float]](list)
    for spot in trials.spots:
        respond, poses = responder_of(spot.source), _facing(world, spot)
        seen, hidden = (responses.pulsed(respond(walk, EARLY_S + PULSE_HALF_S)) for walk in (poses[:1], poses))
        drop_db = responses.level_db(seen, SAMPLE_RATE) - responses.level_db(hidden, SAMPLE_RATE)
        scores["wall_level_error_db"].append(min(abs(drop_db - spot.drop_db), DEEPEST_DROP_DB))
        cosine = responses.first_direction(hidden, SAMPLE_RATE, PULSE_HALF_S) @ spot.direction
        scores["doorway_direction_error_deg"].append(float(np.degrees(np.arccos(np.clip(cosine, -1, 1)))))
    for room in trials.rooms:
        pressure = responder_of(room.source)([Pose(vector("head", room.head))], _DECAY_MARGIN * room.decay_s)[0]
        decay_s = responses.decay_s(responses.octave_echogram(pressure, BANDS_HZ[BAND], STEP_S), STEP_S)
        scores["decay_error_percent"].append(100 * abs(decay_s / room.decay_s - 1))
    return mean_of(scores)


def _facing(world: World, spot: HiddenSpot) -> list[Pose]:
    """Return the walk to a spot with the head turned to the source, so that a camera keeps it in view while it can."""
    heads = [vector("head", head) for head in spot.heads]
    yaws, pitches = angles(np.subtract(world.source(spot.source).points[0], spot.heads))
    return [Pose(*each) for each in zip(heads, yaws.tolist(), pitches.tolist(), strict=True)]
