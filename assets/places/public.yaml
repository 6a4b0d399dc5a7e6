church:
  indoor: true
  words: [cathedral, chapel, basilica, nave, mosque, synagogue, sanctuary, minster]
cafe:
  indoor: true
  words: [café, coffee shop, coffeehouse, coffee house, restaurant, bistro, diner, canteen, cafeteria, tearoom, bakery, pub, bar, tavern, inn, saloon]
office:
  indoor: true
  words: [open-plan office, workplace, newsroom, call centre, call center, study, meeting room, laboratory, lab, control room, server room, reception]
library:
  indoor: true
  words: [reading room, bookshop, bookstore, archive]
classroom:
  indoor: true
  words: [school, schoolroom, lecture hall, lecture room, kindergarten, university]
shop:
  indoor: true
  words: [store, supermarket, grocery, grocery store, mall, shopping centre, shopping center, shopping mall, pharmacy]
swimming hall:
  indoor: true
  words: [swimming pool, indoor pool, swimming baths, baths, bathhouse, natatorium, spa, leisure centre]
sports hall:
  indoor: true
  words: [gym, gymnasium, basketball court, arena, stadium, dojo]
concert hall:
  indoor: true
  words: [theatre, theater, auditorium, opera house, opera, concert, recital hall, music hall, cinema, ballroom, nightclub, club, jazz club, disco]
museum:
  indoor: true
  words: [gallery, art gallery, hall, great hall, lobby, foyer, atrium, waiting room, terminal, hospital, hotel lobby]
