# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards and Wahapedia
pack:
  name: Deathwatch
  date: '2026-11-10'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
