# A mode is [ratio to the pitch, dB]; dense modes are [how many, lowest ratio, highest ratio, dB of each].
church_bell:
  size: 0.15
  loop_s: 48
  when: {every_s: [1.05, 1.3], count: [4, 6], rest_s: [10, 12], spread_db: 1.5}
  parts:
    - model: strikes
      hz: [392, 349, 311]
      order: changes
      t60_s: 8
      damping: 0.6
      # Hum, prime, minor third, fifth, nominal and the partials above it.
      modes: [[0.5, -12], [0.98, -6], [1.19, -2], [1.5, -13], [2, 0], [2.51, -9], [2.66, -8], [3.01, -1], [4.16, -3], [5.43, -7], [6.8, -11], [8.2, -15]]
      dense: [30, 3.2, 18, -15]
      beat_hz: 3
      contact_hz: 4000
      place: 0.2
      body: [0.8, -3]
    - {model: strikes, db: -22, hz: [400], t60_s: 0.25, damping: 0.3, dense: [10, 0.4, 14, 0], diffuse_db: 10, body: [0.8, 0]}  # the clapper
cowbell:
  size: 0.15
  when: {every_s: [0.17, 0.6], count: [2, 9], rest_s: [0.5, 2.2], spread_db: 5}
  parts:
    - {model: strikes, hz: [560], t60_s: 1.1, modes: [[1, 0], [1.48, -2], [2.26, -4], [2.9, -6], [3.7, -7]], dense: [22, 3, 16, -15], beat_hz: 4, contact_hz: 5000}
wind_chimes:
  when: {every_s: [0.04, 0.4], count: [8, 20], rest_s: [0.3, 1.2], spread_db: 7}
  size: 0.15
  parts:
    - {model: strikes, hz: [740, 830, 990, 1110, 1320, 1480], t60_s: 8, damping: 0.5, modes: [[1, -8], [2.756, 0], [5.404, -4], [8.933, -11]], beat_hz: 3, contact_hz: 5000, place: 0.7, body: [0.5, -9]}  # a free tube
    - {model: turbulence, db: -24, moving: [0, 0, -2, -5, -8, -11, -14, -18, -26], gust_octaves: 0.2, gust_db: 3}  # the air round the tubes
gong:
  size: 0.15
  when: {every_s: [6, 9]}
  parts:
    - {model: strikes, hz: [150], t60_s: 16, damping: 0.3, modes: [[1, 0], [1.63, -4], [2.27, -2]], dense: [80, 1.3, 20, -8], beat_hz: 4, contact_hz: 650}
    - {model: turbulence, db: -14, envelope: {0: 0, 0.08: 1, 1: 0.4}, decay_db: 28, length_s: 7, moving: [-50, -36, -14, -3, 0, -5, -15, -30, -50], effort_octaves: 0.5, ripple_db: 5, body: [1.3, 20]}  # energy climbs into the high modes
bicycle_bell:
  when: {every_s: [0.042, 0.05], rhythm: [1, 1, 1, 1, 4.5], count: [5, 10], length_s: 0.03, rest_s: [2, 5], spread_db: 3}
  size: 0.12
  parts:
    - {model: strikes, hz: [2350], t60_s: 2.2, modes: [[1, 0], [2.42, -2], [4.1, -7], [6.1, -14]], beat_hz: 14}
    - {model: strikes, db: -22, hz: [2000], t60_s: 0.03, dense: [30, 0.5, 6, 0]}
