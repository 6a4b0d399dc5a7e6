# Model-written and model-labelled: no person wrote or checked these prompts or what is expected of them.
# They were written before their author had seen any of the project; the labels were chosen afterwards, from
# assets/things, and before scoring. `labels: []` marks a thing with no fair label, which counts as a miss.
# Counts, "beside" and time of day are in the prompts but are not scored.

- prompt: "A quiet pine forest at dawn with a woodpecker somewhere off to my left and a little brook straight ahead"
  heard:
    - {thing: woodpecker, labels: [woodpecker], where: left}
    - {thing: brook, labels: [stream], where: ahead}

- prompt: "beach, waves, seagulls, kids playing. no music pls"
  heard:
    - {thing: waves, labels: [waves]}
    - {thing: seagulls, labels: [gull]}
    - {thing: children playing, labels: [children]}
  denied:
    - {thing: music, labels: [accordionist, carousel, choir, drums, flautist, gong, guitarist, organ, piano, radio,
       record player, saxophonist, singer, sound system, trumpeter, violinist]}

- prompt: "I'm sitting by a campfire at night. Crickets all around and an owl hooting way off behind me."
  heard:
    - {thing: campfire, labels: [campfire]}
    - {thing: crickets, labels: [crickets, grasshopper]}
    - {thing: owl, labels: [owl], where: behind far}

- prompt: "marsh at dusk w/ frogs and mosquitos and a couple of ducks"
  heard:
    - {thing: frogs, labels: [frog]}
    - {thing: mosquitoes, labels: [mosquito]}
    - {thing: ducks, labels: [duck]}

- prompt: "Windy hillside in Wales, sheep bleating on the right, a tractor in the distance, not a drop of rain"
  heard:
    - {thing: wind, labels: [wind, howling wind]}
    - {thing: sheep, labels: [sheep], where: right}
    - {thing: tractor, labels: [tractor], where: far}
  denied:
    - {thing: rain, labels: [rain, rain on roof]}

- prompt: "inside a cave with water dripping and bats flapping around"
  heard:
    - {thing: drips, labels: [dripping water]}
    - {thing: bats, labels: [bat]}

- prompt: "Tropical jungle, waterfall in front of me, monkeys and parrots, but leave out the insects"
  heard:
    - {thing: waterfall, labels: [waterfall], where: ahead}
    - {thing: monkeys, labels: [monkey]}
    - {thing: parrots, labels: [parrot]}
  denied:
    - {thing: insects, labels: [beehive, cicadas, crickets, fly, grasshopper, mosquito]}

- prompt: "farmyard first thing in the morning - cockerel crowing, three cows to the left of me, pigs grunting"
  heard:
    - {thing: rooster, labels: [rooster]}
    - {thing: cows, labels: [cow], where: left}
    - {thing: pigs, labels: [pig]}

- prompt: "a thunderstrom over the prairie with heavy rain and coyotes howling far away"
  heard:
    - {thing: thunder, labels: [thunder]}
    - {thing: rain, labels: [rain]}
    - {thing: coyotes, labels: [wolf], where: far}

- prompt: "Busy high street with buses going past, a busker playing guitar on my right and people chatting"
  heard:
    - {thing: buses, labels: [bus]}
    - {thing: guitar, labels: [guitarist], where: right}
    - {thing: people talking, labels: [people talking, crowd]}

- prompt: "Italian piazza, fountain beside some pigeons, church bells at my back, zero traffic"
  heard:
    - {thing: fountain, labels: [fountain]}
    - {thing: pigeons, labels: [pigeon]}
    - {thing: church bells, labels: [church bell], where: behind}
  denied:
    - {thing: traffic, labels: [ambulance, bus, car, distant city, distant traffic, fire engine, motorcycle, police car,
       road, taxi, tram, truck, van]}

- prompt: >-
    suburban backyard on a saturday. neighbor's mowing his lawn, sprinkler going, a dog barking two houses down
  heard:
    - {thing: lawn mower, labels: [lawnmower]}
    - {thing: sprinkler, labels: [sprinkler]}
    - {thing: dog, labels: [dog], where: far}

