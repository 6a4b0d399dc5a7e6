# What travels by road, rail, water and air. docs/things.md describes the keys.

car:
  words: [automobile, motorcar, vehicle, sedan, saloon, hatchback, suv, jeep, sports car, race car, limousine, engine,
    motor, tyre, tire]
  verbs: [rev, drive]
  habitat: road
  voice: {recipe: car, level_db: 78, prompt: a car driving by}
  families: [traffic]
  speed: 9
  several: 3

taxi:
  words: [cab, taxicab, minicab, car horn, horn, car alarm, klaxon, hooter]
  verbs: [honk, toot]
  habitat: road
  voice: {recipe: car_horn, level_db: 90, prompt: a taxi sounding its horn}
  families: [traffic]
  speed: 8

van:
  words: [minivan, minibus, camper van, campervan, pickup, pickup truck, delivery van, ice cream van, ice cream truck,
    food truck, motorhome]
  habitat: road
  voice: {recipe: car, level_db: 80, prompt: a van's engine running}
  families: [traffic]
  speed: 8

truck:
  words: [lorry, juggernaut, semi, hgv, tanker, dump truck, garbage truck, bin lorry, dustcart, eighteen wheeler,
    big rig, diesel, diesel engine, snowplough, snowplow]
  habitat: road
  voice: {recipe: truck, level_db: 88, prompt: a diesel truck rumbling}
  families: [traffic]
  speed: 8

bus:
  words: [coach, double decker, school bus, shuttle, omnibus]
  habitat: road
  voice: {recipe: truck, level_db: 85, prompt: a bus's diesel engine}
  families: [traffic]
  speed: 7

motorcycle:
  words: [motorbike, motor bike, moped, scooter, vespa, dirt bike, quad bike, biker, tuk tuk, snowmobile, harley]
  habitat: road
  voice: {recipe: motorcycle, level_db: 90, prompt: a motorcycle riding by}
  families: [traffic]
  speed: 10

ambulance:
  words: [siren, emergency vehicle, paramedic]
  habitat: road
  voice: {recipe: siren, level_db: 108, prompt: an ambulance's siren wailing}
  families: [traffic, siren]
  speed: 11

police car:
  words: [police, police siren, cop car, patrol car, squad car]
  habitat: road
  voice: {recipe: siren, level_db: 108, prompt: a police siren wailing}
  families: [traffic, siren]
  speed: 11

fire engine:
  words: [fire truck, firetruck, fire brigade]
  habitat: road
  voice: {recipe: siren, level_db: 108, prompt: a fire engine's siren wailing}
  families: [traffic, siren]
  speed: 10

tractor:
  words: [combine, harvester, combine harvester, plough, plow, farm machinery]
  habitat: ground
  voice: {recipe: tractor, level_db: 88, prompt: a tractor's engine chugging}
  families: [machine]
  speed: 2.5

excavator:
  words: [digger, bulldozer, backhoe, jcb, dozer, earthmover, steamroller, loader]
  verbs: [dig]
  habitat: ground
  voice: {recipe: tractor, level_db: 94, prompt: an excavator's diesel engine working}
  families: [machine]

forklift:
  words: [fork lift, forklift truck, pallet truck, reversing alarm, reversing beep, reversing truck, reversing lorry]
  verbs: [reverse]
  habitat: anywhere
  voice: {recipe: reversing_beep, level_db: 84, prompt: a forklift beeping as it reverses}
  families: [machine]
  speed: 1.5

horse and cart:
  words: [hoof, hooves, hoofbeat, carriage, cart, wagon, horse drawn carriage, horse drawn cart, horse and carriage,
    stagecoach, horseshoe]
  verbs: [clop, clip clop, trot, gallop, canter]
  habitat: road
  voice: {recipe: hooves, level_db: 74, prompt: hooves clopping and a cart rolling}
  families: [animal]
  speed: 2.5

train:
  words: [locomotive, freight train, goods train, express, express train, subway train, metro train, tube train,
    commuter train, railcar, intercity, diesel train]
  verbs: [clickety clack]
  habitat: rail
  voice: {recipe: train, level_db: 94, prompt: a train rolling along the rails}
  families: [train]
  speed: 10
  several: 1

tram:
  words: [streetcar, tramcar, trolleybus, light rail, cable car, monorail]
  habitat: rail
  voice: {recipe: tram, level_db: 84, prompt: a tram rolling by}
  families: [train, traffic]
  speed: 6
  several: 1

steam train:
  words: [steam engine, steam locomotive, train whistle]
  verbs: [chuff]
  habitat: rail
  voice: {recipe: steam_engine, level_db: 94, prompt: a steam locomotive chuffing}
  families: [train]
  speed: 5
  several: 1

fishing boat:
  words: [boat, trawler, tug, tugboat, barge, narrowboat, houseboat, fishing vessel, vessel, riverboat, boat engine,
    water taxi]
  verbs: [chug]
  habitat: water
  voice: {recipe: boat_engine, level_db: 82, prompt: a fishing boat's engine chugging}
  families: [boat]
  speed: 2

motorboat:
  words: [speedboat, speed boat, motor boat, powerboat, outboard, outboard motor, jet ski, launch, lifeboat]
  habitat: water
  voice: {recipe: boat_engine, level_db: 86, prompt: an outboard motor running}
  families: [boat]
  speed: 5

sailing boat:
  words: [sailboat, sail boat, yacht, rigging, mast, halyard, sail, schooner, catamaran, sailing ship, rope]
  habitat: water
  voice: {recipe: rigging, level_db: 62, prompt: rigging clinking against a mast}
  families: [boat]
  several: 3

rowing boat:
  words: [rowboat, row boat, dinghy, canoe, kayak, punt, gondola, skiff, oar, rower, raft]
  verbs: [paddle]
  habitat: water
  voice: {recipe: lapping, level_db: 56, prompt: water slapping at a small boat}
  families: [boat]

ship:
  words: [ferry, ferryboat, liner, cruise ship, cargo ship, container ship, freighter, steamer, steamship, ship horn,
    boat horn, ferry horn]
  habitat: water
  voice: {recipe: ship_horn, level_db: 112, prompt: a ship sounding its horn}
  families: [boat]
  several: 1

buoy:
  words: [bell buoy]
  habitat: water
  voice: {recipe: cowbell, level_db: 80, prompt: a bell buoy clanging in the swell}
  families: [bell]

aeroplane:
  words: [airplane, plane, aircraft, jet, airliner, jetliner, jumbo jet, biplane, seaplane, propeller, jet engine]
  verbs: [take off]
  habitat: air
  voice: {recipe: aeroplane, level_db: 118, prompt: an aeroplane passing overhead}
  families: [aircraft]
  speed: 45
  several: 1

helicopter:
  words: [chopper, copter, rotor, police helicopter]
  habitat: air
  voice: {recipe: helicopter, level_db: 112, prompt: a helicopter's rotor thudding}
  families: [aircraft]
  speed: 20
  several: 1

drone:
  words: [quadcopter]
  habitat: air
  voice: {recipe: mosquito, level_db: 76, prompt: a small drone's propellers whining}
  families: [aircraft]
  speed: 3
