# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards
rules:
  Nurgle's Gift:
    enemy: ['-1 toughness: within 3', '-1 toughness: non-within 3 and if it is afflicted']
  Nurgle's Gift (Skullsquirm Blight):
    enemy: ['-1 to hit: melee']
  Nurgle's Gift (Rattlejoint Ague):
    enemy: [-1 to save]
pack:
  name: Death Guard
  date: '2026-07-23'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Nurgle’s Gift: 578218be2c
    Pact of Decay: 6ababf2ea1
