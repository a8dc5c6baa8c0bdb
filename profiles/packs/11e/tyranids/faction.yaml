# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Synapse: ['+1 strength: melee and own unit tyranids and own unit synapse', '+1 strength: melee and own unit tyranids and non-own unit synapse and if it is in synapse range']
pack:
  name: Tyranids
  date: '2026-11-23'
  aliases: [Nids]
  digests:
    Synapse: 77f430a528
    Shadow in the Warp: 4c2913ae49
