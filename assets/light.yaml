# The light of each time of day, and what the weather does to it. Colours are linear RGB, as in `Lighting`.

times:
  dawn:
    elevation_deg: 13
    sun_colour: [1.5, 1.0, 0.68]
    zenith_colour: [0.22, 0.33, 0.62]
    horizon_colour: [0.92, 0.68, 0.58]
    ambient_colour: [0.12, 0.1, 0.1]
    haze_m: 600
  day:
    elevation_deg: 47
    sun_colour: [1.25, 1.14, 0.96]
    zenith_colour: [0.14, 0.33, 0.75]
    horizon_colour: [0.62, 0.74, 0.86]
    ambient_colour: [0.13, 0.115, 0.1]
    haze_m: 1300
  dusk:
    elevation_deg: 10
    sun_colour: [1.55, 0.78, 0.38]
    zenith_colour: [0.15, 0.18, 0.44]
    horizon_colour: [0.92, 0.5, 0.32]
    ambient_colour: [0.13, 0.1, 0.11]
    haze_m: 1000
    lit: true
  night:
    elevation_deg: 40
    sun_colour: [0.2, 0.26, 0.42]
    zenith_colour: [0.008, 0.016, 0.055]
    horizon_colour: [0.04, 0.065, 0.14]
    ambient_colour: [0.06, 0.075, 0.125]
    haze_m: 900
    stars: 1
    lit: true

# `sun` is the share of direct light that is left, and `grey` how far the sky loses its colour, and `sky` its brightness.
weathers:
  clear: {cloud_cover: 0.28, sun: 1.0, grey: 0.0, sky: 1.0}
  cloudy: {cloud_cover: 0.85, sun: 0.4, grey: 0.7, sky: 1.05, haze_m: 800}
  rain: {cloud_cover: 1.0, sun: 0.22, grey: 0.8, sky: 0.8, haze_m: 320, rain: 0.6, unseen: [rain], unseen_indoors: [rain on roof]}
  storm: {cloud_cover: 1.0, sun: 0.18, grey: 0.75, sky: 0.5, haze_m: 240, rain: 1.0, unseen: [rain, thunder, wind], unseen_indoors: [rain on roof, thunder]}
  fog: {cloud_cover: 1.0, sun: 0.25, grey: 0.92, sky: 1.1, haze_m: 55}
  snow: {cloud_cover: 0.9, sun: 0.35, grey: 0.7, sky: 1.1, haze_m: 300, snow: 0.6, unseen: [wind]}

# What stands for the light that bounces round a room, when it is light outside and when it is dark.
indoor_ambient: {light: [0.34, 0.32, 0.29], dark: [0.17, 0.145, 0.125]}
