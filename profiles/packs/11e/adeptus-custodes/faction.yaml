# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
source: Wahapedia, Game Datacards and 40kdc-data
rules:
  Martial Ka'tah (Salvus):
    free_choice: unit
    unit: ['ignore hit modifiers: ranged and non-overwatch and if chosen', 'ignore wound modifiers: ranged and non-overwatch and if chosen']
  Martial Ka'tah (Dacatarai):
    free_choice: unit
    unit: ['reroll hits of 1: melee and non-monster/vehicle and if chosen']
  Martial Ka'tah (Kaptaris):
    free_choice: unit
    unit: ['-1 to be hit: melee and if chosen']
  Martial Ka'tah (Rendax):
    free_choice: unit
    unit: ['lethal hits: melee and monster/vehicle and if chosen']
  Aegis of the Emperor: ['feel no pain 5+: mortal wounds']
pack:
  name: Adeptus Custodes
  date: '2026-11-23'
  aliases: [Custodes]
  allies: [Agents of the Imperium, Imperial Knights]
