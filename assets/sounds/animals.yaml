# A formant is [Hz with the mouth closed, Hz with it open, bandwidth in Hz, dB].
dog:
  size: 0.14
  when: {every_s: [0.3, 0.62], length_s: [0.16, 0.24], count: [1, 5], rest_s: [0.8, 3.5]}
  parts:
    - model: calls
      gestures:
        - {hz: {0: 300, 0.2: 500, 0.5: 470, 1: 260}, loud: {0: 0, 0.1: 0.8, 0.25: 1, 0.55: 0.55, 1: 0}, mouth: [0.3, 1, 0.7, 0], rough: [2, 0.8, 1, 2]}
        - {hz: {0: 380, 0.15: 540, 0.45: 450, 1: 300}, loud: {0: 0, 0.08: 1, 0.4: 0.8, 0.7: 0.25, 1: 0}, mouth: [0.6, 1, 0.5, 0], rough: [2, 1, 1.5]}
      formants: [[400, 620, 180, 0], [800, 1100, 220, 0], [1400, 1700, 300, -5], [2400, 2600, 400, -15], [3600, 3800, 700, -24]]
      wobble: [80, 0.03]
      jitter: 0.025
      shimmer: 0.2
      subharmonic: 0.25
      breath: 0.35
      filter: {150: 0, 2500: 0, 10000: -16}
      body: [0.2, -8]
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
  when: {every_s: [1.2, 1.9], length_s: [0.6, 1.05], count: [1, 3], rest_s: [1.2, 4]}
  parts:
    - model: calls
      gestures:
        - {hz: [480, 660, 700, 660, 590, 470], loud: [0, 0.5, 1, 1, 0.7, 0.35, 0], mouth: [0.1, 0.8, 1, 0.8, 0.3, 0], rough: [2, 1, 1, 1, 2]}
        - {hz: [520, 740, 720, 640, 520], loud: [0, 0.8, 1, 0.8, 0.4, 0], mouth: [0.3, 1, 0.9, 0.4, 0]}
      formants: [[700, 1450, 300, -2], [1400, 2300, 350, 0], [3000, 3600, 500, -6], [4600, 5200, 800, -14], [7000, 7400, 1500, -22]]
      vary: 0.06
      wobble: [20, 0.008]
      jitter: 0.003
      breath: 0.04
      body: [0.08, -12]
cow:
  size: 0.1
  when: {length_s: [1.3, 2.2], rest_s: [1.8, 5]}
  parts:
    - model: calls
      gestures:
        - {hz: [95, 125, 150, 155, 150, 140, 105], loud: [0, 0.3, 0.7, 1, 1, 0.8, 0], mouth: [0, 0.1, 0.7, 1, 0.9, 0.3], rough: [1, 1, 1, 1, 2]}
        - {hz: {0: 100, 0.25: 135, 0.35: 215, 0.8: 205, 1: 120}, loud: [0, 0.3, 1, 1, 0.9, 0], mouth: [0, 0.4, 1, 1, 0.4]}
      formants: [[200, 340, 90, 0], [480, 720, 130, -3], [900, 1100, 180, -9], [1450, 1600, 220, -16], [2100, 2200, 300, -21], [3000, 3100, 500, -30]]
      wobble: [15, 0.01]
      subharmonic: 0.08
      breath: 0.1
      filter: {70: 0, 2000: 0, 8000: -16}
      body: [0.2, -8]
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
  when: {every_s: [0.3, 0.75], length_s: [0.15, 0.36], count: [2, 7], rest_s: [0.5, 2], players: 2, depth_db: 6, spread_db: 3}
  parts:
    - model: calls
      gestures:
        - {hz: [45, 75, 70, 42], loud: [0, 1, 0.9, 0.6, 0], mouth: [0, 0.5, 0.1]}
        - {hz: [60, 110, 120, 60], loud: [0, 0.8, 1, 0.6, 0], mouth: [0.2, 1, 0.5]}
        - {hz: [50, 60, 80, 70, 40], stretch: 1.6, mouth: [0, 0.6, 1, 0.2], rough: 1.5}
      formants: [[260, 480, 120, 0], [800, 1150, 200, -4], [1600, 1900, 250, -6], [2600, 2900, 400, -12], [4000, 4200, 800, -18]]
      vary: 0.12
      wobble: [40, 0.08]
      jitter: 0.07
      shimmer: 0.3
      breath: 0.35
      body: [0.08, -6]