- prompt: "New York at 2am, sirens in the distance and cabs honking"
  heard:
    - {thing: siren, labels: [ambulance, fire engine, police car], where: far}
    - {thing: car horns, labels: [taxi]}

- prompt: >-
    Can you make a park with a playground up ahead where children are laughing, and an ice cream van on the left? I
    don't want any dogs.
  heard:
    - {thing: children, labels: [children], where: ahead}
    - {thing: ice cream van, labels: [van], where: left}
  denied:
    - {thing: dogs, labels: [dog]}

- prompt: "outdoor market, vendors shouting, something sizzling on a grill, mopeds buzzing by"
  heard:
    - {thing: vendors shouting, labels: [vendor]}
    - {thing: sizzling, labels: [barbecue, frying pan]}
    - {thing: mopeds, labels: [motorcycle]}

- prompt: "Village churchyard in the drizzle with crows cawing, and the bells aren't ringing"
  heard:
    - {thing: rain, labels: [rain]}
    - {thing: crows, labels: [crow]}
  denied:
    - {thing: bells, labels: [church bell]}

- prompt: "Railway platform, train pulling in from the right, tannoy announcements, footsteps"
  heard:
    - {thing: train, labels: [train], where: right}
    - {thing: announcements, labels: [loudspeaker]}
    - {thing: footsteps, labels: [walker]}

- prompt: "foggy harbour with a foghorn far off ahead and water lapping against the boats, without any gulls"
  heard:
    - {thing: foghorn, labels: [lighthouse, ship], where: ahead far}
    - {thing: lapping water, labels: [sea, lake, canal, rowing boat]}
  denied:
    - {thing: gulls, labels: [gull]}

- prompt: "airport gate. planes taking off, people wheeling suitcases, a baby crying right behind me"
  heard:
    - {thing: planes, labels: [aeroplane]}
    - {thing: suitcases, labels: [suitcase]}
    - {thing: baby crying, labels: [baby], where: behind near}

- prompt: "driving on the freeway in the rain, wipers going, trucks passing, radio off"
  heard:
    - {thing: rain, labels: [rain, rain on roof]}
    - {thing: wipers, labels: []}
    - {thing: trucks, labels: [truck]}
  denied:
    - {thing: radio, labels: [radio]}

- prompt: "gas station in the middle of nowhere, a motorcycle idling on the left hand side and a buzzing neon sign"
  heard:
    - {thing: motorcycle, labels: [motorcycle], where: left}
    - {thing: neon buzz, labels: [strip light]}

- prompt: "Building site: pneumatic drill to the left, a digger to the right, and a lorry reversing behind"
  heard:
    - {thing: jackhammer, labels: [jackhammer], where: left}
    - {thing: excavator, labels: [excavator], where: right}
    - {thing: truck reversing, labels: [truck], where: behind}

- prompt: "factory floor with conveyer belts, a forklift and steam hissing, nobody talking"
  heard:
    - {thing: conveyor, labels: [conveyor]}
    - {thing: forklift, labels: [forklift]}
    - {thing: steam, labels: [boiler]}
  denied:
    - {thing: talking, labels: [people talking, crowd, vendor, person shouting]}

- prompt: >-
    My grandad's workshop. He's sawing wood in front of me and there's an old radio playing in the corner. No power
    tools.
  heard:
    - {thing: hand saw, labels: [hand saw], where: ahead}
    - {thing: radio, labels: [radio]}
  denied:
    - {thing: power tools, labels: [drill, power saw, chainsaw, jackhammer]}

- prompt: "blacksmith hammering on an anvil next to a roaring fire, a horse outside"
  heard:
    - {thing: anvil, labels: [anvil]}
    - {thing: fire, labels: [campfire, fireplace, wood stove]}
    - {thing: horse, labels: [horse], where: outside}

- prompt: "server room, fans whirring, air con humming, something beeping over on the right"
  heard:
    - {thing: fans, labels: [fan, server rack]}
    - {thing: air conditioner, labels: [air conditioner, ventilation]}
    - {thing: beeping, labels: [heart monitor, cash register, arcade machine], where: right}

