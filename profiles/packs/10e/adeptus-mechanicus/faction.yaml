# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Doctrina Imperatives (Protector):
    free_choice: army
    unit: ['heavy: ranged and if the protector imperative is on', '+1 skill: ranged and if the protector imperative is on', '-1 to be hit: melee and own unit battleline and if the protector imperative is on']
  Doctrina Imperatives (Protector near Battleline): ['heavy: ranged and if the protector imperative is on', '+1 skill: ranged and if the protector imperative is on', '-1 to be hit: melee and if the protector imperative is on']
  Doctrina Imperatives (Conqueror):
    free_choice: army
    unit: ['assault: ranged and if the conqueror imperative is on', '+1 skill: melee and if the conqueror imperative is on', '+1 ap: own unit battleline and if the conqueror imperative is on']
  Doctrina Imperatives (Conqueror near Battleline): ['assault: ranged and if the conqueror imperative is on', '+1 skill: melee and if the conqueror imperative is on', '+1 ap: if the conqueror imperative is on']
pack:
  name: Adeptus Mechanicus
  date: '2026-05-20'
  aliases: [AdMech]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Doctrina Imperatives: 6558c6fd55
