"""Renders our method along a walk, and its ablations without occlusion, diffraction and reverberation."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from audible_world.evaluation.definitions import OURS
from audible_world.evaluation.metrics.ambisonics import FRAMES
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.dsp.source_signals import DrySignal
from audible_world.rendering.dsp.spatial.receiver import Receiver
from audible_world.rendering.engine import Engine, States
from audible_world.rendering.renderer import lockstep
from audible_world.rendering.state import DIFFRACTED, DIRECT, DISTANT, REFLECTED, AcousticState, Paths
from audible_world.world.units import Array
from audible_world.world.walk import Walk
from audible_world.world.world import World

Stems = Sequence[Mapping[str, DrySignal]]
Ablation = Callable[[AcousticState], AcousticState]


def apart(ids: Sequence[str], signals: Mapping[str, DrySignal]) -> Stems:
    """Return a stem for each of these sources, and a last one for all the others."""
    return [*({id: signals[id]} for id in ids), {id: dry for id, dry in signals.items() if id not in ids}]


def render_stems(world: World, walk: Walk, stems: Stems, states: States | None = None) -> Array:
    """Return (stems, FRAMES, 4) AmbiX in pascals, exactly as `render` makes it."""
    engine = Engine(Receiver("ambix"), world.air, states or lockstep(Simulator(world)), stems, None)
    engine.reset(walk.pose_at(0), 0.0)
    return engine.follow_block_by_block(walk, FRAMES)


def ablations(world: World, only: Collection[str] | None = None) -> dict[str, Ablation]:
    """Return, by name, the change that takes one part out of a state of a world's sources, or of `only` some."""
    is_ambient = np.array([source.kind == "ambient" for source in world.sources], np.float32)[:, None, None]
    in_the_open = Simulator(replace(world, mesh=None, acoustic_mesh=None, doors=()), only)

    def unhidden(state: AcousticState) -> AcousticState:
        free, own = in_the_open.start(state.position, state.time_s).paths, state.paths
        paths = Paths.join([free.where(free.kind == DIRECT), own.where(np.isin(own.kind, (REFLECTED, DISTANT)))])
        return replace(state, paths=paths)

    def undiffracted(state: AcousticState) -> AcousticState:
        return replace(state, paths=state.paths.where(state.paths.kind != DIFFRACTED))

    def anechoic(state: AcousticState) -> AcousticState:
        late = replace(state.late, energy=state.late.energy * is_ambient)  # ambience is itself a late field
        return replace(state, paths=state.paths.where(state.paths.kind != REFLECTED), late=late)

    return {"no-occlusion": unhidden, "no-diffraction": undiffracted, "no-reverberation": anechoic}


def with_ablations(world: World, walk: Walk, stems: Stems) -> Iterator[tuple[str, Array]]:
    """Yield the name and the stems of ours, and of each ablation. They all follow one simulation."""
    simulated, states, changes = lockstep(Simulator(world)), list[AcousticState](), ablations(world)
    anechoic = changes.pop("no-reverberation")

    def recorded(position: Array, time_s: float, arrived: bool) -> AcousticState:
        states.append(simulated(position, time_s, arrived))
        return states[-1]

    def first_sound(change: Ablation) -> Array:
        changed = (anechoic(change(state)) for state in states)
        return render_stems(world, walk, stems, lambda position, time_s, arrived: next(changed))

    whole = render_stems(world, walk, stems, recorded)
    yield OURS, whole
    unchanged = first_sound(lambda state: state)
    for name, change in changes.items():
        # The renderer is linear, so the first sound can be exchanged without making the reverberation again.
        yield name, whole - unchanged + first_sound(change)
    yield "no-reverberation", unchanged
