# Each seed composes its own piece. `steps` are quarter beats; `lowest` is a MIDI note.
piano:
  size: 0
  metre: {bpm: [72, 104]}
  parts:
    - {model: strings, role: melody, lowest: 64, hold: 1.3, <<: &piano {t60_s: 11, stiffness: 0.00035, place: 0.12, contact_hz: 1900, knock: 0.12, release_s: 0.2, body: [0.25, -3]}}
    - {model: strings, db: -3, role: arpeggio, lowest: 48, voices: 4, hold: 3, when: {steps: x-o-o-o-}, <<: *piano}
    - {model: strings, db: -6, role: bass, lowest: 36, when: {steps: x---------------}, <<: *piano}
guitar:
  size: 0
  metre: {bpm: [84, 116]}
  parts:
    - {model: strings, role: chords, lowest: 47, voices: 5, strum_s: 0.011, when: {steps: 'x---x-o---o-x-?-'}, <<: &guitar {t60_s: 7, stiffness: 0.00004, place: 0.17, contact_hz: 4500, knock: 0.15, peaks: [[102, 8, 9], [205, 8, 8], [410, 5, 4]], body: [0.09, -1]}}
    - {model: strings, db: -6, role: bass, lowest: 40, when: {steps: x-------}, <<: *guitar}
violin:
  size: 0
  metre: {bpm: [66, 96]}
  parts:
    - {model: pipes, role: melody, lowest: 62, slope_db: -6, attack_s: 0.07, release_s: 0.09, vibrato: 0.011, unsteady: 0.0018, scoop: 0.015, breath: 0.03, swell: 0.2, peaks: [[280, 8, 8], [470, 6, 9], [2600, 1.5, 11]], filter: {200: 0, 4000: 0, 9000: -14}, body: [0.09, 5]}
flute:
  size: 0
  metre: {bpm: [70, 100]}
  parts:
    - {model: pipes, role: melody, lowest: 69, harmonics_db: [0, -9, -14, -25, -29], slope_db: -18, attack_s: 0.06, hold: 0.93, vibrato: 0.004, unsteady: 0.0015, scoop: 0.008, breath: 0.035, swell: 0.2, filter: {300: 0, 3500: 0, 12000: -16}, body: [0.12, -8]}
organ:
  size: 0
  metre: {bpm: [56, 72]}
  parts:
    - {model: pipes, role: chords, lowest: 53, when: {steps: x-------, spread_db: 0}, <<: &principal {harmonics_db: [0, -7, -13, -21], slope_db: -14, ranks: [[1, 0], [2.001, -4], [4.003, -12]], attack_s: 0.09, release_s: 0.12, unsteady: 0.0003, breath: 0.01, body: [0.5, 0]}}
    - {model: pipes, db: -2, role: melody, lowest: 65, <<: *principal}
    - {model: pipes, db: -4, role: bass, lowest: 33, when: {steps: x---------------, spread_db: 0}, <<: *principal}
accordion:
  size: 0
  metre: {bpm: [132, 168], beats: 3, minor: 0.5}
  parts:
    - {model: pipes, role: melody, lowest: 64, hold: 0.9, ranks: [[1, 0], [1.007, -2], [0.994, -4]], <<: &reeds {harmonics_db: [0, -3, -2, -6, -5], slope_db: -8, attack_s: 0.03, release_s: 0.04, unsteady: 0.0003, swell: 0.06, filter: {70: 0, 4000: 0, 12000: -14}, body: [0.04, 0]}}
    - {model: pipes, db: -6, role: chords, lowest: 53, when: {steps: ....x-..x-..}, <<: *reeds}
    - {model: pipes, db: -7, role: bass, lowest: 38, when: {steps: x--.........}, <<: *reeds}
drums:
  metre: {bpm: [92, 124]}
  parts:
    - &kick {model: calls, when: {steps: 'x.....?.x.?.....'}, length_s: 0.22, gestures: [{hz: {0: 150, 0.1: 75, 0.4: 56, 1: 50}, loud: {0: 1, 0.3: 0.55, 0.6: 0.15, 1: 0}}], harmonics_db: [0, -14, -24], vary: 0.01}
    - {model: strikes, db: -3, when: &backbeat {steps: '....x..?....x.??'}, hz: [190], t60_s: 0.28, modes: &membrane [[1, 0], [1.59, -3], [2.14, -6], [2.3, -6], [2.65, -8], [2.92, -9]], dense: [30, 3, 25, -17]}
    - &snares {model: turbulence, db: -4, when: *backbeat, envelope: 1, length_s: 0.3, decay_db: 48, spectrum: [-40, -22, -8, -5, -3, 0, 0, -3, -12]}
    - &hat {model: turbulence, db: -13, when: {steps: x.o.}, envelope: 1, length_s: [0.09, 0.16], decay_db: 40, spectrum: [-60, -50, -36, -26, -20, -13, -4, 0, -4], body: [0.05, 6]}
    - {model: strikes, db: -6, when: {steps: '........................................................xox?xoxo'}, hz: [165, 165, 130, 130, 98, 98, 82], order: turn, t60_s: 0.6, modes: *membrane, dense: [20, 3, 30, -22]}
    - {model: turbulence, db: -12, when: {steps: 'x...............................................................'}, envelope: 1, length_s: 2.5, decay_db: 42, spectrum: [-50, -36, -20, -11, -7, -3, 0, -1, -8], body: [0.5, 12]}
