"""Runs an evaluation's passes on a pool of workers, and gathers what they found."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePosixPath

import audible_world as aw
from audible_world.batching.prompt_list import ListedPrompt
from audible_world.batching.runner import Job, Outcome, Pool
from audible_world.batching.worker import Work
from audible_world.batching.world_factory import WorldFactory
from audible_world.evaluation import paths as layout
from audible_world.evaluation.definitions import METHODS, OURS, PERCEIVED, WALKS
from audible_world.evaluation.passes import external, judge, perceived, semantic
from audible_world.evaluation.passes import scene as scene_pass
from audible_world.evaluation.passes.external import External
from audible_world.evaluation.passes.findings import Findings, SceneInputs
from audible_world.evaluation.records import Evaluation, SceneRecord
from audible_world.generation.context import Context
from audible_world.models import hub
from audible_world.models.preflight import downloaded
from audible_world.models.settings import Models
from audible_world.support.atomic import write_file
from audible_world.support.cache import key_of
from audible_world.support.errors import InputError
from audible_world.support.files import read_bytes
from audible_world.support.progress import Progress, no_progress

_BASELINES = [name for name, method in METHODS.items() if method.family == "baseline" and not method.perceived]


@dataclass
class Evaluator:
    """One run. Whatever `folder` already holds of it is not done again."""

    pool: Pool
    factory: WorldFactory
    folder: Path
    externals: Sequence[External] = ()
    force: bool = False
    progress: Progress = no_progress
    tell: Callable[[str, int, Outcome], None] = lambda part, count, outcome: None
    """Hears of each job of a pass of so many."""
    _records: dict[str, SceneRecord] = field(default_factory=dict)
    _failed: dict[str, str] = field(default_factory=dict)
    _not_measured: dict[str, str] = field(default_factory=dict)
    _settings: dict[str, str] = field(default_factory=dict)

    def evaluate(
        self,
        scenes: Sequence[ListedPrompt],
        perceived_scenes: int = 0,
        judged_scenes: int = 0,
        full_scenes: int | None = None,
    ) -> Evaluation:
        """The slow parts take only the first so many scenes. By default all are full, and those that are judged are."""
        factory = self.factory
        full = {scene.id for scene in (scenes if full_scenes is None else scenes[: max(full_scenes, judged_scenes)])}
        factory.models_key()  # a folder that holds no model is refused now, and not once the scenes are made
        self._settings = {"audible-world": aw.__version__, "profile": factory.profile, **factory.backends}
        self._settings |= {"sounds": factory.sounds.name} if factory.sounds else {}
        self._pass(
            scene_pass.PART,
            scenes,
            lambda scene: partial(scene_pass.make_scene, factory, scene, scene.id in full),
            lambda scene: scene.id in full,
        )
        scenes = [scene for scene in scenes if scene.id in self._records]
        for each in self.externals:
            own = [scene for scene in scenes if scene.id in each.files]
            self._pass(external.part_of(each.name), own, partial(self._external, each), partial(_digests, each))
        if perceived_scenes:
            self._pass(
                perceived.PART,
                scenes[:perceived_scenes],
                lambda scene: self._perceived(scene, scene.id in full),
                lambda scene: [factory.models_key(["clap"]), scene.id in full],
            )
            self._settings |= self._perception_models()
        else:
            self._not_measured[PERCEIVED] = "It is slow, and runs only with --perceived N."
        if scenes and self._has_model("clap", semantic.METRICS):
            self._pass(semantic.PART, scenes, self._semantic, self._semantic_inputs)
        if not judged_scenes:
            self._not_measured["judge"] = "It is slow, and runs only with --judge N."
        elif scenes and self._has_model("vlm", ["judge"]):
            self._pass(judge.PART, scenes[:judged_scenes], self._judge, self._judge_inputs)
        records = tuple(self._records.values())
        return Evaluation(scenes=records, settings=self._settings, not_measured=self._not_measured, failed=self._failed)

    def _pass(
        self,
        part: str,
        scenes: Sequence[ListedPrompt],
        prepare: Callable[[ListedPrompt], Work],
        inputs: Callable[[ListedPrompt], object] = lambda scene: None,
    ) -> None:
        """`inputs` gives what a job depends on, besides its scene."""
        jobs = [Job(it.id, key_of(self.factory.key, it, inputs(it)), partial(prepare, it)) for it in scenes]
        outcomes = self.pool.run(
            jobs, self.folder, self.progress, part, self.force, partial(self.tell, part, len(jobs))
        )
        for scene, outcome in zip(scenes, outcomes, strict=True):
            if outcome.error:
                self._failed[scene.id if part == scene_pass.PART else f"{scene.id} ({part})"] = outcome.error
                continue
            found = Findings.read(self.folder, scene.id, part)
            record = self._records.get(scene.id) or SceneRecord(
                id=scene.id, prompt=scene.prompt, seed=scene.seed, indoor=found.indoor, walks=tuple(WALKS)
            )
            scores = {name: record.scores.get(name, {}) | own for name, own in found.scores.items()}
            credits = tuple(dict.fromkeys([*record.credits, *found.credits]))
            self._records[scene.id] = replace(
                record, scores=record.scores | scores, judged=record.judged | found.judged, credits=credits
            )

    def _perception_models(self) -> dict[str, str]:
        """Return what found the layers and the depth of the perceived worlds, as each world records it."""
        scenes = [id for id, record in self._records.items() if PERCEIVED in record.scores]
        worlds = [json.loads(read_bytes(self.folder / layout.perceived_world(id) / "world.json")) for id in scenes]
        return {
            f"perceived {stage}": "\n".join(sorted(names))
            for stage in ("layers", "geometry")
            if (names := {world["stages"][stage].get("model") or world["stages"][stage]["backend"] for world in worlds})
        }

    def _has_model(self, role: str, users: Iterable[str]) -> bool:
        """Have a worker fetch a model. If it cannot, say of all that would use it why they are not measured."""
        job = Job(
            role, key_of(self.factory.key, self.factory.models_key()), lambda: partial(_fetch_model, self.factory, role)
        )
        (outcome,) = self.pool.run([job], self.folder, step="models", force=self.force)
        if outcome.error:
            self._not_measured |= dict.fromkeys(users, f"Its model could not be had ({outcome.error}).")
        else:
            self._settings[role] = read_bytes(self.folder / layout.model(role)).decode()
        return not outcome.error

    def _walked(self, scene: ListedPrompt) -> list[str]:
        """Return the methods that have audio along a scene's walks."""
        theirs = {each.name for each in self.externals}
        return [
            method
            for method in self._records[scene.id].scores
            if method in theirs or (self.folder / layout.mix(method, scene.id, semantic.WALK)).is_file()
        ]

    def _semantic_inputs(self, scene: ListedPrompt) -> list[object]:
        return [self.factory.models_key(), sorted(self._walked(scene)), self._judge_inputs(scene)]

    def _judge_inputs(self, scene: ListedPrompt) -> list[object]:
        return [self.factory.models_key(["clap"]), {each.name: _digests(each, scene) for each in self.externals}]

    def _mix(self, method: str, scene: ListedPrompt, walk: str) -> bytes:
        theirs = {each.name: each for each in self.externals}.get(method)
        return read_bytes(theirs.files[scene.id][walk] if theirs else self.folder / layout.mix(method, scene.id, walk))

    def _external(self, each: External, scene: ListedPrompt) -> Work:
        sounds = {walk: self._mix(each.name, scene, walk) for walk in WALKS}
        return partial(external.score_external, each.name, SceneInputs.read(self.folder, scene.id), sounds)

    def _perceived(self, scene: ListedPrompt, full: bool) -> Work:
        files = [path for path in (self.folder / layout.world(scene.id)).rglob("*") if path.is_file()]
        paths = [PurePosixPath(path.relative_to(self.folder).as_posix()) for path in files]
        given = SceneInputs.read(self.folder, scene.id, [layout.trials(scene.id), *paths])
        return partial(perceived.perceive_scene, self.factory, scene, given, full)

    def _semantic(self, scene: ListedPrompt) -> Work:
        mixes = {method: self._mix(method, scene, semantic.WALK) for method in self._walked(scene)}
        sounds, given = (
            Findings.read(self.folder, scene.id, scene_pass.PART).sounds,
            SceneInputs.read(self.folder, scene.id),
        )
        return partial(_with_models, self.factory, semantic.score_meaning, given, scene.prompt, sounds, mixes)

    def _judge(self, scene: ListedPrompt) -> Work:
        theirs = [each.name for each in self.externals if each.name in self._records[scene.id].scores]
        walks = judge.WALK_OF.values()
        mixes = {name: {walk: self._mix(name, scene, walk) for walk in walks} for name in (OURS, *_BASELINES, *theirs)}
        given = SceneInputs.read(self.folder, scene.id, [layout.video(scene.id, walk) for walk in walks])
        return partial(_with_models, self.factory, judge.judge_scene, given, scene.prompt, mixes)


def _digests(each: External, scene: ListedPrompt) -> list[str]:
    return [key_of(read_bytes(path)) for path in each.files.get(scene.id, {}).values()]


def _models(factory: WorldFactory) -> Models:
    """Return the models for the worker's own device."""
    return Context(factory.profile, factory.models).models


def _with_models(factory: WorldFactory, work: Callable[..., None], *arguments: object) -> None:
    work(_models(factory), *arguments)


def _fetch_model(factory: WorldFactory, role: str, folder: Path) -> None:
    if (model := _models(factory).get(role)) is None:
        raise InputError(f"the {role} model is switched off")
    if role == "clap" and model.is_default and factory.profile == "builtin" and not hub.is_present(model):
        raise InputError(f"it is not downloaded; --model clap={model.name} fetches it")
    if problems := downloaded([model]):
        raise InputError(problems[role])
    write_file(folder / layout.model(role), str(model).encode())
