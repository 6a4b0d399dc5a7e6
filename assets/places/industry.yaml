building site:
  words: [construction site, construction, roadworks, worksite, demolition site, scrapyard, junkyard, industrial estate]
factory:
  indoor: true
  words: [factory floor, factory hall, warehouse, foundry, steelworks, assembly line, power station, power plant, engine room, boiler room, hangar, sawmill, industrial hall]
workshop:
  indoor: true
  words: [garage, shed, smithy, forge, woodshop, machine shop, repair shop, basement, cellar, atelier]
barn:
  indoor: true
  words: [stable, cowshed, hayloft, henhouse, byre]
