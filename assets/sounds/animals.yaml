# A formant is [Hz with the mouth closed, Hz with it open, bandwidth in Hz, dB].
dog:
  size: 0.12
  when: {every_s: [0.28, 0.58], length_s: [0.16, 0.22], count: [2, 7], rest_s: [0.8, 2.8]}
  parts:
    - model: calls
      gestures:
        - {hz: {0: 330, 0.2: 490, 0.45: 530, 0.7: 470, 1: 320}, loud: {0: 0, 0.1: 0.4, 0.25: 1, 0.6: 0.8, 0.8: 0.2, 1: 0}, mouth: [0.3, 1, 0.9, 0.1], rough: [2, 1, 1, 1.5]}
        - {hz: {0: 380, 0.25: 560, 0.55: 520, 1: 340}, loud: {0: 0, 0.15: 0.8, 0.35: 1, 0.7: 0.4, 1: 0}, mouth: [0.5, 1, 0.7, 0], rough: [2, 1, 1.5]}
      formants: [[480, 620, 180, 0], [850, 1100, 220, -2], [1400, 1650, 250, -7], [2400, 2600, 400, -20]]
      vary: 0.05
      wobble: [70, 0.03]
      jitter: 0.025
      shimmer: 0.2
      subharmonic: 0.15
      breath: 0.35
      ripple_db: 3
      filter: {250: -18, 450: 0, 1800: 0, 3000: -12, 5000: -20, 8000: -12}
      body: [0.35, -9]
wolf:
  when: {length_s: [3, 5], rest_s: [2, 6], players: 2, depth_db: 7}
  parts:
    - model: calls
      gestures:
        - {hz: {0: 290, 0.12: 450, 0.3: 490, 0.7: 465, 0.85: 400, 1: 310}, loud: {0: 0, 0.12: 0.8, 0.4: 1, 0.8: 0.7, 1: 0}}
        - {hz: {0: 320, 0.1: 400, 0.16: 560, 0.55: 540, 0.62: 430, 1: 370}, loud: {0: 0, 0.15: 1, 0.7: 0.8, 1: 0}}
      harmonics_db: [0, -9, -19, -27, -36, -44]
      wobble: [8, 0.008]
      shimmer: 0.15
      body: [0.3, -10]
cat:
  size: 0.12
  when: {every_s: [1.1, 1.7], length_s: [0.55, 1], count: [1, 4], rest_s: [1.2, 3.5]}
  parts:
    - model: calls
      gestures:
        - {hz: {0: 480, 0.08: 640, 0.3: 690, 0.7: 660, 0.88: 590, 1: 480}, loud: {0: 0, 0.06: 0.3, 0.2: 0.9, 0.5: 1, 0.8: 0.5, 1: 0}, mouth: {0: 0.3, 0.15: 0.9, 0.4: 1, 0.7: 0.55, 1: 0}, rough: [3, 1, 1, 1, 3]}
        - {hz: {0: 560, 0.1: 740, 0.35: 780, 0.75: 690, 1: 540}, loud: {0: 0, 0.1: 0.7, 0.35: 1, 0.75: 0.5, 1: 0}, mouth: {0: 0.6, 0.2: 1, 0.55: 0.8, 1: 0}}
      formants: [[650, 800, 300, -12], [900, 1700, 350, -1], [1500, 2500, 400, 0], [3300, 4200, 500, -9], [5200, 6000, 900, -18], [8000, 8600, 2000, -22]]
      vary: 0.05
      wobble: [22, 0.012]
      shimmer: 0.18
      jitter: 0.003
      breath: 0.05
      body: [0.2, -9]
