# Rain, wind, what the wind moves, and fire.
rain:
  parts:
    - {model: grains, per_s: 3500, hz: [700, 7000], t60_ms: [2, 12], spread_db: 7, gust_db: 1.2, filter: {150: 0, 7000: 0, 16000: -10}}
    - {model: turbulence, db: -1, spectrum: [-18, -14, -9, -4, 0, 0, -2, -5, -15], gust_db: 1.2}
    - {model: grains, db: -7, per_s: 45, hz: [600, 5000], t60_ms: [5, 25], q: 2.5, spread_db: 6}
    - {model: bubbles, db: -15, per_s: 50, radius_mm: [0.6, 3]}
rain_on_roof:
  parts:
    - {model: grains, per_s: 900, hz: [350, 4000], t60_ms: [3, 16], spread_db: 7, gust_db: 1.5, body: [0.07, 0], filter: {100: 0, 4000: 0, 16000: -18}}
    - {model: grains, db: -5, per_s: 25, hz: [400, 3000], t60_ms: [8, 40], q: 4}
    - {model: turbulence, db: -3, spectrum: [-12, -6, -2, 0, -1, -3, -7, -12, -22], gust_db: 1.5}
thunder:
  loop_s: 48
  size: 0.15
  when: {length_s: [8, 13], rest_s: [1, 6], spread_db: 3}
  parts:
    - model: turbulence  # far parts of the channel arrive later, and the air has taken their treble
      envelope: {0: 0, 0.02: 0.8, 0.08: 1, 0.3: 0.7, 0.6: 0.35, 1: 0}
      decay_db: 8
      moving: [-3, 0, 0, -3, -10, -20, -32, -46, -60]
      effort_octaves: 1.2
      flutter: [[1.6, 4], [12, 3]]
      body: [0.8, 0]
    - {model: grains, db: -8, per_s: 120, hz: [200, 1800], t60_ms: [10, 50], q: 0.7, cluster: 6, cluster_s: 0.04, envelope: {0: 0.3, 0.05: 1, 1: 0}, length_s: [1.5, 4], decay_db: 25, chance: 0.8, body: [1.2, 3], filter: {50: 0, 1500: 0, 8000: -20}}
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
  parts:
    - {model: turbulence, moving: [-14, -11, -8, -5, -2, 0, 0, -4, -14], gust_octaves: 0.15, gust_db: 4, flutter: [[3, 1.2]]}
    - {model: grains, db: -5, per_s: 1500, hz: [1800, 8000], t60_ms: [4, 25], cluster: 6, cluster_s: 0.05, spread_db: 5, gust_db: 4, flutter: [[4, 3]], filter: {300: 0, 8000: 0, 16000: -10}}
    - {model: turbulence, db: -6, moving: [-5, -2, 0, -3, -10, -18, -26, -34, -44], gust_octaves: 0.3, gust_db: 4}
grass:
  gust_hz: 0.25
  parts:
    - {model: turbulence, moving: [-18, -15, -12, -9, -6, -2, 0, -1, -9], gust_octaves: 0.15, gust_db: 4.5, flutter: [[5, 2]]}
    - {model: grains, db: -4, per_s: 700, hz: [2500, 9000], t60_ms: [6, 40], cluster: 8, cluster_s: 0.06, gust_db: 4, flutter: [[3, 4]]}
    - {model: turbulence, db: -6, moving: [-5, -2, 0, -3, -10, -18, -26, -34, -44], gust_octaves: 0.3, gust_db: 4}
flag:
  gust_hz: 0.3
  parts:
    - {model: engine, hz: 7, drift: 0.25, wobble: [3, 0.2], jitter: 0.15, shimmer: 0.6, burst: 0.7, gust_db: 4, spectrum: [-6, -1, 0, -2, -5, -8, -11, -16, -26]}
    - {model: grains, db: -7, per_s: 3, hz: [500, 2500], t60_ms: [15, 40], q: 0.8, cluster: 2, gust_db: 6}
    - {model: turbulence, db: -10, spectrum: [-6, -3, 0, -1, -3, -4, -6, -10, -20], gust_db: 4, flutter: [[12, 4]]}
fire:
  gust_hz: 0.3
  parts:
    - {model: turbulence, spectrum: [-2, 0, -4, -9, -15, -20, -22, -23, -30], flutter: [[7, 2.5]], gust_db: 1.5}
    - {model: grains, db: -3, per_s: 45, hz: [1500, 10000], t60_ms: [0.6, 5], q: 0.9, spread_db: 8, cluster: 3, cluster_s: 0.025, gust_db: 2, flutter: [[2, 3]]}
    - {model: grains, db: -8, per_s: 2.2, hz: [700, 4500], t60_ms: [5, 22], q: 1.4, spread_db: 4, cluster: 1.6}
    - {model: grains, db: -14, per_s: 600, hz: [2500, 10000], t60_ms: [0.5, 3], flutter: [[1.5, 5]]}
