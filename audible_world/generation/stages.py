"""Runs the stages in order: plan, proxy, layers, geometry, sources and sounds; then the walk, gain and overview."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from audible_world.generation.backends import Backend, provided
from audible_world.generation.context import Context
from audible_world.generation.interfaces import (
    Emitter,
    FoundLayers,
    Geometry,
    NamedObject,
    NothingToBuildError,
    Proxy,
    as_saved,
)
from audible_world.generation.plan.completion import completed
from audible_world.generation.plan.free_labels import catalog_for, sound_substitutions
from audible_world.generation.planned_doors import doors_for_the_walk, with_planned_doors
from audible_world.generation.sounds.assignment import voices
from audible_world.generation.sources.as_planned import as_planned, unheard
from audible_world.models.speech import require_speech
from audible_world.support.errors import InputError, InputWarning, inside
from audible_world.support.progress import Progress
from audible_world.vocabulary.assets import thread_pool, using
from audible_world.vocabulary.scene_plan import ScenePlan
from audible_world.world.layer import Layer
from audible_world.world.media import StoredFile
from audible_world.world.setting import Setting
from audible_world.world.source import Source
from audible_world.world.world import Stage, World

Backends = Mapping[str, Backend]
_PROXY_FIELDS = (
    "panorama",
    "depth",
    "listener",
    "lighting",
    "setting",
    "ignored_words",
    "substitutions",
    "splats",
    "rooms",
)


def run_stages(world: World, chosen: Backends, context: Context) -> World:
    """Return the world with the results of the chosen stages."""
    proxy = chosen.get("proxy")
    is_built = proxy is not None and "plan" in proxy.declared("requires")
    needs_place = is_built and not _is_imported(proxy)
    if backend := chosen.get("plan"):
        context.plan = run_plan_stage(backend, world.prompt, context, is_built=is_built, needs_place=needs_place)
        stored = StoredFile("plan.json", context.plan.to_json().encode("utf-8", "replace"))
        world = _recorded(replace(world, plan=stored), "plan", backend)
    elif world.plan is not None:  # the user may have edited it
        with inside(f"{world.plan.name}: "):
            context.plan = completed(context.plan, needs_place=needs_place)
    if any(each.sound and each.sound.says for each in context.plan.objects):
        require_speech()
    with using(catalog_for(context.plan)):
        return _finished(world, chosen, context)


def run_plan_stage(
    backend: Backend, prompt: str | None, context: Context, *, is_built: bool, needs_place: bool
) -> ScenePlan:
    """Return a prompt's plan, checked against the catalogue. Unless it `is_built`, it may hold nothing that we know."""
    try:
        made = _step(context.progress, "plan", backend.worker.plan, prompt, context.seed)
        with inside("plan: "):
            made = ScenePlan.from_dict(made) if isinstance(made, dict) else _checked("plan", made, ScenePlan)
            return completed(made.replaced(prompt=prompt), needs_place=needs_place)
    except NothingToBuildError as error:
        if is_built:
            raise
        warnings.warn(f"only the picture says what is heard, since {error}", InputWarning, stacklevel=1)
        return ScenePlan(prompt=prompt, ignored_words=error.ignored_words)


def _finished(world: World, chosen: Backends, context: Context) -> World:
    """Run the stages after the plan. Steps that do not need each other's results share the cores."""
    progress = context.progress

    def sounds_of(emitters: Sequence[Emitter | Source]) -> Iterable[tuple[Any, dict[str, Any]]]:
        exact = {each.label for each in context.plan.objects if each.sound and each.sound.level_db is not None}
        return zip(emitters, voices(emitters, chosen["sounds"], context, exact), strict=True)

    with thread_pool(1) as beside:
        if "sources" in chosen:
            world, emitters = _placed(world, chosen, context)
            walk = beside.submit(_step, progress, "walk", _walk, world, emitters, context.plan)
            sources = [Source(**asdict(emitter) | sound) for emitter, sound in sounds_of(emitters)]
            world = replace(walk.result(), sources=tuple(sources))
        else:
            asked = [source for source in world.sources if source.sound_prompt or source.says]
            redone = {source.id: replace(source, **sound) for source, sound in sounds_of(asked)}
            world = replace(world, sources=tuple(redone.get(source.id, source) for source in world.sources))
        world = _recorded(_with_sound_substitutions(world, chosen["sounds"], context.plan), "sounds", chosen["sounds"])
        overview = beside.submit(_step, progress, "overview", _overview, world)
        if "sources" in chosen or world.gain_db is None:
            world = replace(world, gain_db=_step(progress, "loudness", _gain_db, world))
        return replace(world, overview=overview.result())


