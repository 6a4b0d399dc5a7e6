# Birds, wild and kept. docs/things.md describes the keys.

songbird:
  words: [bird, song bird, birdie, finch, chaffinch, goldfinch, warbler, wren, tit, blue tit, chickadee, lark, skylark,
    swallow, swift, starling, cardinal, bluebird, oriole, bunting, hummingbird, kingfisher]
  verbs: [chirp, tweet, twitter, warble, trill]
  habitat: perch
  voice: {recipe: songbird, level_db: 72, prompt: a small bird singing}
  families: [bird, animal]
  several: 3

robin:
  words: [redbreast]
  habitat: perch
  voice: {recipe: songbird, level_db: 72, prompt: a robin singing}
  families: [bird, animal]

sparrow:
  words: [house sparrow, dunnock]
  verbs: [cheep]
  habitat: ground
  voice: {recipe: sparrow, level_db: 68, prompt: sparrows chirping}
  families: [bird, animal]
  several: 4

blackbird:
  words: [thrush, song thrush, nightingale, mockingbird]
  habitat: perch
  voice: {recipe: blackbird, level_db: 76, prompt: a blackbird singing}
  families: [bird, animal]

toucan:
  words: [tropical bird, exotic bird, jungle bird, bird of paradise, hornbill, kookaburra]
  habitat: perch
  voice: {recipe: tropical_birds, level_db: 80, prompt: tropical birds calling}
  families: [bird, animal]
  several: 3

parrot:
  words: [macaw, cockatoo, parakeet, budgie, budgerigar, cockatiel, lorikeet]
  verbs: [squawk]
  habitat: perch
  voice: {recipe: parrot, level_db: 84, prompt: a parrot squawking}
  families: [bird, animal]

pigeon:
  words: [dove, wood pigeon, woodpigeon, turtle dove]
  verbs: [coo]
  habitat: ground
  voice: {recipe: pigeon, level_db: 62, prompt: a pigeon cooing}
  families: [bird, animal]
  several: 4

crow:
  words: [raven, rook, jackdaw, magpie, jay, corvid, vulture]
  verbs: [caw]
  habitat: perch
  voice: {recipe: crow, level_db: 82, prompt: a crow cawing}
  families: [bird, animal]
  several: 3

gull:
  words: [seagull, sea gull, seabird, sea bird, tern, kittiwake, albatross, gannet, cormorant, puffin, curlew,
    oystercatcher, pelican]
  habitat: ground
  voice: {recipe: gull, level_db: 84, prompt: gulls crying}
  families: [bird, animal]
  several: 3

eagle:
  words: [hawk, buzzard, falcon, kestrel, osprey, bird of prey]
  habitat: air
  voice: {recipe: gull, level_db: 84, prompt: a bird of prey crying}
  families: [bird, animal]
  speed: 7

owl:
  words: [tawny owl, barn owl, owlet]
  verbs: [hoot, twit twoo]
  habitat: perch
  voice: {recipe: owl, level_db: 76, prompt: an owl hooting}
  families: [bird, animal]

woodpecker:
  words: [wood pecker, sapsucker]
  verbs: [peck]
  habitat: perch
  voice: {recipe: woodpecker, level_db: 76, prompt: a woodpecker drumming on a trunk}
  families: [bird, animal]

cuckoo:
  habitat: perch
  voice: {recipe: cuckoo, level_db: 78, prompt: a cuckoo calling}
  families: [bird, animal]

duck:
  words: [mallard, drake, duckling, waterfowl, wildfowl, moorhen, coot, teal, water bird, loon]
  verbs: [quack]
  habitat: water
  voice: {recipe: duck, level_db: 76, prompt: a duck quacking}
  families: [bird, animal]
  several: 3

goose:
  words: [geese, gander, gosling]
  habitat: ground
  voice: {recipe: goose, level_db: 84, prompt: geese honking}
  families: [bird, animal]
  several: 3

swan:
  words: [cygnet]
  habitat: water
  voice: {recipe: goose, level_db: 72, prompt: a swan calling}
  families: [bird, animal]

heron:
  words: [egret, stork, flamingo, bittern, ibis]
  habitat: ground
  voice: {recipe: crow, level_db: 78, prompt: a heron croaking}
  families: [bird, animal]

hen:
  words: [chicken, chook, chick, poultry, fowl, bantam, turkey, pheasant]
  verbs: [cluck, cackle]
  habitat: ground
  voice: {recipe: hen, level_db: 68, prompt: hens clucking}
  families: [bird, animal]
  several: 4

rooster:
  words: [cockerel, cock, peacock]
  verbs: [crowing, cock a doodle doo]
  habitat: ground
  voice: {recipe: rooster, level_db: 90, prompt: a rooster crowing}
  families: [bird, animal]

canary:
  words: [birdcage, bird cage, caged bird, aviary]
  habitat: table
  voice: {recipe: songbird, level_db: 68, prompt: a canary singing in a cage}
  families: [bird, animal]
