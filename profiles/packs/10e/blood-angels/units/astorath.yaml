# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Astorath:
    faction: Blood Angels
    points: 85
    keywords: [adeptus astartes, astorath, blood angels, chaplain, character, epic hero, fly, imperium, infantry, jump pack, tacticus]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [The Executioner’s Axe]
    rules:
      Redeemer of the Lost:
        leading: [fight on death 4+]
      Mass of Doom:
        unit: ['devastating wounds: melee and charged']
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  The Executioner’s Axe: {range: melee, A: 6, WS: 2+, S: 7, AP: -3, D: 2, abilities: [devastating wounds, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Redeemer of the Lost: ed94a5111d, Mass of Doom: e36a47e6ea, (models): b2d0ce7770, (options): 64bd3a06c6, (attachments): 57959feb0f}
