# What the layered mesh assumes of a layer, by its label. docs/concepts/geometry.md describes the keys.

# A background layer that is not listed is upright.
forms:
  level: [ground, floor, road, railway, path, field, pier, bridge, rug]
  water: [water, river, stream, canal, lake, pond, sea, waves, pool]
  leafy: [forest, reeds, tree, oak, birch, pine, poplar, willow, maple, cherry tree, palm, jungle tree, bamboo, bush,
    hedge, fern, flowers, grass tuft, reed clump, pot plant]
  ceiling: [ceiling]
  distant: [mountain]

# For a layer that states none. Water and leaves go by their form, and a room's shell and the ground by their place.
materials:
  body: [crowd, people, anyone, animal]
  metal: [traffic, train, aircraft, machine, tool, bell, server rack, locker, filing cabinet]
  wood: [boat, music, pier, table, cafe table, coffee table, side table, desk, workbench, bench, chair, stool, pew,
    counter, wardrobe, sideboard, fence]
  upholstery: [sofa, armchair, bed, office chair, theatre seat, suitcase]
  books: [bookshelf, shelving]
  carpet: [rug]
  asphalt: [road]
  gravel: [railway, path]
  grass: [field]
  brick: [building, house, church, fireplace]
  stone: [bridge, fountain, statue, church bell]
  rock: [cliff, mountain, rock, boulder]
  water: [waterfall]
  mist: [fire, flag]

# Metres. A thing's size tells its distance where its foot is hidden, or too near the horizon to measure.
heights:
  {person: 1.7, people talking: 1.7, people laughing: 1.7, walker: 1.7, crowd: 1.7, cyclist: 1.7, children: 1.2, car: 1.5,
   taxi: 1.5, van: 2.2, truck: 3.2, bus: 3.1, motorcycle: 1.2, train: 3.8, tram: 3.4, horse: 1.9, cow: 1.4, sheep: 0.8}
tops: {table: 0.75, cafe table: 0.75, desk: 0.75, workbench: 0.9, counter: 0.95, bed: 0.55, coffee table: 0.45, bench: 0.45}

# The share of a room's walls that stands for furniture, curtains and clutter which are in no layer of their own.
furnishing: {other: 0.35, bathroom: 0.3, cave: 0.0, car park: 0.05, swimming hall: 0.05, church: 0.2, sports hall: 0.15,
  museum: 0.2, library: 0.6, bedroom: 0.5, living room: 0.5}
