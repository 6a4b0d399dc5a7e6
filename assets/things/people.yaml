# People, by what they are doing. docs/things.md describes the keys.

people talking:
  words: [conversation, voice, couple, friend, neighbour, colleague, coworker, co worker, man, men, woman, women,
    person, someone, somebody, lady, gentleman, guy, family, teenager, stranger, adult, parent, mother, father, mum,
    mom, dad, grandmother, grandfather, grandma, grandpa, flatmate, roommate, worker, workman, workmen, staff, farmer,
    fisherman, fishermen, sailor, camper, waiter, waitress, barista, bartender, teacher, priest, monk, librarian,
    receptionist, nurse, doctor, dialogue, speech, discussion, small talk]
  verbs: [talk, chat, speak, converse, gossip, argue, whisper, natter, mutter, mumble, discuss, pray, lecture, chitchat]
  habitat: anywhere
  voice: {recipe: conversation, level_db: 62, prompt: two people talking}
  families: [people, anyone]
  several: 1

children:
  words: [child, kid, boy, girl, toddler, schoolchildren, schoolkid, youngster, pupil, little one]
  habitat: anywhere
  voice: {recipe: children, level_db: 76, prompt: children playing and shouting}
  families: [people, child]
  several: 1

people laughing:
  words: [laughter]
  verbs: [laugh, giggle, chuckle, guffaw, joke]
  habitat: anywhere
  voice: {recipe: laughter, level_db: 72, prompt: people laughing}
  families: [people]
  several: 1

baby:
  words: [infant, newborn, pram, stroller, pushchair, buggy, cot, crib, cradle]
  verbs: [bawl, wail, cry]
  habitat: anywhere
  voice: {recipe: baby, level_db: 82, prompt: a baby crying}
  families: [people, child]

audience:
  words: [applause, ovation]
  verbs: [clap, applaud]
  habitat: anywhere
  voice: {recipe: applause, level_db: 82, prompt: an audience applauding}
  families: [people]
  several: 1

fans:
  words: [supporter, spectator, football fan, football crowd, protester, demonstrator]
  verbs: [cheer, chant]
  habitat: anywhere
  voice: {recipe: cheering, level_db: 88, prompt: a crowd cheering}
  families: [people]
  several: 1

sleeper:
  words: [snorer]
  verbs: [snore, sleep, asleep, nap, doze]
  habitat: floor
  voice: {recipe: snoring, level_db: 60, prompt: someone snoring in bed}
  families: [people]

walker:
  words: [footstep, footfall, pedestrian, passerby, passer by, passers by, passersby, hiker, jogger, runner, rambler,
    heel, high heel, boot, feet]
  verbs: [walk, stroll, jog, pace, trudge, stomp, hike, march]
  habitat: anywhere
  voice: {recipe: footsteps, level_db: 62, prompt: footsteps of someone walking}
  families: [people]
  speed: 1.3

vendor:
  words: [trader, stallholder, hawker, seller, merchant, street vendor, fishmonger, greengrocer, auctioneer, town crier,
    preacher, barker, peddler]
  verbs: [shout, yell, haggle, holler]
  habitat: anywhere
  voice: {recipe: announcement, level_db: 76, prompt: a market trader calling out}
  families: [people]

sweeper:
  words: [broom, brush, street sweeper, cleaner, janitor, caretaker, rake, mop, shovel]
  verbs: [sweep, scrub]
  habitat: anywhere
  voice: {recipe: sweeping, level_db: 60, prompt: a broom sweeping}
  families: [people]

reader:
  words: [page, newspaper, magazine, paper, paperwork, page turning, pencil, pen]
  verbs: [read, scribble, study]
  habitat: anywhere
  voice: {recipe: pages, level_db: 48, prompt: pages of a book being turned}
  families: [people]

ball player:
  words: [ball, basketball, football, soccer, tennis, volleyball, ping pong, table tennis, ball game, footballer,
    kickabout]
  verbs: [bounce, dribble, kick]
  habitat: anywhere
  voice: {recipe: ball, level_db: 74, prompt: a ball bouncing}
  families: [people]

skateboarder:
  words: [skateboard, skater, roller skate, rollerblade, skate]
  habitat: ground
  voice: {recipe: skateboard, level_db: 74, prompt: a skateboard rolling and clacking}
  families: [people]
  speed: 3.5

cyclist:
  words: [bicycle, bike, bicycle bell, bike bell, pushbike, rickshaw]
  verbs: [cycle, pedal]
  habitat: ground
  voice: {recipe: bicycle_bell, level_db: 76, prompt: a bicycle bell ringing}
  families: [people, bell]
  speed: 4

suitcase:
  words: [luggage, baggage, trolley, shopping trolley, shopping cart, luggage cart, wheelbarrow]
  habitat: anywhere
  voice: {recipe: skateboard, level_db: 62, prompt: a wheeled suitcase rolling}
  families: [people]
  speed: 1.2
