# Fire, water and whatever else sounds out of doors. docs/things.md describes the keys.

campfire:
  words: [fire, camp fire, bonfire, fire pit, firepit, flame, ember, blaze, wood fire, brazier, burning log,
    driftwood fire]
  verbs: [crackle, burn, smoulder]
  habitat: ground
  voice: {recipe: fire, level_db: 62, prompt: a campfire crackling}
  families: [fire]

barbecue:
  words: [bbq, barbeque, grill, cookout, burger]
  habitat: ground
  voice: {recipe: frying, level_db: 62, prompt: meat sizzling on a barbecue}
  families: [fire]

torch:
  words: [flaming torch, tiki torch]
  habitat: anywhere
  voice: {recipe: fire, level_db: 50, prompt: a torch flame fluttering}
  families: [fire]

fountain:
  words: [water fountain, water feature, water jet, birdbath, bird bath]
  verbs: [plash, spout]
  habitat: anywhere
  voice: {recipe: fountain, level_db: 70, prompt: a fountain splashing}
  families: [water]

sprinkler:
  words: [hose, hosepipe, garden hose]
  verbs: [spray]
  habitat: ground
  voice: {recipe: shower, level_db: 60, prompt: a sprinkler spraying a lawn}
  families: [water]

hot spring:
  words: [geyser, mud pool, mud pot, hot tub, jacuzzi, thermal pool]
  habitat: ground
  voice: {recipe: bubbles, level_db: 64, prompt: a hot spring bubbling}
  families: [water]

dripping water:
  words: [drip, droplet, drop, water drop, leak, stalactite, stalagmite, icicle, gutter, drainpipe]
  verbs: [plink, plop]
  habitat: anywhere
  voice: {recipe: drips, level_db: 54, prompt: water dripping into a puddle}
  families: [water]
  several: 3

flag:
  words: [flagpole, flag pole, banner, pennant, prayer flag, tarpaulin, tarp, windsock, kite]
  verbs: [flap, flutter]
  habitat: ground
  voice: {recipe: flag, level_db: 62, prompt: a flag flapping in the wind}

washing line:
  words: [clothesline, clothes line, sheet]
  habitat: ground
  voice: {recipe: flag, level_db: 54, prompt: sheets flapping on a line}

swing:
  words: [swing set, swingset, seesaw, see saw, hammock]
  verbs: [squeak]
  habitat: ground
  voice: {recipe: creak, level_db: 62, prompt: a swing creaking}

gate:
  words: [hinge, garden gate, turnstile, shutter]
  habitat: ground
  voice: {recipe: creak, level_db: 62, prompt: a gate creaking on its hinges}

fireworks:
  words: [firework, firecracker, rocket, pyrotechnics, sparkler, banger, explosion]
  verbs: [explode]
  habitat: ground
  voice: {recipe: fireworks, level_db: 110, prompt: fireworks bursting}
  several: 1

lighthouse:
  words: [foghorn, fog horn, light house, beacon]
  habitat: ground
  voice: {recipe: ship_horn, level_db: 112, prompt: a foghorn sounding}

traffic light:
  words: [traffic signal, stoplight, pedestrian crossing, crossing signal, crosswalk, pelican crossing]
  habitat: ground
  voice: {recipe: beeps, level_db: 66, prompt: a pedestrian crossing beeping}
