# A formant is [Hz with the beak closed, Hz with it open, bandwidth in Hz, dB].
songbird:
  size: 0.12
  when: {length_s: [1.2, 2.6], rest_s: [0.8, 3]}
  parts:
    - {model: song, hz: [2800, 5600], sweep: [0.25, 0.9], syllable_s: [0.035, 0.2], gap_s: [0.025, 0.09], repeats: [1, 8], repertoire: 18, body: [0.12, -14]}
sparrow:
  when: {length_s: [0.1, 0.2], every_s: [0.3, 0.75], count: [3, 10], rest_s: [0.7, 2.5], players: 3}
  parts:
    - model: calls
      gestures:
        - {hz: [3000, 4700, 3700, 4500, 3100], loud: [0, 1, 0.5, 1, 0]}
        - {hz: [4900, 3500, 4300, 4100, 2900], loud: [0, 0.8, 0.4, 1, 0.6, 0]}
        - {hz: [2900, 4400, 4600, 3300], stretch: 0.6}
      harmonics_db: [0, -14, -24]
      wobble: [140, 0.045]
      shimmer: 0.35
      body: [0.1, -12]
blackbird:
  when: {length_s: [1.3, 2.2], rest_s: [1.8, 4]}
  parts:
    - {model: song, hz: [1600, 2900], sweep: [0.08, 0.45], syllable_s: [0.09, 0.3], gap_s: [0.015, 0.07], repertoire: 30, buzz: 0.15, body: [0.12, -14]}
    - {model: song, db: -10, delay_s: [2.1, 2.3], length_s: [0.3, 0.7], hz: [4000, 7000], sweep: [0.3, 0.8], syllable_s: [0.025, 0.08], gap_s: [0.01, 0.04], repeats: [1, 3], buzz: 0.5}
tropical_birds:
  parts:
    - {model: song, when: {length_s: [0.8, 2], rest_s: [2, 6], players: 3}, hz: [1000, 2600], sweep: [0.2, 1], syllable_s: [0.12, 0.45], gap_s: [0.05, 0.2], repeats: [3, 9], repertoire: 3, buzz: 0.1, harmonics_db: [0, -16, -26], body: [0.7, -6]}
    - {model: song, db: -3, when: {length_s: [0.8, 2], rest_s: [1.5, 5], players: 3}, hz: [3000, 6500], sweep: [0.3, 0.9], syllable_s: [0.03, 0.12], repeats: [3, 12], repertoire: 4, body: [0.7, -5]}
pigeon:
  when: {every_s: [0.42, 0.48], length_s: [0.36, 0.42], rhythm: [0.6, 1.5, 0.9], count: [3, 9], rest_s: [0.8, 3], players: 2, depth_db: 6}
  parts:
    - model: calls
      order: turn
      gestures:
        - {hz: [300, 360, 350], loud: [0, 0.6, 0.7, 0], rough: 2}
        - {hz: [310, 370, 470, 480, 400], loud: [0, 0.5, 1, 0.9, 0], rough: [2, 1.5, 0.5, 1]}
        - {hz: [380, 390, 350, 300], loud: [0, 0.8, 0.5, 0]}
      formants: [[420, 420, 220, 0], [780, 780, 200, -15], [1300, 1300, 400, -32]]  # the beak stays shut, and the crop radiates
      trill: [[24, 32], 0.5, 0.025]
      wobble: [50, 0.025]
      shimmer: 0.3
      jitter: 0.02
      breath: 0.2
      body: [0.3, -3]
    - {model: engine, db: -17, when: {length_s: [0.6, 1.3], rest_s: [6, 14]}, hz: [6, 10], jitter: 0.05, shimmer: 0.3, burst: 0.7, envelope: [0, 1, 0.8, 0.4, 0], spectrum: [-6, -2, 0, -1, -2, -3, -5, -9, -18]}  # wings
    - {model: grains, db: -26, per_s: 25, hz: [1500, 7000], cluster: 3, cluster_s: 0.06, body: [0.3, -6]}  # feet and beaks on the ground
