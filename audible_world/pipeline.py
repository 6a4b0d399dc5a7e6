"""The stages in order: proxy, layers, geometry, sources and sounds; then the walk, the gain and the overview."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from audible_world.backends import OURS, STAGES, choose_backends, resolve_profile
from audible_world.geometry.geometry import Geometry, as_saved
from audible_world.sources.emitter import Emitter
from audible_world.voicing import voices
from audible_world.world.errors import InputError, one_of
from audible_world.world.layer import Layer
from audible_world.world.progress import Progress, no_progress
from audible_world.world.proxy import NamedObject, Proxy, Setting
from audible_world.world.source import Source
from audible_world.world.world import Stage, World

Backends = dict[str, tuple[str, Any]]
_RECORDINGS = "recordings"


def generate(
    prompt: str,
    *,
    seed: int = 0,
    profile: str = "auto",
    backends: Mapping[str, Any] | None = None,
    sounds: str | Path | None = None,
    progress: Progress = no_progress,
) -> World:
    """Return the world that a prompt describes. The same prompt and seed give the same world.

    `backends` replaces stages: each value is one of our names, a `"module:Class"`, or an object (docs/pipeline.md).
    `sounds` is a folder of recordings, used wherever one matches. `progress(step, share)` is told how far each step is,
    from any thread.
    """
    if not isinstance(prompt, str) or not prompt.strip():
        raise InputError('the prompt is empty; describe a place, such as "a fountain in a town square, pigeons"')
    world = World(prompt=prompt, seed=_seed(seed), profile=resolve_profile(profile))
    return _run(world, _chosen(STAGES, backends, sounds), progress)


def regenerate(
    world: World,
    from_stage: str,
    *,
    seed: int | None = None,
    profile: str = "auto",
    backends: Mapping[str, Any] | None = None,
    sounds: str | Path | None = None,
    progress: Progress = no_progress,
) -> World:
    """Return a generated world with one stage and all after it redone, by default with its own seed.

    From "sounds", every edit is kept, and so are sources with no `sound_prompt`.
    """
    one_of("from", from_stage, STAGES)
    needed = {"proxy": ["prompt"], "sounds": []}.get(from_stage, ["panorama"])
    if from_stage == "sources":
        needed.append("mesh")
    if missing := [key for key in needed if getattr(world, key) is None]:
        raise InputError(f"from: the world has no {missing[0]}, which {from_stage} needs; generate it from a prompt")
    if from_stage == "sounds" and not any(source.sound_prompt for source in world.sources):
        raise InputError("from: no source has a sound_prompt; give one to each source whose sound is to be made")
    world = replace(world, seed=_seed((world.seed or 0) if seed is None else seed), profile=resolve_profile(profile))
    return _run(world, _chosen(STAGES[STAGES.index(from_stage) :], backends, sounds), progress)


def _seed(seed: Any) -> int:
    if not hasattr(seed, "__index__") or not 0 <= operator.index(seed) < 2**63:
        raise InputError(f"seed: {seed!r} cannot be used; give a whole number from 0 to 2^63 − 1")
    return operator.index(seed)


def _chosen(stages: Sequence[str], backends: Mapping[str, Any] | None, sounds: str | Path | None) -> Backends:
    chosen = choose_backends(backends or {}, stages)
    if sounds is not None:
        if chosen["sounds"][0] not in OURS["sounds"]:
            raise InputError("sounds: a folder of recordings and a sounds backend were both given; choose one")
        from audible_world.sounds.recordings import RecordedSounds

        chosen["sounds"] = _RECORDINGS, RecordedSounds(sounds)
    return chosen


def _run(world: World, chosen: Backends, progress: Progress) -> World:
    """Run the chosen stages. Steps that do not need each other's results share the cores."""
    ran = {stage: Stage(name, _model(backend)) for stage, (name, backend) in chosen.items()}
    world = replace(world, stages={**world.stages, **ran})
    name, synthesiser = chosen["sounds"]
    at_once = name in (*OURS["sounds"], _RECORDINGS)  # a user's backend need not be safe for threads
    with ThreadPoolExecutor(1) as beside:
        if "sources" in chosen:
            world, emitters = _placed(world, chosen, progress)
            walk = beside.submit(_step, progress, "walk", _walk, world, emitters)
            sounds = voices(emitters, synthesiser, world.seed or 0, progress, at_once=at_once)
            sources = [Source(**asdict(emitter), **sound) for emitter, sound in zip(emitters, sounds, strict=True)]
            world = replace(world, sources=tuple(sources), walk=walk.result())
        else:
            asked = [source for source in world.sources if source.sound_prompt]
            sounds = voices(asked, synthesiser, world.seed or 0, progress, at_once=at_once)
            redone = {source.id: replace(source, **sound) for source, sound in zip(asked, sounds, strict=True)}
            world = replace(world, sources=tuple(redone.get(source.id, source) for source in world.sources))
        overview = beside.submit(_step, progress, "overview", _overview, world)
        return replace(world, gain_db=_step(progress, "loudness", _gain_db, world), overview=overview.result())


