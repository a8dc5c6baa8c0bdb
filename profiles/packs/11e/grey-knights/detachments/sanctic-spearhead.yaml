# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Mailed Fist: ['assault: ranged and own unit grey knights and own unit vehicle']
  Abominus-Class Targets:
    source: stratagem
    cp: 1
    for: grey knights
    unit: ['+1 to wound: monster/vehicle']
  Truesilver Will:
    source: stratagem
    cp: 1
    for: grey knights and psyker and vehicle
    unit: ['feel no pain 4+: mortal wounds']
pack:
  name: Sanctic Spearhead
  points: 2
  enhancements:
    Quickening Foci:
      points: 15
      for: grey knights and infantry
      rules:
        Quickening Foci: ['reroll charge: if it disembarked']
    Spiritus Machina:
      points: 25
      for: grey knights and infantry
      rules:
        Spiritus Machina: ['reroll wounds: ranged and if it disembarked']
    Driven by Duty: {points: 10, for: grey knights and walker}
    Sigil of Exigence: {points: 30, for: grey knights}
