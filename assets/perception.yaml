# What is looked for in a photo. docs/guides/photos.md describes the keys.
# After changing a phrase, run scripts/embed_phrases.py; until then it is embedded afresh for every photo.

# Every pixel gets one of these. `lies` is where it can be: above the horizon, below it, or standing on the floor.
# One without is upright. `rare` ones need strong evidence, except in the places that list them.
surfaces:
  - {label: sky, where: outdoors, lies: above, phrases: [the sky, clouds, the night sky]}
  - {label: forest, where: outdoors, material: foliage, phrases: [trees, tree branches]}
  - {label: forest, where: outdoors, lies: standing, material: foliage, phrases: [bushes and plants, ferns, a hedge]}
  - {label: building, where: outdoors, phrases: [a building, houses, a city skyline, a bridge]}
  - {label: mountain, where: outdoors, phrases: [mountains and hills]}
  - {label: cliff, where: outdoors, rare: true, material: rock, phrases: [a cliff]}
  - {label: field, where: outdoors, lies: below, material: grass, phrases: [grass]}
  - {label: road, where: outdoors, lies: below, material: asphalt, phrases: [an asphalt road, a road with lane markings]}
  - {label: railway, where: outdoors, lies: below, rare: true, material: gravel, phrases: [railway tracks]}
  - {label: ground, where: outdoors, lies: below, material: paving, phrases: [a pavement, cobblestones, a concrete floor]}
  - {label: ground, where: outdoors, lies: below, material: soil, phrases: [a dirt path, fallen leaves on the ground]}
  - {label: ground, where: outdoors, lies: below, material: rock, phrases: [rocks, mossy stones]}
  - {label: ground, where: outdoors, lies: below, material: sand, phrases: [sand]}
  - {label: ground, where: outdoors, lies: below, material: snow, phrases: [snow]}
  - {label: ground, where: outdoors, lies: below, material: wood, phrases: [wooden decking]}
  - {label: water, where: outdoors, lies: below, material: water,
     phrases: [water, shallow water, rippling water, reflections in water, a stream]}
  - {label: waterfall, where: outdoors, rare: true, material: water, phrases: [a waterfall]}
  - {label: wall, phrases: [a wall]}
  - {label: wall, material: brick, phrases: [a brick wall]}
  - {label: wall, where: indoors, material: tile, phrases: [a tiled wall]}
  - {label: wall, where: indoors, material: stone, phrases: [a stone wall]}
  - {label: wall, where: outdoors, lies: standing, phrases: [a fence, a railing, a bollard]}
  - {label: wall, where: indoors, phrases: [a window, a door, wooden panelling]}
  - {label: wall, where: indoors, material: curtain, phrases: [curtains]}
  - {label: wall, where: indoors, lies: standing,
     phrases: [furniture, shelves, a cabinet, a table, a bench, a chair, boxes, industrial machinery, a statue]}
  - {label: ceiling, where: indoors, lies: above, phrases: [a ceiling, roof beams, ceiling lights]}
  - {label: floor, where: indoors, lies: below, material: tile, phrases: [a tiled floor]}
  - {label: floor, where: indoors, lies: below, material: concrete, phrases: [a concrete floor]}
  - {label: floor, where: indoors, lies: below, material: floorboards, phrases: [a wooden floor]}
  - {label: floor, where: indoors, lies: below, material: carpet, phrases: [a carpet]}
  - {label: pool, where: indoors, lies: below, rare: true, material: water, phrases: [a swimming pool]}

# Water is found first, by its look and not by its surroundings, and then told apart.
waters:
  sea: the sea
  waves: waves breaking on a beach
  lake: a lake
  pond: a pond
  river: a river
  stream: a stream
  canal: a canal
  pool: a swimming pool