crow:
  when: {every_s: [0.48, 0.68], length_s: [0.26, 0.38], count: [2, 5], rest_s: [1.2, 4]}
  parts:
    - model: calls
      gestures: [{hz: [380, 500, 520, 490, 380], loud: {0: 0, 0.12: 0.9, 0.6: 1, 0.85: 0.6, 1: 0}, mouth: [0.3, 1, 1, 0.8, 0.2]}]
      formants: [[1100, 1400, 300, 0], [1500, 1850, 350, 0], [2400, 2700, 600, -11], [4200, 4600, 1200, -18], [7000, 7400, 2000, -24]]
      trill: [[70, 90], 0.65, 0.035]
      wobble: [120, 0.025]
      jitter: 0.025
      shimmer: 0.25
      breath: 0.25
      filter: {500: -12, 1000: 0, 8000: 0}
      body: [0.2, -10]
gull:
  when: {every_s: [0.27, 0.34], length_s: [0.17, 0.23], rhythm: [2.2, 1.3, 1, 0.9, 0.85, 0.85, 0.9, 1], count: [3, 8], rest_s: [1.5, 5], players: 3, depth_db: 14, fade_db: 4}
  parts:
    - model: calls
      gestures: [{hz: {0: 900, 0.08: 1450, 0.25: 1500, 0.5: 1250, 0.8: 1150, 1: 900}, loud: {0: 0, 0.08: 1, 0.6: 0.7, 1: 0}, mouth: [0.6, 1, 0.6, 0.2], rough: [3, 0.6, 1, 2]}]
      formants: [[1100, 1400, 400, -1], [2200, 2800, 600, 0], [3400, 4100, 700, -8], [4800, 5400, 1000, -20]]
      fall: 0.12
      wobble: [90, 0.012]
      subharmonic: 0.12
      jitter: 0.008
      body: [0.3, -8]
owl:
  when: {every_s: [0.56, 0.6], length_s: [0.3, 0.34], rhythm: [1.1, 0.4, 0.5, 1.5, 1.4], count: [4, 5], rest_s: [1.5, 4.5]}
  size: 0.15
  parts:
    - model: calls
      gestures: [{hz: {0: 340, 0.12: 430, 0.3: 445, 0.8: 425, 1: 350}, loud: [0, 0.9, 1, 0.7, 0]}]
      formants: [[430, 430, 160, 0], [860, 860, 200, -24], [1300, 1300, 300, -38]]
      vary: 0.02
      wobble: [30, 0.012]
      shimmer: 0.2
      breath: 0.12
      body: [0.5, -7]
duck:
  when: {every_s: [0.24, 0.31], length_s: [0.14, 0.19], count: [2, 8], rest_s: [1, 4], fade_db: 8, players: 2, depth_db: 14}
  parts:
    - model: calls
      gestures: [{hz: [200, 255, 250, 230, 185], loud: {0: 0, 0.12: 1, 0.7: 0.8, 1: 0}, mouth: [0.2, 1, 1, 0.5]}]
      formants: [[850, 1100, 160, -3], [1400, 1700, 200, 0], [2300, 2500, 220, -2], [3300, 3500, 400, -9], [5000, 5200, 800, -16]]
      fall: 0.1
      jitter: 0.009
      shimmer: 0.15
      breath: 0.18
      body: [0.2, -9]
goose:
  when: {every_s: [0.3, 0.7], length_s: [0.12, 0.2], count: [2, 7], rest_s: [0.7, 3], players: 3}
  parts:
    - model: calls
      gestures: [{hz: {0: 300, 0.2: 340, 0.26: 530, 0.8: 550, 1: 470}, loud: {0: 0, 0.15: 0.35, 0.3: 1, 0.75: 0.9, 1: 0}, rough: [3, 1, 1, 2]}]
      formants: [[550, 550, 150, -10], [1050, 1100, 160, 0], [1550, 1650, 200, -4], [2500, 2650, 220, -1], [3500, 3700, 400, -12], [5000, 5200, 900, -24]]
      individuals: 0.2
      wobble: [25, 0.005]
      jitter: 0.003
      breath: 0.05
      body: [0.3, -7]
