# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lemartes:
    faction: Blood Angels
    points: 100
    keywords: [adeptus astartes, blood angels, chaplain, character, epic hero, fly, grenades, imperium, infantry, jump pack, lemartes, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Absolvor bolt pistol, The Blood Crozius]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Guardian of the Lost:
        leading: ['-1 damage taken: allocated']
      Fury Unbound:
        leading: ['lethal hits: melee']
    can_lead: [Death Company Marines with Jump Packs]
weapons:
  Absolvor bolt pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 2, abilities: [pistol]}
  The Blood Crozius: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Guardian of the Lost: d0354e4ceb, Fury Unbound: d337e4f01d, (models): 51894c5f44, (options): 43efe1a67c, (attachments): 57959feb0f}
