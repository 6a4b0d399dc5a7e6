"""Each method's response to a click from one source, for a listener who moves in steps."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from audible_world.evaluation.definitions import OURS
from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.evaluation.ground_truth.truth import SubjectView
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.methods.baselines import first_seen, tracked
from audible_world.evaluation.methods.ours import Ablation, ablations
from audible_world.evaluation.metrics.acoustics import Responder
from audible_world.evaluation.metrics.ambisonics import AMBIX_SIGNS
from audible_world.evaluation.metrics.responses import LEAD_S
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.reverb.response_tail import RINGING_FRAMES, tail_at_head
from audible_world.rendering.dsp.spatial.path_filters import PATH_LEAD_FRAMES, add_filters, path_filters
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.engine import head_of
from audible_world.rendering.state import SEGMENT_EDGES_S
from audible_world.support.cache import key_of
from audible_world.world.pose import Pose
from audible_world.world.units import SAMPLE_RATE, Array, Vector
from audible_world.world.world import World

_LEAD_FRAMES = round(LEAD_S * SAMPLE_RATE)


def silence(poses: Sequence[Pose], duration_s: float) -> Array:
    """The response of a source that a method does not have."""
    return np.zeros((4, _LEAD_FRAMES + round(duration_s * SAMPLE_RATE)), np.float32)


def simulated(world: World, id: str, shift: Array) -> dict[str, Responder]:
    """Return ours and its ablations, which share their simulations. `shift` takes a pose into this world's frame.

    The source radiates evenly, as it does for the reference solvers.
    """
    sources = tuple(replace(each, directivity=0.0) if each.id == id else each for each in world.sources)
    world, index = replace(world, sources=sources), [each.id for each in sources].index(id)
    simulator, ambix = Simulator(world, [id]), Receiver("ambix").decoding
    state_at = functools.cache(lambda position: simulator.start(position + shift, None))

    @functools.cache
    def response(change: Ablation, position: Vector, duration_s: float) -> Array:
        state, out = change(state_at(position)), silence((), duration_s)
        head = head_of(Pose(state.position.tolist()))
        arrival = round(math.dist(state.late.positions(0)[index], head[3]) / world.air.speed_of_sound * SAMPLE_RATE)
        delays, filters = path_filters(state.paths, head, ambix, world.air)
        add_filters(filters, delays - arrival + _LEAD_FRAMES - PATH_LEAD_FRAMES, out, out.shape[1])
        if segments := min(state.late.segments, int(np.searchsorted(SEGMENT_EDGES_S, duration_s))):
            late = state.late.energy[index, :segments], state.late.intensity[index, :segments]
            tail = tail_at_head(*late, ambix, head, world.air, np.random.default_rng(int(key_of(position), 16)))
            tail = tail[:, RINGING_FRAMES - _LEAD_FRAMES :][:, : out.shape[1]]
            out[:, : tail.shape[1]] += tail
        return out * AMBIX_SIGNS[:, None]

    def responder(change: Ablation) -> Responder:
        return lambda poses, duration_s: response(change, poses[-1].position, duration_s)

    changes: dict[str, Ablation] = {OURS: lambda state: state, **ablations(world, [id])}
    return {name: responder(change) for name, change in changes.items()}


def panned(subject: Subject, visibility: Visibility, told: Array) -> dict[str, Responder]:
    """Return the baselines. `told` is the direction that the prompt gives, in the head's axes, or zero."""

    def view_from(poses: Sequence[Pose]) -> SubjectView:
        return SubjectView.at(subject, np.array([pose.position for pose in poses]), np.zeros(len(poses)), visibility)

    def text(poses: Sequence[Pose], duration_s: float) -> Array:
        return _click(1.0, poses[-1].rotation @ told, duration_s)

    def video(poses: Sequence[Pose], duration_s: float) -> Array:
        gains, towards = tracked(view_from(poses), np.array([pose.rotation for pose in poses])) or ([1], [0 * told])
        return _click(gains[-1], towards[-1], duration_s)

    def panorama(poses: Sequence[Pose], duration_s: float) -> Array:
        return _click(1.0, first_seen(view_from(poses[:1])), duration_s)

    return {"text": text, "video": video, "panorama": panorama}


def _click(gain: float, towards: Array, duration_s: float) -> Array:
    out = silence((), duration_s)
    out[:, _LEAD_FRAMES] = gain * np.r_[1, towards]
    return out
