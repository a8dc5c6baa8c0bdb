# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Dark Angels
  date: '2026-11-23'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
