"""Lays out `overview.png`: the marked panorama, the top view and the list of sources."""

import numpy as np
import PIL.Image
import PIL.ImageColor
import PIL.ImageDraw

from audible_world.graphics.camera import PanoramicCamera
from audible_world.graphics.overview.canvas import FAINT_INK, INK, PAPER, Canvas, shortened, text_width
from audible_world.graphics.overview.markers import by_label, mark_sources, title
from audible_world.graphics.overview.top_view import draw_plan, storey_heights
from audible_world.graphics.palette import KIND_COLOURS
from audible_world.spatial.source_points import spots
from audible_world.world.coordinates import direction_pixels
from audible_world.world.media import Image
from audible_world.world.source import Source
from audible_world.world.units import Array
from audible_world.world.world import World, departures

_MARGIN, _HEADER = 32, 104
_PANORAMA, _PLAN = (1536, 768), (880, 540)
_LIST_WIDTH = _PANORAMA[0] - _PLAN[0] - _MARGIN
_ROWS_HEIGHT, _TALLEST_ROW, _MAX_ROWS = 480, 62, 16
_MAX_STOREYS = 9
_RULE, _NOTE_INK = "#2a303c", "#e8b95a"


def draw_overview(world: World) -> Image:
    """Return `overview.png` for a world that has a panorama and a mesh."""
    assert world.panorama and world.mesh
    plan_top = _HEADER + _PANORAMA[1] + 48
    plans = _plans(world)
    notes, notes_top = _departure_notes(world), plan_top + max(top + plan.height for plan, (_, top) in plans)
    sheet = PIL.Image.new("RGB", (_PANORAMA[0] + 2 * _MARGIN, notes_top + notes.height + _MARGIN - 1), PAPER)
    sheet.paste(notes, (_MARGIN, notes_top))
    sheet.paste(_header(world), (_MARGIN, 0))
    sheet.paste(marked_panorama(world, _PANORAMA), (_MARGIN, _HEADER), _rounded(_PANORAMA))
    sheet.paste(_compass(), (_MARGIN, _HEADER + _PANORAMA[1]))
    for plan, (left, top) in plans:
        sheet.paste(plan, (_MARGIN + left, plan_top + top), _rounded(plan.size))
    sheet.paste(_source_list(world), (_PLAN[0] + 2 * _MARGIN, plan_top))
    return Image.from_pixels(np.asarray(sheet), "overview.png")


def _plans(world: World) -> list[tuple[PIL.Image.Image, tuple[int, int]]]:
    """Return each plan and its offset: the lowest one beside the list of sources, and the others in pairs below."""
    assert world.mesh
    count = min(len(storey_heights(world)), _MAX_STOREYS)
    plans = [(draw_plan(world, world.mesh, _PLAN, storey=0 if count > 1 else None), (0, 0))]
    size = _PLAN if count == 2 else ((_PANORAMA[0] - _MARGIN) // 2, _PLAN[1])
    for storey in range(1, count):
        row, column = divmod(storey + 1, 2)
        plans.append(
            (
                draw_plan(world, world.mesh, size, storey=storey),
                (column * (size[0] + _MARGIN), row * (size[1] + _MARGIN)),
            )
        )
    return plans


def _blank(width: int, height: int) -> Canvas:
    return Canvas(PIL.Image.new("RGB", (width, height), PAPER))


def _rounded(size: tuple[int, int]) -> PIL.Image.Image:
    mask = PIL.Image.new("L", (2 * size[0], 2 * size[1]))
    PIL.ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 24, 255)
    return mask.reduce(2)


def _header(world: World) -> PIL.Image.Image:
    place = world.setting and world.setting.place
    canvas, prompt = _blank(_PANORAMA[0], _HEADER), world.prompt or (place or "a world").capitalize()
    size = 30 if text_width(prompt[:400], 30) < canvas.width else 21
    canvas.text((0, 44), shortened(prompt, canvas.width, size), size)
    counts = {"layer": len(world.layers), "source": len(world.sources)}
    facts = [f"seed {world.seed}", *(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())]
    if world.walk:
        facts.append(f"a walk of {world.walk.duration_s:.0f} s")
    if place and world.prompt:
        facts.insert(0, place)
    if count := len(world.substitutions) + len(world.ignored_words):
        facts.append(f"{count} substituted or left out: see below")
    canvas.text((0, 80), shortened("  ·  ".join(facts), canvas.width - 200, 15), 15, FAINT_INK)
    canvas.text((canvas.width, 80), "Audible World", 15, FAINT_INK, "rm", bold=True)
    return canvas.finished()