# Objects. `classes` are a closed detector's names for one; an open-vocabulary detector is asked for `phrase`.
objects:
  person: {phrase: people, classes: [person]}
  car: {phrase: a car, classes: [car]}
  van: {phrase: a van, classes: [truck]}
  bus: {phrase: a bus, classes: [bus]}
  motorcycle: {phrase: a motorcycle, classes: [motorcycle]}
  train: {phrase: a train, classes: [train]}
  aeroplane: {phrase: an aeroplane, classes: [airplane], where: outdoors}
  rowing boat: {phrase: a boat, classes: [boat], where: outdoors}
  suitcase: {phrase: a suitcase, classes: [suitcase]}
  dog: {phrase: a dog, classes: [dog]}
  cat: {phrase: a cat, classes: [cat]}
  horse: {phrase: a horse, classes: [horse]}
  cow: {phrase: a cow, classes: [cow]}
  sheep: {phrase: sheep, classes: [sheep]}
  pigeon: {phrase: a bird, classes: [bird], where: outdoors}
  television: {phrase: a television, classes: [tv], where: indoors}
  computer: {phrase: a computer, classes: [laptop, keyboard], where: indoors}
  fridge: {phrase: a fridge, classes: [refrigerator], where: indoors}
  microwave: {phrase: a microwave oven, classes: [microwave], where: indoors}
  sink: {phrase: a sink, classes: [sink], where: indoors}
  toilet: {phrase: a toilet, classes: [toilet], where: indoors}
  clock: {phrase: a clock, classes: [clock], where: indoors}
  dishes: {phrase: plates of food, classes: [bowl, cup, wine glass]}
  bench: {phrase: a bench, classes: [bench]}
  chair: {phrase: a chair, classes: [chair]}
  sofa: {phrase: a sofa, classes: [couch], where: indoors}
  bed: {phrase: a bed, classes: [bed], where: indoors}
  table: {phrase: a table, classes: [dining table]}
  # A closed detector has no class for the rest. They are sought in the places that list them, and `common` ones anywhere.
  church bell: {phrase: a church tower, where: outdoors, common: true, high: true}
  fountain: {phrase: a fountain, common: true}
  flag: {phrase: a flag, where: outdoors, common: true}
  campfire: {phrase: a campfire, where: outdoors, common: true}
  wind turbine: {phrase: a wind turbine, where: outdoors, common: true, high: true}
  swing: {phrase: playground equipment, where: outdoors, common: true, several: true}
  windmill: {phrase: a windmill, where: outdoors, common: true, high: true}
  carousel: {phrase: a carousel, common: true}
  aquarium: {phrase: an aquarium, where: indoors, common: true}
  piano: {phrase: a piano, where: indoors, common: true}
  fireplace: {phrase: a fireplace, where: indoors, common: true}
  air conditioner: {phrase: an air conditioner, where: indoors, common: true}
  ceiling fan: {phrase: a ceiling fan, where: indoors, common: true, high: true}
  washing machine: {phrase: a washing machine, where: indoors, common: true}
  stream: {phrase: a stream, low: true, several: true}
  organ: {phrase: a pipe organ}
  reader: {phrase: a pulpit, high: true}
  loudspeaker: {phrase: a loudspeaker, several: true}
  drums: {phrase: a drum kit}
  machine: {phrase: industrial machinery, several: true}
  crane: {phrase: an overhead crane, high: true, several: true}
  hammer: {phrase: a workbench with tools, several: true}
  power saw: {phrase: a table saw}
  drill: {phrase: a drill press}
  welder: {phrase: a welding station}
  forklift: {phrase: a forklift}
  boiler: {phrase: a boiler with pipes}
  fishing boat: {phrase: a fishing boat}
  sailing boat: {phrase: moored yachts, several: true}
  excavator: {phrase: an excavator}
  tractor: {phrase: a tractor}
  server rack: {phrase: server racks, several: true}
  coffee machine: {phrase: a coffee machine}
  frying pan: {phrase: a kitchen stove}
  shower: {phrase: a shower}
  strip light: {phrase: a fluorescent ceiling light, high: true}
  cash register: {phrase: a shop counter}
  vendor: {phrase: a market stall, several: true}

