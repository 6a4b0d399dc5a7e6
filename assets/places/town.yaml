town square:
  words: [square, plaza, piazza, town, village, town centre, town center, village square, old town, city square, village green]
street:
  words: [city, avenue, boulevard, high street, main street, city street, downtown, city centre, city center, intersection, crossroads, junction, sidewalk, pavement, bus stop, urban]
alley:
  words: [alleyway, lane, backstreet, back street, side street, passageway, mews]
courtyard:
  words: [cloister, patio, quadrangle, castle, monastery, palace, temple, fortress, abbey, forecourt, terrace]
park:
  words: [city park, botanical garden, parkland, zoo, golf course]
garden:
  words: [backyard, back yard, yard, suburb, suburbia, suburban, neighbourhood, neighborhood, lawn, porch, veranda, allotment, driveway, cul-de-sac]
market:
  words: [marketplace, market place, market square, bazaar, souk, street market, flea market, fair, funfair, fairground, festival, carnival]
farmyard:
  words: [farm, barnyard, ranch, farmstead, homestead, farmland, smallholding]
playground:
  words: [schoolyard, school yard, play area, skate park, skatepark, recreation ground, sports field, playing field]
churchyard:
  words: [graveyard, cemetery, burial ground]
