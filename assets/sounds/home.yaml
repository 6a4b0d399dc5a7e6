# Rooms, and the things in them.
room_tone:
  parts:
    - {model: turbulence, spectrum: [-1, 0, -2, -6, -11, -16, -21, -26, -34], gust_db: 0.5, body: [0.1, 0]}
    - {model: whine, db: -17, hz: 100, exact: true, drift: 0.0002, wobble: [1, 0.0001], harmonics_db: [0, -9, -12, -22]}
