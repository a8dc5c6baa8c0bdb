# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Shock and Awe: ['+1 to hit: melee and own unit adeptus astartes and if it disembarked']
  Condemnatory Info-Screed:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['reroll wounds of 1: melee and if it disembarked']
  Condemnatory Info-Screed (Land Raider):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['reroll wounds: melee and if it disembarked from a land raider']
  Blessed Hull:
    source: stratagem
    cp: 2
    for: adeptus astartes and vehicle
    turn: opponents
    unit: ['-1 damage taken: ranged and allocated']
pack:
  name: Godhammer Assault Force
  enhancements:
    Paragon of Fury:
      points: 25
      for: adeptus astartes
      rules:
        Paragon of Fury:
          bearer: ['+2 strength: melee', '+1 damage: melee and if it disembarked']
    Battle-Psalm Precentor: {points: 10, for: adeptus astartes}
    Augury Servo-Host:
      points: 15
      for: adeptus astartes
      rules:
        Augury Servo-Host:
          unit: ['ignores cover: ranged and within 12']
          friendly: ['ignores cover: ranged and if the target is marked']
    Herald of Sacred Slaughter: {points: 15, for: adeptus astartes}
  digests: {Shock and Awe: 4c1d46504a, Condemnatory Info-Screed: 9e5d64de77, Blessed Hull: bd51c9a906, A Ceaseless Cause: 331949a0e5, Uncompromising Egress: a9e26f9e09, Gauntlet of The God-Emperor: 2224d1c716, Focused Hatred: 0cccc4ee8e, Paragon of Fury: a3ea26006c, Battle-Psalm Precentor: c82bbc21f5, Augury Servo-Host: 1a85e25341, Herald of Sacred Slaughter: 73b87386fb}
