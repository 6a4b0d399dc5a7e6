# A vehicle sounds as it would to someone travelling beside it: the renderer adds the motion.
traffic:
  loop_s: 48
  when: {every_s: [1.5, 6], length_s: [6, 10], spread_db: 3}
  parts:
    - {model: turbulence, envelope: &pass [0, 0.15, 0.4, 1, 0.5, 0.2, 0], floor: 0.2, moving: [-5, -5, -5, -3, 0, -5, -13, -21, -34], effort_octaves: 0.3}  # tyres
    - {model: engine, db: -5, hz: [48, 82], cylinders: 4, drift: 0.1, envelope: *pass, floor: 0.15, spectrum: &exhaust [0, 0, -3, -7, -11, -15, -21, -29, -42], body: [0.08, 5]}
    - {model: engine, db: -9, when: {length_s: [6, 10], rest_s: [2, 9]}, hz: [60, 125], cylinders: 6, drift: -0.08, envelope: *pass, spectrum: *exhaust, body: [0.08, 5]}
distant_city:
  loop_s: 48
  parts:
    - {model: turbulence, spectrum: [0, 0, -2, -4, -5, -11, -20, -30, -46], gust_db: 1.3, ripple_db: 1.5, flutter: [[2, 0.7]]}
    - {model: engine, db: -7, when: {length_s: [6, 11], every_s: [4, 10]}, hz: [50, 105], cylinders: 4, envelope: *pass, spectrum: [0, 0, -3, -8, -14, -22, -34, -50, -60], body: [1, 10]}
    - {model: turbulence, db: -3, when: {length_s: [6, 11], every_s: [3, 8]}, envelope: *pass, spectrum: [-10, -8, -6, -2, 0, -7, -18, -32, -50]}
    - {model: calls, db: -19, when: {length_s: [0.2, 0.7], rest_s: [6, 18], players: 2}, gestures: [{hz: 420, loud: 1}], harmonics_db: [0, -4, -8, -15, -19, -26], vary: 0.004, wobble: [10, 0.001], body: [1.2, 4]}  # far horns
car:
  gust_hz: 0.12
  parts:
    - {model: engine, hz: 56, cylinders: 4, uneven: 0.1, drift: 0.2, spectrum: [0, -1, -6, -11, -15, -19, -25, -33, -44], body: [0.1, 2], gust_db: 2}
    - {model: turbulence, db: -1, moving: [-3, -3, -4, -3, 0, -4, -11, -18, -30], gust_octaves: 0.08, gust_db: 2.5, ripple_db: 1}  # tyres
truck:
  gust_hz: 0.1
  parts:
    - {model: engine, hz: 42, cylinders: 6, drift: 0.16, uneven: 0.12, spectrum: [0, -1, -5, -9, -12, -17, -23, -32, -44], body: [0.12, 4], gust_db: 1.5}
    - {model: engine, db: -4, hz: 42, cylinders: 6, drift: 0.16, uneven: 0.4, burst: 1.5, spectrum: &diesel [-14, -10, -6, -2, 0, -1, -6, -13, -26], ripple_db: 2.5, gust_db: 1.5}
    - {model: turbulence, db: -6, spectrum: [-3, -3, -3, -1, 0, -3, -8, -15, -27], ripple_db: 2}
    - {model: turbulence, db: -14, when: {length_s: [0.5, 0.9], rest_s: [7, 14]}, delay_s: 5, envelope: 1, decay_db: 25, spectrum: [-40, -32, -24, -16, -8, -2, 0, -1, -9]}  # air brakes
motorcycle:
  when: {length_s: [3, 6], every_s: [3, 6]}
  parts:
    - {model: engine, hz: [24, 80], cylinders: 2, uneven: 0.7, jitter: 0.012, shimmer: 0.2, envelope: &gears {0: 0, 0.8: 1, 0.88: 0.4, 1: 0}, floor: 0.45, spectrum: [-4, 0, 0, -2, -6, -10, -15, -23, -36], body: [0.03, 0]}
    - {model: engine, db: -6, hz: [24, 80], cylinders: 2, burst: 0.6, envelope: *gears, floor: 0.4, spectrum: [-14, -8, -3, 0, 0, -2, -5, -11, -24]}
tractor:
  parts:
    - {model: engine, hz: 24, cylinders: 3, uneven: 0.3, drift: 0.06, shimmer: 0.15, spectrum: [0, 0, -1, -4, -9, -14, -21, -30, -42], body: [0.08, 6]}
    - {model: engine, db: -2, hz: 24, cylinders: 3, uneven: 0.3, drift: 0.06, burst: 1.2, spectrum: *diesel, body: [0.05, 6]}
    - {model: turbulence, db: -10, spectrum: *diesel, body: [0.1, 6]}
