# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Interlocking Tactics: ['reroll hits of 1: own adeptus astartes and if its condition is met']
  Codex Discipline:
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: [reroll hits of 1]
  Codex Discipline (Extra):
    source: stratagem
    cp: 1
    for: adeptus astartes
    unit: ['reroll wounds of 1: if its condition is met']
  Light of Vengeance:
    source: stratagem
    cp: 1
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
pack:
  name: Bastion Task Force
  enhancements:
    Eye of the Primarch:
      points: 10
      for: adeptus astartes
      rules:
        Eye of the Primarch: []
    Hero of the Chapter: {points: 20, for: adeptus astartes}
    Blades of Valour:
      points: 15
      for: adeptus astartes
      rules:
        Blades of Valour: []
    Bombast Omnivox: {points: 15, for: adeptus astartes}
  digests: {Interlocking Tactics: 56e8de567d, Codex Discipline: 6cf5fb2184, Light of Vengeance: 022df987ac, Angels Defiant: 679b0e99c9, Guided Disruption: 7e2f77b7b6, Shock Bombardment: 1e7dbf4c3d, Heresy Undone: d7c90fadbd, Eye of the Primarch: 5b56384eed, Hero of the Chapter: 903c30bd7a, Blades of Valour: 899eb24f23, Bombast Omnivox: d25dc2661c}
