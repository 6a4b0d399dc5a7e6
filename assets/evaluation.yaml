# What `evaluate` compares and measures, in the words that its report shows. docs/guides/evaluation.md has the definitions.

walks:
  turn: Turn on the spot
  pass: Approach and pass a source
  behind: Go behind an obstacle
  return: Leave and return

methods:
  ours: {family: ours, about: "Sources on the geometry, through the full acoustics."}
  text: {family: baseline, about: "Hears only the prompt. It takes any direction that the words give, and ignores the head."}
  video: {family: baseline, about: "Sees the walk's frames, four a second, pans and scales what is in view, and remembers what has left it."}
  panorama: {family: baseline, about: "Places sources by their direction from the start and follows head rotation, with no geometry."}
  no-occlusion: {family: ablation, checked_by: wall_level_error_db, about: "Ours, with a direct sound that nothing hides."}
  no-diffraction: {family: ablation, checked_by: doorway_direction_error_deg, about: "Ours, with no sound bending round edges."}
  no-reverberation: {family: ablation, checked_by: decay_error_percent, about: "Ours, with no echoes and no late field."}
  ours-perceived: {family: ours, perceived: true,
    about: "Finds the sources and the geometry in the panorama, with the prompt, and renders them through the full acoustics."}
  video-perceived: {family: baseline, perceived: true,
    about: "The video baseline, playing the sources that ours-perceived found. It tracks each by its true outline."}
  panorama-perceived: {family: baseline, perceived: true,
    about: "The panorama baseline, playing the sources that ours-perceived found, each from its true outline at the walk's start."}

# `better` is higher, lower, or absent where more is not better.
metrics:
  energy_map_cc: {title: Energy-map correlation, group: mix, better: higher, chance: 0, digits: 2,
    about: "How well the map of where the sound comes from matches the map of where the sounding things are."}
  energy_map_auc: {title: Energy-map AUC, group: mix, better: higher, chance: 0.5, digits: 2,
    about: "How often the sound is stronger towards the main sounding things than elsewhere."}
  interaural_agreement: {title: Interaural agreement, group: mix, better: higher, chance: 0, digits: 2,
    about: "Whether the level and the time between the ears follow the side on which the sounding things are."}
  return_difference_db: {title: Difference on return, unit: dB, group: mix, better: lower, digits: 1,
    about: "How much the sound on coming back differs from that of a listener who stayed. Ignoring the listener does well here."}
  direction_error_deg: {title: "Direction error, by onsets", unit: "°", group: stems, better: lower, chance: 90, digits: 1,
    about: "The angle between where each thing in sight is heard, going by its onsets, and where it is."}
  intensity_error_deg: {title: "Direction error, unweighted", unit: "°", group: stems, better: lower, chance: 90, digits: 1,
    about: "The same by plain intensity, so that echoes count as much as the first sound."}
  distance_cc: {title: Correlation of level with nearness, group: stems, better: higher, chance: 0, digits: 2,
    about: "Whether a source grows louder as it comes nearer."}
  distance_slope_db: {title: Fall with distance, unit: dB per doubling, group: stems, digits: 1,
    about: "6 dB in the open, and less in a room."}
  occlusion_drop_db: {title: Drop behind an obstacle, unit: dB, group: stems, digits: 1,
    about: "How far a source's treble falls when it is hidden. In the open an obstacle takes about 5 to 25 dB, and in a room the reverberation fills it in; silence is no better."}
  found_share: {title: Things found, group: perception, better: higher, digits: 2,
    about: "The share of the scored things that were seen in the panorama and given a source, whatever its label."}
  named_share: {title: Found and rightly named, group: perception, better: higher, digits: 2,
    about: "The share that have a source with their own label. The rest are silent, or play another sound."}
  guessed_share: {title: Placed unseen, group: perception, digits: 2,
    about: "The share that the prompt puts in another room or outside, and that were put beyond a door, a window or a wall on its word alone."}
  extra_share: {title: Sources with no true sound, group: perception, better: lower, digits: 2,
    about: "The share of the perceived sources, without ambience, where nothing sounds in the true scene: a false object, or a silent one."}
  found_direction_error_deg: {title: Direction error without misses, unit: "°", group: perception, better: lower, chance: 90, digits: 1,
    about: "The error by onsets, leaving out what has no source."}
  wall_level_error_db: {title: Level error behind a wall, unit: dB, group: acoustics, better: lower, digits: 1,
    about: "How far the fall in early sound, from a spot in sight to a hidden one, is from the wave solver's."}
  doorway_direction_error_deg: {title: Direction error round a corner, unit: "°", group: acoustics, better: lower, chance: 90, digits: 1,
    about: "The angle between the first arrival at a hidden spot and the wave solver's, which comes through a doorway or round an edge."}
  decay_error_percent: {title: Decay error, unit: "%", group: acoustics, better: lower, digits: 0,
    about: "How far a room's decay time at 1 kHz is from that of plain ray tracing. Dry sound is about 100% off."}
  agent_success: {title: Goals reached from the start, group: agent, better: higher, digits: 2,
    about: "The share of sources that the agent comes within reach of, before its steps run out."}
  agent_spl: {title: Path efficiency from the start, group: agent, better: higher, digits: 2,
    about: "Success weighted by path length (SPL): each counts as the shortest walk over the agent's own."}
  agent_hidden_success: {title: Goals reached from behind a wall, group: agent, better: higher, digits: 2,
    about: "The same share, for an agent that starts where a wall hides the source."}
  agent_hidden_spl: {title: Path efficiency from behind a wall, group: agent, better: higher, digits: 2,
    about: "The same weighting, for those episodes."}
  clap_similarity: {title: CLAP similarity, group: semantic, better: higher, digits: 3,
    about: "How well the mix fits the prompt."}
  clap_direction: {title: CLAP by direction, group: semantic, better: higher, digits: 3,
    about: "How well a beam towards each thing fits that thing's name."}

