# Rooms, and the things in them.
room_tone:
  parts:
    - {model: turbulence, spectrum: [-1, 0, -2, -6, -11, -16, -21, -26, -34], gust_db: 0.5, body: [0.1, 0]}
    - {model: whine, db: -17, hz: 100, exact: true, drift: 0.0002, wobble: [1, 0.0001], harmonics_db: [0, -9, -12, -22]}
fan:
  parts:
    - {model: turbulence, spectrum: [-7, -2, 0, -1, -3, -7, -11, -16, -25], gust_db: 0.5, ripple_db: 3}
    - {model: whine, db: -7, hz: 60, drift: 0.001, wobble: [2, 0.0005], harmonics_db: [-6, 0, -8, -5, -15, -14], flutter: [[2, 0.7]]}
ventilation:
  parts:
    - {model: turbulence, spectrum: [-3, 0, 0, -2, -5, -9, -13, -19, -29], gust_db: 0.4, ripple_db: 3}
    - {model: whine, db: -10, hz: 118, drift: 0.001, wobble: [2, 0.0005], harmonics_db: [0, -6, -13, -12, -22], flutter: [[2, 1]]}
fridge:
  parts:
    - {model: whine, hz: 50, exact: true, drift: 0, wobble: [2, 0.0001], harmonics_db: [-3, 0, -8, -7, -13, -11, -18, -15, -21, -19, -24, -22, -27, -25, -30, -28], gust_db: 0.3}  # the motor hums at twice the mains
    - {model: turbulence, db: -18, spectrum: [-4, -2, 0, -1, -3, -4, -5, -7, -14], ripple_db: 1.5}
    - {model: bubbles, db: -36, per_s: 25, radius_mm: [1.5, 6], flutter: [[0.3, 8]]}
washing_machine:
  when: {every_s: [1.1, 1.25], length_s: [1.1, 1.4]}
  parts:
    - {model: engine, hz: 95, cylinders: 4, drift: 0.05, wobble: [1, 0.02], spectrum: [-14, -5, 0, -5, -8, -12, -17, -22, -34], body: [0.1, 6]}
    - {model: turbulence, envelope: [0, 1, 0.6, 0.3, 0], floor: 0.35, spectrum: [-12, -5, 0, -4, -5, -7, -11, -15, -28], flutter: [[12, 3]], body: [0.1, 3]}
    - {model: bubbles, db: -5, per_s: 350, radius_mm: [1, 12], small: 0.6, cluster: 3, envelope: [0, 1, 0.7, 0.3, 0], floor: 0.15}
    - {model: strikes, db: -8, chance: 0.7, delay_s: [0.2, 0.5], hz: [75], t60_s: 0.25, dense: [30, 0.8, 12, 0], contact_hz: 250}
vacuum_cleaner:
  gust_hz: 0.5
  parts:
    - {model: turbulence, spectrum: [-26, -12, -5, -1, -2, -2, -2, -6, -15], gust_db: 1, ripple_db: 2.2}
    - {model: whine, db: -9, hz: 470, drift: 0.003, wobble: [5, 0.0005], harmonics_db: [0, -12, -18, -22, -24, -26, -24, -26, -8], flutter: [[10, 1.5]]}
    - {model: whine, db: -17, hz: 100, exact: true, drift: 0, harmonics_db: [0, -2, -8]}
kettle:
  parts:
    - {model: calls, when: {length_s: [8, 12], rest_s: [0.5, 2]}, gestures: [{hz: {0: 1700, 0.1: 1920, 0.5: 2000, 0.95: 2020, 1: 1900}, loud: {0: 0, 0.1: 0.7, 0.3: 1, 0.95: 1, 1: 0}}], harmonics_db: [0, -16, -24], vary: 0.01, wobble: [15, 0.006], shimmer: 0.25, body: [0.4, -2]}
    - {model: turbulence, db: -17, spectrum: [-10, -4, 0, 0, -1, -1, -2, -6, -16], peaks: [[2000, 8, 10]], ripple_db: 3, flutter: [[5, 1.5]]}
frying:
  parts:
    - {model: grains, per_s: 3000, hz: [3500, 11000], t60_ms: [0.6, 5], spread_db: 6, gust_db: 1, flutter: [[8, 1]], body: [0.25, -6]}
    - {model: grains, db: -7, per_s: 60, hz: [2000, 8000], t60_ms: [2, 12], spread_db: 7, cluster: 2, body: [0.25, -6]}
    - {model: turbulence, db: -2, spectrum: [-22, -18, -18, -17, -12, -6, 0, 1, -4], gust_db: 1}
