# The keys are described in docs/sounds.md. A list of nine numbers is a spectrum in octaves from 63 Hz to 16 kHz.
stream:
  parts:
    - {model: bubbles, per_s: 260, radius_mm: [0.8, 9], small: 0.6, rise: [0.0, 0.2], cluster: 3, cluster_s: 0.03, flutter: [[5, 4]]}
    - {model: bubbles, db: -6, per_s: 1800, radius_mm: [0.35, 3], small: 0.7, flutter: [[7, 4]]}
    - {model: turbulence, db: -10, spectrum: [-22, -16, -9, -3, 0, 0, -2, -7, -18], flutter: [[9, 2]]}
river:
  parts:
    - {model: bubbles, per_s: 900, radius_mm: [1, 12], small: 0.8, rise: [0.0, 0.16], cluster: 4, cluster_s: 0.04, flutter: [[3, 3]], gust_db: 1}
    - {model: bubbles, db: -5, per_s: 2500, radius_mm: [0.4, 3], small: 0.7, flutter: [[5, 4]]}
    - {model: turbulence, db: -3, spectrum: [-14, -9, -4, -1, 0, -1, -4, -9, -20], flutter: [[4, 1]], gust_db: 1}
waterfall:
  parts:
    - {model: turbulence, spectrum: [-9, -6, -3, -1, 0, 0, -2, -6, -16], flutter: [[6, 0.7]], gust_db: 0.4}
    - {model: bubbles, db: -5, per_s: 5000, radius_mm: [0.5, 9], small: 1, flutter: [[8, 2.5]]}
fountain:
  parts:
    - {model: bubbles, per_s: 900, radius_mm: [0.6, 7], small: 0.8, rise: [0.0, 0.16], cluster: 3, flutter: [[6, 3]], gust_db: 1}
    - {model: grains, db: -3, per_s: 1400, hz: [1200, 8000], t60_ms: [2, 14], cluster: 6, cluster_s: 0.012, flutter: [[7, 3]], gust_db: 1, filter: {200: 0, 8000: 0, 16000: -10}}
    - {model: turbulence, db: -7, spectrum: [-22, -16, -9, -3, 0, 0, 0, -4, -14], flutter: [[10, 2]]}
waves:
  loop_s: 48
  when: {every_s: [5.5, 9.5], length_s: [9, 12], spread_db: 2.5}
  parts:
    - model: turbulence  # the break
      envelope: {0: 0.05, 0.1: 0.4, 0.17: 1, 0.3: 0.7, 0.55: 0.22, 1: 0}
      floor: 0.12
      moving: [-11, -6, -2, 0, -1, -4, -8, -14, -26]
      effort_octaves: 0.6
      flutter: [[3, 1.3]]
    - model: turbulence  # the wash up the beach
      db: -6
      envelope: {0: 0, 0.15: 0.1, 0.35: 1, 0.55: 0.7, 0.8: 0.25, 1: 0}
      floor: 0.08
      spectrum: [-30, -22, -13, -5, -1, 0, -1, -6, -16]
      flutter: [[5, 1.3]]
    - {model: bubbles, db: -11, per_s: 2200, radius_mm: [0.5, 8], small: 1, envelope: {0: 0, 0.2: 0.7, 0.45: 1, 0.8: 0.5, 1: 0}, floor: 0.1, flutter: [[4, 4]]}
lapping:
  when: {every_s: [0.7, 2.2], length_s: [0.8, 1.7], spread_db: 4}
  parts:
    - {model: bubbles, per_s: 70, radius_mm: [2, 15], small: 0.5, rise: [0.02, 0.25], cluster: 3, envelope: [0, 1, 0.6, 0.25, 0.1, 0], floor: 0.06}
    - {model: bubbles, db: -6, per_s: 700, radius_mm: [0.5, 3.5], small: 0.5, cluster: 5, envelope: [0, 0.5, 1, 0.5, 0.2, 0], floor: 0.04, flutter: [[9, 5]]}
    - {model: turbulence, db: -5, moving: [-12, -6, -2, 0, -1, -3, -5, -10, -22], effort_octaves: 1, envelope: [0, 1, 0.7, 0.3, 0.1, 0], floor: 0.1, flutter: [[14, 4]]}
