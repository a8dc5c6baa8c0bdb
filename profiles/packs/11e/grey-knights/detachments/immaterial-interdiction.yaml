# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Blades from the Beyond:
    source: stratagem
    cp: 1
    for: interceptor squad
    unit: ['lance: melee and charged']
pack:
  name: Immaterial Interdiction
  points: 1
  enhancements:
    Astral Overlap:
      points: 10
      for: interceptor squad
      upgrade: true
      up_to: 3
      rules:
        Astral Overlap: [stealth]
    Predestined Coordinates: {points: 10, for: grey knights and interceptor squad, upgrade: true, up_to: 3}
  digests: {Echojump: 992a60e98e, By Thought Alone: 7c7f5d8691, Responsive Displacement: 6a476b7ed5, Blades from the Beyond: dd42907859, Predestined Coordinates: bf27a8cb76, Astral Overlap: 66a369bc55}
