# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
source: Game Datacards, 40kdc-data
rules:
  Blessings of Khorne (Unbridled Bloodlust):
    at_once: 2
    unit: ['reroll charge: if unbridled bloodlust is on']
  Blessings of Khorne (Total Carnage):
    at_once: 2
    unit: ['fight on death 4+: if chosen']
  Blessings of Khorne (Martial Excellence):
    at_once: 2
    unit: ['sustained hits 1: melee and if chosen']
  Blessings of Khorne (Warp Blades):
    at_once: 2
    unit: ['lethal hits: melee and if chosen']
  Blessings of Khorne (Decapitating Strikes):
    at_once: 2
    unit: ['devastating wounds: melee and infantry and if chosen']
pack:
  name: World Eaters
  date: '2026-05-20'
  allies: [Chaos Daemons, Chaos Knights]
  digests:
    Blessings of Khorne: 59b3f0585b
