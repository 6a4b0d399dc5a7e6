living room:
  indoor: true
  words: [room, lounge, sitting room, front room, parlour, parlor, den, dining room, home, apartment, flat, cabin, cottage, indoors, interior, livingroom, hallway, corridor]
kitchen:
  indoor: true
  words: [kitchenette, galley, scullery, pantry, laundry, laundry room, utility room, laundromat, launderette]
bedroom:
  indoor: true
  words: [nursery, dormitory, dorm, hotel room, guest room, attic, loft]
bathroom:
  indoor: true
  words: [washroom, restroom, lavatory, shower room, wet room, changing room, locker room, sauna]
