# Model-labelled verdicts on placed sources, from each photo with its sources marked: is something there that could make
# the sound? Each is [label, u, v]. A thing that cannot be made out counts as nothing.

airport_terminal.jpg:
  there: [[crowd, 0.12, 0.50], [people talking, 0.83, 0.50], [crowd, 0.43, 0.50], [people talking, 0.61, 0.51],
    [suitcase, 0.82, 0.61], [cash register, 0.24, 0.48]]
church_interior.jpg:
  there: [[piano, 0.03, 0.55], [reader, 0.86, 0.51]]
  nothing: [[loudspeaker, 0.35, 0.24], [clock, 0.49, 0.46], [reader, 0.84, 0.65]]
city_square.jpg:
  there: [[walker, 0.00, 0.51], [crowd, 0.14, 0.51], [road, 0.96, 0.54], [road, 0.25, 0.53], [road, 0.47, 0.53]]
forest_stream.jpg:
  there: [[stream, 0.11, 0.72], [stream, 0.16, 0.64], [stream, 0.18, 0.74], [forest, 0.83, 0.39]]
garden_pond.jpg:
  there: [[walker, 0.12, 0.50], [forest, 0.79, 0.44], [pond, 0.29, 0.61], [pond, 0.63, 0.60], [stream, 0.89, 0.56]]
machine_shop.jpg:
  there: [[hammer, 0.25, 0.64], [machine, 0.94, 0.56], [crane, 0.08, 0.32], [crane, 0.22, 0.31], [crane, 0.68, 0.25],
    [crane, 0.98, 0.36], [welder, 0.30, 0.51]]
  nothing: [[machine, 0.83, 0.59], [machine, 0.06, 0.47], [machine, 0.40, 0.53], [welder, 0.30, 0.64],
    [strip light, 0.04, 0.15]]  # the last is a skylight
rainforest_trail.jpg:
  there: [[forest, 0.52, 0.45]]
venice_waterfront.jpg:
  there: [[crowd, 0.24, 0.51], [crowd, 0.78, 0.52], [sea, 0.56, 0.57], [forest, 0.86, 0.47]]

canal_bridge.jpg:
  there: [[car, 0.07, 0.56], [car, 0.26, 0.55], [car, 0.32, 0.54], [car, 0.89, 0.54], [van, 0.45, 0.52],
    [rowing boat, 0.22, 0.58], [forest, 0.13, 0.42], [canal, 0.16, 0.59]]
  nothing: [[church bell, 0.53, 0.39]]
church_square.jpg:
  there: [[people talking, 0.58, 0.49], [walker, 0.01, 0.51], [people talking, 0.49, 0.48], [church bell, 0.54, 0.30],
    [forest, 0.59, 0.39]]
  nothing: [[car, 0.68, 0.47]]  # a tram
cobbled_street_night.jpg:
  there: [[car, 0.91, 0.59], [car, 0.64, 0.57], [car, 0.03, 0.54], [car, 0.07, 0.53], [car, 0.68, 0.53],
    [car, 0.13, 0.51], [forest, 0.99, 0.44]]
gallery_party.jpg:
  there: [[crowd, 0.66, 0.52], [dishes, 0.44, 0.68], [dishes, 0.49, 0.71], [dishes, 0.54, 0.67], [dishes, 0.36, 0.70],
    [dishes, 0.59, 0.72]]
harbour_night.jpg:
  there: [[church bell, 0.80, 0.39], [bus, 0.26, 0.51], [lake, 0.85, 0.58], [car, 0.35, 0.54], [car, 0.56, 0.54],
    [car, 0.29, 0.53], [car, 0.64, 0.51]]
playground.jpg:
  there: [[swing, 0.37, 0.56], [swing, 0.15, 0.51], [forest, 0.05, 0.41]]
server_room.jpg:
  there: [[server rack, 0.45, 0.63], [server rack, 0.84, 0.57], [server rack, 0.44, 0.54], [server rack, 0.36, 0.52],
    [strip light, 0.64, 0.40]]
  nothing: [[server rack, 0.49, 0.39], [server rack, 0.88, 0.42]]  # the cables above them
workshop.jpg:
  there: [[hammer, 0.72, 0.66], [hammer, 0.84, 0.68], [hammer, 0.52, 0.55], [hammer, 0.98, 0.54], [machine, 0.41, 0.56],
    [machine, 0.15, 0.57], [machine, 0.02, 0.48], [machine, 0.33, 0.51], [strip light, 0.81, 0.40]]
  nothing: [[welder, 0.84, 0.61], [boiler, 0.03, 0.45]]
