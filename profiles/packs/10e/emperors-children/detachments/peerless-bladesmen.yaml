# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Exquisite Swordsmanship (Lethal hits):
    free_choice: unit
    unit: ['lethal hits: melee and own unit emperor''s children and charged and if chosen']
  Exquisite Swordsmanship (Sustained hits 1):
    free_choice: unit
    unit: ['sustained hits 1: melee and own unit emperor''s children and charged and if chosen']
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
    for: emperor's children
    unit: [fight on death]
pack:
  name: Peerless Bladesmen
  enhancements:
    Faultless Opportunist: {points: 15, for: emperor's children}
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
      for: emperor's children and infantry
      rules:
        Rise to the Challenge: []
  digests: {Exquisite Swordsmanship: 87c6b9b3ad, Cruel Bladesman: 6b92585d26, Deft Parry: b8c8310c47, Incessant Violence: ab50c057f0, Terrifying Spectacle: 2e72e4d78d, Cut Down the Weak: 0edbf7c73b, Death Ecstasy: 8b59d1ae29, Faultless Opportunist: 34984106f3, Blinding Speed: b51336e0e4, Distortion: 5563b323db, Rise to the Challenge: d38f0b619b}
