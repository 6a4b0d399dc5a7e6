# Machines and tools. docs/things.md describes the keys.

generator:
  words: [genset, diesel generator, compressor, air compressor, dynamo]
  verbs: [throb]
  habitat: anywhere
  voice: {recipe: generator, level_db: 86, prompt: a generator running}
  families: [machine]

pump:
  words: [water pump, bilge pump, piston]
  habitat: anywhere
  voice: {recipe: generator, level_db: 76, prompt: a pump thudding}
  families: [machine]

machine:
  words: [machinery, press, stamping press, lathe, loom, equipment, gear, cog, robot, robot arm, printing press,
    heavy machinery]
  verbs: [clank, clang, grind, clunk]
  habitat: anywhere
  voice: {recipe: machinery, level_db: 86, prompt: heavy machinery clanking}
  families: [machine]
  several: 3

conveyor:
  words: [conveyor belt, conveyer, belt, assembly line, production line, escalator, baggage carousel, treadmill]
  habitat: anywhere
  voice: {recipe: conveyor, level_db: 76, prompt: a conveyor belt rattling}
  families: [machine]

cement mixer:
  words: [concrete mixer]
  habitat: ground
  voice: {recipe: machinery, level_db: 80, prompt: a cement mixer churning}
  families: [machine]

crane:
  words: [tower crane, winch, hoist, derrick, gantry]
  habitat: ground
  voice: {recipe: machinery, level_db: 84, prompt: a crane's winch working}
  families: [machine]

jackhammer:
  words: [jack hammer, pneumatic drill, road drill, roadwork, road work, pile driver, piledriver, demolition]
  habitat: ground
  voice: {recipe: jackhammer, level_db: 102, prompt: a jackhammer breaking concrete}
  families: [machine, tool]

hammer:
  words: [mallet, carpenter, builder, roofer, nail, nail gun, axe, ax, woodcutter, chisel, sledgehammer, diy]
  verbs: [bang, chop]
  habitat: anywhere
  voice: {recipe: hammer, level_db: 86, prompt: a hammer driving nails}
  families: [tool]

anvil:
  words: [blacksmith, smith, forge, farrier]
  habitat: anywhere
  voice: {recipe: anvil, level_db: 92, prompt: a hammer ringing on an anvil}
  families: [tool]

hand saw:
  words: [saw, handsaw, hacksaw, sandpaper, joiner]
  verbs: [sanding]
  habitat: anywhere
  voice: {recipe: hand_saw, level_db: 76, prompt: a hand saw cutting wood}
  families: [tool]

power saw:
  words: [circular saw, table saw, buzz saw, buzzsaw, band saw, bandsaw, angle grinder, grinder, sander, power tool,
    jigsaw, planer, electric saw]
  habitat: anywhere
  voice: {recipe: power_saw, level_db: 98, prompt: a circular saw cutting timber}
  families: [machine, tool]

drill:
  words: [power drill, electric drill, drill press, screwdriver, impact wrench]
  habitat: anywhere
  voice: {recipe: drill, level_db: 88, prompt: an electric drill boring}
  families: [machine, tool]

chainsaw:
  words: [chain saw, lumberjack, logger, tree surgeon, strimmer, hedge trimmer, leaf blower, weed whacker]
  habitat: ground
  voice: {recipe: chainsaw, level_db: 104, prompt: a chainsaw cutting a log}
  families: [machine, tool]

lawnmower:
  words: [lawn mower, mower]
  verbs: [mow, cut the grass, cutting the grass]
  habitat: ground
  voice: {recipe: lawnmower, level_db: 90, prompt: a lawnmower cutting grass}
  families: [machine]
  speed: 0.9

welder:
  words: [welding torch, blowtorch, spark, arc welder]
  verbs: [weld]
  habitat: anywhere
  voice: {recipe: welder, level_db: 78, prompt: an arc welder crackling}
  families: [tool]

boiler:
  words: [steam, steam pipe, pipe, valve, steam vent, furnace, pipework, water heater]
  verbs: [hiss]
  habitat: anywhere
  voice: {recipe: steam_hiss, level_db: 74, prompt: steam hissing from a valve}
  families: [machine]
  several: 1

transformer:
  words: [substation, power line, pylon, electricity, fuse box, electrical box, mains hum, electric hum, electrical hum]
  verbs: [hum]
  habitat: anywhere
  voice: {recipe: electric_hum, level_db: 60, prompt: a transformer humming}
  families: [machine]

air conditioner:
  words: [air conditioning, aircon, air con, ac, ac unit, heat pump, dehumidifier, air purifier, heater]
  habitat: anywhere
  voice: {recipe: fan, level_db: 60, prompt: an air conditioner's fan running}
  families: [machine]

server rack:
  words: [server, mainframe]
  habitat: floor
  voice: {recipe: fan, level_db: 66, prompt: the fans of computer servers}
  families: [machine]
  several: 3

vending machine:
  words: [drinks machine, snack machine, ticket machine, water cooler]
  habitat: anywhere
  voice: {recipe: fridge, level_db: 52, prompt: a vending machine humming}
  families: [machine]

windmill:
  words: [wind mill, mill]
  habitat: ground
  voice: {recipe: creak, level_db: 72, prompt: a windmill's sails creaking round}

wind turbine:
  words: [turbine, wind farm]
  habitat: ground
  voice: {recipe: fan, level_db: 92, prompt: a wind turbine's blades swishing}
  families: [machine]

water wheel:
  words: [waterwheel, mill wheel, watermill, water mill]
  habitat: ground
  voice: {recipe: stream, level_db: 72, prompt: water splashing over a mill wheel}
