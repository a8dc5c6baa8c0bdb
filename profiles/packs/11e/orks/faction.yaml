# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Waaagh!:
    for: orks
    unit: ['invulnerable 5+: if it is riled up', 'assault: ranged and if it is riled up', 'gains keyword riled up: if it is riled up']
pack:
  name: Orks
  date: '2026-11-23'