dishes:
  parts:
    - {model: strikes, when: {every_s: [0.04, 0.3], count: [1, 5], rest_s: [0.4, 1.8], spread_db: 5}, hz: [820, 1050, 1370, 1750], t60_s: 0.35, damping: 0.45, dense: [16, 1, 9, 0], place: 0.7, body: [0.2, -8]}  # china
    - {model: strikes, db: -4, when: {every_s: [0.025, 0.14], count: [2, 7], rest_s: [0.8, 3], spread_db: 5, fade_db: 6}, hz: [2300, 2900, 3400], t60_s: 0.3, damping: 0.3, dense: [18, 0.7, 5, 0], place: 0.8, body: [0.2, -8]}  # cutlery
    - {model: strikes, db: -9, when: {every_s: [0.05, 0.2], count: [1, 2], rest_s: [1, 4]}, hz: [180], t60_s: 0.12, damping: 0.3, dense: [60, 0.7, 25, 0], contact_hz: 2000}
coffee_machine:
  when: {length_s: [5, 7], rest_s: [6, 8]}
  parts:
    - {model: engine, hz: 50, exact: true, drift: 0, jitter: 0.002, envelope: {0: 0, 0.02: 1, 0.98: 0.8, 1: 0}, spectrum: [-8, -2, 0, -1, -3, -6, -11, -19, -30], body: [0.06, 7]}  # the pump
    - {model: bubbles, db: -10, per_s: 120, radius_mm: [1, 5], envelope: [0, 0.3, 1, 1, 0.5], delay_s: 1}
    - {model: turbulence, db: 1, delay_s: 7.5, length_s: [3, 4.5], envelope: {0: 0, 0.05: 1, 0.9: 0.8, 1: 0}, spectrum: [-30, -20, -12, -7, -4, -1, 0, -2, -10], flutter: [[25, 3]], body: [0.04, 4]}  # steam
clock:
  size: 0.15
  when: {every_s: 0.5, rhythm: [0.98, 1.02], accents_db: [0, -3], spread_db: 0.6}
  parts:
    - {model: strikes, hz: [2500, 2100], order: turn, t60_s: 0.03, damping: 0.3, dense: [12, 0.3, 3.5, 0], diffuse_db: 5, place: 0.2, filter: {500: -8, 1200: 0, 4500: 0, 9000: -12}, body: [0.2, -14]}
    - {model: strikes, db: -9, delay_s: [0.016, 0.02], hz: [3000], t60_s: 0.02, dense: [8, 0.5, 3, 0], diffuse_db: 5}
    - {model: strikes, db: -12, hz: [210], t60_s: 0.1, dense: [8, 0.6, 4, 0]}  # the case
    - {model: turbulence, db: -14, spectrum: [0, 0, -3, -6, -9, -12, -15, -18, -24], ripple_db: 2}  # the wheels
alarm_clock:
  parts:
    - {model: calls, when: {every_s: 0.125, length_s: 0.065, count: 4, rest_s: 0.56, spread_db: 0.1}, gestures: [{hz: 2048, loud: 1}], harmonics_db: [0, -22, -12, -20, -22], vary: 0, wobble: [10, 0.0002], shimmer: 0.01, body: [0.12, -10]}
telephone:
  when: {every_s: [0.0245, 0.0255], length_s: 0.02, count: 64, rest_s: 2.6, spread_db: 1.5}
  parts:
    - {model: strikes, hz: [1020, 1290], order: turn, t60_s: 1.2, modes: [[1, 0], [2.45, 0], [4.2, -5], [6.3, -11]], dense: [5, 2, 9, -12], place: 0.3}
    - {model: strikes, db: -14, hz: [900], t60_s: 0.04, dense: [20, 0.5, 9, 0]}
