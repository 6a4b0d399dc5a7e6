"""From what a prompt asks for to what must be built: the place, its features and their bearings, and its things."""

import functools
from dataclasses import dataclass, replace

import numpy as np

from audible_world.proxy.plan import BEARINGS, bearing_of, heading
from audible_world.proxy.shapes import build
from audible_world.vocabulary.places import Content, Feature, Place, places, regions
from audible_world.vocabulary.request import Mention, Request, Time, Weather
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import short_way
from audible_world.world.units import Array

WATERS = ("channel", "basin", "sea", "pool", "waterfall")
"""The makers of water."""
OUTDOOR_HABITATS = ("ground", "water", "road", "rail", "air", "perch")
FAR_M = 38.0
_MOST_NEXT_DOOR = 6
_OUTDOORS, _INDOORS = "meadow", "living room"


@dataclass(frozen=True)
class Course:
    """A feature, and which way it lies from the listener."""

    feature: Feature
    yaw: float | None
    fixed: bool = False
    """Whether the prompt chose that way."""
    mention: Mention | None = None
    """Where the prompt names it."""
    distance: str | None = None


@dataclass(frozen=True)
class Wish:
    """A thing to place: what the prompt says of it, if anything, and what the place does."""

    mention: Mention
    content: Content
    named: bool
    room: int | None = None
    """0 for the listener's room, 1 for the next, and None for the open air."""
    usual_yaw: float | None = None

    @property
    def label(self) -> str:
        """The thing's label."""
        return self.mention.label

    @property
    def yaw(self) -> float | None:
        """The way it should lie from the listener, if any."""
        asked = yaw_of(self.mention)
        return self.usual_yaw if asked is None else asked


@dataclass(frozen=True)
class Brief:
    """Everything that is decided before anything has a position."""

    request: Request
    mentions: tuple[Mention, ...]
    """The request's, with stand-ins for unseen things that it gives a direction."""
    place: Place
    next_room: Place | None
    time: Time
    weather: Weather
    turn_deg: float
    """How far the place is turned from the way its data describes it."""
    courses: tuple[Course, ...]
    wishes: tuple[Wish, ...]


def yaw_of(mention: Mention) -> float | None:
    """Return the way that a mention says its thing lies."""
    ways = [heading(BEARINGS[way]) for way in (mention.side, mention.along) if way]
    return round(float(bearing_of(np.sum(ways, axis=0)))) % 360.0 if ways else None


@functools.cache
def usual_size_m(label: str) -> Array:
    """Return the width, height and length of one such thing."""
    model = build(things()[label], np.random.default_rng(0))
    return np.subtract(model.high, model.low)


def choose_place(request: Request) -> Place:
    """Return the place that was named, or else the one most at home with the things that were."""
    if request.place:
        return places()[request.place]
    habitats = [things()[mention.label].habitat for mention in request.mentions if not mention.outside]
    enclosed = request.next_room or any(mention.next_room or mention.outside for mention in request.mentions)
    in_the_open = any(habitat in (*OUTDOOR_HABITATS, "region", "unseen") for habitat in habitats) and not enclosed
    domestic = any(habitat in ("floor", "table", "wall", "ceiling") for habitat in habitats)
    fallback = _INDOORS if enclosed or (domestic and not in_the_open) else _OUTDOORS

    def fitness(place: Place) -> float:
        own = [*(content.thing for content in place.contents), *(feature.label for feature in place.features)]
        score = 0.5 * (place.label == fallback) - 0.001 * len(own)
        for rank, mention in enumerate(request.mentions):
            at_home = 1.5 * (mention.label in place.suits) or (mention.label in own)
            shut_out = place.indoor and not at_home and _wants_open_air(mention.label, place)
            score += 0 if mention.outside else (at_home - 0.8 * shut_out) * (1 - 0.02 * rank)
        return score

    return max((place for place in places().values() if place.room or not enclosed), key=fitness)


