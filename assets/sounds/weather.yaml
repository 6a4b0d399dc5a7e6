# Rain, wind, what the wind moves, and fire.
rain:
  parts:
    - {model: grains, per_s: 3500, hz: [700, 7000], t60_ms: [2, 12], spread_db: 7, gust_db: 1.2, filter: {150: 0, 7000: 0, 16000: -10}}
    - {model: turbulence, db: -1, spectrum: [-18, -14, -9, -4, 0, 0, -2, -5, -15], gust_db: 1.2}
    - {model: grains, db: -7, per_s: 45, hz: [600, 5000], t60_ms: [5, 25], q: 2.5, spread_db: 6}
    - {model: bubbles, db: -15, per_s: 50, radius_mm: [0.6, 3]}
rain_on_roof:
  parts:
    - {model: grains, per_s: 1200, hz: [500, 5000], t60_ms: [2, 12], spread_db: 8, gust_db: 1.5, filter: {150: 0, 5000: 0, 16000: -14}}
    - {model: grains, db: -5, per_s: 25, hz: [400, 3000], t60_ms: [8, 30], q: 3}
    - {model: turbulence, db: -2, spectrum: [-14, -8, -4, -1, 0, -1, -4, -8, -18], gust_db: 1.5}
thunder:
  loop_s: 48
  size: 0.15
  when: {length_s: [9, 13], every_s: [6, 11], spread_db: 3}
  parts:
    - model: turbulence  # far parts of the channel arrive later, and the air has taken their treble
      envelope: &roll {0: 0, 0.02: 0.8, 0.07: 1, 0.3: 0.7, 0.6: 0.45, 1: 0}
      decay_db: 14
      floor: 0.03
      moving: [0, 2, 0, -5, -15, -30, -42, -50, -58]
      effort_octaves: 0.4
      flutter: [[2.2, 4]]
    - {model: turbulence, when: {every_s: [0.3, 1.3], length_s: [2, 3], count: [4, 8], rest_s: [2, 4], fade_db: 9, spread_db: 4}, envelope: {0: 0, 0.04: 1, 1: 0.6}, decay_db: 28, flutter: [[9, 3]], moving: [-4, 0, 1, -2, -10, -23, -36, -46, -56], effort_octaves: 0.6, ripple_db: 2}  # a clap from each bend
    - {model: turbulence, db: -9, envelope: {0: 0, 0.02: 1, 1: 0.5}, length_s: [2, 4], decay_db: 36, spectrum: [-5, -1, 0, 0, -5, -11, -16, -22, -34], flutter: [[18, 3]]}
wind:
  loop_s: 48
  gust_hz: 0.14
  parts:
    - {model: turbulence, moving: [-9, -4, 0, -3, -10, -16, -21, -28, -40], gust_octaves: 0.3, gust_db: 4, flutter: [[2.5, 1.3]]}
    - {model: turbulence, db: -8, moving: {250: -22, 400: -4, 460: 0, 530: -6, 800: -14, 1600: -30}, gust_octaves: 0.28, gust_db: 5.5, flutter: [[1, 2.5]]}
howling_wind:
  loop_s: 48
  gust_hz: 0.2
  parts:
    - {model: turbulence, moving: [-9, -4, -1, 0, -4, -9, -13, -19, -30], gust_octaves: 0.3, gust_db: 3.5, flutter: [[3, 1.3]]}
    - {model: turbulence, db: 1, moving: {300: -34, 410: -12, 450: 0, 490: -12, 700: -28, 900: -16, 1000: -32}, gust_octaves: 0.25, gust_db: 4, flutter: [[0.8, 3]]}
    - {model: turbulence, db: -7, moving: {560: -30, 690: -10, 730: 0, 780: -12, 1000: -32}, gust_octaves: 0.32, gust_db: 6, flutter: [[0.5, 4]]}
leaves:
  loop_s: 40
  gust_hz: 0.22
  parts:
    - {model: turbulence, moving: [-18, -15, -12, -8, -4, -1, 1, 0, -8], gust_octaves: 0.1, gust_db: 3, flutter: [[4, 1]], ripple_db: 1}
    - {model: grains, db: -7, per_s: 1500, hz: [2500, 9000], t60_ms: [25, 70], cluster: 14, cluster_s: 0.07, spread_db: 4, gust_db: 4, flutter: [[3, 3]], filter: {300: 0, 8000: 0, 16000: -10}}
    - {model: turbulence, db: 3, moving: [0, -2, -8, -14, -20, -26, -32, -38, -47], gust_octaves: 0.3, gust_db: 3, flutter: [[5, 5]]}
grass:
  gust_hz: 0.25
  parts:
    - {model: turbulence, moving: [-12, -10, -8, -6, -3, -1, 0, -2, -10], gust_octaves: 0.15, gust_db: 4, flutter: [[4, 1.5]]}
    - {model: grains, db: -9, per_s: 900, hz: [2500, 9000], t60_ms: [15, 50], cluster: 8, cluster_s: 0.06, spread_db: 4, gust_db: 4, flutter: [[3, 4]]}
    - {model: turbulence, db: -2, moving: [0, 0, -3, -8, -14, -20, -27, -34, -44], gust_octaves: 0.3, gust_db: 4, flutter: [[6, 4]]}
flag:
  gust_hz: 0.3
  parts:
    - {model: grains, per_s: 9, hz: [120, 900], t60_ms: [40, 140], q: 0.5, cluster: 2.5, cluster_s: 0.03, gust_db: 4, filter: {50: 0, 3000: 0, 16000: -10}}
    - {model: grains, db: -9, per_s: 2, hz: [700, 2500], t60_ms: [15, 40], q: 0.7, cluster: 2, gust_db: 6}
    - {model: turbulence, db: -5, spectrum: [-4, -1, 0, -2, -4, -5, -7, -11, -20], gust_db: 4, flutter: [[12, 5]]}
fire:
  gust_hz: 0.3
  parts:
    - {model: turbulence, spectrum: [-2, 0, -4, -9, -15, -20, -22, -23, -30], flutter: [[7, 2.5]], gust_db: 1.5}
    - {model: grains, db: -3, per_s: 45, hz: [1500, 10000], t60_ms: [0.6, 5], q: 0.9, spread_db: 8, cluster: 3, cluster_s: 0.025, gust_db: 2, flutter: [[2, 3]]}
    - {model: grains, db: -8, per_s: 2.2, hz: [700, 4500], t60_ms: [5, 22], q: 1.4, spread_db: 4, cluster: 1.6}
    - {model: grains, db: -14, per_s: 600, hz: [2500, 10000], t60_ms: [0.5, 3], flutter: [[1.5, 5]]}
