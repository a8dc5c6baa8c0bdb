# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Nurgle's Gift:
    enemy: ['-1 toughness: within 3', '-1 toughness: non-within 3 and if the target is afflicted']
  Nurgle's Gift (Skullsquirm Blight):
    unit: ['in cover: ranged and if chosen']
    enemy: ['-1 to hit: melee and if chosen']
  Nurgle's Gift (Rattlejoint Ague):
    enemy: ['-1 to save: if chosen']
pack:
  name: Death Guard
  date: '2026-11-23'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Pact of Decay: 6ababf2ea1