def _departure_notes(world: World) -> PIL.Image.Image:
    """Return every substitution and ignored word, in as many lines as they take."""
    lines: list[str] = []
    for sentence in departures(world.substitutions, world.ignored_words):
        if lines and text_width(longer := f"{lines[-1]}  ·  {sentence}", 16) < _PANORAMA[0]:
            lines[-1] = longer
        else:
            lines.append(shortened(sentence, _PANORAMA[0], 16))
    canvas = _blank(_PANORAMA[0], 16 + 26 * len(lines) if lines else 1)
    for row, line in enumerate(lines):
        canvas.text((0, 30 + 26 * row), line, 16, _NOTE_INK)
    return canvas.finished()


def _compass() -> PIL.Image.Image:
    canvas = _blank(_PANORAMA[0], 40)
    for quarter, (name, anchor) in enumerate([("+Z", "lm"), ("−X", "mm"), ("−Z", "mm"), ("+X", "mm"), ("+Z", "rm")]):
        side = ("behind", "left", "ahead", "right", "behind")[quarter]
        canvas.text((quarter * canvas.width / 4, 18), f"{side} ({name})", 13, FAINT_INK, anchor)
    return canvas.finished()


def marked_panorama(world: World, size: tuple[int, int]) -> PIL.Image.Image:
    """Return the panorama with its layers outlined and its sources labelled."""
    assert world.panorama
    masks = {layer.id: layer.mask.mask() for layer in world.layers if layer.role != "sky"}
    outlined = PIL.Image.fromarray(_outlined(world, world.panorama.rgb(), masks))
    canvas = Canvas(outlined.resize(size, PIL.Image.Resampling.BICUBIC))
    for source in world.sources:
        if source.kind == "point" and source.layer in masks:
            _keep_in_view(canvas, masks[source.layer])
    eye = world.listener.position
    camera, depth = PanoramicCamera(eye, size[1]), world.depth.metres() if world.depth else None

    def project(points: Array) -> Array:
        return np.stack(camera.places(points - eye)[::-1], axis=1) + 0.5

    unseen = [
        each.points[0] for each in world.sources if each.points and each.layer in masks and not masks[each.layer].any()
    ]

    def hidden(points: Array) -> Array:
        if depth is None or tuple(points[0]) in unseen:
            return np.full(len(points), depth is not None)
        seen_m = depth[direction_pixels(points - eye, len(depth))]
        return np.isinf(seen_m) | (seen_m < 0.8 * np.linalg.norm(points - eye, axis=1) - 0.6)

    mark_sources(canvas, world.sources, project, eye, hidden)
    return canvas.finished()