# How a thing of the vocabulary looks, where its label names its sound or is too bare. The others are "a LABEL".
looks: {
  accordionist: a person playing an accordion, air bubbles: bubbles under water, anvil: a blacksmith at an anvil,
  audience: people clapping, baby: a baby in a pram or a cot, ball player: a person with a ball, barbecue: a barbecue grill,
  bat: a flying bat, blackbird: a small black bird, bowling pins: bowling pins, boxer: a boxer with boxing gloves,
  brazier: a fire in a brazier, canary: a bird in a cage, chainsaw: a worker with a chainsaw,
  children: children playing, choir: a choir in robes, church bell: a church with a bell tower,
  clarinettist: a person playing a clarinet, computer: a computer monitor, console: a control panel with screens,
  conveyor: a conveyor belt, cowbell: a cow with a bell, crane: a tower crane, creaking door: a door,
  cuckoo: a small grey bird, dishes: plates and glasses, door knocker: a front door, doorbell: a front door,
  double bass player: a person playing a double bass, dripping tap: a cabinet with a sink,
  dripping water: water dripping into a puddle, drums: a drummer at a drum kit, fan: an electric fan,
  fans: people cheering, fireworks: fireworks, flautist: a person playing a flute, forge hearth: a forge with a fire,
  generator: a portable generator, grasshopper: a tuft of grass, great hearth: a large fireplace,
  guitarist: a person playing a guitar, gull: a seagull, gunfire: a soldier with a rifle, hammer: a person hammering,
  hand saw: a person sawing wood, harpist: a person playing a harp, hen: a chicken,
  jackhammer: a worker with a jackhammer, kettle: a kettle, keys: a bunch of keys,
  ladle: a foundry ladle with molten metal, lawnmower: a person with a lawnmower, lift doors: elevator doors,
  loudspeaker: a horn loudspeaker, lutenist: a person playing a lute, machine: a large machine,
  sink: a cabinet with a sink, mouse: a small rodent,
  people laughing: a group of people, people talking: two people talking, person coughing: a person,
  person shouting: a person shouting, person whistling: a person, pouring jug: a jug,
  process tool: a laboratory machine, projector: a film projector, pump: an industrial pump, rattling window: a window,
  reactor: a glowing reactor, reader: a person reading a book, robin: a small bird, rowing boat: a rowing boat,
  saucepan: a pot on a stove, saxophonist: a person playing a saxophone, scissors: scissors, shackles: iron chains,
  ship mast: a mast with sails, singer: a person singing at a microphone, sleeper: a person in bed,
  sonar: a sonar screen, songbird: a small bird, sound system: large loudspeakers,
  sparking cable: a sparking electric cable, studio monitor: a loudspeaker on a stand,
  suitcase: a person with a suitcase, sweeper: a person with a broom, swing: a swing, sword fight: knights with swords,
  torch: a flaming torch, transformer: an electrical transformer, trumpeter: a person playing a trumpet,
  vendor: a market trader, ventilator: a medical ventilator, violinist: a person playing a violin,
  walker: a person walking, wall torch: a flaming torch, warning siren: a warning siren with a red light,
  welder: a person welding, wind chimes: wind chimes}

# What a detector is also asked for, by a thing's family. The first that fits is taken.
generic: {people: a person, tool: a person, bird: a bird, animal: an animal, fire: a fire, boat: a boat, traffic: a vehicle,
  train: a train, aircraft: an aircraft, machine: a machine}

# Where a plan names the place, these are taken from the open-vocabulary detector, and the closed one is not run.
plain: {person: a person, chair: a chair, table: a table, sofa: a sofa, bed: a bed, bench: a bench}

# Sought where the plan puts a thing in another room, or outside. Sizes are width and height. An `open` one shows a room.
openings:
  doorway: {phrases: [an open doorway, a doorway to another room], size_m: [1.2, 2.3], material: plaster, open: true}
  door: {phrases: [a closed door], size_m: [1.0, 2.1], material: hollow_door}
  garden door: {phrases: [a wide open doorway to the outside], size_m: [3.5, 2.5], material: plaster, open: true, outside: true}
  window: {phrases: [a window], size_m: [1.3, 1.3], material: single_glazing, outside: true}

# What is not sought, and competes with what is.
scenery: [a person, a tree, a window, a door, a lamp, a picture, a cabinet, a plant, a building, a rock, a box, a shelf,
  a barrel, a post, a wardrobe]

# What a false detection tends to be.
decoys: [a statue, a poster, a lamp post, a bollard, a rubbish bin, a sign, a bicycle, a shadow, boxes, a camera tripod,
  a staircase, a projector screen]

day_and_night: [a place in daytime, a place at night]

