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
  digests: {Entitled to Victory: 28fc0e6cbb, Honour Is for Fools: 01fcda377f, Intoxicated By Triumph: 02f3bc5bc3, Single-minded Strike: ee0da65e07, Beguiling Grotesquerie: 861450fd04, Eager Patrons: 3670da0e82}