cow:
  size: 0.1
  when: {length_s: [1.2, 2], rest_s: [0.8, 3.5]}
  parts:
    - model: calls
      gestures:
        - {hz: {0: 105, 0.18: 150, 0.3: 205, 0.6: 222, 0.85: 185, 1: 120}, loud: [0, 0.35, 1, 1, 1, 0.6, 0], mouth: [0, 0.3, 1, 1, 0.8, 0.3], rough: [1.5, 1, 1, 1, 3]}
        - {hz: {0: 130, 0.12: 205, 0.35: 255, 0.7: 235, 1: 140}, loud: [0, 0.6, 1, 1, 0.7, 0], mouth: [0, 0.7, 1, 1, 0.3], rough: [2, 1, 1, 3]}
      formants: [[230, 330, 110, -5], [450, 700, 150, 0], [850, 1080, 170, -3], [1400, 1550, 220, -15], [1950, 2100, 300, -22], [3000, 3100, 500, -32]]
      wobble: [30, 0.016]
      shimmer: 0.25
      jitter: 0.004
      subharmonic: 0.06
      breath: 0.12
      ripple_db: 3
      body: [0.7, -5]
    - {model: turbulence, db: -27, spectrum: [-4, -2, -1, 0, -2, -5, -9, -13, -22], flutter: [[0.5, 3], [5, 2]]}  # it breathes and grazes between calls
sheep:
  size: 0.12
  when: {length_s: [0.7, 1.15], rest_s: [2, 6], players: 2, depth_db: 6}
  parts:
    - model: calls
      gestures: [{hz: [230, 290, 290, 280, 270, 235], loud: {0: 0, 0.08: 0.8, 0.3: 1, 0.8: 0.7, 1: 0}, mouth: [0.1, 1, 1, 1, 0.9, 0.7]}]
      formants: [[450, 800, 180, 0], [1400, 1700, 220, 0], [2400, 2600, 300, -5], [3500, 3600, 400, -10], [4600, 4700, 700, -20]]
      individuals: 0.3
      trill: [[10, 14], 0.65, 0.05]
      wobble: [60, 0.015]
      jitter: 0.012
      subharmonic: 0.12
      breath: 0.15
      filter: {120: 0, 4000: 0, 10000: -14}
      body: [0.15, -10]
goat:
  size: 0.12
  when: {length_s: [0.55, 0.95], rest_s: [1.5, 5], players: 2, depth_db: 6}
  parts:
    - model: calls
      gestures: [{hz: [310, 400, 395, 380, 360, 310], loud: {0: 0, 0.08: 0.8, 0.3: 1, 0.8: 0.7, 1: 0}, mouth: [0, 1, 1, 1, 0.9, 0.6]}]
      formants: [[500, 850, 200, -2], [1700, 2000, 250, 0], [2800, 3000, 300, -3], [4000, 4100, 500, -10], [5400, 5500, 800, -20]]
      trill: [[12, 16], 0.8, 0.06]
      wobble: [60, 0.015]
      jitter: 0.012
      breath: 0.14
      body: [0.15, -10]
pig:
  when: {every_s: [0.3, 0.8], length_s: [0.13, 0.3], count: [2, 7], rest_s: [0.5, 2], players: 2, depth_db: 6, spread_db: 3}
  parts:
    - model: calls
      gestures:
        - {hz: [60, 95, 90, 55], loud: [0, 1, 0.9, 0.6, 0], mouth: [0, 0.4, 0.1]}
        - {hz: [90, 150, 160, 90], loud: [0, 0.8, 1, 0.6, 0], mouth: [0.4, 1, 0.7]}
        - {hz: [150, 260, 300, 280, 170], stretch: 2, mouth: [0.3, 0.9, 1, 0.6], rough: 0.8}
      formants: [[240, 420, 70, 0], [650, 950, 90, -2], [1250, 1500, 110, -5], [1900, 2250, 140, -4], [2900, 3200, 200, -9], [4100, 4400, 400, -16]]
      vary: 0.09
      wobble: [50, 0.09]
      jitter: 0.09
      shimmer: 0.35
      subharmonic: 0.3
      breath: 0.9
      filter: {100: 0, 4000: 0, 10000: -14}
      body: [0.3, -3]
