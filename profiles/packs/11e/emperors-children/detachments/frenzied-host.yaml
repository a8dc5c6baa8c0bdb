# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Frantic Focus: ['+1 strength: own unit emperor''s children and own unit battleline and advanced', '+1 strength: own unit emperor''s children and own unit battleline and non-advanced and if it fell back']
  Possessive Mania:
    source: stratagem
    cp: 1
    for: emperor's children and battleline
    unit: [-1 ap taken]
pack:
  name: Frenzied Host
  points: 1
  tags: [host]
  enhancements:
    Euphoric Crown:
      points: 20
      for: lord exultant
      rules:
        Euphoric Crown:
          bearer: ['+1 strength: melee']
    Howling Plate:
      points: 20
      for: lord exultant
      rules:
        Howling Plate: ['+1 ap: ranged']
  digests: {Frantic Focus: 0d618c013c, Agonised Cacophony: cf6b57508a, Absolute Sensory Overload: ae57de5c64, Possessive Mania: 30a9fdd6d8, Euphoric Crown: 0bcdb7ba39, Howling Plate: edc4b9e3ba}
