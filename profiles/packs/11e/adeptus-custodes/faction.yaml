# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: 40kdc-data, Game Datacards
rules:
  Martial Ka'tah (Dacatarai): ['sustained hits 1: melee and if chosen']
  Martial Ka'tah (Rendax): ['lethal hits: melee and if chosen']
pack:
  name: Adeptus Custodes
  date: '2026-07-23'
  aliases: [Custodes]
  allies: [Agents of the Imperium, Imperial Knights]
  digests:
    Martial Ka’tah: e052bbbcc1
