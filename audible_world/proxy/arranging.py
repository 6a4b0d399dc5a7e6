"""Places every thing that the prompt names or the place brings, the prompt's own first."""

from dataclasses import dataclass, field, replace

import numpy as np

from audible_world.proxy import poses
from audible_world.proxy.bodies import Body, on_gallows, on_perch, on_wall
from audible_world.proxy.brief import Wish, room_scale
from audible_world.proxy.choosing import POOR, Choice, Poses, choose, is_subject, sweep
from audible_world.proxy.plan import Frame, around, bearing_of, lift
from audible_world.proxy.routes import Traffic, flying, looping
from audible_world.proxy.shapes import build
from audible_world.proxy.site import Site, Stood
from audible_world.vocabulary.places import Content
from audible_world.vocabulary.request import Mention
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import short_way

_MOST_MODELS = 24
_MOST_VOICES = (2, 8)
"""Of one kind that the place brings, and of one that the prompt names. The rest of a flock share these nodes."""
_MOST_NAMED_VOICES = 20
_VOICES_OF_A_FULL_SCENE = 9
_SUPPORTS = {True: ("side table", "table"), False: ("crate", "table")}
"""What is brought to stand a small thing on, indoors and out."""


def _is_table(label: str) -> bool:
    """Return whether things may be left on this, which they may not on a sink or a forklift."""
    return things()[label].voice is None and label != "cooker"


