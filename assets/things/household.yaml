# What sounds in homes, offices and shops. docs/things.md describes the keys.

radio:
  words: [wireless, transistor, transistor radio, music, song, tune, melody, podcast, boombox, stereo, hi fi, hifi,
    jazz, pop music, background music, muzak]
  verbs: [sing, croon]
  habitat: table
  voice: {recipe: radio, level_db: 64, prompt: a radio playing}
  families: [music]

record player:
  words: [gramophone, turntable, phonograph, record, vinyl, jukebox]
  habitat: table
  voice: {recipe: radio, level_db: 64, prompt: an old record playing}
  families: [music]

television:
  words: [tv, telly, tv set, television set, tv show, news, film, movie, cartoon, video game, sitcom]
  habitat: floor
  voice: {recipe: television, level_db: 64, prompt: a television programme}

clock:
  words: [wall clock, cuckoo clock, timepiece, metronome]
  verbs: [tick, tick tock]
  habitat: wall
  voice: {recipe: clock, level_db: 46, prompt: a wall clock ticking}

grandfather clock:
  words: [longcase clock, pendulum, pendulum clock]
  habitat: floor
  voice: {recipe: clock, level_db: 52, prompt: a longcase clock ticking}

alarm clock:
  words: [alarm, timer, buzzer, fire alarm, school bell, doorbell, door bell]
  habitat: table
  voice: {recipe: alarm_clock, level_db: 78, prompt: an alarm clock ringing}

telephone:
  words: [phone, mobile, mobile phone, cellphone, cell phone, smartphone, landline, ringtone, phone call]
  verbs: [ring]
  habitat: table
  voice: {recipe: telephone, level_db: 74, prompt: a telephone ringing}

computer:
  words: [keyboard, laptop, pc, desktop, typist, keystroke, workstation]
  verbs: [type]
  habitat: table
  voice: {recipe: typing, level_db: 56, prompt: typing on a keyboard}

typewriter:
  words: [type writer]
  verbs: [clack]
  habitat: table
  voice: {recipe: typing, level_db: 68, prompt: a typewriter clacking}

printer:
  words: [photocopier, copier, copy machine, fax, fax machine, scanner, shredder]
  verbs: [print, photocopy]
  habitat: table
  voice: {recipe: printer, level_db: 62, prompt: a printer feeding paper}

cash register:
  words: [till, checkout, check out, register, barcode scanner, card reader, cashier]
  verbs: [beep, bleep]
  habitat: table
  voice: {recipe: beeps, level_db: 64, prompt: a till beeping}

heart monitor:
  words: [monitor, ecg, medical equipment, life support]
  habitat: floor
  voice: {recipe: beeps, level_db: 58, prompt: a heart monitor beeping}

arcade machine:
  words: [slot machine, fruit machine, pinball, pinball machine, arcade game, smoke alarm, smoke detector]
  habitat: floor
  voice: {recipe: beeps, level_db: 70, prompt: an arcade game bleeping}

fridge:
  words: [refrigerator, freezer, fridge freezer, icebox, chiller, cooler]
  habitat: floor
  voice: {recipe: fridge, level_db: 44, prompt: a fridge humming}
  families: [machine]

washing machine:
  words: [washer, dryer, drier, tumble dryer, laundry, spin cycle, washing]
  habitat: floor
  voice: {recipe: washing_machine, level_db: 64, prompt: a washing machine churning}
  families: [machine]

dishwasher:
  words: [dish washer]
  habitat: floor
  voice: {recipe: washing_machine, level_db: 52, prompt: a dishwasher swishing}
  families: [machine]

vacuum cleaner:
  words: [vacuum, hoover]
  habitat: floor
  voice: {recipe: vacuum_cleaner, level_db: 76, prompt: a vacuum cleaner running}
  families: [machine]

hair dryer:
  words: [hairdryer, hairdrier, hair drier, blow dryer, hand dryer]
  habitat: table
  voice: {recipe: vacuum_cleaner, level_db: 74, prompt: a hair dryer blowing}
  families: [machine]

blender:
  words: [food processor, mixer, juicer, liquidiser, coffee grinder, whisk]
  habitat: table
  voice: {recipe: drill, level_db: 80, prompt: a blender whirring}
  families: [machine]

microwave:
  words: [microwave oven, toaster]
  habitat: table
  voice: {recipe: fridge, level_db: 54, prompt: a microwave oven humming}
  families: [machine]

sewing machine:
  verbs: [sew, stitch]
  habitat: table
  voice: {recipe: printer, level_db: 66, prompt: a sewing machine stitching}
  families: [machine]

