"""The colours in which the semantic layers are shown."""

import colorsys

from audible_world.world.world import World

Colour = tuple[int, int, int]


def layer_colours(world: World) -> list[Colour]:
    """Return a colour for each layer: one for each label, vivid for objects and muted for regions."""
    labels = list(dict.fromkeys(layer.label for layer in world.layers))
    colours = []
    for layer in world.layers:
        hue = (0.08 + 0.381966 * labels.index(layer.label)) % 1
        saturation, value = (0.72, 1.0) if layer.role == "foreground" else (0.42, 0.82)
        red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))
        colours.append((red, green, blue))
    return colours