horse:
  when: {length_s: [1.4, 2], rest_s: [3, 6]}
  parts:
    - model: calls
      gestures: [{hz: {0: 650, 0.08: 1150, 0.25: 1200, 0.5: 900, 0.75: 560, 1: 330}, loud: {0: 0, 0.08: 0.8, 0.3: 1, 0.7: 0.6, 1: 0}, mouth: [0.7, 1, 0.8, 0.2], rough: [1, 1, 2, 3]}]
      formants: [[600, 1000, 300, -2], [1400, 1900, 350, 0], [2400, 2900, 500, -4], [3800, 4200, 800, -13]]
      trill: [[9, 12], 0.7, 0.13]
      wobble: [70, 0.02]
      jitter: 0.015
      subharmonic: 0.3
      breath: 0.18
      body: [0.2, -9]
    - {model: engine, db: -11, hz: [22, 36], jitter: 0.06, burst: 1.4, delay_s: [2.3, 3.2], length_s: [0.5, 0.8], envelope: [0, 1, 0.7, 0.4, 0], spectrum: [-10, -4, 0, 0, -2, -4, -9, -16, -28]}  # a snort
hooves:
  when: {every_s: [0.27, 0.3], rhythm: [0.8, 1.2, 0.85, 1.15], accents_db: [0, -3, -1, -4]}
  parts:
    - {model: strikes, hz: [880, 640, 960, 700], order: turn, t60_s: 0.055, modes: [[1, 0], [1.6, -5]], dense: [60, 0.2, 7, -15], contact_hz: 3500, detune: 0.04, body: [0.12, -10]}
    - {model: strikes, db: -7, delay_s: [0.018, 0.04], hz: [1100, 820], t60_s: 0.04, dense: [50, 0.3, 6, 0], contact_hz: 3000, detune: 0.05}
    - {model: grains, db: -16, per_s: 500, hz: [1500, 7000], envelope: 1, length_s: 0.12, decay_db: 20}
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
      when: {every_s: [0.36, 0.41], length_s: [0.115, 0.125], count: [15, 50], rest_s: [0.5, 2], players: 5, depth_db: 16, spread_db: 1}
      gestures: [{hz: [4650, 4600, 4550], loud: [0.6, 1, 1, 0.9]}]
      harmonics_db: [0, -26, -32]
      trill: [33, 1, 0.012]
      vary: 0.004
      wobble: [200, 0.004]
      body: [0.15, -8]
    - {model: engine, db: -8, hz: 46, burst: 1.2, spectrum: {2500: -40, 3100: -8, 3300: 0, 3600: -12, 4500: -40}, flutter: [[0.3, 2]]}
    - {model: turbulence, db: -12, spectrum: {3000: -34, 4200: -6, 4700: 0, 5300: -8, 7000: -22, 12000: -30}, flutter: [[8, 2]]}
cicadas:
  when: {length_s: [5, 10], rest_s: [0.5, 3], players: 2, depth_db: 4}
  parts:
    - {model: engine, hz: [170, 230], jitter: 0.02, cylinders: 4, uneven: 0.5, envelope: [0, 0.6, 0.9, 1, 1, 0.8, 0], floor: 0.2, spectrum: {2000: -36, 3800: -8, 5200: 0, 7000: -3, 10000: -14, 15000: -26}, body: [0.02, 6]}
    - {model: engine, db: -2, hz: 9, burst: 2.5, drift: 0.08, flutter: [[0.2, 3]], spectrum: {2500: -36, 4500: -6, 6200: 0, 8000: -6, 14000: -24}}
bees:
  parts:
    - {model: engine, hz: 235, drift: 0.04, wobble: [2, 0.035], jitter: 0.003, flutter: [[0.6, 5]], spectrum: &wings [-50, -20, 0, 0, -4, -9, -13, -19, -30], body: [0.01, -3]}
    - {model: engine, db: -2, hz: 205, drift: -0.04, wobble: [1.3, 0.04], jitter: 0.003, flutter: [[0.5, 6]], spectrum: *wings, body: [0.01, -3]}
    - {model: engine, db: -4, hz: 260, drift: -0.02, wobble: [3, 0.04], jitter: 0.003, flutter: [[0.7, 6]], spectrum: *wings, body: [0.01, -3]}
    - {model: engine, db: -3, hz: 228, wobble: [20, 0.06], spectrum: [-50, -20, 0, -3, -9, -15, -21, -28, -40], body: [0.5, 12]}  # the rest of the swarm
fly:
  gust_hz: 0.8
  when: {length_s: [2, 6], rest_s: [0.3, 1.5]}
  parts:
    - {model: engine, hz: [165, 195], drift: 0.05, wobble: [7, 0.03], jitter: 0.002, shimmer: 0.05, envelope: {0: 0, 0.02: 1, 0.97: 1, 1: 0}, gust_db: 4, flutter: [[5, 2]], spectrum: [-40, -12, -2, 0, -2, -6, -9, -13, -22], body: [0.008, 0]}
mosquito:
  gust_hz: 0.6
  parts:
    - {model: whine, hz: 560, drift: 0.05, wobble: [6, 0.018], gust_db: 5, flutter: [[4, 2]], harmonics_db: [0, -2, -6, -11, -13, -18, -21, -25, -28, -32, -35, -39]}