boat_engine:
  parts:
    - {model: engine, hz: 58, cylinders: 4, uneven: 0.2, drift: 0.03, shimmer: 0.15, spectrum: [-1, 0, -1, -5, -10, -16, -23, -31, -42], body: [0.25, 6], flutter: [[1.2, 1.5]]}
    - {model: turbulence, db: -4, spectrum: [-10, -7, -4, -1, 0, -1, -3, -8, -20], flutter: [[1, 2.5], [9, 1.5]]}  # the wake
    - {model: bubbles, db: -9, per_s: 700, radius_mm: [0.8, 10], small: 1, cluster: 3, flutter: [[1, 4]]}
train:
  parts:
    - {model: turbulence, spectrum: [-3, -2, -1, 0, -4, -9, -15, -23, -36], flutter: [[2, 1]], gust_db: 1, body: [0.4, 3]}
    - model: strikes  # two axles of one bogie, then two of the next, over a rail joint
      db: -2
      when: &joints {every_s: [0.135, 0.14], rhythm: [1, 2.3, 1, 6.5], accents_db: [0, -2, -1, -3]}
      hz: [110, 125]
      t60_s: 0.35
      damping: 0.35
      dense: [90, 0.5, 35, 0]
      contact_hz: 1400
      body: [0.4, -2]
    - {model: engine, db: -9, hz: 70, cylinders: 8, spectrum: *exhaust, body: [0.1, 5]}
    - {model: turbulence, db: -20, spectrum: {2200: -40, 2650: -10, 2700: 0, 2750: -10, 3300: -35, 4100: -8, 4200: -35}, flutter: [[0.3, 8]]}  # flanges
tram:
  gust_hz: 0.08
  parts:
    - {model: turbulence, spectrum: [-3, -1, -1, 0, -3, -8, -14, -22, -35], gust_db: 2, body: [0.4, 3]}
    - {model: whine, db: -9, hz: 420, drift: 0.2, harmonics_db: [0, -4, -12, -9, -20], gust_db: 2, flutter: [[8, 2]], body: [0.3, 0]}
    - {model: strikes, db: -6, when: {every_s: [0.22, 0.24], rhythm: [1, 4, 1, 9]}, hz: [130, 150], t60_s: 0.3, damping: 0.35, dense: [80, 0.5, 30, 0], contact_hz: 1300, body: [0.4, -3]}
    - {model: strikes, db: -12, when: {every_s: [0.25, 0.3], count: [2, 3], rest_s: [10, 18]}, hz: [1050], t60_s: 1.8, modes: [[1, 0], [2.3, -3], [3.9, -8], [5.8, -14]], beat_hz: 5}
steam_engine:
  parts:
    - {model: turbulence, when: {every_s: [0.265, 0.275], length_s: 0.4, accents_db: [0, -4, -2, -5], spread_db: 1}, envelope: {0: 0, 0.06: 1, 1: 0.3}, decay_db: 22, floor: 0.08, spectrum: [-6, -2, 0, 0, -1, -3, -6, -12, -24], body: [0.25, 0]}
    - {model: turbulence, db: -9, spectrum: [0, 0, -2, -3, -6, -7, -4, -4, -14], gust_db: 1.5}
    - {model: strikes, db: -9, when: *joints, hz: [140], t60_s: 0.3, damping: 0.35, dense: [70, 0.5, 30, 0], contact_hz: 1600}
    - {model: calls, db: -7, when: &whistle {every_s: 1.5, length_s: [0.7, 1.3], count: [1, 2], rest_s: [10, 18]}, gestures: [{hz: {0: 470, 0.12: 523, 0.9: 525, 1: 480}}], harmonics_db: [0, -14, -10, -24, -22], vary: 0.004, wobble: [150, 0.006], body: [0.4, -3]}
    - {model: calls, db: -8, when: *whistle, gestures: [{hz: {0: 570, 0.12: 628, 0.9: 630, 1: 575}}], harmonics_db: [0, -14, -10, -24, -22], vary: 0.004, wobble: [150, 0.006], body: [0.4, -3]}
aeroplane:
  gust_hz: 0.08
  parts:
    - {model: turbulence, moving: [-6, -2, 0, 0, -2, -6, -11, -17, -32], gust_octaves: 0.15, gust_db: 1.5, flutter: [[3, 1.2]]}
    - {model: whine, db: -18, hz: 2700, drift: 0.04, wobble: [90, 0.002], harmonics_db: [0, -9, -18], flutter: [[3, 3]], body: [0.3, 5]}  # fan blades passing
    - {model: engine, db: -16, hz: 84, drift: 0.04, jitter: 0.001, spectrum: [-20, -14, -8, -2, 0, -3, -10, -24, -40], body: [0.1, 8]}
