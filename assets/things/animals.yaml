# Mammals, frogs and insects. docs/things.md describes the keys.

dog:
  words: [puppy, pup, hound, mutt, mongrel, pooch, doggy, doggie, terrier, labrador, retriever, spaniel, collie,
    sheepdog, poodle, beagle, alsatian, german shepherd, husky, bulldog, dachshund, chihuahua, rottweiler, guard dog,
    watchdog, canine, stray]
  verbs: [bark, woof, yap, yelp, growl, snarl]
  habitat: anywhere
  voice: {recipe: dog, level_db: 88, prompt: a dog barking}
  families: [animal]

wolf:
  words: [wolves, coyote, jackal, dingo, hyena]
  verbs: [howl]
  habitat: ground
  voice: {recipe: wolf, level_db: 92, prompt: a wolf howling}
  families: [animal]
  several: 3

fox:
  words: [vixen]
  habitat: ground
  voice: {recipe: dog, level_db: 80, prompt: a fox yapping}
  families: [animal]

cat:
  words: [kitten, kitty, tomcat, tabby, moggy, pussycat, feline]
  verbs: [meow, miaow, mew, purr, yowl]
  habitat: anywhere
  voice: {recipe: cat, level_db: 68, prompt: a cat miaowing}
  families: [animal]

cow:
  words: [cattle, bull, calf, calves, ox, oxen, heifer, bullock, steer, buffalo, bison, yak, livestock, dairy herd]
  verbs: [moo, lowing]
  habitat: ground
  voice: {recipe: cow, level_db: 88, prompt: a cow mooing}
  families: [animal]
  several: 3

sheep:
  words: [lamb, ewe, ram]
  verbs: [bleat, baa]
  habitat: ground
  voice: {recipe: sheep, level_db: 80, prompt: sheep bleating}
  families: [animal]
  several: 4

goat:
  words: [billy goat, nanny goat, ibex]
  habitat: ground
  voice: {recipe: goat, level_db: 80, prompt: a goat bleating}
  families: [animal]
  several: 3

pig:
  words: [hog, piglet, sow, swine, boar, porker]
  verbs: [oink, grunt, snuffle]
  habitat: ground
  voice: {recipe: pig, level_db: 76, prompt: a pig grunting}
  families: [animal]
  several: 3

horse:
  words: [pony, mare, stallion, foal, colt, steed, mustang]
  verbs: [neigh, whinny, nicker, snort]
  habitat: ground
  voice: {recipe: horse, level_db: 84, prompt: a horse neighing and snorting}
  families: [animal]

donkey:
  words: [mule, burro, ass]
  verbs: [bray, hee haw]
  habitat: ground
  voice: {recipe: donkey, level_db: 92, prompt: a donkey braying}
  families: [animal]

deer:
  words: [stag, elk, moose, reindeer, doe, fawn]
  habitat: ground
  voice: {recipe: cow, level_db: 84, prompt: a stag bellowing}
  families: [animal]

monkey:
  words: [ape, chimp, chimpanzee, gibbon, baboon, macaque, howler monkey, lemur, gorilla, primate, orangutan]
  verbs: [whoop, gibber]
  habitat: ground
  voice: {recipe: monkey, level_db: 86, prompt: monkeys whooping}
  families: [animal]
  several: 3

seal:
  words: [sea lion, walrus]
  habitat: ground
  voice: {recipe: dog, level_db: 86, prompt: a seal barking}
  families: [animal]

frog:
  words: [toad, bullfrog, tree frog, peeper, amphibian]
  verbs: [croak, ribbit]
  habitat: ground
  voice: {recipe: frog, level_db: 78, prompt: frogs croaking}
  families: [animal]
  several: 3

beehive:
  words: [bee, hive, bee hive, honeybee, honey bee, bumblebee, bumble bee, wasp, hornet, apiary]
  verbs: [buzz]
  habitat: ground
  voice: {recipe: bees, level_db: 60, prompt: bees buzzing around a hive}
  families: [insect, animal]
  several: 1

fly:
  words: [flies, housefly, bluebottle, horsefly, dragonfly, beetle, moth]
  habitat: air
  voice: {recipe: fly, level_db: 48, prompt: a fly buzzing about}
  families: [insect, animal]
  speed: 1.2

mosquito:
  words: [midge, gnat, mozzie]
  habitat: air
  voice: {recipe: mosquito, level_db: 40, prompt: a mosquito whining}
  families: [insect, animal]
  speed: 0.6

grasshopper:
  habitat: ground
  voice: {recipe: crickets, level_db: 66, prompt: a cricket chirping in a tuft of grass}
  families: [insect, animal]
  several: 3

cowbell:
  words: [cow bell, goat bell, sheep bell, cattle bell]
  habitat: ground
  voice: {recipe: cowbell, level_db: 76, prompt: a cowbell clanking as a cow grazes}
  families: [animal, bell]
  several: 3