def _wants_open_air(label: str, place: Place) -> bool:
    habitat = things()[label].habitat
    if habitat == "region":
        return label in regions() and label != "crowd"
    return habitat in OUTDOOR_HABITATS and habitat not in place.holds


def room_scale(size_m: Array, room_m: tuple[float, float, float]) -> float:
    """Return how much a thing of this width, height and length must shrink to stand in a room."""
    return float(min(1.0, 0.92 * room_m[2] / size_m[1], 0.5 * min(room_m[:2]) / size_m[::2].max()))


def _room_for(mention: Mention, rooms: list[Place]) -> int | None:
    if not rooms or mention.outside:
        return None
    index = int(mention.next_room and len(rooms) > 1)
    place, size = rooms[index], usual_size_m(mention.label)
    if any(content.thing == mention.label for content in place.contents):
        return index
    width, length, height = place.room.size_m if place.room else (0, 0, 0)
    fits = things()[mention.label].habitat == "floor" or room_scale(size, (width, length, height)) > 0.6
    small_flier = things()[mention.label].habitat == "air" and size.max() < 0.8
    return index if fits and (mention.next_room or small_flier or not _wants_open_air(mention.label, place)) else None


def _settled(mentions: tuple[Mention, ...]) -> list[Mention]:
    """Give unseen things that have a direction a body, and let things that are beside each other share theirs."""
    found = []
    for mention in mentions:
        stand_in = things()[mention.label].seen_as
        found.append(replace(mention, label=stand_in) if stand_in and yaw_of(mention) is not None else mention)
    for index, guest in enumerate(found):
        for other, host in enumerate(found):
            if other == index or host.label != guest.beside:
                continue
            aimed = guest if yaw_of(host) is None else host
            for member in (index, other):
                own = found[member] if yaw_of(found[member]) is not None else aimed
                found[member] = replace(
                    found[member],
                    side=own.side,
                    along=own.along,
                    distance=found[member].distance or host.distance or guest.distance,
                    next_room=host.next_room or guest.next_room,
                    outside=host.outside or guest.outside,
                )
            if guest.label in regions() and not host.beside:
                found[other] = replace(found[other], beside=guest.label)
            break
    return found


def is_water(label: str) -> bool:
    return label in regions() and regions()[label].maker in WATERS


def floats_on(label: str, feature: Feature) -> bool:
    """Return whether a stretch of water has room for such a thing."""
    beam, _, length = usual_size_m(label)
    long_enough = feature.length_m is None or feature.length_m > 3.5 * length
    return feature.maker in WATERS and feature.width_m > 1.8 * beam + 1 and long_enough


def _hosts(wish: Wish, place: Place, present: list[Course]) -> list[str]:
    """Return the regions that a wish can be met on, led by the one to bring if the place has none."""
    habitat = things()[wish.label].habitat
    if wish.room is not None or wish.content.stand == "open":
        return []
    if habitat == "water":
        usual = ["pond", "canal", "sea"] if place.built else ["pond", "lake", "sea"]
        features = [*(regions()[name] for name in usual), *(course.feature for course in present)]
        roomy = [feature.region for feature in features if floats_on(wish.label, feature)]
        return [wish.mention.beside] if wish.mention.beside in roomy else roomy
    return {"road": ["road"], "rail": ["railway"]}.get(habitat, [])


