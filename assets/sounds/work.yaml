# Machines and tools. An engine's `hz` counts firings a second; a pair is its idle and its full speed.
generator:
  parts:
    - {model: engine, hz: 25, cylinders: 2, uneven: 0.1, drift: 0.006, shimmer: 0.15, spectrum: [0, 0, -2, -6, -11, -16, -21, -28, -38], body: [0.15, 6]}
    - {model: engine, db: -7, hz: 50, cylinders: 4, uneven: 0.4, drift: 0.006, burst: 2.2, spectrum: [-14, -8, -4, -1, 0, -1, -5, -12, -23], ripple_db: 3}
machinery:
  size: 0.15
  parts:
    - {model: turbulence, db: -2, spectrum: [-4, -2, -1, 0, -1, -3, -7, -13, -25], ripple_db: 3}
    - {model: engine, db: -4, hz: 49, drift: 0.003, jitter: 0.001, spectrum: [-3, 0, -1, -3, -6, -11, -18, -28, -40], body: [0.2, 8]}
    - {model: engine, db: -3, hz: 14, cylinders: 9, uneven: 0.5, jitter: 0.03, burst: 1, spectrum: [-20, -12, -6, -2, 0, 0, -2, -8, -18], ripple_db: 4, body: [0.25, 0]}  # gears
    - {model: strikes, db: -3, when: {every_s: [0.19, 0.22], rhythm: [1, 0.6, 1.5, 0.9], accents_db: [0, -7, -3, -8], spread_db: 1.5}, hz: [160, 420, 250, 610], order: turn, t60_s: 0.16, damping: 0.3, dense: [20, 0.7, 16, 0], diffuse_db: 5, contact_hz: 3500}
    - {model: turbulence, db: -13, when: {every_s: [1.6, 1.65], length_s: 0.35}, envelope: 1, decay_db: 20, spectrum: [-40, -32, -24, -16, -9, -3, 0, 0, -7]}
conveyor:
  parts:
    - {model: engine, hz: 11, cylinders: 7, uneven: 0.4, jitter: 0.05, burst: 1.6, spectrum: [-8, -3, 0, 0, -2, -4, -8, -15, -27], body: [0.12, 6]}
    - {model: whine, db: -7, hz: 147, drift: 0.004, harmonics_db: [0, -5, -3, -12, -7, -18, -14, -20], flutter: [[3, 1.5]]}
    - {model: grains, db: -7, per_s: 35, hz: [500, 3500], t60_ms: [10, 50], q: 6}
jackhammer:
  when: {length_s: [3, 6], rest_s: [1.5, 5], spread_db: 1}
  parts:
    - {model: engine, hz: [18, 24], jitter: 0.015, shimmer: 0.2, envelope: &trigger {0: 0, 0.03: 1, 0.96: 1, 1: 0}, spectrum: [-14, -10, -7, -4, -2, 0, 1, -3, -13], ripple_db: 3, body: [0.25, 5]}
    - {model: engine, hz: [18, 24], burst: 1.6, envelope: *trigger, spectrum: [-7, -3, -1, -1, -2, -2, -3, -6, -14]}
    - {model: borrowed, recipe: generator, db: -12}
hammer:
  when: {every_s: [0.4, 0.5], count: [4, 9], rest_s: [1, 3], fade_db: -4}
  parts:
    - {model: strikes, hz: [210], t60_s: 0.2, damping: 0.45, dense: [90, 0.5, 35, 0], contact_hz: 3500, detune: 0.02, body: [0.25, -6]}
    - {model: strikes, db: -7, hz: [2900], t60_s: 0.12, modes: [[1, 0], [1.7, -3], [2.7, -7]], detune: 0.05}  # the nail
anvil:
  when: {every_s: [0.6, 0.68], rhythm: [1, 1, 1, 0.35, 0.65], accents_db: [0, 0, 0, -8, -11], count: [5, 14], rest_s: [1.5, 4]}
  parts:
    - {model: strikes, hz: [1080], t60_s: 1.3, modes: [[1, 0], [1.93, -1], [2.71, -3], [3.6, -4], [4.9, -6]], dense: [18, 2, 13, -11], beat_hz: 3}
    - {model: strikes, db: -8, hz: [250], t60_s: 0.08, damping: 0.3, dense: [60, 0.5, 35, 0]}