def _rank(wish: Wish) -> int:
    """Return when a wish's turn comes: what needs floor or wall before what stands on that, and rows round both."""
    habitat, directed = things()[wish.label].habitat, wish.named and wish.yaw is not None
    if habitat == "table":
        return 3 if directed else 5 if wish.named else 6
    if wish.content.stand == "rows":
        return 4
    if wish.named:
        return 0
    return 7 if habitat == "wall" and not is_subject(wish) and not wish.content.side else 1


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
        order = sorted(
            range(len(wishes)),
            key=lambda index: (_rank(wishes[index]), not wishes[index].named or wishes[index].yaw is None),
        )
        for index in order:
            if not (named_only and _rank(wishes[index])):
                self._grant(index)

    def _grant(self, index: int) -> None:
        if index in self.begun:
            return
        self.begun.append(index)
        site, wish = self.site, self.site.brief.wishes[index]
        for other, host in enumerate(site.brief.wishes):
            if host.label in (wish.mention.beside, wish.content.beside, wish.content.before) and host.room == wish.room:
                self._grant(other)
        thing, body = things()[wish.label], self._body(wish)
        audible = thing.voice is not None and wish.label not in site.brief.request.excluded and is_subject(wish)
        if wish.content.stand == "rows":
            return self._rows(wish, body, audible=audible)
        nodes: list[str] = []
        for number in range(min(wish.mention.count or wish.content.count, _MOST_MODELS)):
            body = self._body(wish) if number and (audible or wish.room is None) and number < 6 else body
            voices = sum(bool(named.extent) for named in site.draft.objects.values())
            own_voice = audible and number < _MOST_VOICES[wish.named]
            own_voice &= not number or voices < (_MOST_NAMED_VOICES if wish.named else _VOICES_OF_A_FULL_SCENE)
            choice = self._find(wish, body, may_move=own_voice)
            if choice is None or (choice.cost > POOR + 2 and not (wish.named or wish.content.essential)):
                break
            if own_voice:
                node = site.draft.new(wish.label, "foreground")
            else:
                node = nodes[number % len(nodes)] if nodes else site.draft.shared(wish.label, "foreground")
            nodes += [node] * (own_voice and choice.route is None)
            self._seat(wish, self._put(wish, body, choice, node, voiced=own_voice))
        if wish.named and not any(stood.label == wish.label for stood in site.stood):
            self.missing.append(wish.label)
        return None

    def _body(self, wish: Wish) -> Body:
        site, thing = self.site, things()[wish.label]
        body = Body(build(thing, site.rng))
        if wish.room is not None and (scale := room_scale(body.size_m, site.rooms[wish.room].size_m)) < 1:
            body = Body(body.model.placed(wish.label, (0, 0, 0), 0.0, scale))
        if thing.habitat == "perch":
            high = wish.mention.overhead and wish.room is None
            return on_perch(
                body, site.rng.uniform(1.15, 1.5) + 1.7 * high, sawn=site.brief.place.built or wish.room is not None
            )
        if wish.room is None and thing.habitat in ("wall", "ceiling"):
            return on_wall(body) if thing.habitat == "wall" else on_gallows(body)
        return body

    def _best(self, wish: Wish, body: Body, options: list[Poses]) -> Choice | None:
        choices = [choice for option in options if (choice := choose(self.site, wish, body, option))]
        return min(choices, key=lambda choice: choice.cost, default=None)

    def _find(self, wish: Wish, body: Body, *, may_move: bool) -> Choice | None:
        """Return the best pose for one thing, on whatever its habitat calls for."""
        site, thing, indoors = self.site, things()[wish.label], wish.room is not None
        moving = (
            may_move and bool(thing.speed) and wish.mention.moving is not False and wish.content.moving is not False
        )
        habitat = "ground" if wish.content.stand == "open" else thing.habitat
        if habitat in ("road", "rail") and not indoors:
            driving = self.traffic.join(site, wish, body, moving=True) if moving and site.enclosure.is_empty else None
            return driving or self.traffic.join(site, wish, body, moving=False)
        if habitat == "air" and moving and (flight := self._best(wish, body, [flying(site, wish, body)])):
            return flight
        if habitat == "table":
            return self._on_furniture(wish, body)
        if habitat in ("wall", "ceiling") and indoors:
            hung = (
                poses.along_walls(site, wish, body, hung=True)
                if habitat == "wall"
                else poses.from_ceiling(site, wish, body)
            )
            return self._best(wish, body, [hung])
        options = poses.afloat(site, wish, body) if habitat == "water" else [poses.in_the_open(site, wish, body)]
        if moving and habitat != "air":
            for size_m in (2.5 + 1.3 * body.size_m[2], 1.0 + 0.8 * body.size_m[2]):
                loops = [looping(site, body, option, size_m, 0.45 * size_m) for option in options]
                if (tour := self._best(wish, body, loops)) and (tour.cost < POOR + 2 or wish.mention.moving):
                    return tour
        hosts = [stood for stood in site.stood if stood.label == wish.content.before and stood.room == wish.room]
        if hosts:
            close = self._best(wish, body, [poses.before(site, wish, body, hosts[-1])])
            if close or not wish.named:
                return close and replace(close, cost=0.0)
        furniture = habitat == "floor" and not (wish.named and wish.mention.beside) and body.size_m[1] > 0.7
        if indoors and (wish.content.stand == "wall" or (furniture and wish.content.stand is None)):
            against = poses.along_walls(site, wish, body)
            options = [against, replace(options[0], costs=3.0 if wish.named else 3 * POOR)][
                : 1 + (wish.named or wish.content.essential)
            ]
        return self._best(wish, body, options)

    def _on_furniture(self, wish: Wish, body: Body) -> Choice | None:
        """Return a place on a table that is there or, for a thing that the prompt names, on one brought for it."""
        site = self.site
        hosts = (wish.mention.beside, wish.content.beside)
        tables = [
            stood
            for stood in site.stood
            if stood.body.model.top_m and stood.room == wish.room and (stood.label in hosts or _is_table(stood.label))
        ]

        raised = [stood for stood in site.stood if things()[stood.label].habitat == "table"]

        def drawback(table: Stood) -> float:
            load = sum(table.footprint.intersects(stood.footprint) for stood in raised)
            astray = 0.0 if wish.yaw is None else abs(short_way(bearing_of(table.position[::2]) - wish.yaw)) / 8
            return float(np.linalg.norm(table.position)) - 9 * (table.label in hosts) + 5 * load + astray

        likeliest = sorted(tables, key=drawback)[: 4 if wish.named else 2]
        choice = self._best(wish, body, [poses.on_top(site, body, table) for table in likeliest])
        named_host = any(stood.label == wish.mention.beside for stood in tables)
        if not wish.named or (choice and (choice.cost < (4.0 if wish.room is not None else 2.5) or named_host)):
            return choice
        for label in _SUPPORTS[wish.room is not None]:
            support = Body(build(things()[label], site.rng))
            if (
                not support.model.top_m
                or support.size_m[::2].min() < 0.95 * body.size_m[::2].max()
                and label != "table"
            ):
                continue
            both = Body(replace(support.model, voice_point=(0, support.model.top_m + 0.05, 0)))
            errand = replace(wish, content=Content(thing=wish.label, at_m=2.0))
            if spot := self._best(errand, both, [poses.in_the_open(site, errand, both)]):
                quiet = Wish(Mention(label), Content(thing=label), named=False, room=wish.room)
                stood = self._put(quiet, support, spot, site.draft.shared(label, "foreground"))
                return Choice(stood.position + np.array([0, support.model.top_m, 0]), stood.yaw)
        return choice

    def _rows(self, wish: Wish, body: Body, *, audible: bool) -> None:
        site, left = (
            self.site,
            wish.mention.count if wish.named and (wish.mention.count or 0) > 3 else wish.content.count,
        )
        grid = poses.in_rows(site, wish, body)
        plans, top = body.covers(grid.centres, grid.yaws), body.bounds[1, 1]
        free = ~(
            site.solids.meet(plans, 0.05, top, 0.2) | site.voids.meet(plans, 0, top) | site.lanes.meet(plans, 0, top)
        )
        free &= ~site.hides(plans, 0, top)
        for index in np.flatnonzero(free):
            inside = (
                grid.within.contains(plans[index])
                if grid.within is not None
                else not site.land.taken.intersects(plans[index])
            )
            if left and inside and not site.deck_height(grid.centres[index : index + 1])[0]:
                choice = Choice(
                    lift(grid.centres[index], site.height(grid.centres[index : index + 1])[0]), grid.yaws[index]
                )
                node = (
                    site.draft.new(wish.label, "foreground") if audible else site.draft.shared(wish.label, "foreground")
                )
                self._seat(wish, self._put(wish, body, choice, node, voiced=audible))
                left, audible = left - 1, False

    def _seat(self, wish: Wish, table: Stood) -> None:
        """Draw up seats to a table."""
        label, site = wish.content.around, self.site
        if label is None or label in site.brief.request.excluded:
            return
        if label not in site.seats:
            site.seats[label] = Body(build(things()[label], site.rng))
        seat, errand = site.seats[label], Wish(Mention(label), wish.content, named=False, room=wish.room)
        spots = poses.before(site, errand, seat, table, (0.0, 180.0, 90.0, 270.0)[: wish.content.seats])
        plans, span = (
            seat.covers(spots.centres, spots.yaws),
            (table.position[1] + 0.01, table.position[1] + seat.size_m[1]),
        )
        blocked = site.solids.meet(plans, *span) | site.voids.meet(plans, *span) | site.hides(plans, *span)
        for index in np.flatnonzero(~blocked):
            if (
                spots.within.contains(plans[index])
                if spots.within is not None
                else not site.land.taken.intersects(plans[index])
            ):
                choice = Choice(
                    lift(spots.centres[index], site.height(spots.centres[index : index + 1])[0]), spots.yaws[index]
                )
                self._put(errand, seat, choice, site.draft.shared(label, "foreground"))

    def _put(self, wish: Wish, body: Body, choice: Choice, node: str, *, voiced: bool = False) -> Stood:
        site, model = self.site, body.model.placed(node, choice.position, choice.yaw)
        site.draft.include(node, model.parts, model.acoustic_parts)
        stood = site.stand(wish.label, body, choice.position, choice.yaw, wish.room)
        height = choice.position[1]
        if choice.route is None:
            site.lamps += model.lamps if site.lit or wish.room is not None or not site.enclosure.is_empty else ()
        elif things()[wish.label].habitat not in ("road", "rail") or wish.room is not None:
            site.voids.add(sweep(body, choice.route[None])[0], (height + body.bounds[0, 1], height + body.bounds[1, 1]))
        if voiced:
            path = np.empty((0, 3))
            if choice.route is not None:
                on_foot = abs(height - site.height(choice.position[None, ::2])[0]) < 0.3 and things()[
                    wish.label
                ].habitat in ("ground", "anywhere")
                rise = site.height(choice.route) if on_foot else np.zeros(len(choice.route))
                path = lift(choice.route, model.voice_point[1] + rise - rise[0])
                path[0] = model.voice_point
            site.draft.sound_from(node, [model.voice_point], path)
        if is_subject(wish) and wish.room != 1:
            site.keep_in_view(
                stood.footprint,
                height + min(0.25 * body.size_m[1], 0.9 * body.model.voice_point[1]) + max(body.bounds[0, 1], 0),
            )
        if (
            wish.room is not None
            and body.size_m[1] > 0.7
            and site.rooms[wish.room].floor.boundary.distance(stood.footprint) < 0.1
            and height < 0.3
        ):
            front = Frame(choice.yaw, (choice.position[0], choice.position[2]))
            site.lanes.add(
                front.rectangle(around(0, 0.8 * body.size_m[0]), (0.02 - body.bounds[0, 2], 0.6 - body.bounds[0, 2]))
            )
        return stood
