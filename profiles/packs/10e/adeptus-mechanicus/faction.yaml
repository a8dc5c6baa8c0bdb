# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Doctrina Imperatives (Protector):
    free_choice: army
    unit: ['heavy: ranged and if chosen', '+1 skill: ranged and if chosen', '-1 to be hit: melee and own unit battleline and if chosen']
  Doctrina Imperatives (Protector near Battleline): ['heavy: ranged and if chosen', '+1 skill: ranged and if chosen', '-1 to be hit: melee and if chosen']
  Doctrina Imperatives (Conqueror):
    free_choice: army
    unit: ['assault: ranged and if chosen', '+1 skill: melee and if chosen', '+1 ap: own unit battleline and if chosen']
  Doctrina Imperatives (Conqueror near Battleline): ['assault: ranged and if chosen', '+1 skill: melee and if chosen', '+1 ap: if chosen']
pack:
  name: Adeptus Mechanicus
  date: '2026-05-20'
  aliases: [AdMech]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Doctrina Imperatives: 6558c6fd55
