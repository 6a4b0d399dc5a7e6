"""Places every thing that the prompt names or the place brings, the prompt's own first."""

from dataclasses import dataclass, field, replace

from audible_world.proxy.bodies import Body, on_gallows, on_perch, on_wall
from audible_world.proxy.choosing import DISOBEDIENT, POOR, Choice, is_subject
from audible_world.proxy.finding import find_place, is_perched
from audible_world.proxy.putting import put, put_in_rows
from audible_world.proxy.routes import Traffic
from audible_world.proxy.shapes import build
from audible_world.proxy.site import Site
from audible_world.proxy.wishes import Wish, room_scale
from audible_world.vocabulary.places import Content
from audible_world.vocabulary.things import things

_MOST_MODELS = 24
_MOST_VARIANTS = 6
_SQUEEZES = (1.0, 0.8, 0.6)
_MOST_VOICES = {False: (2, 9), True: (8, 20)}
"""By whether the prompt names them: how many of one kind sound, and the voices in a scene after which only one does."""


def _rank(wish: Wish) -> int:
    """Return when a wish's turn comes: what needs floor or wall before what stands on that, and rows round both."""
    habitat = things()[wish.label].habitat
    if habitat == "table":
        return 6 if not wish.named else 5 if wish.yaw is None else 3
    if wish.content.stand == "rows":
        return 4
    if wish.named:
        return 0
    return 7 if habitat == "wall" and not is_subject(wish) and not wish.content.side else 1


def _body(site: Site, wish: Wish) -> Body:
    """Build a thing: shrunk to fit its room, and on a post or a wall if it needs one and has none."""
    thing = things()[wish.label]
    body = Body(build(thing, site.rng))
    if wish.room is not None and (scale := room_scale(body.size_m, site.rooms[wish.room].size_m)) < 1:
        body = Body(body.model.placed(wish.label, (0, 0, 0), 0.0, scale))
    if is_perched(wish):
        height_m = site.rng.uniform(1.15, 1.5) + 1.9 * (wish.mention.overhead and wish.room is None)
        return on_perch(
            body, height_m, sawn=site.brief.place.built or wish.room is not None or thing.habitat != "perch"
        )
    if wish.room is None and thing.habitat in ("wall", "ceiling"):
        return on_wall(body) if thing.habitat == "wall" else on_gallows(body)
    return body


@dataclass
class Arranger:
    """Works through the wishes of a brief."""

    site: Site
    traffic: Traffic = field(default_factory=Traffic)
    begun: list[int] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """The labels of named things for which there was no room."""

    def arrange(self, *, named_only: bool = False) -> None:
        """Place all that is left, or only the prompt's things that stand by themselves."""
        wishes = self.site.brief.wishes
        turns = [(_rank(wish), not wish.named or wish.yaw is None, index) for index, wish in enumerate(wishes)]
        for rank, _, index in sorted(turns):
            if not (named_only and rank):
                self._grant(index)

    def _grant(self, index: int) -> None:
        if index in self.begun:
            return
        self.begun.append(index)
        site, wish = self.site, self.site.brief.wishes[index]
        for other, host in enumerate(site.brief.wishes):
            if host.label in (wish.mention.beside, wish.content.beside, wish.content.before) and host.room == wish.room:
                self._grant(other)
        has_voice = things()[wish.label].voice is not None
        audible = has_voice and wish.label not in site.brief.request.excluded and is_subject(wish)
        if wish.content.stand == "rows":
            put_in_rows(site, wish, _body(site, wish), audible=audible)
        else:
            self._place_each(wish, audible=audible)
        if wish.named and not any(stood.label == wish.label for stood in site.stood):
            self.missing.append(wish.label)

    def _place_each(self, wish: Wish, *, audible: bool) -> None:
        """Place a thing as often as is wished. Those beyond the limit on voices are silent scenery."""
        site, (of_a_kind, in_all) = self.site, _MOST_VOICES[wish.named]
        body = _body(site, wish)
        for number in range(min(wish.mention.count or wish.content.count, _MOST_MODELS)):
            if 0 < number < _MOST_VARIANTS and (audible or wish.room is None):  # a room's furniture matches
                body = _body(site, wish)
            voices = sum(bool(named.extent) for named in site.draft.objects.values())
            voiced = audible and (not number or (number < of_a_kind and voices < in_all))
            choice = find_place(site, self.traffic, wish, body, may_move=voiced)
            if wish.named and not number:
                body, choice = self._squeezed(wish, body, choice, may_move=voiced)
            if choice is None or (choice.cost > POOR + 2 and not (wish.named or wish.content.essential)):
                return
            put(site, wish, body, choice, site.draft.new(wish.label, "foreground") if voiced else None, voiced=voiced)

    def _squeezed(self, wish: Wish, body: Body, choice: Choice | None, *, may_move: bool) -> tuple[Body, Choice | None]:
        """Return a smaller body and its pose, if the thing has no room at its own size where the prompt wants it."""
        if things()[wish.label].habitat in ("road", "rail") and wish.room is None:
            return body, choice
        for scale in _SQUEEZES:
            if choice and choice.cost < DISOBEDIENT:
                break
            smaller = Body(body.model.placed(wish.label, (0, 0, 0), 0.0, scale))
            for attempt in (wish, replace(wish, content=Content(thing=wish.label))):  # then forget where it usually is
                found = find_place(self.site, self.traffic, attempt, smaller, may_move=may_move)
                if found and (choice is None or found.cost < min(choice.cost, DISOBEDIENT)):
                    body, choice = smaller, found
        return body, choice