typing:
  when: {every_s: [0.06, 0.2], count: [5, 26], rest_s: [0.2, 1], spread_db: 3}
  parts:
    - {model: strikes, hz: [330, 360, 390, 420, 450, 250], t60_s: 0.07, damping: 0.35, dense: [20, 0.3, 28, 0], diffuse_db: 6, filter: {80: 0, 500: -4, 2500: 0, 6000: 0, 14000: -8}, place: 0.6, body: [0.3, -11]}
    - {model: strikes, db: -5, delay_s: [0.06, 0.11], hz: [1300, 1500, 1700], t60_s: 0.04, damping: 0.3, dense: [14, 0.5, 7, 0], diffuse_db: 6, place: 0.6, body: [0.3, -11]}  # the key comes back
    - {model: grains, db: -10, per_s: 120, hz: [1200, 7000], t60_ms: [4, 20], envelope: [1, 0.6, 0.3], delay_s: -0.03, length_s: 0.25}  # caps rattle
    - {model: strikes, db: -7, hz: [110], t60_s: 0.14, dense: [10, 0.6, 4, 0], diffuse_db: 0}  # the desk
printer:
  when: {every_s: [0.6, 0.7], length_s: [0.44, 0.52], count: [6, 14], rest_s: [0.8, 2], spread_db: 0.7}
  parts:
    - {model: engine, hz: [150, 520], jitter: 0.01, cylinders: 4, wobble: [20, 0.01], envelope: &carriage {0: 0, 0.12: 1, 0.88: 1, 1: 0}, spectrum: [-26, -16, -7, -2, 0, -1, -4, -10, -22], ripple_db: 4, body: [0.3, 3]}
    - {model: engine, db: -1, hz: 31, cylinders: 5, burst: 2, jitter: 0.03, envelope: *carriage, floor: 0.55, spectrum: [-16, -9, -4, -1, 0, -1, -3, -8, -18], ripple_db: 3}  # gears
    - {model: engine, db: -5, hz: [60, 170], delay_s: 0.48, length_s: [0.1, 0.2], chance: 0.7, envelope: *carriage, spectrum: [-14, -6, 0, 0, -2, -4, -9, -16, -28], body: [0.2, 6]}  # the paper moves on
    - {model: grains, db: -6, per_s: 7, hz: [400, 4000], t60_ms: [10, 40], q: 2, cluster: 2, body: [0.3, -4]}
beeps:
  size: 0.25
  parts:
    - {model: calls, when: {every_s: [0.85, 0.95], length_s: 0.14, count: [3, 12], rest_s: [1, 2.5], spread_db: 0.2}, gestures: [{hz: 1400, loud: 1}], harmonics_db: [0, -24, -18], vary: 0, wobble: [10, 0.0002], shimmer: 0.01, body: [0.08, -14]}
television:
  parts:
    - {model: borrowed, recipe: conversation, filter: &speaker {120: -6, 250: 0, 6500: 0}, body: [0.02, -7]}
    - {model: borrowed, recipe: piano, db: -11, flutter: [[0.08, 5]], filter: *speaker}
creak:
  size: 0.2
  when: {length_s: [1, 2.4], rest_s: [0.3, 1.5], spread_db: 3}
  parts:
    - {model: engine, hz: [8, 60], wobble: [3, 0.4], drift: 0.3, jitter: 0.02, shimmer: 0.3, envelope: [0, 0.5, 1, 0.8, 0.5, 0], spectrum: [-30, -18, -10, -5, -1, 0, -2, -9, -24], ripple_db: 6, body: [0.3, -6]}  # stick and slip
    - {model: engine, db: 3, delay_s: [0.1, 0.7], length_s: [0.5, 1.3], hz: [500, 1100], wobble: [7, 0.1], drift: 0.2, jitter: 0.003, cylinders: 2, uneven: 0.1, envelope: [0, 0.8, 1, 0.7, 0], flutter: [[15, 4]], spectrum: [-40, -30, -14, -5, -1, 0, -2, -9, -24], ripple_db: 6, body: [0.3, -6]}
knock:
  size: 0.15
  when: {every_s: [0.19, 0.23], count: [3, 6], rest_s: [1.5, 4]}
  parts:
    - {model: strikes, hz: [105], t60_s: 0.24, damping: 0.55, dense: [70, 0.8, 40, 0], contact_hz: [800, 1100], place: 0.3, body: [0.2, -8]}
pages:
  when: {length_s: [0.6, 1.1], rest_s: [1.5, 5], spread_db: 3}
  parts:
    - {model: turbulence, envelope: [0, 0.4, 0.2, 0.6, 1, 0.2, 0], moving: [-22, -14, -9, -5, -2, 0, 0, -2, -11], effort_octaves: 0.6, flutter: [[25, 5]]}
    - {model: grains, per_s: 160, hz: [900, 7000], t60_ms: [3, 20], cluster: 3, spread_db: 7, envelope: [0.5, 1, 0.3, 0.7, 1, 0]}
