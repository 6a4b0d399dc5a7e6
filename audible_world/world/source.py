"""`Source`: a point, line, area or ambient sound source, with its audio, level and motion."""

import functools
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

import numpy as np

from audible_world.support.errors import InputError, inside, number, one_of
from audible_world.support.limits import MAX_POINTS, MAX_TAKES, at_most
from audible_world.world.coordinates import unit, vector
from audible_world.world.media import Clip, Takes, Unspoken, as_takes
from audible_world.world.timing import DEFAULT_FADE_S, Trigger, Variation, checked_timing
from audible_world.world.units import Array, Vector

Kind = Literal["point", "line", "area", "ambient"]
_MIN_POINTS = {"point": 1, "line": 2, "area": 1, "ambient": 0}


@dataclass(frozen=True, kw_only=True)
class Source:
    """A sound and its place in the world. It never changes: make an edited copy with `dataclasses.replace`.

    Args:
        id: A name that no other source of the world has.
        label: What it is, in words. The default is its `id`.
        kind: "point"; "line", a polyline; "area", points spread over a surface; or "ambient", with no distance.
        points: Its positions, as (x, y, z) in metres. An ambient source comes from their directions, or from all round.
        audio: The dry sound: a file's path, or samples at 48 kHz. Its own gain does not matter. A list of them holds
            takes, of which each play draws one at random, and never the same twice running.
        level_db: The mean sound pressure level 1 m from a point of the same power. If ambient, the level in the open.
            With takes or any of the arguments from `start_s` to `says`, silence does not count towards the mean.
        loop: Whether the audio repeats.
        offset_s: Where in the audio it is at time 0, in seconds; or when it starts, if it does so later.
        start_s: The time at which it starts, in seconds.
        stop_s: The time by which it has stopped.
        fade_s: How long it fades in after `start_s`, and out before `stop_s`.
        at_s: It plays once at each of these times, and does not loop.
        every_s: (least, most): it plays once at seeded random intervals, from onset to onset, and does not loop.
        trigger: {"within_m": 2}: it waits until the listener is that close. Times in `at_s` then count from there.
        vary: {"level_db": 3, "pitch_semitones": 1}: the most that a play differs by.
        says: The words that its voice speaks. With no `audio`, they are spoken when it is first heard.
        object: The mesh node that makes the sound, and so never hides it.
        facing: The direction in which it is loudest.
        directivity: From 0 (all round) to 1 (a cardioid towards `facing`).
        speed: For a point, metres a second round the closed path through `points`.
        indoor: For an ambient sound that belongs inside. Walls do not muffle it, and it fades outdoors.
        falling: For an ambient sound such as rain. It comes from the ground and the roofs, and not from the sky.
        extras: Your own data, which is saved untouched.

    The other fields record where `generate` found it; see docs/reference/world-format.md.

    Example:
        >>> Source(id="lamp", points=[(1, 2.5, -2)], audio=np.sin(np.arange(48_000) * np.pi / 200), level_db=45).kind
        'point'
    """

    id: str
    label: str = ""
    kind: Kind = "point"
    points: tuple[Vector, ...] = ()
    audio: Clip = None  # type: ignore[assignment]  # it may be left out only with `says`, and is never None once made
    level_db: float
    loop: bool = True
    offset_s: float = 0.0
    start_s: float | None = None
    stop_s: float | None = None
    fade_s: float = field(default=DEFAULT_FADE_S, metadata={"omit_default": True})
    at_s: tuple[float, ...] | None = None
    every_s: tuple[float, float] | None = None
    trigger: Trigger | None = None
    vary: Variation | None = None
    says: str | None = None
    object: str | None = None
    facing: Vector | None = None
    directivity: float = 0.0
    speed: float | None = None
    indoor: bool = False
    falling: bool = False
    layer: str | None = None
    sound_prompt: str | None = None
    credit: str | None = None
    """Where a recording came from, with its author and licence."""
    licence: str | None = None
    """The model that generated the sound, and that model's licence."""
    generated_digest: str | None = None
    """The `digest` of the audio that the sounds stage made. If `audio` has another, the user has replaced it."""
    confidence: float | None = None
    """From 0 to 1: how sure the models that read a photo are that it is there."""
    extras: Any = field(default=None, hash=False)

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not self.id.strip():
            raise InputError("id: it is empty; give each source a name of its own")
        one_of("kind", self.kind, get_args(Kind))
        with inside("points: "):
            at_most(MAX_POINTS, len(points := tuple(self.points)), "of them", "thin them out")
        with inside("audio: "):
            if (self.audio is None or isinstance(self.audio, Unspoken)) and not self.says:
                raise InputError("it is missing; add it, or give the source words in `says`")
            audio = Unspoken.from_samples(np.zeros(1), "speech") if self.audio is None else _as_audio(self.audio)
        # The field `object` hides the built-in, so the frozen fields are set through the instance's dictionary.
        vars(self).update(
            label=self.label or self.id,
            points=tuple(vector(f"points[{index}]", point) for index, point in enumerate(points)),
            audio=audio,
            level_db=number("level_db", self.level_db, -200, 200),
            offset_s=number("offset_s", self.offset_s, -1e7, 1e7),
            facing=None if self.facing is None else vector("facing", self.facing),
            directivity=number("directivity", self.directivity, 0, 1),
            speed=None if self.speed is None else number("speed", self.speed, 0, 150),
            confidence=None if self.confidence is None else number("confidence", self.confidence, 0, 1),
            **checked_timing(vars(self)),
        )
        if self.says is not None and (not isinstance(self.says, str) or not self.says.strip()):
            raise InputError(f"says: {self.says!r:.60} holds no words; give some text, or remove it")
        self._check_placement()

    def _check_placement(self) -> None:
        if len(self.points) < _MIN_POINTS[self.kind]:
            raise InputError(f"points: a {self.kind} source needs at least {_MIN_POINTS[self.kind]}, as [[x, y, z]]")
        if self.kind == "point" and len(self.points) > 1 and self.speed is None:
            raise InputError(
                "points: a point source has one; give it a speed to travel them, or make it a line or area"
            )
        if self.speed and (self.kind != "point" or len(self.points) < 2):
            raise InputError(
                "speed: only a point source with two or more points can travel; add points or remove speed"
            )
        if (self.indoor or self.falling) and self.kind != "ambient":
            raise InputError(f"{'indoor' if self.indoor else 'falling'}: only an ambient source takes it; remove it")
        if self.trigger and self.kind == "ambient":
            raise InputError("trigger: an ambient source has no place to come near; remove it, or change the kind")
        if self.kind == "ambient" and len({take.channels for take in self.takes}) > 1:
            raise InputError("audio: the takes of an ambient source differ in their channels; make them all alike")
        if self.indoor and self.falling:
            raise InputError("falling: what falls comes from outside; remove it, or remove indoor")
        if self.facing is not None and not any(self.facing):
            raise InputError("facing: [0, 0, 0] points nowhere; give a direction")
        if self.directivity and self.facing is None:
            raise InputError("directivity: it needs a direction; add facing, as [x, y, z]")

    @property
    def moves(self) -> bool:
        """Whether it travels its `points`."""
        return bool(self.speed) and any(point != self.points[0] for point in self.points)

    @property
    def takes(self) -> tuple[Clip, ...]:
        """Each of its recordings. Most sources have one."""
        return self.audio.clips if isinstance(self.audio, Takes) else (self.audio,)

    @property
    def is_timed(self) -> bool:
        """Whether it has takes, words or any key of time, so that its level is measured only while it sounds."""
        keys = (self.start_s, self.stop_s, self.at_s, self.every_s, self.trigger, self.vary)
        return any(key is not None for key in (*keys, self.says)) or len(self.takes) > 1

    @property
    def loops(self) -> bool:
        """Whether it goes on without a break once it has started. Otherwise each play ends with its audio."""
        return self.loop and not (self.at_s or self.every_s)

    @property
    def has_replaced_audio(self) -> bool:
        """Whether the user has put another sound in place of the generated one."""
        return self.generated_digest not in (None, self.audio.digest)

    def travel(self, time_s: Any) -> tuple[Array, Array]:
        """Return a point source's (..., 3) position and unit heading at these times. At rest, its heading is zero."""
        times = np.asarray(time_s, float)
        if not (self.moves and self.speed):
            return np.broadcast_to(self.points[0], (*times.shape, 3)), np.zeros((*times.shape, 3))
        corners, headings, along = _circuit(self.points)
        covered = (times * self.speed) % along[-1]
        leg = along[1:-1].searchsorted(covered, side="right")
        heading = headings.take(leg, axis=0)
        return corners[leg] + heading * (covered - along[leg])[..., None], heading


