# Instruments and bells. docs/things.md describes the keys.

church bell:
  words: [bell, bell tower, belltower, belfry, steeple, campanile, carillon, clock tower, cathedral bell, chapel bell,
    tower bell, spire]
  verbs: [toll, peal, knell, bong]
  habitat: ground
  voice: {recipe: church_bell, level_db: 108, prompt: a church bell tolling}
  families: [bell]
  several: 1

wind chimes:
  words: [wind chime, windchime, chime, music box, sleigh bell]
  verbs: [tinkle, jingle]
  habitat: anywhere
  voice: {recipe: wind_chimes, level_db: 62, prompt: wind chimes tinkling}
  families: [bell]
  several: 1

gong:
  words: [temple bell, singing bowl, tam tam, cymbal]
  habitat: anywhere
  voice: {recipe: gong, level_db: 88, prompt: a gong being struck}
  families: [bell, music]

piano:
  words: [pianist, grand piano, upright piano, harpsichord, piano music, piano player]
  habitat: anywhere
  voice: {recipe: piano, level_db: 76, prompt: a piano being played}
  families: [music]

guitarist:
  words: [guitar, busker, street musician, musician, banjo, ukulele, mandolin, lute, harp, sitar, street performer,
    singer, guitar player, guitar music]
  verbs: [strum, busk, pluck]
  habitat: anywhere
  voice: {recipe: guitar, level_db: 72, prompt: an acoustic guitar being played}
  families: [music, people]

violinist:
  words: [violin, fiddle, fiddler, cello, cellist, viola, string quartet, quartet, strings, orchestra, double bass,
    classical music]
  habitat: anywhere
  voice: {recipe: violin, level_db: 76, prompt: a violin being played}
  families: [music, people]

flautist:
  words: [flute, flutist, recorder, piccolo, clarinet, oboe, pan pipe, panpipe, tin whistle, saxophone, sax,
    saxophonist, trumpet, trumpeter]
  habitat: anywhere
  voice: {recipe: flute, level_db: 74, prompt: a flute being played}
  families: [music, people]

accordionist:
  words: [accordion, concertina, squeezebox, harmonica, bagpipe, piper, bandoneon, barrel organ]
  habitat: anywhere
  voice: {recipe: accordion, level_db: 78, prompt: an accordion being played}
  families: [music, people]

organ:
  words: [pipe organ, church organ, organist, harmonium, organ music, hymn, choir]
  habitat: floor
  voice: {recipe: organ, level_db: 90, prompt: a pipe organ being played}
  families: [music]

drums:
  words: [drum, drummer, drum kit, percussion, bongo, djembe, conga, band, marching band, rock band, drumbeat,
    tambourine]
  habitat: anywhere
  voice: {recipe: drums, level_db: 92, prompt: a drum kit being played}
  families: [music]
  several: 1

sound system:
  words: [speaker, subwoofer, dj, dance music, techno, house music, disco, rave, bass, amplifier, amp, loud music,
    electronic music, hip hop, beat]
  verbs: [dance]
  habitat: anywhere
  voice: {recipe: dance_music, level_db: 92, prompt: dance music from big speakers}
  families: [music]

carousel:
  words: [merry go round, fairground ride, fairground organ]
  habitat: ground
  voice: {recipe: organ, level_db: 82, prompt: a fairground organ on a carousel}
  families: [music]
