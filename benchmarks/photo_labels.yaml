# Which of our sources count as finding one of the index's labels. The first kind with a word in the label is its kind.
# A label of no kind counts as missed. `core` kinds are people, vehicles, foliage and open water.

- {kind: pulpit, words: [pulpit, lectern], sources: [reader]}
- {kind: suitcase, words: [suitcase, luggage], sources: [suitcase]}
- {kind: loudspeaker, words: [speaker, announcement], sources: [loudspeaker]}
- {kind: bell, words: [bell], sources: [church bell]}
- {kind: play equipment, words: [swing, slide, seesaw, playground, play, climbing, roundabout], sources: [swing, children]}
- {kind: fountain, words: [fountain], sources: [fountain]}
- {kind: piano, words: [piano], sources: [piano]}
- {kind: organ, words: [organ], sources: [organ]}
- {kind: lights, words: [fluorescent], sources: [strip light]}
- {kind: dishes, words: [dishes], sources: [dishes]}
- {kind: flag, words: [flag], sources: [flag]}
- {kind: crane, words: [crane], sources: [crane]}
- {kind: servers, words: [server, rack], sources: [server rack]}
- {kind: cooling, words: [air, cooling, fan, vent], sources: [air conditioner, ceiling fan, server rack]}
- kind: machines
  words: [machine, bench, weld, saw, drill, lathe, grinder, tool, compressor, press]
  sources: [machine, hammer, welder, power saw, drill, boiler]
- kind: people
  core: true
  words: [people, person, child, footstep, crowd, talk, chat, voice, conversation, pedestrian, guest, cyclist]
  sources: [walker, people talking, crowd, children, cyclist]
- {kind: boats, core: true, words: [boat, ship, yacht, rigging], sources: [rowing boat, fishing boat, sailing boat]}
- {kind: traffic, core: true, words: [traffic, road], sources: [road, car, van, bus, motorcycle]}
- {kind: vehicles, core: true, words: [car, van, bus, truck, motor, scooter, vehicle], sources: [car, van, bus, motorcycle]}
- {kind: foliage, core: true, words: [leaves, tree, foliage, hedge, bush], sources: [forest]}
- kind: water
  core: true
  words: [water, pond, stream, river, canal, lake, sea, wave]
  sources: [sea, waves, lake, pond, river, stream, canal, pool, waterfall]
