"""From a prompt to a binaural walk. Listen on headphones."""

import soundfile

import audible_world as aw

world = aw.generate("a campfire by a stream at dusk, an owl behind me", seed=1, profile="builtin")
world.save("camp")
soundfile.write("camp.wav", aw.render(world), 48_000)
print("camp.wav has", ", ".join(source.id for source in world.sources))
