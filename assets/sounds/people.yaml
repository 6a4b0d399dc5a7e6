# Talk is in no language: random syllables with the rhythm and melody of speech.
conversation:
  parts:
    - {model: speech, when: {length_s: [0.8, 3], rest_s: [0.3, 0.9]}, turns: 3, filter: {90: 0, 7500: 0}, body: [0.12, -12]}
crowd:
  parts:
    - {model: speech, when: {length_s: [1.5, 4], rest_s: [0.3, 1.5], players: 7, depth_db: 5}, hz: [110, 250], lively: 1.2, echoes: 4, filter: {120: 0, 7000: 0}, body: [0.7, 4]}
    - {model: turbulence, db: -10, spectrum: [-16, -7, -1, 0, -5, -11, -17, -25, -40], flutter: [[3, 1]]}
children:
  parts:
    - {model: speech, when: {length_s: [0.5, 2], rest_s: [0.6, 3], players: 5, spread_db: 4}, hz: [300, 430], lively: 1.3, pace: [0.65, 0.95], echoes: 1, filter: {250: -8, 900: 0, 7000: 2}, body: [0.5, -2]}
    - model: calls  # shouts and squeals
      db: -2
      when: {length_s: [0.4, 1.1], rest_s: [2, 6], players: 3, spread_db: 4}
      gestures: [{hz: [450, 620, 640, 560, 420], mouth: [0.1, 1, 0.9, 0.2]}, {hz: [500, 520, 700, 600], mouth: [1, 0.8, 0.3, 0]}, {hz: [800, 1200, 1250, 900], rough: 2}]
      formants: [[550, 1100, 200, 0], [2500, 1750, 250, -3], [3500, 3400, 400, -10], [4600, 4600, 600, -20]]
      vary: 0.12
      breath: 0.1
      body: [0.5, -2]
laughter:
  size: 0.15
  when: {every_s: [0.18, 0.215], length_s: [0.1, 0.135], count: [5, 11], rest_s: [0.8, 3], fade_db: 9, players: 2, depth_db: 4}
  parts:
    - model: calls
      gestures: [{hz: [340, 400, 370, 290], loud: {0: 0, 0.2: 0.35, 0.35: 1, 0.6: 0.7, 1: 0}, rough: [8, 1.5, 0.7, 1.5, 6], mouth: [0.8, 1, 0.6]}]
      formants: [[600, 900, 150, 0], [1600, 1450, 180, -2], [2800, 2850, 250, -12], [3900, 3950, 400, -20]]
      individuals: 0.4
      vary: 0.07
      fall: 0.4
      jitter: 0.008
      breath: 0.14
      filter: {150: 0, 4500: 0, 10000: -14}
      body: [0.15, -10]
    - {model: turbulence, db: -17, length_s: [0.17, 0.22], delay_s: -0.05, envelope: [0, 1, 1, 0.6, 0], spectrum: [-40, -30, -18, -8, -4, -4, -7, -16, -32], peaks: [[900, 5, 10], [1450, 7, 10], [2850, 9, 8]]}  # the breath between
baby:
  size: 0.08
  when: {every_s: [1.25, 1.4], length_s: [0.85, 1], rhythm: [1.3, 0.8, 0.45, 0.45, 1.1], count: [3, 8], rest_s: [0.7, 2.5]}
  parts:
    - model: calls
      gestures:
        - {hz: [370, 470, 500, 490, 450, 350], loud: {0: 0, 0.1: 0.6, 0.4: 1, 0.85: 0.7, 1: 0}, mouth: [0.1, 0.9, 1, 1, 0.5], rough: [3, 1, 0.8, 1, 3]}
        - {hz: [400, 440, 540, 520, 380], loud: {0: 0, 0.08: 0.7, 0.5: 1, 0.9: 0.6, 1: 0}, mouth: [0.4, 1, 1, 0.6], rough: [2, 1, 4, 1, 2]}
      formants: [[700, 1150, 250, 0], [1900, 1900, 400, -5], [3000, 3300, 450, -4], [5000, 5300, 800, -15], [7500, 7800, 1200, -18]]
      wobble: [14, 0.022]
      shimmer: 0.15
      jitter: 0.004
      subharmonic: 0.06
      breath: 0.06
      body: [0.12, -11]
applause:
  parts:
    - {model: grains, per_s: 130, hz: [750, 2600], t60_ms: [12, 32], q: 2.2, spread_db: 5, gust_db: 1.5, body: [0.5, -3], filter: {100: 0, 5000: 0, 16000: -8}}
cheering:
  when: {length_s: [6, 9], every_s: [5, 8]}
  parts:
    - model: calls
      when: {length_s: [0.8, 2], rest_s: [2, 5], players: 9, depth_db: 6}
      gestures: [{hz: [300, 430, 440, 410, 310], mouth: [0, 1, 1, 0.8]}, {hz: [500, 780, 820, 560], mouth: [0.3, 0.8, 0.4]}]
      formants: [[600, 950, 300, 0], [1900, 1500, 350, -1], [2800, 2900, 500, -8]]
      individuals: 0.45
      vary: 0.1
      wobble: [12, 0.025]
      breath: 0.15
      body: [1.2, 6]
    - {model: turbulence, db: -2, envelope: [0, 1, 0.8, 0.5, 0], floor: 0.5, spectrum: [-30, -22, -13, -4, 0, -3, -9, -22, -38], peaks: [[850, 3, 5], [1400, 4, 4]]}
    - {model: grains, db: -6, per_s: 120, hz: [750, 2600], t60_ms: [12, 32], q: 2.2, envelope: [0, 1, 1, 0.5, 0], floor: 0.4, body: [0.6, 0]}
    - {model: calls, db: -11, when: {length_s: [0.5, 1.2], rest_s: [2, 6]}, gestures: [{hz: [1700, 2700, 2800, 2600, 1900]}], vary: 0.1, body: [0.8, 0]}
