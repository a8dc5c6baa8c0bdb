# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Martial Ka'tah (Dacatarai):
    free_choice: unit
    unit: ['sustained hits 1: melee and if chosen']
  Martial Ka'tah (Rendax):
    free_choice: unit
    unit: ['lethal hits: melee and if chosen']
pack:
  name: Adeptus Custodes
  date: '2026-05-20'
  aliases: [Custodes]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Martial Ka’tah: e052bbbcc1