hand_saw:
  when: {every_s: [0.29, 0.33], length_s: [0.28, 0.31], accents_db: [0, -6], count: [16, 34], rest_s: [0.8, 2.5], spread_db: 1}
  parts:
    - {model: engine, hz: [60, 330], jitter: 0.2, shimmer: 0.5, envelope: &stroke [0, 0.8, 1, 0.8, 0], spectrum: [-32, -20, -7, 0, 0, -3, -7, -10, -18], body: [0.07, 5]}  # teeth
    - {model: turbulence, db: -1, envelope: *stroke, moving: [-34, -24, -11, -3, 0, -1, -3, -5, -15], effort_octaves: 0.5, flutter: [[60, 2]], body: [0.1, 0]}
power_saw:
  when: {length_s: [4, 7], rest_s: [0.6, 2.5], spread_db: 1}
  parts:
    - {model: whine, hz: [300, 3400], wobble: [12, 0.004], envelope: &cut {0: 0, 0.08: 1, 0.2: 1, 0.27: 0.86, 0.68: 0.82, 0.74: 1, 0.8: 0.95, 1: 0}, harmonics_db: [0, -8, -14, -20], flutter: [[40, 3]], body: [0.15, 3]}
    - {model: engine, db: -1, hz: [40, 420], cylinders: 5, envelope: *cut, spectrum: [-30, -20, -10, -4, -1, 0, 0, -5, -16], body: [0.04, 6]}
    - {model: turbulence, envelope: {0: 0, 0.08: 0.3, 0.2: 0.3, 0.25: 1, 0.68: 1, 0.73: 0.3, 1: 0}, spectrum: [-24, -17, -11, -6, -3, -1, 0, -3, -12], flutter: [[20, 1.5]], body: [0.2, 3]}
drill:
  when: {length_s: [1.5, 4.5], rest_s: [0.5, 2], spread_db: 1}
  parts:
    - {model: engine, hz: [60, 430], cylinders: 3, uneven: 0.1, jitter: 0.002, wobble: [3, 0.02], envelope: &spin {0: 0, 0.07: 1, 0.3: 0.92, 0.86: 0.95, 1: 0}, spectrum: [-36, -26, -14, -7, -3, 0, 0, -2, -12], body: [0.02, 6]}
    - {model: whine, db: -5, hz: [420, 3010], wobble: [3, 0.02], envelope: *spin, harmonics_db: [0, -5, -12], flutter: [[30, 3]]}
    - {model: turbulence, db: -3, envelope: *spin, spectrum: [-30, -22, -14, -7, -3, 0, 0, -2, -10], body: [0.05, 5]}
chainsaw:
  when: {length_s: [2.5, 5], rest_s: [0.2, 0.8], spread_db: 0.7}
  parts:
    - {model: engine, hz: [55, 205], jitter: 0.004, shimmer: 0.15, wobble: [3, 0.03], envelope: &rev {0: 0, 0.08: 1, 0.16: 1, 0.25: 0.8, 0.5: 0.72, 0.75: 0.8, 0.84: 1, 0.92: 0.5, 1: 0}, floor: 0.25, spectrum: [-22, -12, -4, 0, -3, -2, -2, -7, -18], ripple_db: 2, body: [0.3, -2]}
    - {model: engine, db: -6, hz: [55, 205], wobble: [3, 0.03], burst: 1.2, envelope: *rev, floor: 0.2, spectrum: [-20, -13, -8, -3, -2, 0, 0, -4, -12]}
