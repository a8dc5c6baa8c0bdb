# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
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
  Armoured Aegis:
    source: stratagem
    cp: 1
    for: grey knights and psyker and vehicle
    unit: [regain 3 wounds]
pack:
  name: Sanctic Spearhead
  enhancements:
    Driven by Duty: {points: 10, for: grey knights and walker}
    Quickening Foci:
      points: 15
      for: grey knights and infantry
      rules:
        Quickening Foci: ['reroll charge: if it disembarked']
    Sigil of Exigence: {points: 30, for: grey knights}
    Spiritus Machina:
      points: 25
      for: grey knights and infantry
      rules:
        Spiritus Machina: ['reroll wounds: ranged and if it disembarked']
  digests: {Mailed Fist: 065b41d762, Abominus-Class Targets: 33bf8e3966, Truesilver Will: f94433cc43, Armoured Aegis: 33cdd3624d, Redoubled Assault: '1020329587', Force Wave: 9f730c6622, Argent Wrath: 8782a01b9a, Driven by Duty: cf4a203f78, Quickening Foci: ffad43b520, Sigil of Exigence: 24731c2ab0, Spiritus Machina: 69fbdf12f2}