dance_music:
  metre: {bpm: [122, 128], minor: 0.9}
  parts:
    - {<<: *kick, when: {steps: x..., spread_db: 0}}
    - {<<: *snares, db: -11, when: {steps: ....x...}}
    - {<<: *hat, db: -14, when: {steps: '?.x?'}}
    - {model: pipes, db: -3, role: bass, lowest: 31, when: {steps: '..x-..x-..x-.ox-'}, slope_db: -8, attack_s: 0.005, release_s: 0.03, filter: {35: 0, 500: 0, 3000: -20}}
    - {model: pipes, db: -8, role: chords, lowest: 60, when: {steps: 'x-.x-.x-..x-.?..'}, slope_db: -6, ranks: [[0.996, 0], [1.004, 0]], attack_s: 0.005, hold: 0.7, filter: {200: 0, 4000: -2, 12000: -16}, body: [0.6, -8]}
band:
  metre: {bpm: [96, 124], minor: 0.25}
  size: 0
  parts:
    - {<<: *kick, db: -5}
    - {<<: *snares, db: -10, when: {steps: ....x...}}
    - {model: strings, db: -3, role: bass, lowest: 33, when: {steps: 'x-----o-x---?-o-'}, contact_hz: 900}
    - {model: strings, db: -2, role: chords, lowest: 52, voices: 4, strum_s: 0.009, when: {steps: x---x-o---o-x---}, contact_hz: 4500}
    - {model: pipes, role: melody, lowest: 60, slope_db: -7, hold: 0.9, vibrato: 0.008, unsteady: 0.003, scoop: 0.04, swell: 0.15, peaks: [[650, 3, 10], [1200, 4, 8], [2800, 4, 10]]}
radio:
  parts:
    - {model: borrowed, recipe: band, filter: {110: -10, 220: 0, 2500: 2, 5500: -3}, body: [0.015, -8]}  # a small loudspeaker
saxophone:
  size: 0
  metre: {bpm: [72, 108], minor: 0.6}
  parts:
    - {model: pipes, role: melody, lowest: 55, harmonics_db: [0, 0, -4, -7, -8], slope_db: -8, attack_s: 0.04, hold: 0.94, vibrato: 0.005, unsteady: 0.002, scoop: 0.035, breath: 0.025, swell: 0.25, peaks: [[620, 2, 6], [1700, 3, 6]], filter: {130: 0, 3500: 0, 10000: -20}, body: [0.5, -5]}
trumpet:
  size: 0
  metre: {bpm: [84, 116], minor: 0.2}
  parts:
    - {model: pipes, role: melody, lowest: 62, harmonics_db: [-4, 0, 0, -2, -5, -8], slope_db: -13, attack_s: 0.03, release_s: 0.05, hold: 0.88, vibrato: 0.002, unsteady: 0.002, scoop: 0.025, breath: 0.004, swell: 0.15, peaks: [[1300, 2, 5]], body: [0.5, -6]}
singing:
  size: 0
  metre: {bpm: [72, 96]}
  parts:  # the peaks are the formants of an open vowel
    - {model: pipes, role: melody, lowest: 57, <<: &voice {slope_db: -9, attack_s: 0.07, release_s: 0.08, hold: 0.9, vibrato: 0.014, unsteady: 0.012, scoop: 0.12, breath: 0.05, swell: 0.45, peaks: [[750, 5, 18], [1200, 7, 16], [2900, 8, 20], [3800, 9, 16]], filter: {100: 0, 4500: 0, 8000: -16}, body: [0.3, -8]}}
choir:
  size: 0
  metre: {bpm: [52, 66]}
  parts:
    - {model: pipes, role: melody, lowest: 62, <<: &section {<<: *voice, vibrato: 0.011, unsteady: 0.008, attack_s: 0.2, ranks: [[1, 0], [1.007, -1], [0.992, -1]], body: [1.4, 5]}}
    - {model: pipes, db: -1, role: chords, lowest: 50, when: {steps: x-------}, <<: *section}
