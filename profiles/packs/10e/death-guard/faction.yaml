# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Nurgle’s Gift:
    enemy: ['-1 toughness: within 3', '-1 toughness: non-within 3 and if the target is afflicted']
  Nurgle’s Gift (Skullsquirm Blight):
    enemy: ['-1 to hit: if chosen']
  Nurgle’s Gift (Rattlejoint Ague):
    enemy: ['-1 to save: if chosen']
pack:
  name: Death Guard
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Nurgle’s Gift: 65ba044de3
    Pact of Decay: 6ababf2ea1
