# A mode is [ratio to the pitch, dB]; dense modes are [how many, lowest ratio, highest ratio, dB of each].
church_bell:
  size: 0.15
  when: {every_s: [1.25, 1.45], count: [7, 12], rest_s: [3, 5], spread_db: 1.5}
  parts:
    - model: strikes
      hz: [392, 330, 294]
      order: changes
      t60_s: 8
      damping: 0.75
      # Hum, prime, minor third, fifth, nominal and the partials above it.
      modes: [[0.5, -10], [1, -5], [1.19, -1], [1.5, -13], [2, 0], [2.51, -10], [2.66, -9], [3.01, -2], [4.16, -5], [5.43, -9], [6.8, -13], [8.2, -17]]
      dense: [26, 3.2, 20, -19]
      beat_hz: 2
      contact_hz: 4000
      place: 0.2
cowbell:
  size: 0.15
  when: {every_s: [0.17, 0.6], count: [2, 9], rest_s: [0.5, 2.2], spread_db: 5}
  parts:
    - {model: strikes, hz: [560], t60_s: 1.1, modes: [[1, 0], [1.48, -2], [2.26, -4], [2.9, -6], [3.7, -7]], dense: [22, 3, 16, -15], beat_hz: 4, contact_hz: 5000}
wind_chimes:
  when: {every_s: [0.09, 0.8], count: [3, 12], rest_s: [0.6, 2.5], spread_db: 5}
  size: 0.2
  parts:
    - {model: strikes, hz: [784, 880, 1047, 1175, 1319, 1568], t60_s: 7, damping: 0.8, modes: [[1, 0], [2.756, -2], [5.404, -7], [8.933, -14]], beat_hz: 1.5, contact_hz: 7000}  # a free bar
gong:
  size: 0.15
  when: {rest_s: [5, 9]}
  parts:
    - {model: strikes, hz: [110], t60_s: 13, damping: 0.35, modes: [[1, 0], [1.52, -5], [2.04, -2], [2.9, -6]], dense: [70, 2, 30, -13], beat_hz: 1.5, contact_hz: 800}
    - {model: turbulence, db: -17, envelope: {0: 0, 0.1: 1, 1: 0.3}, decay_db: 35, length_s: 6, spectrum: [-50, -40, -20, -6, 0, -2, -9, -22, -40], body: [1.5, 20]}  # energy climbs into the high modes
bicycle_bell:
  when: {every_s: [0.042, 0.05], rhythm: [1, 1, 1, 1, 4.5], count: [5, 10], length_s: 0.03, rest_s: [2, 5], spread_db: 3}
  size: 0.12
  parts:
    - {model: strikes, hz: [2350], t60_s: 2.2, modes: [[1, 0], [2.42, -2], [4.1, -7], [6.1, -14]], beat_hz: 14}
    - {model: strikes, db: -22, hz: [2000], t60_s: 0.03, dense: [30, 0.5, 6, 0]}