ball:
  when: {every_s: [0.45, 0.58], count: [5, 16], rest_s: [0.8, 2]}
  parts:
    - {model: strikes, hz: [110], t60_s: 0.1, damping: 0.3, modes: [[1, 4]], dense: [20, 0.7, 50, 0], diffuse_db: 9, contact_hz: 1300, body: [0.9, -3]}
    - {model: strikes, db: -18, hz: [950], t60_s: 0.3, modes: [[1, 0], [1.61, -2], [2.17, -5], [2.71, -8], [2.85, -10], [3.25, -12]]}  # the air inside a sphere
    - {model: borrowed, recipe: footsteps, db: -15}
doorbell:
  size: 0.12
  when: {every_s: [0.5, 0.7], count: 2, rest_s: [2, 4]}
  parts:
    - {model: strikes, hz: [740, 587], order: turn, t60_s: 4, damping: 1.2, modes: [[1, 0], [2.756, -22], [5.404, -18], [8.933, -26]], contact_hz: 5000, body: [0.5, -4]}  # two free bars
    - {model: strikes, db: -22, hz: [300], t60_s: 0.06, dense: [20, 0.5, 12, 0], diffuse_db: 5, body: [0.4, -4]}  # the plunger
keys:
  when: {length_s: [0.8, 2.2], rest_s: [0.2, 1.2], spread_db: 3}
  parts:
    - {model: strikes, when: {every_s: [0.008, 0.06], count: [16, 50], rest_s: [0.1, 0.6], spread_db: 6}, hz: [3900, 4500, 5200, 5900, 6700], t60_s: 0.08, damping: 0.2, dense: [8, 0.8, 2.8, 0], diffuse_db: 4, place: 0.8, body: [0.2, -9]}  # each key keeps its own modes, damped by the bunch
    - {model: grains, db: -4, per_s: 200, hz: [1200, 11000], t60_ms: [2, 14], cluster: 3, spread_db: 6, envelope: [0.4, 1, 0.5, 1, 0], floor: 0.3}
    - {model: turbulence, db: -19, spectrum: [0, 0, -2, -4, -6, -7, -8, -11, -20], flutter: [[4, 3]]}  # the hand that holds them
scissors:
  when: {every_s: [0.32, 0.5], length_s: [0.11, 0.15], count: [3, 9], rest_s: [0.8, 2.5]}
  parts:
    - {model: turbulence, envelope: [0.1, 0.5, 1, 0.8], flutter: [[120, 4]], spectrum: [-40, -32, -24, -16, -10, -5, 0, 0, -5], ripple_db: 4}  # the blades slide
    - {model: strikes, db: 1, delay_s: [0.12, 0.14], hz: [1900], t60_s: 0.07, dense: [24, 0.4, 6, 0], diffuse_db: 4, body: [0.15, -10]}
chopping:
  when: {every_s: [0.24, 0.36], count: [5, 16], rest_s: [0.8, 2.5], spread_db: 3}
  parts:
    - {model: strikes, hz: [240], t60_s: 0.08, damping: 0.35, dense: [40, 0.6, 22, 0], diffuse_db: 6, contact_hz: [2000, 3500], place: 0.7, body: [0.25, -9]}
    - {model: grains, db: -8, per_s: 900, hz: [1200, 7000], t60_ms: [2, 8], delay_s: -0.07, length_s: 0.08, envelope: [0.3, 1, 0.6]}  # the blade cuts through
dice:
  when: {every_s: [0.03, 0.12], count: [1, 9], rest_s: [1, 3.5], fade_db: 14, spread_db: 4}
  parts:
    - {model: strikes, hz: [520, 610, 700], t60_s: 0.06, damping: 0.3, dense: [24, 0.5, 12, 0], diffuse_db: 5, place: 0.8, body: [0.2, -9]}
rattle:
  when: {every_s: [0.045, 0.11], count: [4, 18], rest_s: [0.5, 3], fade_db: 7, spread_db: 5}
  parts:
    - {model: strikes, hz: [150, 185], t60_s: 0.14, damping: 0.35, dense: [50, 0.7, 30, 0], contact_hz: [1200, 3000], place: 0.8, body: [0.2, -8]}