# Kinds of place. One that the vocabulary lacks is `like` one that it has. `has` is what is nearly always there, and so
# is placed wherever the evidence is best; `may_have` needs clear evidence.
places:
  living room: {phrase: a living room, may_have: [fireplace, piano]}
  kitchen: {phrase: a kitchen, has: [frying pan], may_have: [coffee machine]}
  bedroom: {phrase: a bedroom}
  bathroom: {phrase: a bathroom, may_have: [shower]}
  hallway: {phrase: a corridor or lobby, like: museum}
  empty room: {phrase: an empty room, like: living room}
  factory: {phrase: a factory hall, has: [machine, hammer], may_have: [crane, welder, forklift, boiler]}
  workshop: {phrase: a workshop, has: [machine, hammer], may_have: [crane, welder, power saw, drill, strip light]}
  server room: {phrase: a server room, like: office, has: [server rack], may_have: [air conditioner, strip light]}
  barn: {phrase: the inside of a barn, may_have: [tractor]}
  cave: {phrase: a cave or tunnel}
  church: {phrase: a church interior, may_have: [organ, piano, reader, loudspeaker]}
  cafe: {phrase: a restaurant interior, may_have: [coffee machine, cash register, loudspeaker]}
  office: {phrase: an office, may_have: [coffee machine, server rack, strip light]}
  library: {phrase: a library}
  classroom: {phrase: a classroom, may_have: [loudspeaker, strip light]}
  shop: {phrase: the inside of a shop, may_have: [cash register]}
  swimming hall: {phrase: an indoor swimming pool, may_have: [pool]}
  sports hall: {phrase: a gym or sports hall, may_have: [loudspeaker]}
  concert hall: {phrase: a theatre auditorium, may_have: [loudspeaker, organ, piano, drums]}
  museum: {phrase: an art gallery, may_have: [loudspeaker]}
  terminal: {phrase: an airport or station concourse, like: shop, may_have: [loudspeaker, cash register]}
  car park: {phrase: an underground car park, may_have: [strip light]}
  building site: {phrase: a building site, may_have: [crane, excavator, machine]}
  shore: {phrase: a beach}
  forest: {phrase: a forest, may_have: [stream]}
  jungle: {phrase: a rainforest, may_have: [stream]}
  lakeside: {phrase: a lake shore}
  meadow: {phrase: open countryside, may_have: [tractor]}
  canyon: {phrase: a rocky canyon, may_have: [cliff, stream]}
  mountains: {phrase: a mountain landscape, may_have: [stream]}
  snowfield: {phrase: a snowy landscape}
  desert: {phrase: a desert}
  town square: {phrase: a town square, may_have: [vendor, church bell, fountain]}
  street: {phrase: a city street, traffic: true}
  alley: {phrase: a quiet narrow street}
  courtyard: {phrase: a courtyard, may_have: [fountain]}
  park: {phrase: a park, may_have: [fountain, swing]}
  garden: {phrase: a garden, may_have: [fountain]}
  market: {phrase: a street market, has: [vendor]}
  farmyard: {phrase: a farmyard, may_have: [tractor]}
  playground: {phrase: a playground, has: [swing]}
  churchyard: {phrase: the outside of a church, has: [church bell]}
  harbour: {phrase: a harbour waterfront, may_have: [crane, fishing boat, sailing boat]}
  railway station: {phrase: a railway platform, may_have: [railway, loudspeaker]}
  airfield: {phrase: an airfield}
  riverside: {phrase: a river bank}
  campsite: {phrase: a campsite, may_have: [campfire]}
  country road: {phrase: a country road}
  pub: {phrase: a pub or bar, may_have: [loudspeaker, cash register]}
  nightclub: {phrase: a nightclub, has: [loudspeaker]}
  hospital ward: {phrase: a hospital ward, may_have: [strip light]}
  motorway: {phrase: a highway, traffic: true}

# A photo shows things standing still, where the vocabulary has them in full swing.
at_rest:
  car: {quieter_db: 16, sound: a car's engine idling}
  van: {quieter_db: 16}
  bus: {quieter_db: 10}
  motorcycle: {quieter_db: 22, sound: a motorcycle's engine idling}
  train: {quieter_db: 14}
  aeroplane: {quieter_db: 15}
  tractor: {quieter_db: 12}
  excavator: {quieter_db: 10}
  road: {quieter_db: 14, sound: light traffic passing on a road}
  machine: {quieter_db: 10}
  power saw: {quieter_db: 22}
  drill: {quieter_db: 14}
  welder: {quieter_db: 6}
  forklift: {quieter_db: 12}
  fishing boat: {quieter_db: 12}
  crane: {quieter_db: 8}
  hammer: {quieter_db: 12, sound: hammering at a workbench}
  church bell: {quieter_db: 12}
  loudspeaker: {quieter_db: 12}
  organ: {quieter_db: 8}
  drums: {quieter_db: 14}
  dog: {quieter_db: 10}
  toilet: {quieter_db: 15}
  dishes: {quieter_db: 8}

# What the vision-language model may add unseen. Weather is taken only from the prompt.
ambiences: [wind, birdsong, distant city, distant traffic, crickets, cicadas, room tone, ventilation]