class _Compass:
    """The features of a place while the prompt is turning them about."""

    def __init__(self, place: Place, courses: list[Course]) -> None:
        self.place, self.courses, self.turn_deg = place, courses, 0.0

    def turn(self, by_deg: float) -> None:
        self.turn_deg += by_deg
        self.courses = [
            course if course.fixed or course.yaw is None else replace(course, yaw=(course.yaw + by_deg) % 360)
            for course in self.courses
        ]

    def require(self, names: list[str], mention: Mention, *, itself: bool) -> None:
        """See that one of these regions lies the way that the mention says: its own region, or one to carry it."""
        yaw = yaw_of(mention)
        for index, course in enumerate(self.courses):
            if not (course.feature.region in names or course.feature.label in names) or (itself and course.mention):
                continue
            if yaw is not None and course.fixed:
                if abs(short_way(yaw - (course.yaw or 0.0))) > (0 if itself else 90):
                    continue
            elif yaw is not None:
                square = not (self.place.built or self.place.room) or yaw % 90 == 0
                if course.yaw is not None and square and not any(other.fixed for other in self.courses):
                    self.turn(yaw - course.yaw)
                is_far_way = mention.distance == "far" and course.feature.maker in ("road", "rails", "channel", "basin")
                course = replace(course, yaw=yaw, fixed=True, distance="far" if is_far_way else course.distance)
            self.courses[index] = replace(course, mention=mention, distance=mention.distance) if itself else course
            return
        self.courses.append(
            Course(regions()[names[0]], yaw, yaw is not None, mention if itself else None, mention.distance)
        )


def _own_courses(place: Place, request: Request, mentioned: list[str], mirrored: bool) -> list[Course]:
    """Return the place's features, less those that are excluded or that the prompt's own water stands in for."""
    waters = [regions()[label] for label in mentioned if is_water(label)]
    courses = []
    for feature in place.features:
        if feature.label not in mentioned:
            merely_quiet = feature.maker in ("road", "rails", "sea") or feature.label == place.label
            if feature.label in request.excluded and not merely_quiet:
                continue
            rival = next((water for water in waters if water.maker == feature.maker), None)
            if rival is None and feature.maker == "channel" and any(water.maker != "waterfall" for water in waters):
                continue
            feature = rival.model_copy(update={"side": feature.side}) if rival else feature
        feature = feature.model_copy(update={"shift_m": -feature.shift_m}) if mirrored else feature
        courses.append(Course(feature, _usual_yaw(feature.side, mirrored)))
    return courses


def _usual_yaw(side: str | None, mirrored: bool, turn_deg: float = 0.0) -> float | None:
    return None if side is None else (BEARINGS[side] * (-1 if mirrored else 1) + turn_deg) % 360


def _arrange(compass: _Compass, mentions: list[Mention], wishes: list[Wish], rng: np.random.Generator) -> None:
    """Bring the regions that the prompt names or needs, and turn each the right way."""
    place = compass.place
    for mention in sorted(mentions, key=lambda mention: yaw_of(mention) is None):
        if mention.label in regions() and not regions()[mention.label].needs:
            compass.require([mention.label], mention, itself=True)
    for mention in mentions:
        if mention.label == "waves":
            compass.require(["sea", "lake"], mention, itself=False)
        elif mention.label in regions() and (needs := regions()[mention.label].needs):
            compass.require(list(needs), mention, itself=False)
            compass.require([mention.label], mention, itself=True)
    for wish in sorted(wishes, key=lambda wish: -usual_size_m(wish.label).max()):
        if hosts := _hosts(wish, place, compass.courses):
            compass.require(hosts, wish.mention, itself=False)
    if any(course.fixed for course in compass.courses) or place.room:
        return
    # Open water must not lie where the prompt wants something on land.
    ashore = [wish.yaw for wish in wishes if wish.yaw is not None]
    wide = [
        course.yaw for course in compass.courses if course.feature.maker in ("sea", "basin") and course.yaw is not None
    ]
    clashes = {
        turn: sum(abs(short_way(water + turn - land)) < 60 for water in wide for land in ashore)
        for turn in (0.0, 90.0, 270.0, 180.0)
    }
    compass.turn(min(clashes, key=lambda turn: clashes[turn]) + (0.0 if place.built else rng.uniform(-16, 16)))


