"""Joins a user's mesh, its labels and the prompt's things into what the first stage hands on."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from audible_world.picture.panorama import photograph
from audible_world.proxy.imported.casting import cast
from audible_world.proxy.imported.dressing import dress
from audible_world.proxy.imported.furnishing import Furnishing
from audible_world.proxy.imported.labels import Labels
from audible_world.proxy.imported.opening import Scene
from audible_world.proxy.imported.placing import Placer
from audible_world.proxy.imported.simplifying import for_sound
from audible_world.proxy.imported.standing import UP, find_start
from audible_world.proxy.imported.triangles import areas_and_normals
from audible_world.proxy.light import lamps_are_lit, lighting_at, sun_elevation_deg
from audible_world.vocabulary.ambience import unseen_sounds
from audible_world.vocabulary.places import Place, places
from audible_world.vocabulary.request import Request
from audible_world.vocabulary.things import things
from audible_world.world.coordinates import direction, vector
from audible_world.world.footing import Footing
from audible_world.world.lighting import Lamp, Lighting
from audible_world.world.material import builtin_materials
from audible_world.world.media import DepthMap, Image
from audible_world.world.mesh import Mesh, Part
from audible_world.world.pose import Pose
from audible_world.world.proxy import NamedObject, Proxy, Setting

_SUN_YAW_DEG = 140.0
_LAMP_COLOUR = np.array([1.0, 0.93, 0.82])


def bare_proxy(scene: Scene, height: int) -> Proxy:
    """Return the mesh as it came, by day, for the models to look at."""
    return _photographed(scene.mesh, _lighting(scene, Request()), scene, height)


def assemble(scene: Scene, labels: Labels, request: Request, seen_place: str | None, seed: int, height: int) -> Proxy:
    """Return the mesh with materials, layers and the request's things, and a panorama `height` pixels high."""
    rng = np.random.default_rng(seed)
    place = _place(scene, labels, request.place or seen_place)
    chosen = cast(scene, labels, request, place if request.place else Place(label=""), rng)
    dressed = dress(scene, labels, place, apart=chosen.extents)
    scene = _on_dry_land(scene, dressed.mesh)
    extents = {labels.owners[index]: points.round(3) for index, points in chosen.extents.items()}
    objects = [
        NamedObject(
            node=node,
            label=owner.label,
            role=owner.role,
            extent=tuple(vector("extent", point) for point in extents.get(owner, ())),
        )
        for node, owner in dressed.owners.items()
    ]
    where = {owner.label: points[0] for owner, points in extents.items()}
    added = Furnishing(Placer(dressed.mesh, scene.eye, scene.is_indoor, rng), set(dressed.mesh.objects), rng, where)
    added.place_all(chosen.wishes)
    objects += added.objects
    seen = [_shaded(part) if scene.backdrop else part for model in added.models for part in model.parts]
    heard = [part for model in added.models for part in model.acoustic_parts]
    present = {named.label for named in objects}
    named = tuple(label for label in chosen.named if label in present or things()[label].habitat == "unseen")
    lighting = _lighting(scene, request, [lamp for model in added.models for lamp in model.lamps])
    unseen = unseen_sounds(place, named, request.time or "day", request.weather, request.excluded)
    excluded = tuple(dict.fromkeys([*request.excluded, *_hushed(objects)]))
    return replace(
        _photographed(Mesh((*dressed.mesh.parts, *seen)), lighting, scene, height),
        acoustic_mesh=Mesh((*for_sound(dressed.mesh, scene.eye).parts, *heard)),
        materials={part.material: builtin_materials()[part.material] for part in (*seen, *heard)} | dressed.materials,
        objects=tuple(objects),
        setting=Setting(
            place=place.label or None, indoor=scene.is_indoor, named=named, unseen=unseen, excluded=excluded
        ),
        ignored_words=tuple(dict.fromkeys([*request.ignored_words, *(x for x in chosen.named if x not in named)])),
    )


def _on_dry_land(scene: Scene, dressed: Mesh) -> Scene:
    """Move the listener off what has turned out to be water; unless the mesh was lifted from a picture taken there."""
    if scene.backdrop:
        return scene
    footing, eyes = Footing(dressed, ()), np.array([scene.eye])
    if footing.water(eyes)[0] <= footing.ground(eyes)[0][0] or (eye := find_start(dressed, footing)) is None:
        return scene
    return replace(scene, eye=vector("listener", eye))


def _hushed(objects: Sequence[NamedObject]) -> list[str]:
    """Return the labels to exclude where no layer has an extent, since all would then sound, parked cars too."""
    audible = [each.label for each in objects if each.label in things() and things()[each.label].voice]
    return [] if any(each.extent for each in objects) else list(dict.fromkeys(audible))


def _place(scene: Scene, labels: Labels, label: str | None) -> Place:
    """Return the known place if it is on the same side of the walls as the listener, or else a plain one."""
    if label in places() and places()[label].indoor == scene.is_indoor:
        return places()[label]
    if scene.is_indoor:
        return Place(label="", indoor=True, unseen=("room tone",))
    is_town = any(owner.label in ("road", "building", "car", "traffic light") for owner in labels.owners)
    if is_town:
        return Place(label="", ground="flags", unseen=("distant city",))
    return Place(label="", unseen=("wind",))


def _photographed(mesh: Mesh, lighting: Lighting, scene: Scene, height: int) -> Proxy:
    colour, depth = photograph(mesh, lighting, scene.eye, height=height)
    return Proxy(
        panorama=Image.from_pixels(colour, "panorama.png"),
        depth=DepthMap.from_metres(depth),
        listener=Pose(scene.eye),
        mesh=mesh,
        lighting=lighting,
    )


def _lighting(scene: Scene, request: Request, lamps: Sequence[Lamp] = ()) -> Lighting:
    if scene.backdrop:
        return Lighting(backdrop=scene.backdrop)
    time, inside = request.time or "day", None
    if scene.is_indoor:
        headroom_m = min(float(scene.mesh.caster.cast(np.array(scene.eye), UP).distance[0]), 3.0)
        power = 0.35 * (1.6 + headroom_m) ** 2 / (1 + lamps_are_lit(time))
        lamps = [Lamp(vector("lamp", scene.eye + 0.4 * headroom_m * UP), vector("lamp", power * _LAMP_COLOUR)), *lamps]
        inside = "dark" if lamps_are_lit(time) else "light"
    sun = direction(_SUN_YAW_DEG, sun_elevation_deg(time))
    return lighting_at(time, request.weather or "clear", sun, lamps, inside)


def _shaded(part: Part) -> Part:
    """Return a model's part with daylight in its colours, for a world that is shown unlit."""
    shade = 0.6 + 0.4 * areas_and_normals(part)[1] @ direction(_SUN_YAW_DEG, 50.0)
    colours = (np.ones_like(part.vertices) if part.colours is None else part.colours)[part.faces] * shade[:, None, None]
    corners = part.vertices[part.faces]
    return replace(part, vertices=corners, faces=np.arange(3 * len(corners)), colours=colours.reshape(-1, 3))