# In the report's order. Each `caveat` stands under every table of its group.
groups:
  stems:
    title: Direction and distance of each thing
    caveat: >-
      The truth is where each thing is, and has no acoustics, so reverberation counts as error however right it sounds.
      Weighting onsets helps only the methods that have reverberation, which the baselines lack: read both errors. A thing
      that perception missed scores 90°, for ours and the baselines alike. The 10 dB that video takes off what is hidden is its definition.
  perception:
    title: What perception found
    caveat: >-
      The three methods from pixels share one perception, so the shares hold for all three. Scored things are up to two single objects
      in sight on each of four walks; crowds, rivers and other regions are not among them. A thing that was placed unseen may be
      metres off. The error without misses is not the method's error. A source with no true sound costs only in the mix.
  acoustics:
    title: Acoustics, against other solvers
    caveat: >-
      The truth is simulated, not recorded, in the same mesh and materials as ours has. Level and direction are of the first 10 ms
      at 250 Hz, from a finite-difference wave solver; decay is from plain ray tracing. Only scenes with a hidden spot, or a
      roof, count. The baselines have no reverberation by definition, so any method that has some beats their decay. A thing that perception missed has no drop, direction or decay.
  agent:
    title: A listening agent
    caveat: >-
      A fixed rule, not a trained agent, walks towards the first arrival of a click, and feels its way round obstacles. The
      goal sounds alone, with no noise, and the agent is stopped when it is within reach. Goals include things that the
      panorama does not show, whose place a method from pixels can only guess. From behind a wall, a baseline has no direction until it
      sees the source, which panorama never does.
  mix:
    title: The whole mix
    caveat: >-
      The truth is where the sounding things are, and has no acoustics, so dry panning is favoured. A method that ignores
      where the listener is differs not at all on return.
  semantic:
    title: Meaning
    caveat: >-
      CLAP is a model's opinion. The methods of one part of the table play the same dry sounds, so it says little about space.

# Put to the judge and to listeners alike. A judge that fails a question's `control` is uninformative about it.
questions:
  consistency: {title: Audio-visual consistency, control: mirrored,
    ask: "In which do the sounds come from the things that you see?"}
  plausibility: {title: Spatial plausibility, control: mirrored,
    ask: "Which is more like being in this place?"}
  motion: {title: Response to motion, control: frozen,
    ask: "Which follows the turning and walking better?"}

controls:
  mirrored: Ours, with left and right exchanged.
  frozen: Ours, held at the walk's first pose.