lawnmower:
  parts:
    - {model: engine, hz: 55, cylinders: 2, uneven: 0.12, drift: 0.02, wobble: [1.5, 0.012], jitter: 0.002, spectrum: [-12, -1, 0, -2, -5, -8, -13, -20, -32], body: [0.1, 0]}
    - {model: engine, db: -3, hz: 110, drift: 0.02, wobble: [1.5, 0.012], jitter: 0.001, shimmer: 0.04, spectrum: [-20, -3, 0, -1, -5, -10, -16, -24, -36], ripple_db: 3}  # the blade's two ends
    - {model: turbulence, db: -4, spectrum: [-16, -9, -4, -1, 0, -1, -4, -9, -20], ripple_db: 2, flutter: [[1, 1.5]]}  # air and grass under the deck
welder:
  when: {length_s: [2, 5], rest_s: [0.6, 2]}
  parts:
    - {model: engine, hz: 100, jitter: 0.25, shimmer: 0.8, burst: 0.25, envelope: *trigger, flutter: [[15, 4]], spectrum: [-22, -14, -10, -7, -4, -1, 0, 0, -6]}
    - {model: grains, db: -3, per_s: 90, hz: [1500, 9000], spread_db: 8, envelope: *trigger}
    - {model: whine, db: -12, hz: 100, exact: true, drift: 0, envelope: *trigger, floor: 0.4, harmonics_db: [0, -4, -8, -14, -12, -20]}
steam_hiss:
  parts:
    - {model: turbulence, when: {length_s: [2, 6], rest_s: [0.5, 2.5]}, envelope: {0: 0, 0.03: 1, 0.7: 0.8, 1: 0}, floor: 0.2, moving: [-30, -27, -22, -17, -10, -4, 0, 0, -7], effort_octaves: 0.3, flutter: [[6, 1]], ripple_db: 1.5}
    - {model: turbulence, db: -9, spectrum: [-2, 0, -1, -3, -6, -10, -15, -22, -32], ripple_db: 3, flutter: [[4, 1]]}  # the boiler behind it
electric_hum:
  size: 0
  parts:
    - {model: whine, hz: 50, exact: true, drift: 0.0003, wobble: [1, 0.0001], harmonics_db: [-6, 0, -12, -9, -22, -14, -28, -22, -32, -22, -36, -30], gust_db: 0.3}  # a core flexes at twice the mains
    - {model: engine, db: -22, hz: 100, exact: true, drift: 0.0003, wobble: [1, 0.0001], burst: 0.6, spectrum: [-6, -3, 0, 0, -1, -3, -5, -8, -16], ripple_db: 2}
sweeping:
  when: {every_s: [0.8, 1.05], length_s: [0.4, 0.55], count: [4, 10], rest_s: [0.8, 2]}
  parts:
    - {model: turbulence, envelope: [0, 0.9, 1, 0.5, 0], moving: [-26, -18, -12, -7, -3, -1, 0, -2, -11], effort_octaves: 0.5, flutter: [[50, 2]]}
    - {model: grains, db: -4, per_s: 1500, hz: [1500, 8000], envelope: [0, 1, 0.8, 0.4, 0]}
fireworks:
  when: {every_s: [0.1, 0.7], count: [2, 9], rest_s: [0.5, 2.2], spread_db: 5}
  parts:
    - {model: turbulence, envelope: 1, length_s: [0.012, 0.03], decay_db: 30, spectrum: [-8, -3, 0, -1, -5, -9, -13, -18, -26]}
    - {model: turbulence, db: -1, envelope: 1, length_s: [1.2, 2.5], decay_db: 35, flutter: [[14, 4]], moving: [-4, -1, 0, -3, -9, -15, -21, -28, -40], effort_octaves: 0.7}  # it rolls round the sky
    - {model: grains, db: -9, chance: 0.25, delay_s: [0.5, 0.9], length_s: [1, 2], envelope: [0, 1, 0.6, 0.2, 0], per_s: 50, hz: [700, 4000], t60_ms: [3, 14], q: 0.8, body: [0.6, -8]}
    - {model: calls, db: -19, chance: 0.07, delay_s: -1.2, length_s: [0.9, 1.2], gestures: [{hz: [3400, 2900, 2500]}], vary: 0.15, wobble: [150, 0.02], body: [0.6, 0]}
