# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Njal Stormcaller:
    faction: Space Wolves
    points: 85
    keywords: [adeptus astartes, character, epic hero, imperium, infantry, njal stormcaller, psyker, space wolves, tacticus]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Living Lightning, Staff of the Stormcaller]
    rules:
      Wind Walker:
        leading: ['assault: ranged']
      Tempest’s Wrath:
        enemy: ['-6 range: ranged and non-within 12 and non-own unit monster/own unit vehicle']
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Living Lightning:
    modes:
      focused witchfire: {range: 24, A: 2D6, BS: 3+, S: 7, AP: -1, D: 1, abilities: [hazardous, psychic, sustained hits 2]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 7, AP: -1, D: 1, abilities: [psychic, sustained hits 2]}
  Staff of the Stormcaller: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: D3, abilities: [psychic, sustained hits 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Wind Walker: 17d1bdf346, Tempest’s Wrath: b74515279b, (models): 308b420107, (options): 0d9d14147a, (attachments): ad7acc3c44}
