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
  when: {every_s: [0.5, 0.6], length_s: [0.36, 0.5], rhythm: [0.7, 1.3, 1], count: [3, 9], rest_s: [0.5, 2], players: 2, depth_db: 7}
  parts:
    - model: calls
      order: turn
      gestures:
        - {hz: [300, 370, 350], loud: [0, 0.6, 0.7, 0], rough: 2}
        - {hz: [310, 360, 470, 480, 360], loud: [0, 0.5, 1, 0.9, 0], rough: [3, 2, 0.7, 1], stretch: 1.3}
        - {hz: [370, 400, 350, 300], loud: [0, 0.8, 0.5, 0]}
      formants: [[420, 420, 170, 0], [800, 800, 200, -20]]  # the beak stays shut, and the crop radiates
      vary: 0.05
      trill: [[18, 28], 0.35, 0.02]
      wobble: [30, 0.02]
      shimmer: 0.3
      jitter: 0.012
      breath: 0.12
      filter: {150: -20, 260: 0, 700: 0, 1100: -12, 1800: -32}
      body: [0.3, -8]
    - {model: grains, db: -20, when: {length_s: [0.6, 1.3], rest_s: [2, 6]}, delay_s: 2, envelope: [0, 1, 0.8, 0.4, 0], floor: 0.4, per_s: 500, hz: [500, 5000], t60_ms: [20, 60], q: 0.7, cluster: 6, cluster_s: 0.03, body: [0.4, -5]}  # wings and feathers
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
  when: {every_s: [0.27, 0.34], length_s: [0.17, 0.23], rhythm: [2.2, 1.3, 1, 0.9, 0.85, 0.85, 0.9, 1], count: [3, 8], rest_s: [1.5, 5], players: 3, depth_db: 12, fade_db: 4}
  parts:
    - model: calls
      gestures: [{hz: {0: 650, 0.08: 1050, 0.25: 1100, 0.5: 980, 0.85: 900, 1: 700}, loud: {0: 0, 0.08: 1, 0.6: 0.8, 1: 0}, mouth: [0.6, 1, 0.6, 0.2], rough: [3, 0.7, 1, 2]}]
      formants: [[950, 1100, 300, -9], [1750, 2100, 400, 0], [2800, 3200, 450, -2], [4000, 4300, 700, -14]]
      fall: 0.1
      wobble: [120, 0.016]
      shimmer: 0.2
      subharmonic: 0.2
      jitter: 0.012
      breath: 0.12
      filter: {600: 0, 4000: 0, 9000: -18}
      body: [0.4, -6]
owl:
  when: {every_s: [0.56, 0.6], length_s: [0.3, 0.34], rhythm: [1.1, 0.4, 0.5, 1.5, 1.4], count: [4, 5], rest_s: [1.5, 4.5]}
  size: 0.12
  parts:
    - model: calls
      gestures: [{hz: {0: 330, 0.15: 420, 0.35: 435, 0.8: 410, 1: 340}, loud: [0, 0.8, 1, 0.7, 0]}]
      formants: [[420, 420, 130, 0]]
      vary: 0.03
      wobble: [45, 0.02]
      shimmer: 0.25
      breath: 0.2
      filter: {280: 0, 520: 0, 800: -14, 1300: -30}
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
  when: {every_s: [0.2, 0.42], length_s: [0.07, 0.11], count: [3, 8], rest_s: [1, 2.4], players: 2}
  parts:
    - model: calls
      order: finale
      gestures:
        - {hz: [330, 450, 410, 310], loud: [0, 1, 0.6, 0.3, 0], mouth: [0.3, 1, 0.2]}
        - {hz: [440, 390, 300], loud: [0, 0.8, 0.4, 0.1, 0], mouth: [0.8, 0.1]}
        - {hz: {0: 350, 0.1: 400, 0.16: 640, 0.6: 690, 0.9: 620, 1: 450}, loud: {0: 0, 0.05: 0.7, 0.12: 0.2, 0.2: 1, 0.8: 0.8, 1: 0}, stretch: 5, rough: [2, 0.7, 0.7, 2]}
        - {hz: [380, 430, 470, 480, 420], loud: [0, 0.5, 0.6, 0.6, 0], stretch: 4, rough: 1.5}
      formants: [[550, 800, 220, 0], [1050, 1300, 280, -2], [2200, 2500, 450, -14], [3600, 3900, 700, -21]]
      vary: 0.06
      wobble: [35, 0.015]
      shimmer: 0.15
      jitter: 0.01
      subharmonic: 0.1
      breath: 0.1
      ripple_db: 3
      body: [0.25, -7]
rooster:
  size: 0.08
  when: {length_s: [1.7, 2.2], rest_s: [2.5, 5]}
  parts:
    - model: calls
      gestures:
        - hz: {0: 430, 0.03: 560, 0.09: 540, 0.12: 480, 0.17: 680, 0.24: 660, 0.28: 540, 0.33: 720, 0.4: 690, 0.44: 580, 0.5: 730, 0.65: 720, 0.85: 680, 0.95: 610, 1: 450}
          loud: {0: 0, 0.015: 0.8, 0.08: 0.8, 0.115: 0.02, 0.15: 0.8, 0.24: 0.9, 0.275: 0.08, 0.31: 0.9, 0.4: 1, 0.44: 0.25, 0.49: 1, 0.85: 0.8, 1: 0}
          mouth: [0.4, 0.9, 1, 1, 0.9, 0.3]
          rough: {0: 5, 0.12: 4, 0.2: 2, 0.3: 3, 0.45: 2, 0.55: 0.5, 0.7: 1.5, 0.85: 0.5, 1: 3}
      formants: [[620, 720, 160, -10], [1200, 1420, 200, 0], [1850, 2100, 200, -3], [2600, 2850, 300, -12], [3700, 4000, 600, -26]]
      vary: 0.025
      wobble: [35, 0.016]
      shimmer: 0.25
      jitter: 0.01
      subharmonic: 0.15
      breath: 0.08
      ripple_db: 5
      filter: {300: -18, 550: 0, 2300: 0, 3300: -13, 6000: -26}
      body: [0.5, -3]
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
      formants: [[630, 630, 200, 0]]
      vary: 0.01
      wobble: [40, 0.008]
      shimmer: 0.15
      breath: 0.15
      filter: {420: 0, 800: 0, 1300: -14}
      body: [0.5, -8]