def _placed(world: World, chosen: Backends, progress: Progress) -> tuple[World, tuple[Emitter, ...]]:
    """Run the chosen stages up to sources, and return the world without any, and what they are to be."""
    if "proxy" in chosen:
        proxy = _checked("proxy", chosen["proxy"][1].imagine(world.prompt, world.seed, progress), Proxy)
        kept = ("panorama", "depth", "listener", "lighting", "setting", "ignored_words")
        world = replace(world, **{key: getattr(proxy, key) for key in kept})
    else:
        proxy = _proxy_of(world)
    world = replace(world, sources=())
    if "layers" in chosen:
        world = replace(world, layers=_all("layers", _step(progress, "layers", chosen["layers"][1].find, proxy), Layer))
    if "geometry" in chosen:
        geometry = as_saved(_checked("geometry", chosen["geometry"][1].build(proxy, world.layers), Geometry))
        world = replace(world, mesh=geometry.mesh, acoustic_mesh=geometry.acoustic_mesh, materials=geometry.materials)
    emitters = _step(progress, "sources", chosen["sources"][1].place, proxy, world.layers, world.mesh)
    return world, _all("sources", emitters, Emitter)


def _proxy_of(world: World) -> Proxy:
    """Return what the first stage handed on, from what the world kept of it."""
    assert world.panorama is not None
    return Proxy(
        panorama=world.panorama,
        listener=world.listener,
        depth=world.depth,
        mesh=world.mesh,
        acoustic_mesh=world.acoustic_mesh,
        materials=world.materials,
        lighting=world.lighting,
        objects=tuple(
            NamedObject(node=layer.object, label=layer.label, role=layer.role, extent=layer.extent, path=layer.path)
            for layer in world.layers
            if layer.object is not None
        ),
        setting=world.setting or Setting(),
        ignored_words=world.ignored_words,
    )


def _step(progress: Progress, name: str, work: Callable[..., Any], *arguments: Any) -> Any:
    progress(name, 0.0)
    result = work(*arguments)
    progress(name, 1.0)
    return result


def _checked(stage: str, result: Any, kind: type) -> Any:
    if not isinstance(result, kind):
        wanted = f"{kind.__module__}.{kind.__name__}"
        raise InputError(f"backend: that of {stage} gave a {type(result).__name__}; it must give {wanted}")
    return result


def _all(stage: str, results: Any, kind: type) -> tuple[Any, ...]:
    return tuple(_checked(stage, result, kind) for result in (results if isinstance(results, Iterable) else [None]))


def _model(backend: Any) -> str | None:
    model = getattr(backend, "model", None)
    return model if isinstance(model, str) else None


# These three import what they need when they run, so that a mistake in the prompt is reported at once.


def _walk(world: World, emitters: Sequence[Emitter]) -> Any:
    from audible_world.world.route import suggest_walk

    return suggest_walk(world, emitters)


def _gain_db(world: World) -> float:
    from audible_world.rendering.loudness import comfortable_gain_db

    return round(comfortable_gain_db(replace(world, gain_db=None)), 2)


def _overview(world: World) -> Any:
    from audible_world.picture.overview import draw_overview

    return draw_overview(world) if world.panorama and world.mesh else world.overview
