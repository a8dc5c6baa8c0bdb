# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Entitled to Victory: ['fights first: own unit flawless blades']
  Honour Is for Fools:
    source: stratagem
    cp: 1
    for: flawless blades
    unit: ['precision: melee']
pack:
  name: Spectacle of Slaughter
  points: 1
  enhancements:
    Eager Patrons: {points: 20, for: emperor's children and flawless blades, upgrade: true, up_to: 3}
    Beguiling Grotesquerie: {points: 15, for: emperor's children and flawless blades, upgrade: true, up_to: 3}