helicopter:
  parts:
    - {model: engine, hz: 17, cylinders: 4, uneven: 0.1, drift: 0.004, jitter: 0.002, spectrum: [0, -1, 0, -4, -11, -18, -26, -36, -48], body: [0.02, 0], gust_db: 2}
    - {model: engine, hz: 17, cylinders: 4, uneven: 0.1, drift: 0.004, burst: 1.8, spectrum: [-8, -4, 0, 0, -5, -10, -15, -24, -36]}
    - {model: engine, db: -8, hz: 88, drift: 0.004, jitter: 0.002, spectrum: [-6, -2, 0, -2, -8, -16, -26, -38, -50], body: [0.03, 0], flutter: [[1, 2]]}  # the tail rotor
    - {model: turbulence, db: -6, spectrum: [-6, -4, -1, 0, -3, -7, -11, -18, -30]}
    - {model: whine, db: -27, hz: 5200, drift: 0.004, flutter: [[5, 3]]}
siren:
  size: 0.08
  parts:
    - {model: whine, when: {every_s: [4.2, 4.6], length_s: 4.4, spread_db: 0}, hz: [640, 1450], envelope: [0, 0.6, 0.88, 1, 0.95, 0.6, 0.33, 0.13, 0], floor: 1, drift: 0.004, harmonics_db: [0, -9, -7, -20, -17, -28, -27], body: [0.3, -3]}
car_horn:
  size: 0.1
  when: {every_s: [0.42, 0.5], length_s: [0.22, 0.36], rhythm: [0.7, 1.6, 2.2], count: [1, 3], rest_s: [2, 6], spread_db: 0.3}
  parts:
    - &horn {model: calls, gestures: [{hz: {0: 380, 0.06: 415, 1: 415}, loud: 1}], formants: [[500, 500, 250, 0], [1300, 1300, 700, -6], [2600, 2600, 700, -2], [3600, 3600, 900, -9]], vary: 0.001, wobble: [30, 0.001], jitter: 0.001, shimmer: 0.02, breath: 0.02, body: [0.15, -5]}
    - {<<: *horn, gestures: [{hz: {0: 460, 0.06: 505, 1: 505}, loud: 1}]}
ship_horn:
  size: 0.15
  when: {length_s: [3, 5], rest_s: [8, 14], spread_db: 0.3}
  parts:
    - {model: calls, gestures: [{hz: {0: 138, 0.04: 150, 0.96: 150, 1: 144}, loud: {0: 0, 0.04: 1, 0.93: 1, 1: 0}}], formants: [[170, 170, 130, -4], [450, 450, 300, 0], [900, 900, 500, -5], [1700, 1700, 900, -15]], vary: 0.001, wobble: [20, 0.001], jitter: 0.001, shimmer: 0.12, breath: 0.06, ripple_db: 4, body: [2, 2]}
    - {model: turbulence, db: -19, spectrum: [0, 0, -2, -4, -7, -10, -14, -20, -30], flutter: [[0.5, 2]]}  # its engines and wash
reversing_beep:
  parts:
    - {model: calls, when: {every_s: 0.9, length_s: 0.45, count: [8, 16], rest_s: [1.5, 3], spread_db: 0.2}, gestures: [{hz: 1150, loud: 1}], harmonics_db: [0, -16, -14, -28, -26], vary: 0, wobble: [10, 0.0005], shimmer: 0.01, body: [0.4, -7]}
    - {model: borrowed, recipe: truck, db: -13}
skateboard:
  when: {length_s: [1.5, 3.5], rest_s: [0.3, 0.5]}
  parts:
    - {model: turbulence, envelope: {0: 0, 0.01: 1, 0.97: 0.65, 1: 0}, floor: 0.12, moving: [-14, -8, -2, 0, 0, -3, -9, -16, -28], effort_octaves: 0.6, flutter: [[8, 1.5]], ripple_db: 2}
    - {model: strikes, db: 0, hz: [300], t60_s: 0.12, damping: 0.3, dense: [20, 0.5, 22, 0], diffuse_db: 5, contact_hz: 3500, body: [0.5, -6]}  # landing
    - {model: strikes, db: -3, delay_s: -0.4, hz: [600], t60_s: 0.08, damping: 0.3, dense: [16, 0.6, 11, 0], diffuse_db: 5, body: [0.5, -6]}  # the tail's pop
    - {model: strikes, db: -9, when: {every_s: [0.1, 0.12], count: 2, rest_s: [0.35, 0.9]}, hz: [400], t60_s: 0.06, dense: [12, 0.5, 12, 0], diffuse_db: 5, contact_hz: 2500, body: [0.4, -6]}
rigging:
  gust_hz: 0.25
  parts:
    - {model: strikes, when: {every_s: [0.3, 0.55], count: [2, 9], rest_s: [0.6, 3], spread_db: 4, players: 3}, hz: [620, 790, 930], t60_s: 0.5, modes: [[1, 0], [2.76, 0], [5.4, -4]], dense: [20, 1.2, 10, -8], contact_hz: 5000}  # halyards on masts
    - {model: borrowed, recipe: creak, db: -7}
    - {model: borrowed, recipe: flag, db: -9}