snoring:
  size: 0.12
  when: {every_s: [3.4, 4.2], length_s: [1.2, 1.6]}
  parts:
    - model: calls  # the soft palate flaps on the way in
      gestures: [{hz: [30, 42, 48, 44, 33], loud: [0, 0.4, 0.9, 1, 0.8, 0], mouth: [0, 1, 0.7]}]
      formants: [[110, 140, 60, 4], [420, 520, 90, -2], [950, 1150, 130, -6], [2300, 2500, 250, -14], [3600, 3700, 500, -20]]
      vary: 0.06
      jitter: 0.04
      shimmer: 0.25
      breath: 0.9
      body: [0.3, -3]
    - {model: turbulence, db: -13, delay_s: [1.5, 1.7], length_s: [1.5, 1.9], envelope: [0, 1, 0.7, 0.4, 0.2, 0], floor: 0.08, spectrum: [-14, -9, -6, -3, -2, -1, -3, -10, -24], peaks: [[600, 5, 6], [1400, 7, 9], [2500, 8, 8]]}
announcement:
  parts:
    - {model: speech, when: {every_s: [2.6, 3], length_s: [1.6, 2.1], count: [2, 4], rest_s: [2.5, 5]}, hz: [110, 210], pace: [0.85, 0.95], lively: 0.8, filter: {330: -4, 1800: 5, 4200: 2}, body: [0.03, -4]}  # through a horn
footsteps:
  when: {every_s: [0.52, 0.58], accents_db: [0, -2]}
  parts:
    - {model: strikes, hz: [110, 125], order: turn, t60_s: 0.12, damping: 0.35, dense: [25, 0.5, 45, 0], diffuse_db: 6, contact_hz: [700, 1800], place: 0.7, detune: 0.06, body: [0.4, -10]}  # heel
    - {model: strikes, db: -7, delay_s: [0.07, 0.11], hz: [260, 300], t60_s: 0.06, damping: 0.3, dense: [20, 0.5, 25, 0], diffuse_db: 8, contact_hz: [900, 3000], place: 0.7, detune: 0.08, body: [0.4, -10]}  # sole
    - {model: grains, db: -8, per_s: 1200, hz: [700, 5000], t60_ms: [4, 20], envelope: [1, 0.8, 0.3, 0.12, 0.05, 0], length_s: [0.25, 0.45], spread_db: 5}
    - {model: turbulence, db: -19, envelope: [0.2, 0.5, 1, 0.3], length_s: 0.6, floor: 0.5, spectrum: [0, 0, -2, -4, -6, -7, -8, -11, -20]}  # clothes
cough:
  size: 0.12
  when: {every_s: [0.3, 0.45], length_s: [0.26, 0.36], count: [2, 4], rest_s: [1, 3.5], fade_db: 5}
  parts:  # the glottis bursts open, air rushes out, and the folds close on a short voiced sound
    - {model: turbulence, envelope: {0: 0, 0.06: 1, 0.2: 0.7, 0.55: 0.4, 0.8: 0.15, 1: 0}, flutter: [[40, 2]], moving: [-36, -24, -10, -5, -3, 0, -3, -6, -18], effort_octaves: 0.3, peaks: [[600, 6, 9], [1550, 7, 12], [2600, 9, 10], [3900, 9, 8]], body: [0.2, -12]}
    - {model: calls, db: 1, gestures: [{hz: [380, 330, 300, 210], loud: {0: 0, 0.06: 1, 0.22: 0.4, 0.5: 0.08, 0.68: 0.8, 0.85: 0.5, 1: 0}, mouth: [1, 0.7, 0], rough: [4, 3, 1, 1]}], formants: [[330, 600, 110, 0], [1300, 1500, 160, -9], [2500, 2600, 250, -16]], vary: 0.08, jitter: 0.012, subharmonic: 0.08, breath: 0.12, body: [0.2, -12]}
    - {model: turbulence, db: -19, chance: 0.5, delay_s: [0.3, 0.4], length_s: [0.3, 0.5], envelope: [0, 0.6, 1, 0], spectrum: [-40, -30, -20, -12, -5, 0, -4, -9, -22], peaks: [[1400, 7, 9], [2500, 9, 8]]}  # breath is drawn in
whistling:
  size: 0
  metre: {bpm: [88, 120], minor: 0.1}
  parts:
    - {model: pipes, role: melody, lowest: 84, harmonics_db: [0, -38], slope_db: -30, attack_s: 0.04, hold: 0.85, vibrato: 0.012, unsteady: 0.008, scoop: 0.09, breath: 0.02, swell: 0.35, body: [0.15, -10]}
pea_whistle:
  size: 0.08
  when: {every_s: [0.6, 0.9], length_s: [0.25, 0.6], count: [1, 3], rest_s: [2.5, 7]}
  parts:
    - {model: calls, gestures: [{hz: {0: 2500, 0.1: 2900, 0.9: 2920, 1: 2600}, loud: {0: 0, 0.06: 1, 0.9: 0.9, 1: 0}}], harmonics_db: [0, -22, -28], trill: [[34, 44], 0.6, 0.035], vary: 0.01, body: [0.4, -6]}