hen:
  when: {every_s: [0.2, 0.42], length_s: [0.06, 0.1], count: [3, 9], rest_s: [0.9, 2.2], players: 2}
  parts:
    - model: calls
      order: finale
      gestures:
        - {hz: [300, 430, 380, 270], loud: [0, 1, 0.6, 0.3, 0], mouth: [0.3, 1, 0.2]}
        - {hz: [420, 360, 260], loud: [0, 0.8, 0.4, 0.1, 0], mouth: [0.8, 0.1]}
        - {hz: {0: 350, 0.1: 400, 0.16: 640, 0.6: 690, 0.9: 620, 1: 450}, loud: {0: 0, 0.05: 0.7, 0.12: 0.2, 0.2: 1, 0.8: 0.8, 1: 0}, stretch: 5.5, rough: [2, 0.7, 0.7, 2]}
      formants: [[550, 800, 180, 0], [1050, 1300, 250, -3], [2200, 2500, 400, -16], [3600, 3900, 700, -22]]
      vary: 0.06
      jitter: 0.012
      subharmonic: 0.12
      breath: 0.12
      body: [0.1, -10]
rooster:
  size: 0.08
  when: {length_s: [1.6, 2.1], rest_s: [2.5, 6]}
  parts:
    - model: calls
      gestures:
        - hz: {0: 480, 0.03: 600, 0.1: 590, 0.13: 560, 0.17: 680, 0.25: 700, 0.28: 600, 0.32: 720, 0.41: 730, 0.44: 650, 0.48: 740, 0.85: 725, 0.95: 660, 1: 520}
          loud: {0: 0, 0.015: 0.8, 0.09: 0.8, 0.115: 0.05, 0.14: 0.8, 0.25: 0.9, 0.275: 0.15, 0.3: 0.9, 0.41: 1, 0.44: 0.4, 0.48: 1, 0.88: 0.9, 1: 0}
          mouth: [0.4, 0.9, 1, 1, 0.9, 0.5]
          rough: {0: 5, 0.12: 4, 0.2: 1.5, 0.3: 3, 0.45: 1, 0.55: 0.3, 0.85: 0.4, 1: 2}
      formants: [[650, 730, 200, -7], [1300, 1480, 250, 0], [1900, 2150, 220, -6], [2700, 2900, 300, -19], [3800, 4000, 700, -32]]
      vary: 0.015
      wobble: [45, 0.007]
      shimmer: 0.15
      jitter: 0.012
      subharmonic: 0.1
      breath: 0.06
      body: [0.4, -5]
woodpecker:
  when: {every_s: [0.052, 0.057], length_s: 0.03, count: [13, 22], rest_s: [2, 5], fade_db: 10, spread_db: 1}
  size: 0.15
  parts:
    - {model: strikes, hz: [720], t60_s: 0.07, modes: [[1, 0], [1.45, -2], [2.3, -5]], dense: [40, 0.6, 8, -13], contact_hz: 3000, place: 0.2, body: [0.3, -12]}
parrot:
  when: {every_s: [0.55, 1], length_s: [0.25, 0.5], count: [1, 4], rest_s: [1, 3.5]}
  parts:
    - model: calls
      gestures:
        - {hz: [500, 800, 850, 760, 560], loud: [0, 1, 1, 0.9, 0], mouth: [0.2, 1, 1, 0.4], rough: [1, 1.5, 1]}
        - {hz: [800, 1300, 1500, 1000], rough: [1, 0.2, 0.2, 0.6], stretch: 0.7}
      formants: [[1300, 1700, 400, -2], [2300, 2800, 500, 0], [3600, 4000, 700, -5], [5500, 6000, 1200, -14]]
      wobble: [130, 0.035]
      jitter: 0.04
      subharmonic: 0.4
      shimmer: 0.25
      breath: 0.25
      body: [0.12, -10]
cuckoo:
  when: {every_s: [0.3, 0.32], length_s: [0.11, 0.13], rhythm: [1, 3.2], count: 10, rest_s: [2, 5], accents_db: [0, -2]}
  parts:
    - model: calls
      order: turn
      gestures: [{hz: [560, 700, 720, 620], loud: [0, 0.7, 1, 0]}, {hz: [520, 565, 555, 535], stretch: 0.62, loud: [0, 1, 0.8, 0]}]
      formants: [[630, 630, 250, 0], [1250, 1250, 300, -28]]
      vary: 0.01
      wobble: [40, 0.008]
      shimmer: 0.15
      breath: 0.15
      body: [0.6, -6]
