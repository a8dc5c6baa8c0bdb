# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
pack:
  name: Aeldari
  date: '2026-11-23'
  aliases: [Eldar, Craftworlds]
  digests:
    Battle Focus: a1a785aed3
