# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia and Game Datacards
pack:
  name: Adeptus Titanicus
  date: '2999-01-01'