def _placed(world: World, chosen: Backends, context: Context) -> tuple[World, tuple[Emitter, ...]]:
    """Run the chosen stages from proxy to sources. Return the world without sources, and what they are to be."""
    world, progress = replace(world, sources=()), context.progress
    if backend := chosen.get("proxy"):
        prompt = world.prompt or context.plan.in_words()
        proxy = _checked("proxy", backend.worker.imagine(prompt, context.seed, progress), Proxy)
        world = replace(world, doors=(), **{key: getattr(proxy, key) for key in _PROXY_FIELDS})
        world = _recorded(world, "proxy", backend, provides=provided("proxy", backend, context.profile))
    else:
        proxy = _proxy_of(world)
    if backend := chosen.get("layers"):
        found = _step(progress, "layers", backend.worker.find, proxy)
        if isinstance(found, FoundLayers):
            world, proxy = replace(world, setting=found.setting), replace(proxy, setting=found.setting)
            found = found.layers
        world = _recorded(replace(world, layers=_all("layers", found, Layer)), "layers", backend)
    if backend := chosen.get("geometry"):
        built = _step(progress, "geometry", backend.worker.build, proxy, world.layers)
        geometry = as_saved(_checked("geometry", built, Geometry))
        made = {key: value for key, value in vars(geometry).items() if value is not None and key != "model"}
        made["doors"] = tuple(door for door in proxy.doors if door.object in geometry.mesh.objects)
        world = _recorded(
            replace(replace(world, acoustic_mesh=None, doors=()), **made), "geometry", backend, geometry.model
        )
        world = with_planned_doors(world, context.plan)
        proxy = replace(proxy, depth=world.depth, listener=world.listener, acoustic_mesh=world.acoustic_mesh)
    backend = chosen["sources"]
    placed = _step(progress, "sources", backend.worker.place, proxy, world.layers, world.mesh)
    emitters = as_planned(_all("sources", placed, Emitter), world.layers, context.plan, world.listener.position)
    lacking = unheard(proxy.setting, emitters)
    ignored = [word for word in world.ignored_words if word not in {emitter.label for emitter in emitters}]
    world = replace(
        world,
        ignored_words=tuple(dict.fromkeys([*ignored, *lacking])),
        footsteps=world.footsteps or context.plan.footsteps,
    )
    return _recorded(world, "sources", backend), emitters


def _with_sound_substitutions(world: World, backend: Backend, scene_plan: ScenePlan) -> World:
    """State the plan's borrowed sounds, unless the backend makes any sound that is described."""
    borrowed = sound_substitutions(scene_plan)
    others = [each for each in world.substitutions if each not in borrowed]
    is_free = "any sound" in backend.declared("provides")
    return replace(world, substitutions=(*others, *(() if is_free else borrowed)))


def _recorded(
    world: World, stage: str, backend: Backend, model: str | None = None, provides: tuple[str, ...] | None = None
) -> World:
    """Return the world with a note of what has just run."""
    provides = provides or backend.declared("provides") or None
    ran = Stage(backend.name, model or backend.model, provides, _is_imported(backend) or None)
    return replace(world, stages={**world.stages, stage: ran})


def _is_imported(backend: Backend | None) -> bool:
    return backend is not None and getattr(backend.worker, "imported", False) is True


def _proxy_of(world: World) -> Proxy:
    """Return what the proxy stage handed on, from what the world kept of it."""
    assert world.panorama is not None
    objects = tuple(
        NamedObject(
            node=layer.object,
            label=layer.label,
            role=layer.role,
            extent=layer.extent,
            path=layer.path,
            planned=layer.planned,
        )
        for layer in world.layers
        if layer.object is not None
    )
    kept = {key: getattr(world, key) for key in (*_PROXY_FIELDS, "mesh", "acoustic_mesh", "materials", "doors")}
    kept["setting"] = world.setting or Setting()
    return Proxy(**kept, objects=objects)


def _step(progress: Progress, name: str, work: Callable[..., Any], *arguments: Any) -> Any:
    progress(name, 0.0)
    result = work(*arguments)
    progress(name, 1.0)
    return result


def _checked(stage: str, result: Any, kind: type) -> Any:
    if not isinstance(result, kind):
        wanted = f"audible_world.extending.{kind.__name__}"
        raise InputError(f"backend: that of {stage} gave a {type(result).__name__}; it must give {wanted}")
    return result


def _all(stage: str, results: Any, kind: type) -> tuple[Any, ...]:
    return tuple(_checked(stage, result, kind) for result in (results if isinstance(results, Iterable) else [None]))


# These three import what they need when they run, so that a mistake in the prompt is reported at once.


def _walk(world: World, emitters: Sequence[Emitter], scene_plan: ScenePlan) -> World:
    from audible_world.navigation.tour import with_suggested_walk

    return with_suggested_walk(world, emitters, doors_for_the_walk(world, scene_plan))


def _gain_db(world: World) -> float:
    from audible_world.rendering.loudness import comfortable_gain_db

    return round(comfortable_gain_db(replace(world, gain_db=None)), 2)


def _overview(world: World) -> Any:
    from audible_world.graphics.overview.sheet import draw_overview

    return draw_overview(world) if world.panorama and world.mesh else world.overview
