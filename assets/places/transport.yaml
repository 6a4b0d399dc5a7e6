harbour:
  words: [harbor, port, marina, dock, dockyard, docks, quay, quayside, wharf, waterfront, shipyard, fishing village, boatyard]
railway station:
  words: [station, train station, railroad station, platform, rail yard, metro, subway, subway station, metro station, depot]
airfield:
  words: [airport, runway, airstrip, aerodrome, air base, heliport, helipad, apron]
motorway:
  words: [highway, freeway, expressway, interstate, autobahn, roadside, lay-by, racetrack, race track, truck stop]
car park:
  indoor: true
  words: [parking garage, parking lot, underground car park, parking deck, multi-storey, tunnel, underpass]
