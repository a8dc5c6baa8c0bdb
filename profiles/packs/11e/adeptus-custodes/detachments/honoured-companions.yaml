# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Companion's Watch: ['reroll wounds of 1: own unit trusted sentinel and if it is on an objective']
  Avenge the Fallen:
    source: stratagem
    cp: 1
    for: trusted sentinel
    unit: ['+2 attacks: melee and own below full and non-own character']
pack:
  name: Honoured Companions
  points: 1
  enhancements:
    Arae-Shrike: {points: 20, for: adeptus custodes and infantry}
    Celeritous Sentries: {points: 15, for: trusted sentinel, upgrade: true, up_to: 3}
