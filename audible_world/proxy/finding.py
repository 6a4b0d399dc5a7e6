"""Finds a place for one thing, on whatever its habitat calls for."""

from dataclasses import replace

import numpy as np

from audible_world.proxy import poses
from audible_world.proxy.bodies import Body
from audible_world.proxy.choosing import POOR, Choice, Poses, choose
from audible_world.proxy.plan import bearing_of
from audible_world.proxy.putting import put
from audible_world.proxy.routes import Traffic, flying, looping
from audible_world.proxy.shapes import build
from audible_world.proxy.site import Site, Stood
from audible_world.proxy.wishes import Wish
from audible_world.vocabulary.places import Content
from audible_world.vocabulary.request import Mention
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import short_way


def _best(site: Site, wish: Wish, body: Body, *options: Poses) -> Choice | None:
    choices = [choice for option in options if (choice := choose(site, wish, body, option))]
    return min(choices, key=lambda choice: choice.cost, default=None)


def find_place(site: Site, traffic: Traffic, wish: Wish, body: Body, *, may_move: bool) -> Choice | None:
    """Return the best pose for a thing, with a route if it travels and there is room to."""
    thing, indoors = things()[wish.label], wish.room is not None
    moving = may_move and bool(thing.speed) and False not in (wish.mention.moving, wish.content.moving)
    moving |= may_move and thing.habitat == "air" and wish.mention.overhead
    habitat = "ground" if wish.content.stand == "open" or is_perched(wish) else thing.habitat
    if habitat in ("road", "rail") and not indoors:
        driving = traffic.join(site, wish, body, moving=True) if moving and site.enclosure.is_empty else None
        return driving or traffic.join(site, wish, body, moving=False)
    if habitat == "table":
        return _on_furniture(site, wish, body)
    if habitat == "wall" and indoors:
        return _best(site, wish, body, poses.along_walls(site, wish, body, hung=True))
    if habitat == "ceiling" and indoors:
        return _best(site, wish, body, poses.from_ceiling(site, wish, body))
    options = poses.afloat(site, wish, body) if habitat == "water" else [poses.in_the_open(site, wish, body)]
    if moving:
        flies = habitat == "air"
        if tour := _best(site, wish, body, flying(site, wish, body)) if flies else _tour(site, wish, body, options):
            return tour
    if indoors and habitat != "water":
        return _on_the_floor(site, wish, body, options[0])
    return _best(site, wish, body, *options)


def is_perched(wish: Wish) -> bool:
    """Return whether a thing is a bird that needs something to sit on."""
    thing = things()[wish.label]
    return thing.habitat == "perch" or (
        wish.mention.overhead and thing.habitat == "ground" and "bird" in thing.families
    )


def _tour(site: Site, wish: Wish, body: Body, options: list[Poses]) -> Choice | None:
    """Return a wide oval to travel, or else a tight one."""
    for size_m in (2.5 + 1.3 * body.size_m[2], 1.0 + 0.8 * body.size_m[2]):
        tour = _best(site, wish, body, *(looping(site, body, option, size_m, 0.45 * size_m) for option in options))
        if tour and (tour.cost < POOR + 2 or wish.mention.moving):
            return tour
    return None


def _on_the_floor(site: Site, wish: Wish, body: Body, anywhere: Poses) -> Choice | None:
    """Return a place in a room: before the thing it belongs with, against a wall if it is furniture, or in the open."""
    hosts = [stood for stood in site.stood if stood.label == wish.content.before and stood.room == wish.room]
    if hosts and (close := _best(site, wish, body, poses.before(site, wish, body, hosts[-1]))):
        return replace(close, cost=0.0)  # it is meant to stand in its host's way
    if hosts and not wish.named:
        return None
    furniture = things()[wish.label].habitat == "floor" and body.size_m[1] > 0.7 and not wish.mention.beside
    if wish.content.stand != "wall" and not (furniture and wish.content.stand is None):
        return _best(site, wish, body, anywhere)
    options = [poses.along_walls(site, wish, body)]
    if wish.named or wish.content.essential:
        options.append(replace(anywhere, costs=3.0 if wish.named else 3 * POOR))
    return _best(site, wish, body, *options)


def _tables(site: Site, wish: Wish) -> list[Stood]:
    """Return what a small thing could be left on, the likeliest first. A sink or a cooker will do only if asked for."""
    hosts = (wish.mention.beside, wish.content.beside)
    raised = [stood for stood in site.stood if things()[stood.label].habitat == "table"]

    def will_do(table: Stood) -> bool:
        plain = things()[table.label].voice is None and table.label != "cooker"
        return bool(table.body.model.top_m) and table.room == wish.room and (plain or table.label in hosts)

    def drawback(table: Stood) -> float:
        load = sum(table.footprint.intersects(stood.footprint) for stood in raised)
        astray = 0.0 if wish.yaw is None else abs(short_way(bearing_of(table.position[::2]) - wish.yaw)) / 8
        return float(np.linalg.norm(table.position)) - 9 * (table.label in hosts) + 5 * load + astray

    return sorted(filter(will_do, site.stood), key=drawback)[: 4 if wish.named else 2]


def _on_furniture(site: Site, wish: Wish, body: Body) -> Choice | None:
    """Return a place on a table that is there or, for a thing that the prompt names, on one brought for it."""
    tables = _tables(site, wish)
    choice = _best(site, wish, body, *(poses.on_top(site, body, table) for table in tables))
    asked_for = any(table.label == wish.mention.beside for table in tables)
    if not wish.named or (choice and (asked_for or choice.cost < (2.5 if wish.room is None else 4.0))):
        return choice
    for label in ("crate" if wish.room is None else "side table", "table"):
        model = build(things()[label], site.rng)
        top_m = model.top_m or 0.0
        support = Body(replace(model, voice_point=(0.0, top_m, 0.0)))
        if label != "table" and support.size_m[::2].min() < 0.95 * body.size_m[::2].max():
            continue
        errand = replace(wish, content=Content(thing=wish.label, at_m=2.0))
        if spot := _best(site, errand, support, poses.in_the_open(site, errand, support)):
            put(site, Wish(Mention(label), Content(thing=label), named=False, room=wish.room), support, spot)
            return Choice(spot.position + np.array([0, top_m, 0]), spot.yaw)
    return choice
