# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lemartes:
    faction: Blood Angels
    points: 110
    keywords: [adeptus astartes, blood angels, chaplain, character, death company, epic hero, explosives, fly, imperium, infantry, jump pack, lemartes, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, The Blood Crozius]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Fury Unbound:
        unit: ['lethal hits: melee']
      Guardian of the Lost:
        unit: [-1 damage taken]
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -2, D: 2, abilities: [pistol]}
  The Blood Crozius: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [cleave 1, lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
