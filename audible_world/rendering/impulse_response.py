"""The response from a source to a listener who stands still."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, LIMITER_LAG, STATE_FRAMES
from audible_world.rendering.dsp.receiver_mixer import mixer_for
from audible_world.rendering.dsp.reverb.noise import NoiseSettings
from audible_world.rendering.dsp.reverb.response_tail import RINGING_FRAMES, tail_at_head, tail_at_microphones
from audible_world.rendering.dsp.sample_rate import converted
from audible_world.rendering.dsp.source_signals import DrySignal, impulse
from audible_world.rendering.dsp.spatial.microphones import MicrophoneArray
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.engine import head_of
from audible_world.rendering.placement import check_placement
from audible_world.rendering.state import SEGMENT_EDGES_S, AcousticState
from audible_world.support.cache import key_of
from audible_world.support.errors import whole_number
from audible_world.world.air import Air
from audible_world.world.pose import Pose, check_pose
from audible_world.world.source import Source
from audible_world.world.units import SAMPLE_RATE, Array
from audible_world.world.world import World, check_world

_RING_OUT_S = 0.05
_PATH_RING_OUT_S = 0.03
_LATEST_S = 60.0


def impulse_response(
    world: World,
    source: str,
    pose: Pose | None = None,
    *,
    format: str | MicrophoneArray = "mono",
    order: int = 1,
    hrtf: str | Path | None = None,
    rate: int = SAMPLE_RATE,
    seed: int = 0,
) -> Array:
    """Return the impulse response from a source to a listener who stands still.

    It agrees with `render` in every path, and in the tail's level, decay and direction. The tail is a noise of its own,
    drawn from the seed and both positions. The world's other sources have no effect on it.

    Sample 0 is the instant of emission, and in a free field at 1 m the mono response has gain 1, at any rate.
    A moving source is held at its first point. The pieces of a line or area start about 13 ms apart, which keeps them
    incoherent.

    Args:
        world: The world to listen to.
        source: The id of one of its sources.
        pose: Where the listener stands. The default is the world's listener.
        format: "binaural" for headphones; "stereo", "5.1" or "7.1.4" for loudspeakers; "ambix" (ACN, SN3D); "mono"; or
            a `MicrophoneArray`.
        order: The order of AmbiX, from 1 to 3.
        hrtf: A SOFA file in the SimpleFreeFieldHRIR convention, for "binaural". The default is MIT's KEMAR.
        rate: The sample rate in hertz, from 8,000 to 192,000.
        seed: Another number gives another noise for the tail.

    Returns:
        float32 samples at `rate`, of shape (frames, channels), until the sound has died away.

    Example:
        >>> import numpy as np
        >>> import audible_world as aw
        >>> hum = np.sin(2 * np.pi * 200 * np.arange(48_000) / 48_000)
        >>> world = aw.World(sources=[aw.Source(id="bee", points=[(0, 1.6, -2)], audio=hum, level_db=94)])
        >>> int(aw.impulse_response(world, "bee").argmax())  # 2 m takes 5.8 ms
        280
    """
    check_world(world)
    pose, sounding = world.listener if pose is None else pose, world.source(source)
    check_pose("pose", pose)
    receiver = Receiver(format, order, hrtf, rate)
    check_placement(world, receiver, [pose])
    return response_to(world, sounding, pose, receiver, whole_number("seed", seed, 0))


def response_to(world: World, source: Source, pose: Pose, receiver: Receiver, seed: int) -> Array:
    """Return `impulse_response` for arguments that have been checked."""
    head, simulator = np.array([head_of(pose)] * 2), Simulator(world, [source.id], alone=True)
    states = [simulator.start(point, None) for point in receiver.listening_points(head[1])]
    click, air = impulse(source, world.listener.position), world.air
    index = states[0].source_ids.index(source.id)
    stagger_s = -min(dry_copy.offset for dry_copy in click.dry_copies) / SAMPLE_RATE
    paths_s = max(state.paths.lengths_m(state.position, 0).max(initial=0) for state in states) / air.speed_of_sound
    tail_s = max(_arrival_s(s, index, s.position, air) + SEGMENT_EDGES_S[s.late.segments] for s in states)
    frames = round((min(max(paths_s, tail_s) + stagger_s, _LATEST_S) + _RING_OUT_S) * SAMPLE_RATE)
    response = np.zeros((frames, receiver.channels), np.float32)
    path_frames = min(round((paths_s + stagger_s + _PATH_RING_OUT_S) * SAMPLE_RATE), frames)
    response[:path_frames] = _paths(states, click, receiver, head, air, path_frames)
    rng = np.random.default_rng(int(key_of(world.seed, seed, source.points, pose.position, _geometry(world)), 16))
    gain = click.first_copy_pascals * (click.dry_copies[0].samples[0] @ click.dry_copies[0].weights)
    for channels, position, tail in _tails(states, index, receiver, head[1], air, rng):
        first = round(_arrival_s(states[0], index, position, air) * SAMPLE_RATE) - RINGING_FRAMES
        tail = tail[:, max(-first, 0) : max(frames - first, 0)]
        response[max(first, 0) :][: tail.shape[1], channels] += np.float32(gain) * tail.T
    return converted(response, receiver.rate) * np.float32(SAMPLE_RATE / receiver.rate)


def _arrival_s(state: AcousticState, index: int, position: Array, air: Air) -> float:
    """Return the time of the straight line's arrival, from which the tail counts. An ambient source has none."""
    return float(np.nan_to_num(np.linalg.norm(state.late.positions(0)[index] - position))) / air.speed_of_sound


def _paths(
    states: list[AcousticState], click: DrySignal, receiver: Receiver, head: Array, air: Air, frames: int
) -> Array:
    """Return the (frames, channels) of the paths alone, from the mixer that `render` uses."""
    tailless = [replace(state, late=replace(state.late, energy=np.zeros_like(state.late.energy))) for state in states]
    mixer, first = mixer_for(receiver, air, NoiseSettings()), -2 * BLOCK_FRAMES  # two blocks fill the filters
    mixer.follow(tailless, {click.source.id: click}, head, cut=True)
    runs = itertools.pairwise([first, *range(0, frames, STATE_FRAMES), frames + BLOCK_FRAMES - 1])
    blocks = np.hstack([mixer.render(a, head[:1].repeat((b - a) // BLOCK_FRAMES + 1, axis=0)) for a, b in runs])
    return blocks[:, -first - LIMITER_LAG :][:, :frames].T


def _tails(
    states: list[AcousticState], index: int, receiver: Receiver, head: Array, air: Air, rng: np.random.Generator
) -> Iterator[tuple[slice | list[int], Array, Array]]:
    """Yield some of the channels, the position from which their tail is timed, and that tail."""
    segments = max(state.late.segments for state in states)
    energy = np.array([state.late.energy[index, :segments] for state in states])
    if (array := receiver.array) is None:
        intensity = states[0].late.intensity[index, :segments]
        yield slice(None), head[3], tail_at_head(energy[0], intensity, receiver.decoding, head, air, rng)
        return
    energy = energy[array.group_of(array.state_groups)]
    for group, centre in zip(array.tail_groups, array.centres(array.tail_groups), strict=True):
        positions = [array.positions[microphone] for microphone in group]
        yield group, head[3] + centre @ head[:3], tail_at_microphones(energy[group], positions, air, rng)


def _geometry(world: World) -> object:
    """Return a little that tells one world's room from another's, so that their tails differ too."""
    mesh = world.acoustic_mesh or world.mesh
    return mesh and (mesh.vertices[:: len(mesh.vertices) // 256 + 1], repr(world.material(mesh.parts[0].material)))
