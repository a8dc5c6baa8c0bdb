# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Interlocking Tactics: ['assault: ranged and own unit adeptus astartes and own unit battleline', 'reroll hits of 1: own adeptus astartes and if the target is auspex scanned']
  Codex Discipline:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [reroll hits of 1]
  Codex Discipline (Auspex scanned):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['reroll wounds of 1: if the target is auspex scanned']
  Light of Vengeance (Lethal hits):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: own battleline']
  Light of Vengeance (Sustained hits 1):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: own battleline']
  Light of Vengeance (Lethal hits, scanned):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['lethal hits: if the target is auspex scanned']
  Light of Vengeance (Sustained hits 1, scanned):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['sustained hits 1: if the target is auspex scanned']
  Angels Defiant:
    source: stratagem
    cp: 1
    for: adeptus astartes and battleline
    unit: ['-1 to be wounded: stronger']
  Guided Disruption:
    source: stratagem
    cp: 1
    for: adeptus astartes and battleline
    enemy: ['-2 to charge: non-own unit monster/own unit vehicle']
  Shock Bombardment:
    source: stratagem
    cp: 1
    for: adeptus astartes and battleline
    enemy: [-1 to hit]
  Heresy Undone:
    source: stratagem
    cp: 1
    for: adeptus astartes and non-battleline
    unit: ['assault: ranged and if the target is auspex scanned']
pack:
  name: Bastion Task Force
  enhancements:
    Eye of the Primarch:
      points: 10
      for: adeptus astartes
      rules:
        Eye of the Primarch:
          bearer: ['precision: ranged']
          unit: ['precision: ranged and own battleline']
    Hero of the Chapter:
      points: 20
      for: adeptus astartes
      rules:
        Hero of the Chapter:
          bearer: ['gains keyword battleline: led']
    Blades of Valour:
      points: 15
      for: adeptus astartes
      rules:
        Blades of Valour:
          bearer: ['+1 ap: melee and non-own battleline']
          unit: ['+1 ap: melee and own battleline']
    Bombast Omnivox: {points: 15, for: adeptus astartes}
  digests: {Interlocking Tactics: 56e8de567d, Codex Discipline: 6cf5fb2184, Light of Vengeance: 022df987ac, Angels Defiant: 679b0e99c9, Guided Disruption: 7e2f77b7b6, Shock Bombardment: 1e7dbf4c3d, Heresy Undone: d7c90fadbd, Eye of the Primarch: 5b56384eed, Hero of the Chapter: 903c30bd7a, Blades of Valour: 899eb24f23, Bombast Omnivox: d25dc2661c}
