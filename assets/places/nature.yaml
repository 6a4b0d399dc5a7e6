shore:
  words: [beach, seashore, seaside, coast, coastline, bay, cove, lagoon, island, seafront, sands, shoreline, oceanfront, strand]
forest:
  words: [wood, woods, woodland, grove, glade, clearing, copse, thicket, pinewood, wilderness, campsite, campground, camp, riverbank, riverside]
lakeside:
  words: [lakeshore, lake shore, lake side, lakefront, waterside, fjord, reservoir]
meadow:
  words: [field, pasture, grassland, prairie, countryside, hillside, moor, heath, steppe, plain, valley, paddock, savanna, savannah, orchard, vineyard, outdoors, nature, hill, hilltop]
canyon:
  words: [gorge, ravine, gully, chasm, quarry, cliffside, crag]
mountains:
  words: [mountain, mountainside, alps, alpine, highlands, summit, peak, mountain pass, mountaintop, ridge]
snowfield:
  words: [tundra, arctic, antarctic, glacier, ski slope, ski resort, winter landscape, ice field, north pole]
jungle:
  words: [rainforest, rain forest, tropical forest, tropics, amazon, cloud forest]
desert:
  words: [dune, sand dune, sahara, oasis, badlands, wasteland, outback, mesa]
marsh:
  words: [swamp, wetland, bog, fen, marshland, bayou, estuary, mangrove, reed bed]
cave:
  indoor: true
  words: [cavern, grotto, mine, catacomb, dungeon, crypt, underground]
