# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Avowed Destruction (Lethal Hits):
    source: stratagem
    cp: 1
    for: crusader squad
    unit: ['lethal hits: melee']
  Avowed Destruction (Sustained Hits):
    source: stratagem
    cp: 1
    for: crusader squad
    unit: ['sustained hits 1: melee']
  Angels Defiant:
    source: stratagem
    cp: 1
    for: crusader squad
    unit: ['-1 to be wounded: stronger']
pack:
  name: Fist of the God-Emperor
  points: 1
  enhancements:
    Oathbound Exemplar: {points: 10, for: adeptus astartes and infantry}
    Righteous Fervour: {points: 15, for: crusader squad, upgrade: true, up_to: 3}
