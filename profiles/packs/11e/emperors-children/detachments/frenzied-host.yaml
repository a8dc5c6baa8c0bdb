# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Frantic Focus: ['sustained hits 1: own unit emperor''s children and own battleline and advanced', 'sustained hits 1: own unit emperor''s children and own battleline and non-advanced and if it fell back']
  Possessive Mania:
    source: stratagem
    cp: 1
    for: emperor's children and battleline
    unit: [-1 ap taken]
pack:
  name: Frenzied Host
  points: 1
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
  digests: {Agonised Cacophony: cf6b57508a, Absolute Sensory Overload: ae57de5c64}
