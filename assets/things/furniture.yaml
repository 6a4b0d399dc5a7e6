# Silent things that stand indoors. docs/things.md describes the keys.

table:
  words: [dining table, kitchen table]
  habitat: anywhere

cafe table:
  words: [bistro table, round table]
  habitat: anywhere
  several: 3

coffee table:
  words: [low table]
  habitat: floor

side table:
  words: [bedside table, nightstand, end table]
  habitat: floor

desk:
  words: [writing desk, school desk]
  habitat: floor

workbench:
  words: [work bench, worktable, tool]
  habitat: anywhere

counter:
  words: [worktop, countertop, kitchen counter, reception desk, bar counter]
  habitat: floor

chair:
  words: [dining chair]
  habitat: anywhere
  several: 4

office chair:
  words: [swivel chair]
  habitat: floor

stool:
  words: [bar stool]
  habitat: floor
  several: 3

armchair:
  words: [easy chair, recliner]
  habitat: floor

sofa:
  words: [couch, settee, divan]
  habitat: floor

bed:
  words: [mattress, bunk]
  habitat: floor

wardrobe:
  words: [closet, cupboard, armoire]
  habitat: floor

cabinet:
  words: [chest of drawers, dresser, sideboard, drawer, filing cabinet]
  habitat: floor

locker:
  habitat: floor
  several: 3

shelves:
  words: [shelf, shelving, rack, racking]
  habitat: floor

bookcase:
  words: [bookshelf, bookshelves, book]
  habitat: floor
  several: 3

pew:
  words: [church bench]
  habitat: floor
  several: 6

altar:
  words: [shrine, pulpit, lectern]
  habitat: floor

candle:
  words: [candlestick, candlelight, candlelit]
  habitat: table
  several: 3

vase:
  words: [bouquet]
  habitat: table

lamp:
  words: [floor lamp, standard lamp]
  habitat: floor

table lamp:
  words: [desk lamp, reading lamp, bedside lamp]
  habitat: table

ceiling lamp:
  words: [ceiling light, pendant lamp, light bulb, bulb]
  habitat: ceiling

chandelier:
  words: [candelabra]
  habitat: ceiling

rug:
  words: [carpet, mat]
  habitat: floor

picture:
  words: [painting, poster, portrait, photograph, artwork]
  habitat: wall
  several: 3

mirror:
  words: [looking glass]
  habitat: wall

blackboard:
  words: [chalkboard, whiteboard, noticeboard]
  habitat: wall

departure board:
  words: [timetable, departures board]
  habitat: wall

radiator:
  words: [central heating]
  habitat: floor

plant:
  words: [houseplant, house plant, pot plant, potted plant]
  habitat: floor
