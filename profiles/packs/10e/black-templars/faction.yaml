# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Templar Vows (Abhor the Witch):
    for: adeptus astartes
    unit: ['reroll charge: psyker and if chosen', 'precision: melee and psyker and if chosen']
  Templar Vows (Accept Any Challenge):
    for: adeptus astartes
    unit: ['+1 to wound: melee and non-stronger and if chosen']
pack:
  name: Black Templars
  date: '2026-05-20'
  parent: Adeptus Astartes
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Templar Vows: 4cf119e907
    Space Marine Chapters: a138e2d6d1
    Heirs of Sigismund: 32061221ca
