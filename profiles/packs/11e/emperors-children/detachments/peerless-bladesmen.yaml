# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Exquisite Swordsmanship (Lethal hits): ['lethal hits: melee and own unit emperor''s children and charged and if chosen']
  Exquisite Swordsmanship (Sustained hits 1): ['sustained hits 1: melee and own unit emperor''s children and charged and if chosen']
  Cruel Bladesman:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['+1 ap: melee and charged']
  Deft Parry:
    source: stratagem
    cp: 1
    for: emperor's children
    unit: ['-1 to be hit: melee']
  Death Ecstasy:
    source: stratagem
    cp: 2
pack:
  name: Peerless Bladesmen
  points: 2
  enhancements:
    Blinding Speed:
      points: 25
      for: emperor's children
      rules:
        Blinding Speed: ['fights first: if used']
    Distortion:
      points: 25
      for: emperor's children
      rules:
        Distortion:
          bearer: ['+1 attacks: melee', '+1 damage: melee']
    Rise to the Challenge:
      points: 30
      rules:
        Rise to the Challenge: []
    Faultless Opportunist: {points: 15, for: emperor's children}