horse:
  when: {length_s: [1.3, 1.9], rest_s: [3, 5]}
  parts:
    - model: calls
      gestures: [{hz: {0: 800, 0.06: 1250, 0.25: 1350, 0.5: 1100, 0.75: 850, 1: 600}, loud: {0: 0, 0.06: 0.8, 0.3: 1, 0.65: 0.45, 1: 0}, mouth: [0.7, 1, 0.8, 0.3], rough: [1, 1, 2, 4]}]
      formants: &muzzle [[600, 1100, 300, -1], [1400, 1900, 300, 0], [2400, 2900, 400, -4], [3800, 4200, 700, -14]]
      trill: [[10, 12], 0.65, 0.12]
      wobble: [50, 0.015]
      subharmonic: 0.1
      breath: 0.12
      filter: {400: 0, 3500: 0, 9000: -18}
      body: [0.4, -5]
    - {model: calls, db: -6, gestures: [{hz: [420, 480, 430, 330, 220], loud: [0, 0.5, 0.8, 1, 0.6, 0], mouth: [0.7, 1, 0.6, 0], stretch: 1.15}], formants: *muzzle, trill: [[9, 11], 0.85, 0.1], jitter: 0.015, breath: 0.5, filter: {200: 0, 3000: -3, 8000: -20}, body: [0.4, -5]}  # a whinny has two pitches
    - {model: turbulence, db: -14, chance: 0.5, delay_s: [2.5, 3.2], length_s: [0.4, 0.7], envelope: [0, 1, 0.7, 0.4, 0], flutter: [[35, 4]], spectrum: [-14, -7, -2, 0, 0, -2, -6, -14, -28]}  # a snort
hooves:
  when: {every_s: [0.17, 0.21], rhythm: [0.8, 1.2, 0.85, 1.15], accents_db: [0, -4, -1, -5], spread_db: 3}
  parts:
    - {model: grains, per_s: 1500, hz: [650, 1500], t60_ms: [15, 40], q: 5, spread_db: 2, envelope: 1, length_s: [0.015, 0.04], decay_db: 18, body: [0.3, -10]}  # the hoof is a hollow horn
    - {model: strikes, db: -5, hz: [150, 180], t60_s: 0.07, damping: 0.3, dense: [12, 0.6, 25, 0], diffuse_db: 8, contact_hz: 2000, detune: 0.08}
    - {model: grains, db: -12, per_s: 400, hz: [1200, 6000], envelope: 1, length_s: 0.2, decay_db: 15}
    - {model: turbulence, db: -12, flutter: [[6, 2]], spectrum: [-2, 0, 0, -1, -3, -6, -10, -16, -26], ripple_db: 1.5}  # wheels and harness
donkey:
  when: {every_s: [0.42, 0.48], length_s: [0.38, 0.42], rhythm: [0.8, 1.25], count: [8, 12], rest_s: [3, 7], fade_db: 5}
  parts:
    - model: calls
      order: turn
      gestures: [{hz: [850, 1150, 1200, 1050], loud: [0, 0.6, 0.7, 0], mouth: 0, rough: 0.8}, {hz: [290, 250, 235, 180], loud: [0, 1, 1, 0.8, 0], rough: 1.5}]
      formants: [[1000, 700, 200, 0], [2200, 1200, 250, -1], [3200, 2300, 350, -7], [4400, 3400, 600, -15]]
      fall: 0.15
      jitter: 0.015
      subharmonic: 0.3
      breath: 0.2
      body: [0.15, -9]
monkey:
  when: {every_s: [0.24, 0.33], length_s: [0.14, 0.2], count: [5, 12], rest_s: [1.5, 5], fade_db: -9, players: 2}
  parts:
    - model: calls
      order: finale
      gestures: [{hz: [330, 520, 560, 420], mouth: [0, 0.5, 0.1]}, {hz: [700, 1150, 1200, 800], stretch: 2.6, rough: 2.5}]
      formants: [[500, 1100, 250, 0], [1000, 1900, 300, -5], [2600, 3000, 500, -15]]
      fall: -0.55
      jitter: 0.01
      subharmonic: 0.12
      breath: 0.18
      body: [0.2, -10]
frog:
  size: 0.12
  parts:
    - model: calls
      when: {every_s: [0.4, 0.6], length_s: [0.18, 0.3], count: [3, 9], rest_s: [0.6, 3], players: 3}
      gestures: [{hz: [60, 85, 95, 75], loud: [0, 0.7, 1, 1, 0], mouth: [0, 1, 0.8]}]
      formants: [[520, 600, 90, -8], [1250, 1450, 130, 0], [2100, 2400, 200, -2], [3400, 3600, 500, -18]]
      individuals: 0.3
      jitter: 0.012
      breath: 0.03
      filter: {400: 0, 3000: 0, 10000: -16}
      body: [0.15, -10]
    - model: calls
      db: -4
      when: {every_s: [0.45, 0.7], length_s: [0.2, 0.35], count: [4, 12], rest_s: [1, 4], players: 2}
      gestures: [{hz: [24, 30, 32], loud: [0, 0.7, 1, 1, 0]}]
      formants: [[1000, 1000, 70, -4], [1900, 1900, 110, 0]]
      breath: 0.01
      filter: {700: 0, 2500: 0}
      body: [0.15, -10]
