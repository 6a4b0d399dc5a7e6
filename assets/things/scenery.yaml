# Silent things that stand out of doors. docs/things.md describes the keys.

fence:
  words: [fencing, railing, picket fence]
  habitat: ground

stone wall:
  words: [dry stone wall, garden wall, ruin]
  habitat: ground

bench:
  words: [park bench, seat]
  habitat: anywhere

picnic table:
  words: [picnic bench, picnic]
  habitat: ground

street lamp:
  words: [streetlamp, street light, streetlight, lamp post, lamppost, lantern]
  habitat: ground
  several: 4

bin:
  words: [litter bin, dustbin, trash can, garbage can, rubbish bin, wastebasket]
  habitat: anywhere

bollard:
  words: [post, mooring post]
  habitat: ground
  several: 4

signpost:
  words: [sign, road sign]
  habitat: ground

post box:
  words: [postbox, mailbox, letterbox, pillar box]
  habitat: ground

bus shelter:
  words: [bus stop, tram stop, shelter]
  habitat: ground

statue:
  words: [monument, sculpture, memorial]
  habitat: anywhere

well:
  words: [wishing well]
  habitat: ground

planter:
  words: [flower pot, flowerpot, flower box]
  habitat: anywhere

market stall:
  words: [stall, kiosk, booth, food stall, fruit stall, awning]
  habitat: ground
  several: 4

parasol:
  words: [umbrella, beach umbrella, sunshade]
  habitat: ground
  several: 3

deckchair:
  words: [deck chair, sun lounger, lounger, sunbed]
  habitat: ground

beach hut:
  words: [cabana, changing hut]
  habitat: ground
  several: 3

tent:
  words: [marquee, teepee, yurt]
  habitat: ground

cabin:
  words: [log cabin, hut, shed, chalet, shack, lodge, boathouse]
  habitat: ground

house:
  words: [cottage, farmhouse, villa, bungalow]
  habitat: ground
  several: 3

barn:
  words: [stable, cowshed, outbuilding]
  habitat: ground

silo:
  words: [grain silo, storage tank, water tower]
  habitat: ground

hen house:
  words: [henhouse, coop, chicken coop, kennel]
  habitat: ground

hay bale:
  words: [hay, haystack, bale, straw]
  habitat: ground
  several: 3

trough:
  words: [water trough, manger]
  habitat: ground

church:
  words: [chapel, abbey, minster]
  habitat: ground

gravestone:
  words: [grave, headstone, tombstone, tomb]
  habitat: ground
  several: 6

slide:
  words: [climbing frame, jungle gym]
  habitat: ground

snowman:
  words: [snowmen]
  habitat: ground

crate:
  words: [box, packing case, cargo, lobster pot]
  habitat: anywhere
  several: 3

barrel:
  words: [cask, keg, oil drum]
  habitat: anywhere
  several: 3

pallet:
  words: [sack, brick]
  habitat: anywhere

container:
  words: [shipping container, skip, dumpster]
  habitat: ground
  several: 3

scaffolding:
  words: [scaffold, girder]
  habitat: ground

traffic cone:
  words: [cone]
  habitat: ground
  several: 4

barrier:
  words: [roadblock, barricade]
  habitat: ground

column:
  words: [pillar, colonnade, arch]
  habitat: anywhere
  several: 4