def _keep_in_view(canvas: Canvas, mask: Array) -> None:
    """Keep labels off a thing, unless it is so large that they hide little of it."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) * canvas.height / len(mask) for axis in (1, 0))
    if len(rows) and min(np.ptp(rows), np.ptp(columns)) < 160 and np.ptp(columns) < canvas.width / 4:
        canvas.taken.append((columns[0], rows[0], columns[-1], rows[-1]))


def _outlined(world: World, pixels: Array, masks: dict[str, Array]) -> Array:
    """Return the panorama with a fine line round each layer, and a bolder one in its kind's colour if it sounds."""
    kinds = {source.layer: source.kind for source in world.sources}
    owners = np.zeros(pixels.shape[:2], np.uint16)
    inks, strengths = np.full((len(world.layers) + 1, 3), 255.0), np.full(len(world.layers) + 1, 0.16)
    for owner, layer in enumerate(world.layers, 1):
        if layer.id in masks and masks[layer.id].shape == owners.shape:
            np.copyto(owners, owner, where=masks[layer.id])
        if layer.id in kinds:
            inks[owner] = PIL.ImageColor.getrgb(KIND_COLOURS[kinds[layer.id]])
            strengths[owner] = 0.85 if layer.role == "foreground" else 0.4
    # The line runs outside the bolder of two neighbours, so that it hides nothing of a small thing.
    boldness = (strengths * 255).astype(np.uint8)[owners]
    rim, rim_boldness = np.zeros_like(owners), np.zeros_like(boldness)
    for shift, axis in ((1, 0), (-1, 0), (1, 1), (-1, 1)):
        neighbours, bold = np.roll(owners, shift, axis), np.roll(boldness, shift, axis)
        wins = (neighbours != owners) & (bold >= boldness) & (bold > rim_boldness)
        rim[wins], rim_boldness[wins] = neighbours[wins], bold[wins]
    rim_boldness[[0, -1]] = 0
    edge, out = np.nonzero(rim_boldness), pixels.copy()
    out[edge] = pixels[edge] + (inks[rim[edge]] - pixels[edge]) * strengths[rim[edge], None]
    return out


def _source_list(world: World) -> PIL.Image.Image:
    canvas, groups = _blank(_LIST_WIDTH, _PLAN[1]), list(by_label(world.sources).values())
    named = world.setting.named if world.setting else ()
    groups.sort(key=lambda group: (group[0].label not in named, group[0].kind == "ambient"))
    columns = (24, "lm"), (416, "lm"), (548, "rm"), (canvas.width, "rm")
    for (x, anchor), heading in zip((*columns, (250, "lm")), ("SOURCE", "KIND", "AWAY", "LEVEL", "SOUND"), strict=True):
        canvas.text((x, 12), heading, 12, FAINT_INK, anchor, bold=True)
    shown = groups if len(groups) <= _MAX_ROWS else groups[: _MAX_ROWS - 1]
    height = min(_ROWS_HEIGHT / min(max(len(groups), 1), _MAX_ROWS), _TALLEST_ROW)
    for row, group in enumerate(shown):
        top, first = 28 + row * height, group[0]
        caption = first.sound_prompt if height > 50 else None
        y = top + height / 2 - (9 if caption else 0)
        canvas.line([(0, top), (canvas.width, top)], _RULE, 1)
        canvas.dot((7, y), 5.5, KIND_COLOURS[first.kind])
        kind = "moving" if any(source.moves for source in group) else first.kind
        cells = shortened(title(group), 215, 16), kind, _distance(world, group), f"{first.level_db:.0f} dB"
        for index, ((x, anchor), cell) in enumerate(zip(columns, cells, strict=True)):
            canvas.text((x, y), cell, 15 if index else 16, FAINT_INK if index else INK, anchor)
        _draw_waveform(canvas, first, (250, y))
        canvas.text((24, y + 22), shortened(caption or "", canvas.width - 24, 13), 13, FAINT_INK)
    if len(shown) < len(groups):
        canvas.text((24, 28 + (len(shown) + 0.5) * height), f"and {len(groups) - len(shown)} more", 15, FAINT_INK)
    key = "A hollow marker is out of sight. The white line is the suggested walk."
    canvas.text((0, canvas.height - 12), key, 13, FAINT_INK)
    return canvas.finished()


def _draw_waveform(canvas: Canvas, source: Source, at: tuple[float, float]) -> None:
    squares = np.square(source.audio.decode()[::8, 0])
    levels = np.sqrt([part.mean() for part in np.array_split(squares, min(48, len(squares)))])
    for bar, reach in enumerate(0.5 + 9.5 * levels / max(levels.max(), 1e-9)):
        canvas.line(
            [(at[0] + 3 * bar, at[1] - reach), (at[0] + 3 * bar, at[1] + reach)], KIND_COLOURS[source.kind], 1.5
        )


def _distance(world: World, group: list[Source]) -> str:
    places = [spots(source) for source in group if source.kind != "ambient"]
    if not places:
        return "—"
    away_m = np.linalg.norm(np.concatenate(places) - world.listener.position, axis=1).min()
    return f"{away_m:.{int(away_m < 10)}f} m"