crickets:
  parts:
    - model: calls  # each closing of the wings is one pulse of a chirp
      when: {every_s: [0.38, 0.42], length_s: [0.115, 0.125], count: [20, 60], rest_s: [0.4, 1.2], players: 3, depth_db: 16, spread_db: 1}
      gestures: [{hz: 4500, loud: [0.6, 1, 1, 0.9]}]
      harmonics_db: [0, -26, -32]
      trill: [33, 1, 0.015]
      individuals: 0.04
      vary: 0.002
      wobble: [300, 0.006]
      body: [0.2, -6]
    - {model: turbulence, db: -9, when: {every_s: [0.44, 0.46], length_s: 0.24}, envelope: [0, 1, 1, 0], floor: 0.15, spectrum: {2200: -40, 2750: -8, 2900: 0, 3050: -10, 3700: -40}}  # tree crickets keep time together
    - {model: turbulence, db: -13, spectrum: {200: -30, 3000: -28, 4100: -6, 4500: 0, 5100: -8, 7000: -20, 12000: -26}, flutter: [[8, 2]]}
cicadas:
  when: {length_s: [6, 11], rest_s: [0.5, 2], players: 2, depth_db: 4}
  parts:
    - {model: engine, hz: [150, 210], jitter: 0.02, cylinders: 4, uneven: 0.5, burst: 1.5, envelope: [0, 0.6, 0.9, 1, 1, 0.8, 0], floor: 0.3, spectrum: {300: -34, 2500: -30, 4200: -10, 5200: 0, 6200: -5, 9000: -14, 15000: -26}, flutter: [[9, 1.5]]}
    - {model: turbulence, db: -5, flutter: [[0.2, 3], [40, 2]], spectrum: {2500: -36, 3500: -6, 3900: 0, 4400: -10, 6500: -12, 7200: -4, 9000: -16}}
bees:
  parts:
    - {model: engine, hz: 235, drift: 0.04, wobble: [2, 0.035], jitter: 0.003, flutter: [[0.6, 5]], spectrum: &wings [-50, -20, 0, 0, -4, -9, -13, -19, -30], body: [0.01, -3]}
    - {model: engine, db: -2, hz: 205, drift: -0.04, wobble: [1.3, 0.04], jitter: 0.003, flutter: [[0.5, 6]], spectrum: *wings, body: [0.01, -3]}
    - {model: engine, db: -4, hz: 260, drift: -0.02, wobble: [3, 0.04], jitter: 0.003, flutter: [[0.7, 6]], spectrum: *wings, body: [0.01, -3]}
    - {model: engine, db: -3, hz: 228, wobble: [20, 0.06], spectrum: [-50, -20, 0, -3, -9, -15, -21, -28, -40], body: [0.5, 12]}  # the rest of the swarm
fly:
  gust_hz: 0.8
  when: {length_s: [3, 7], rest_s: [0.2, 0.9]}
  parts:
    - {model: engine, hz: [185, 215], drift: 0.04, wobble: [6, 0.025], jitter: 0.002, shimmer: 0.05, envelope: &flight {0: 0, 0.02: 1, 0.97: 1, 1: 0}, gust_db: 3, flutter: [[5, 2]], spectrum: [-40, -14, -3, 0, -3, -7, -10, -13, -22], body: [0.1, 0]}
    - {model: turbulence, db: -17, envelope: *flight, floor: 0.3, gust_db: 2, spectrum: [-6, -2, 0, 0, -2, -4, -6, -9, -16]}
mosquito:
  gust_hz: 0.6
  parts:
    - {model: engine, hz: 520, drift: 0.04, wobble: [9, 0.022], jitter: 0.002, gust_db: 4, flutter: [[6, 2.5]], spectrum: [-50, -40, -20, 0, -1, -5, -10, -16, -26], body: [0.03, -2]}
    - {model: turbulence, db: -20, gust_db: 3, spectrum: [-10, -4, 0, 0, -2, -5, -8, -12, -20]}
