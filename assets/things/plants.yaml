# Plants and rocks. The wind in their leaves belongs to the forest. docs/things.md describes the keys.

tree:
  words: [broadleaf, beech, elm, ash tree, lime tree, plane tree, chestnut, sycamore, olive tree, eucalyptus]
  habitat: ground
  several: 5

oak:
  words: [oak tree]
  habitat: ground
  several: 4

birch:
  words: [birch tree, silver birch, aspen]
  habitat: ground
  several: 5

pine:
  words: [pine tree, fir, fir tree, spruce, conifer, evergreen, cedar, larch, redwood, christmas tree]
  habitat: ground
  several: 5

poplar:
  words: [cypress, poplar tree, cypress tree]
  habitat: ground
  several: 4

willow:
  words: [weeping willow, willow tree]
  habitat: ground

maple:
  words: [maple tree, autumn tree]
  habitat: ground
  several: 4

cherry tree:
  words: [blossom, cherry blossom, apple tree, fruit tree]
  habitat: ground
  several: 4

palm:
  words: [palm tree, coconut palm, coconut tree, frond]
  habitat: ground
  several: 4

jungle tree:
  words: [kapok, banyan, mangrove, vine, liana]
  habitat: ground
  several: 5

dead tree:
  words: [bare tree, snag]
  habitat: ground

bamboo:
  words: [bamboo cane]
  habitat: ground
  several: 4

cactus:
  words: [cacti, saguaro]
  habitat: ground
  several: 4

bush:
  words: [shrub, shrubbery, undergrowth, scrub, bramble, gorse, heather]
  habitat: ground
  several: 4

hedge:
  words: [hedgerow]
  habitat: ground

fern:
  words: [bracken]
  habitat: ground
  several: 5

flowers:
  words: [flower, wildflower, flowerbed, flower bed, rose, tulip, daisy, poppy, lavender, sunflower, bluebell]
  habitat: ground
  several: 5

grass tuft:
  words: [tussock, tuft, weed]
  habitat: ground
  several: 6

reed clump:
  habitat: ground
  several: 6

water lily:
  words: [lily, lily pad, lotus]
  habitat: water
  several: 5

mushroom:
  words: [toadstool, fungus, fungi]
  habitat: ground
  several: 3

rock:
  words: [stone]
  habitat: ground
  several: 4

boulder:
  words: [outcrop, standing stone]
  habitat: ground
  several: 3

log:
  words: [fallen tree, driftwood, trunk, tree trunk]
  habitat: ground

stump:
  words: [tree stump]
  habitat: ground