@functools.lru_cache(maxsize=256)
def _circuit(points: tuple[Vector, ...]) -> tuple[Array, Array, Array]:
    """Return the corners of a closed path, each leg's heading, and how far along the path each corner is."""
    corners = np.array([*points, points[0]])
    legs = np.diff(corners, axis=0)
    return corners, unit(legs), np.concatenate([[0.0], np.cumsum(np.linalg.norm(legs, axis=1))])


def credits_of(sources: Iterable[Source]) -> list[str]:
    """Return the credits and licences that must accompany these sources, including those in their files' tags."""
    found = []
    for source in sources:
        found += [source.credit, source.licence]
        if source.generated_digest != source.audio.digest:  # we write no tags into a world's own sounds
            found += [take.credit for take in source.takes]
    return list(dict.fromkeys(filter(None, found)))


def _as_audio(audio: Any) -> Clip:
    """Return one clip, or takes. A list of numbers, or of lists of numbers, is one clip's samples."""
    if not isinstance(audio, list | tuple):
        return _as_clip(audio)
    if not audio:
        raise InputError("the list of takes is empty; give at least one file")
    if not isinstance(audio[0], str | os.PathLike | Clip | np.ndarray):
        return _as_clip(audio)
    at_most(MAX_TAKES, len(audio), "takes", "keep the best")
    return as_takes([_as_clip(take) for take in audio])


def _as_clip(audio: Any) -> Clip:
    if isinstance(audio, Clip):
        return audio
    return Clip.read(os.fspath(audio)) if isinstance(audio, str | os.PathLike) else Clip.from_samples(audio)