drips:
  when: {every_s: [0.55, 1.3], spread_db: 3}
  size: 0.15
  parts:
    - {model: bubbles, single: true, radius_mm: [2, 4.2], small: 0, rise: [0.06, 0.22], delay_s: [0.012, 0.03], body: [0.15, -12]}
    - {model: turbulence, db: -13, envelope: 1, length_s: 0.02, decay_db: 45, spectrum: [-30, -22, -14, -8, -3, 0, 0, -2, -10], body: [0.15, -10]}
    - {model: bubbles, db: -16, single: true, chance: 0.6, radius_mm: [0.8, 2], delay_s: [0.08, 0.2], rise: [0.05, 0.2]}
tap:
  parts:
    - {model: turbulence, spectrum: [-30, -20, -12, -7, -4, -2, 0, -1, -9], flutter: [[30, 2]], body: [0.06, 3]}
    - {model: bubbles, db: -1, per_s: 700, radius_mm: [0.6, 6], small: 0.7, cluster: 3, flutter: [[12, 4]], body: [0.1, -3]}
    - {model: grains, db: -5, per_s: 500, hz: [250, 5000], t60_ms: [4, 20], body: [0.12, 4]}
shower:
  parts:
    - {model: turbulence, spectrum: [-32, -24, -16, -10, -5, -2, 0, 0, -7], flutter: [[2, 0.8]]}
    - {model: grains, per_s: 2500, hz: [500, 8000], t60_ms: [2, 12], flutter: [[2, 2.5]], body: [0.1, 0]}
    - {model: bubbles, db: -5, per_s: 400, radius_mm: [0.7, 6], small: 0.7, cluster: 3, flutter: [[4, 4]]}
boiling:
  parts:
    - {model: bubbles, per_s: 110, radius_mm: [3, 18], small: 0.6, rise: [0.02, 0.2], flutter: [[8, 3]], body: [0.08, -3]}
    - {model: grains, db: -4, per_s: 160, hz: [900, 7000], t60_ms: [2, 12], spread_db: 8, flutter: [[8, 3]]}
    - {model: turbulence, db: -7, spectrum: [-8, -2, 0, -2, -6, -9, -10, -12, -20], flutter: [[14, 3]]}
bubbles:
  parts:
    - {model: bubbles, per_s: 45, radius_mm: [2.5, 12], small: 0.3, rise: [0.06, 0.3], cluster: 3, cluster_s: 0.06, flutter: [[2, 3]]}
    - {model: bubbles, db: -12, per_s: 160, radius_mm: [0.7, 3], cluster: 2}
toilet:
  when: {length_s: [8, 10], rest_s: [3, 6], spread_db: 1}
  parts:
    - {model: turbulence, envelope: {0: 0, 0.03: 0.6, 0.12: 1, 0.4: 0.9, 0.55: 0.3, 0.7: 0.1, 1: 0}, moving: [-16, -11, -3, -2, -2, -1, 0, -3, -13], effort_octaves: 0.4, flutter: [[12, 3]], body: [0.08, 4]}
    - {model: bubbles, db: -2, per_s: 900, radius_mm: [0.7, 10], small: 0.6, cluster: 4, envelope: {0: 0, 0.08: 1, 0.45: 1, 0.7: 0.15, 1: 0}, flutter: [[8, 5]], body: [0.1, 0]}
    - {model: bubbles, db: -6, per_s: 50, radius_mm: [7, 22], rise: [0.05, 0.25], cluster: 4, envelope: {0: 0, 0.35: 0, 0.5: 1, 0.62: 0.7, 0.7: 0}, body: [0.1, 0]}
    - {model: turbulence, db: -12, envelope: [0, 0.4, 1, 1, 1, 0.8], floor: 0.25, spectrum: [-40, -32, -22, -14, -8, -3, 0, -2, -12], body: [0.05, 6]}
    - {model: strikes, db: -17, hz: [420], t60_s: 0.12, dense: [40, 0.6, 12, 0]}
