# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Thrill Seekers: ['assault: ranged and own unit emperor''s children']
pack:
  name: Emperor’s Children
  date: '2026-11-23'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Thrill Seekers: c1b8120dee
    Pact of Excess: 30291721f6