- prompt: "cozy coffee shop, espresso machine behind me, cups clinking, low chatter, skip the music"
  heard:
    - {thing: espresso machine, labels: [coffee machine], where: behind}
    - {thing: cups, labels: [dishes]}
    - {thing: chatter, labels: [people talking, crowd]}
  denied:
    - {thing: music, labels: [accordionist, carousel, choir, drums, flautist, gong, guitarist, organ, piano, radio,
       record player, saxophonist, singer, sound system, trumpeter, violinist]}

- prompt: "An old library where someone is turning pages and a clock is ticking on the wall to my left"
  heard:
    - {thing: pages, labels: [reader]}
    - {thing: clock, labels: [clock], where: left}

- prompt: "Pub on a Friday night, loads of people nattering, glasses clinking and the footie on the telly"
  heard:
    - {thing: chatter, labels: [people talking, crowd]}
    - {thing: glasses, labels: [dishes]}
    - {thing: TV, labels: [television]}

- prompt: "open plan office - two people typing, photocopier on the right, and for once no phones ringing"
  heard:
    - {thing: typing, labels: [computer, typewriter]}
    - {thing: photocopier, labels: [printer], where: right}
  denied:
    - {thing: phones, labels: [telephone]}

- prompt: "hospital ward at night with a heart monitor beeping close by and footsteps out in the corridor"
  heard:
    - {thing: heart monitor, labels: [heart monitor], where: near}
    - {thing: footsteps, labels: [walker], where: next_room}

- prompt: "Huge cathedral, choir singing at the far end in front of me, organ behind"
  heard:
    - {thing: choir, labels: [choir], where: ahead far}
    - {thing: organ, labels: [organ], where: behind}

- prompt: "supermarket checkout tills beeping trolleys rattling"
  heard:
    - {thing: till beeps, labels: [cash register]}
    - {thing: trolleys, labels: [suitcase]}

- prompt: "indoor swimming pool with kids splashing and a lifegaurd blowing a whistle"
  heard:
    - {thing: children, labels: [children]}
    - {thing: splashing, labels: [pool]}
    - {thing: whistle, labels: [referee]}

- prompt: >-
    Kitchen in the morning: kettle boiling on my left, bacon frying, and the washing machine going in the next room
  heard:
    - {thing: kettle, labels: [kettle], where: left}
    - {thing: frying, labels: [frying pan]}
    - {thing: washing machine, labels: [washing machine], where: next_room}

- prompt: >-
    I want to fall asleep in a cabin with rain on the roof and a cat purring next to me. Definitely no thunder.
  heard:
    - {thing: rain, labels: [rain, rain on roof]}
    - {thing: cat purring, labels: [cat], where: near}
  denied:
    - {thing: thunder, labels: [thunder]}

- prompt: "living room, log fire crackling ahead, grandfather clock to the right, the TV is switched off"
  heard:
    - {thing: fire, labels: [fireplace, wood stove], where: ahead}
    - {thing: clock, labels: [grandfather clock], where: right}
  denied:
    - {thing: TV, labels: [television]}

- prompt: "bathroom w a leaky faucet and the shower running, someone vacuuming in the other room"
  heard:
    - {thing: dripping tap, labels: [dripping tap]}
    - {thing: shower, labels: [shower]}
    - {thing: vacuum, labels: [vacuum cleaner], where: next_room}

- prompt: "my apartment on a hot summer night, ceiling fan, fridge humming behind me, roommate snoring"
  heard:
    - {thing: fan, labels: [ceiling fan]}
    - {thing: fridge, labels: [fridge], where: behind}
    - {thing: snoring, labels: [sleeper]}

- prompt: "Back garden in June with bees, a blackbird and wind chimes, but neither cars nor planes"
  heard:
    - {thing: bees, labels: [beehive]}
    - {thing: blackbird, labels: [blackbird]}
    - {thing: wind chimes, labels: [wind chimes]}
  denied:
    - {thing: cars, labels: [car, taxi, road, distant traffic]}
    - {thing: planes, labels: [aeroplane]}