kettle:
  words: [teakettle, tea kettle, teapot]
  verbs: [whistle]
  habitat: table
  voice: {recipe: kettle, level_db: 68, prompt: a kettle coming to the boil}

frying pan:
  words: [pan, skillet, wok, griddle, stove, cooker, hob, oven, bacon, sausage, egg, onion, steak, fryer, chef, cook,
    stir fry, breakfast, dinner]
  verbs: [fry, sizzle, saute]
  habitat: floor
  voice: {recipe: frying, level_db: 64, prompt: food sizzling in a pan on the stove}

saucepan:
  words: [pot, soup, stew, pasta, cauldron, casserole, boiling water, stockpot]
  verbs: [boil, simmer]
  habitat: floor
  voice: {recipe: boiling, level_db: 56, prompt: a pot boiling on the stove}

dishes:
  words: [dish, plate, cutlery, crockery, cup, mug, glasses, wine glass, silverware, fork, knife, knives, spoon,
    teaspoon, saucer, bottle, teacup, washing up, pots and pans, china, tableware]
  verbs: [clink, clatter, eat, dine]
  habitat: table
  voice: {recipe: dishes, level_db: 64, prompt: plates and cutlery clinking}
  several: 1

coffee machine:
  words: [espresso machine, coffee maker, coffeemaker, espresso, percolator, milk frother, milk steamer, coffee,
    cappuccino]
  verbs: [brew, percolate, froth]
  habitat: table
  voice: {recipe: coffee_machine, level_db: 70, prompt: an espresso machine hissing}
  families: [machine]

sink:
  words: [tap, faucet, basin, washbasin, running tap, kitchen sink, tap water]
  habitat: floor
  voice: {recipe: tap, level_db: 60, prompt: a tap running into a sink}
  families: [water]

dripping tap:
  words: [leaky tap, leaking tap, dripping faucet, leaky faucet, leaking faucet]
  habitat: floor
  voice: {recipe: drips, level_db: 52, prompt: a tap dripping}
  families: [water]

shower:
  words: [shower head, showerhead, shower cubicle]
  habitat: floor
  voice: {recipe: shower, level_db: 66, prompt: a shower running}
  families: [water]

bath:
  words: [bathtub, tub, bath tub]
  habitat: floor
  voice: {recipe: tap, level_db: 64, prompt: a bath filling}
  families: [water]

toilet:
  words: [loo, lavatory, wc, cistern, urinal]
  verbs: [flush]
  habitat: floor
  voice: {recipe: toilet, level_db: 70, prompt: a toilet flushing}
  families: [water]

aquarium:
  words: [fish tank, fishtank, fish, goldfish, bubble]
  verbs: [fizz]
  habitat: floor
  voice: {recipe: bubbles, level_db: 48, prompt: bubbles rising in a fish tank}
  families: [water]
  several: 1

fan:
  words: [electric fan, desk fan, floor fan, extractor fan, blower]
  verbs: [whirr, whir]
  habitat: floor
  voice: {recipe: fan, level_db: 54, prompt: an electric fan whirring}
  families: [machine]

ceiling fan:
  words: [overhead fan]
  habitat: ceiling
  voice: {recipe: fan, level_db: 48, prompt: a ceiling fan turning}
  families: [machine]

strip light:
  words: [fluorescent light, fluorescent tube, fluorescent, fluorescent lamp, neon, neon light, neon sign, tube light,
    striplight]
  habitat: ceiling
  voice: {recipe: electric_hum, level_db: 42, prompt: a fluorescent light buzzing}

fireplace:
  words: [hearth, fire place, log fire, open fire, fireside, grate, mantelpiece]
  habitat: floor
  voice: {recipe: fire, level_db: 56, prompt: logs crackling in a fireplace}
  families: [fire]

wood stove:
  words: [woodstove, wood burner, woodburner, log burner, wood burning stove]
  habitat: floor
  voice: {recipe: fire, level_db: 52, prompt: a fire burning in an iron stove}
  families: [fire]

rocking chair:
  words: [rocker, floorboard, stair, staircase, beam, timber]
  verbs: [creak, groan]
  habitat: floor
  voice: {recipe: creak, level_db: 54, prompt: a rocking chair creaking}

door:
  words: [front door, knocker, door knocker]
  verbs: [knock, slam, rap]
  habitat: wall
  voice: {recipe: knock, level_db: 72, prompt: someone knocking at a door}

loudspeaker:
  words: [announcement, announcer, tannoy, pa, pa system, public address, intercom, megaphone, loudhailer]
  verbs: [announce]
  habitat: anywhere
  voice: {recipe: announcement, level_db: 82, prompt: an announcement over a loudspeaker}
