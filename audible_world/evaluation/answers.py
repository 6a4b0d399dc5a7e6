"""Analyses the files that listeners return."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from audible_world.evaluation.intervals import estimate
from audible_world.evaluation.listening import KEYS
from audible_world.evaluation.summary import in_order, preferred
from audible_world.evaluation.terms import CONTROLS, QUESTIONS
from audible_world.world.errors import InputError, inside
from audible_world.world.text import parse_json, read_text

_NEITHER = "same"
_PASS_MARK = 0.75
_MOST_HEADPHONE_ATTEMPTS = 3
# A control pair is marked on the first question that it is the control of.
_MARKED_ON = {question.control: name for name, question in reversed(QUESTIONS.items())}


class _KeyedPair(BaseModel):
    rival: str
    ours: str
    theirs: str


class _Key(BaseModel):
    sets: list[list[str]]
    pairs: dict[str, _KeyedPair]


class _Answer(BaseModel):
    pair: str
    choices: dict[str, str]


class _Returned(BaseModel):
    test: str
    listener: str
    headphone_attempts: int
    answers: list[_Answer]


_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True)
class _Listener:
    file: str
    id: str
    headphone_attempts: int
    votes: dict[tuple[str, str], list[float]]
    """By rival and question: 1 for ours, 0 for the rival, and a half for neither."""


def analyse_answers(folder: str | Path, files: Sequence[str | Path]) -> dict[str, Any]:
    """Return each listener's marks, and the share of preferences for ours among those who passed.

    A listener's answers are not independent, so each listener counts as one value: their own mean.
    """
    keys = {path.stem: path for path in Path(folder, KEYS).glob("*.json")}
    if not keys:
        raise InputError(f"{folder}: has no key in {KEYS}/; give the folder that 'audible-world evaluate' wrote")
    returned = [(str(file), _read(file, _Returned, "give the file that the test's page saved")) for file in files]
    _check_belonging(returned, keys, folder)
    test = returned[0][1].test
    key = _read(keys[test], _Key, "restore this key as 'audible-world evaluate' wrote it")
    listeners = [_listener(file, answers, key) for file, answers in returned]
    marks = [_marks(listener) for listener in listeners]
    kept = [listener for listener, mark in zip(listeners, marks, strict=True) if not mark["set_apart"]]
    return {"test": test, "listeners": marks, "preferences": _preferences(kept), "everyone": _preferences(listeners)}


def _read(path: str | Path, model: type[_Model], remedy: str) -> _Model:
    text = read_text(path)
    try:
        return model.model_validate(parse_json(text))
    except InputError as error:
        raise InputError(f"{path}: {error}; {remedy}") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"])) or "the content"
        raise InputError(
            f"{path}: {field} is {'missing' if first['type'] == 'missing' else 'wrong'}; {remedy}"
        ) from None


def _check_belonging(returned: Sequence[tuple[str, _Returned]], keys: dict[str, Path], folder: str | Path) -> None:
    """Refuse files of another test, and a listener's second file."""
    seen: dict[str, str] = {}
    first_file, first = returned[0]
    for file, answers in returned:
        with inside(f"{file}: "):
            if answers.test not in keys:
                raise InputError(
                    f"answers another test ({answers.test!r}), whose key is not in {folder}; "
                    "leave it out, or give that test's folder"
                )
            if answers.test != first.test:
                raise InputError(f"answers another version of the test than {first_file}; analyse each apart")
            if answers.listener in seen:
                raise InputError(f"is from the same listener as {seen[answers.listener]}; give only one of them")
        seen[answers.listener] = file


def _listener(file: str, returned: _Returned, key: _Key) -> _Listener:
    remedy = "ask the listener to save the file again"
    if sorted(answer.pair for answer in returned.answers) not in map(sorted, key.sets):
        raise InputError(f"{file}: answers: these are not the pairs of one whole test; {remedy}")
    votes = defaultdict(list)
    for index, answer in enumerate(returned.answers):
        pair = key.pairs[answer.pair]
        worth = {pair.ours: 1.0, pair.theirs: 0.0, _NEITHER: 0.5}
        for question in QUESTIONS:
            if (choice := answer.choices.get(question)) not in worth:
                raise InputError(f"{file}: answers.{index}.choices.{question}: not a choice of that pair; {remedy}")
            votes[pair.rival, question].append(worth[choice])
    return _Listener(file, returned.listener, returned.headphone_attempts, dict(votes))


def _marks(listener: _Listener) -> dict[str, Any]:
    checks = [vote for control in _MARKED_ON.items() for vote in listener.votes.get(control, [])]
    right, needed = checks.count(1), math.ceil(_PASS_MARK * len(checks))
    reason = None
    if right < needed:
        reason = f"failed the controls, with {right} of the {needed} needed"
    elif listener.headphone_attempts > _MOST_HEADPHONE_ATTEMPTS:
        reason = f"took {listener.headphone_attempts} attempts at the headphone check"
    return {
        "file": listener.file,
        "listener": listener.id,
        "controls": len(checks),
        "controls_right": right,
        "set_apart": reason,
    }


def _preferences(listeners: Sequence[_Listener]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for rival in in_order({rival for listener in listeners for rival, _ in listener.votes} - CONTROLS.keys()):
        found[rival] = {}
        for question in QUESTIONS:
            votes = [each.votes[rival, question] for each in listeners if (rival, question) in each.votes]
            share = estimate(map(fmean, votes))
            found[rival][question] = {**share, "votes": sum(map(len, votes)), "winner": preferred(share, rival)}
    return found