roar:
  size: 0.1
  when: {every_s: [1.7, 2.3], length_s: [1.1, 1.6], count: [3, 5], rest_s: [7, 13], fade_db: 6}
  parts:
    - model: calls  # loose, heavy folds make a low and very irregular pulse
      gestures: [{hz: [70, 150, 185, 150, 90, 55], loud: [0, 0.7, 1, 0.9, 0.4, 0], mouth: [0.2, 1, 1, 0.5, 0]}]
      formants: [[190, 330, 110, 0], [420, 620, 160, -2], [800, 1050, 220, -8], [1500, 1700, 300, -15], [2500, 2700, 500, -24]]
      wobble: [45, 0.08]
      trill: [[22, 30], 0.45, 0.03]
      jitter: 0.08
      shimmer: 0.3
      subharmonic: 0.4
      breath: 0.8
      filter: {60: 0, 2500: 0, 8000: -18}
      body: [0.5, -2]
elephant:
  when: {length_s: [0.9, 1.6], rest_s: [3, 7]}
  parts:
    - model: calls
      gestures: [{hz: [330, 520, 560, 540, 430], loud: [0, 1, 1, 0.8, 0]}]
      formants: [[900, 1100, 400, -2], [1700, 1900, 500, 0], [2900, 3100, 700, -5], [4500, 4700, 1000, -13]]
      wobble: [60, 0.02]
      jitter: 0.012
      subharmonic: 0.2
      breath: 0.3
      body: [0.4, -6]
chitter:
  size: 0.15
  when: {every_s: [0.07, 0.1], length_s: [0.03, 0.045], count: [5, 22], rest_s: [0.6, 3], fade_db: 5}
  parts:
    - {model: calls, gestures: [{hz: [1100, 1500, 900]}], formants: [[2200, 2600, 700, 0], [4200, 4600, 900, -3], [6800, 7000, 1500, -10]], jitter: 0.03, breath: 0.4, fall: 0.15, body: [0.2, -8]}
squeaks:
  size: 0.12
  parts:
    - {model: calls, when: {every_s: [0.15, 0.5], length_s: [0.05, 0.16], count: [1, 4], rest_s: [1, 3.5], spread_db: 4}, gestures: [{hz: [2900, 3300, 3250, 3000]}, {hz: [3600, 3500, 3100]}], harmonics_db: [0, -5, -12], vary: 0.08, wobble: [160, 0.03], shimmer: 0.4, body: [0.15, -8]}
    - {model: grains, db: -1, when: {length_s: [0.5, 1.6], rest_s: [0.2, 1.2]}, per_s: 130, hz: [700, 7000], t60_ms: [3, 20], cluster: 3, spread_db: 6, envelope: [0.5, 1, 0.7, 0], floor: 0.1, body: [0.2, -8]}  # claws
    - {model: turbulence, db: -14, spectrum: [0, 0, -1, -3, -5, -6, -7, -10, -18], flutter: [[3, 3]]}  # bedding
snake:
  parts:
    - {model: engine, when: {length_s: [2, 5], rest_s: [0.5, 2]}, hz: [52, 62], burst: 2, jitter: 0.04, envelope: [0, 1, 1, 0.8, 0], spectrum: {1000: -36, 3000: -14, 6000: 0, 9000: 0, 15000: -12}}
    - {model: turbulence, db: -5, when: {length_s: [1, 2], rest_s: [2, 6]}, envelope: [0, 1, 0.8, 0.5, 0], spectrum: [-50, -40, -30, -20, -12, -5, 0, -1, -9]}
whale:
  when: {length_s: [1, 2.4], rest_s: [0.8, 2.5]}
  parts:
    - {model: calls, gestures: [{hz: [170, 220, 380, 700]}, {hz: [600, 880, 760, 380]}, {hz: [300, 420, 400, 200]}], harmonics_db: [0, -10, -17, -26, -34], vary: 0.12, wobble: [14, 0.025], shimmer: 0.3, body: [2.2, 2]}
    - {model: turbulence, db: -15, spectrum: [0, 0, -1, -3, -6, -10, -14, -20, -30], flutter: [[0.4, 2]]}  # its wash