def _typical(place: Place, room: int | None, time: Time, named: list[Wish], request: Request) -> list[Content]:
    """Return what a place has by itself, less what the prompt excludes, names or drowns."""
    own = [wish.label for wish in named if wish.room == room or things()[wish.label].voice]
    banned = [habitat for label, habitat in (("road", "road"), ("railway", "rail")) if label in request.excluded]
    eventful = any(things()[mention.label].voice for mention in request.mentions)
    contents = []
    for content in place.contents:
        habitat, backdrop = things()[content.thing].habitat, content.silent and content.count > 2
        replaced = not backdrop and not {content.thing, *content.unless}.isdisjoint(own)
        hushed = bool(room) or (content.filler and eventful)
        if content.thing in request.excluded or habitat in banned or replaced or time not in (content.times or (time,)):
            continue
        if not (hushed and content.filler and habitat not in ("floor", "table")):
            contents.append(content.model_copy(update={"silent": True}) if hushed else content)
    return contents


def _vehicles(courses: list[Course], wishes: list[Wish], request: Request) -> list[Wish]:
    """Return something to run on each road or railway that the prompt names and leaves empty."""
    present = [things()[wish.label].habitat for wish in wishes if wish.room is None]
    return [
        Wish(Mention(label), Content(thing=label), named=False, usual_yaw=course.yaw)
        for course in courses
        if course.mention and course.feature.maker in ("road", "rails") and course.feature.label not in request.excluded
        for label in course.feature.things
        if things()[label].habitat not in present and label not in request.excluded
    ]


def _named(mention: Mention, place: Place, rooms: list[Place]) -> Wish:
    room = _room_for(mention, rooms)
    contents = rooms[room].contents if room is not None else () if rooms else place.contents
    usual = next((content for content in contents if content.thing == mention.label), Content(thing=mention.label))
    changes: dict[str, object] = {"silent": False, "filler": False}
    if usual.stand != "rows":
        changes |= {"count": 1}
    if usual.silent:
        changes |= {"at_m": None}  # it was scenery, and is now a subject
    if yaw_of(mention) is not None or mention.distance or mention.beside:
        changes |= {"at_m": None, "beside": None, "before": None}
        changes |= {"stand": None} if usual.stand in ("rows", "stage") else {}
    if mention.moving or mention.overhead:
        changes |= {"moving": None} | ({"stand": None, "at_m": None} if room is None else {})
    usual = usual.model_copy(update=changes)
    if rooms and room is None:
        mention = replace(mention, outside=True)
    return Wish(mention, usual, named=True, room=room)


def write_brief(request: Request, rng: np.random.Generator) -> Brief:
    """Decide the place, what is in it, and which way each of its features lies."""
    place = choose_place(request)
    next_room = places()[request.next_room or place.next_room or _INDOORS] if place.room else None
    if next_room and not next_room.room:
        next_room = places()[_INDOORS]
    rooms = [place, next_room] if next_room else []
    time, mirrored = request.time or place.time, bool(rng.integers(2))
    mentions = _settled(request.mentions)
    named = [_named(mention, place, rooms) for mention in mentions if things()[mention.label].shape]

    compass = _Compass(place, _own_courses(place, request, [mention.label for mention in mentions], mirrored))
    _arrange(compass, mentions, named, rng)

    wishes = list(named)
    for index, home in enumerate(rooms or [place]):
        room = index if rooms else None
        for content in _typical(home, room, time, named, request):
            content = content.model_copy(update={"count": min(content.count, _MOST_NEXT_DOOR)}) if room else content
            mention = Mention(content.thing, content.count, moving=content.moving)
            yaw = None if room else _usual_yaw(content.side, mirrored, compass.turn_deg)
            wishes.append(Wish(mention, content, named=False, room=room, usual_yaw=yaw))
    wishes += _vehicles(compass.courses, wishes, request)
    weather = request.weather or place.weather
    return Brief(
        request,
        tuple(mentions),
        place,
        next_room,
        time,
        weather,
        compass.turn_deg,
        tuple(compass.courses),
        tuple(wishes),
    )
