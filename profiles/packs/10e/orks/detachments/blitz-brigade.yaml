# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Eager for the Fight: ['reroll charge: own unit orks and if it disembarked']
  Armoured Duellists:
    source: stratagem
    cp: 1
    for: orks and vehicle
    unit: ['+1 to hit: ranged and monster/vehicle', '+1 to wound: ranged and monster/vehicle']
  Impervious:
    source: stratagem
    cp: 1
    for: battlewagon/kill rig/hunta rig
    turn: opponents
    unit: ['-1 to be wounded: ranged and stronger']
pack:
  name: Blitz Brigade
  enhancements:
    Runnin’ Boots:
      points: 10
      for: orks and infantry and character
      rules:
        Runnin’ Boots: ['+1 to charge: if it disembarked']
    Blitzkaptin: {points: 25, for: orks and character}
    Supercharged Squig Oil:
      points: 10
      for: mek
      rules:
        Supercharged Squig Oil:
          friendly: ['reroll charge: own unit orks and own unit vehicle']
    Tuff Git: {points: 5, for: orks and infantry and character}
  digests: {Eager for the Fight: d979615699, Armoured Duellists: c022f6484a, 'Mount up, Ladz': b608eee767, Mekanised Brutality: d8cd328309, Run ’em Down: 68b40f5bd7, Impervious: dae29758b1, Yooz in Trouble Now: e6c0c92f71, Runnin’ Boots: 968d0729f8, Blitzkaptin: fbe1870245, Supercharged Squig Oil: 060b22655c, Tuff Git: 4236348afc}
