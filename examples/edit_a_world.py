"""Turn down one source of the world that prompt_to_audio.py made, add another, and save it."""

from dataclasses import replace

import numpy as np

import audible_world as aw

world = aw.load("camp")
others = [source for source in world.sources if source.id not in ("campfire", "beacon")]
fire = replace(world.source("campfire"), level_db=45)

seconds = np.arange(2 * 48_000) / 48_000
ping = np.sin(2 * np.pi * 880 * seconds) * np.exp(-8 * seconds)
beacon = aw.Source(id="beacon", points=[(3, 1.5, 2)], audio=ping, level_db=55)

replace(world, sources=[*others, fire, beacon]).save("camp")
print("camp now has", ", ".join(source.id for source in aw.load("camp").sources))
