"""Puts the prompt's things into a user's mesh, as the composer's models."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from audible_world.proxy.bodies import Body, on_gallows, on_perch, on_wall
from audible_world.proxy.draft import free_name
from audible_world.proxy.imported.placing import Placer, Spot
from audible_world.proxy.shapes import Model, build
from audible_world.vocabulary.request import Mention
from audible_world.vocabulary.things import Thing, things
from audible_world.world.coordinates import vector
from audible_world.world.errors import InputWarning
from audible_world.world.proxy import NamedObject
from audible_world.world.units import Array

_MOST_ALIKE = 12
_SHRINKING = (1.0, 0.8, 0.6)


@dataclass
class Furnishing:
    """What has been placed so far."""

    placer: Placer
    taken: set[str]
    """The names of nodes."""
    rng: np.random.Generator
    where: dict[str, Array]
    """The position of one thing of each label, for others to be beside."""
    models: list[Model] = field(default_factory=list)
    objects: list[NamedObject] = field(default_factory=list)

    def place_all(self, wishes: Sequence[Mention]) -> None:
        for wish in sorted(wishes, key=lambda wish: wish.beside is not None):
            for number in range(min(wish.count or 1, _MOST_ALIKE)):
                if not self._place(replace(wish, beside=wish.beside or (wish.label if number else None))):
                    break

    def _place(self, wish: Mention) -> bool:
        thing = things()[wish.label]
        model = build(thing, self.rng)
        travels = bool(thing.speed) and (
            thing.habitat in ("road", "rail", "air") if wish.moving is None else wish.moving
        )
        for scale in _SHRINKING:
            for body, on in self._ways_to_stand(thing, Body(model.placed("", (0, 0, 0), 0.0, scale))):
                if spot := self.placer.find(body, on, wish, self.where.get(wish.beside or ""), travels=travels):
                    if wish.moving and travels and not spot.route:
                        _warn(f"the mesh has no clear run for the {wish.label}, so it stands still")
                    self._add(wish.label, body, spot)
                    return True
        if not (wish.next_room or wish.outside):
            return False
        lacking = "next room" if wish.next_room else "ground outside"
        _warn(f"the mesh has no {lacking} with space for the {wish.label}, so it is placed in sight")
        return self._place(replace(wish, next_room=False, outside=False))

    def _ways_to_stand(self, thing: Thing, body: Body) -> Iterator[tuple[Body, str]]:
        """Yield it on what it belongs on, and then with a support of its own."""
        if thing.habitat in ("table", "wall", "ceiling", "water", "air"):
            yield body, thing.habitat
        if thing.habitat == "table":
            table = build(things()["side table" if body.size_m[::2].max() < 0.56 else "table"], self.rng)
            raised = body.model.placed("", (0, table.top_m or table.high[1], 0), 0.0)
            yield Body(replace(raised, parts=(*raised.parts, *table.parts))), "ground"
        elif thing.habitat == "perch":
            yield on_perch(body, 1.5, sawn=True), "ground"
        elif thing.habitat in ("wall", "ceiling"):
            yield (on_wall if thing.habitat == "wall" else on_gallows)(body), "ground"
        if thing.habitat not in ("wall", "ceiling", "air", "water") or (
            thing.habitat == "water" and "animal" in thing.families
        ):
            yield body, "ground"

    def _add(self, label: str, body: Body, spot: Spot) -> None:
        self.placer.take(body, spot)
        node = free_name(label, self.taken)
        model = body.model.placed(node, spot.position, spot.yaw)
        voice = np.array(model.voice_point)
        path = tuple(vector("path", (voice + offset).round(3)) for offset in spot.route)
        extent = (vector("extent", voice.round(3)),)
        self.where.setdefault(label, spot.position)
        self.models.append(model)
        self.objects.append(NamedObject(node=node, label=label, role="foreground", extent=extent, path=path))


def _warn(message: str) -> None:
    warnings.warn(message, InputWarning, stacklevel=2)
