# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  For the Greater Good: ['+1 skill: ranged and if it is guided']
  For the Greater Good (Markerlight): ['ignores cover: ranged and if its observer has a markerlight']
pack:
  name: T’au Empire
  date: '2026-11-23'
  aliases: [T’au]
  digests:
    Drones: 6d0ec5075d
    For the Greater Good: d08cd6c60e
