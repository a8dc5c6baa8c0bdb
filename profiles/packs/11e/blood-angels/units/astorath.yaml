# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Astorath:
    faction: Blood Angels
    points: 90
    keywords: [adeptus astartes, astorath, blood angels, chaplain, character, epic hero, fly, imperium, infantry, jump pack, tacticus]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [The Executioner’s Axe]
    rules:
      Redeemer of the Lost:
        unit: [fight on death 4+, 'fight on death 3+: enemy toughness 5+']
      Mass of Doom:
        unit: ['devastating wounds: melee and charged and non-monster/vehicle']
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  The Executioner’s Axe: {range: melee, A: 6, WS: 2+, S: 7, AP: -3, D: 2, abilities: [devastating wounds, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
