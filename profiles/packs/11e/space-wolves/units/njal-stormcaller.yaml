# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Njal Stormcaller:
    faction: Space Wolves
    points: 100
    keywords: [adeptus astartes, character, epic hero, imperium, infantry, njal stormcaller, psyker, space wolves, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Staff of the Stormcaller, Living Lightning]
    rules:
      Wind Walker:
        unit: ['assault: ranged']
      Tempest's Wrath:
        enemy: [-1 to hit]
    can_lead: [Blood Claws, Grey Hunters, Wolf Guard Headtakers, Bladeguard Veteran Squad, Intercessor Squad, Assault Intercessor Squad]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Living Lightning:
    modes:
      focused witchfire: {range: 24, A: D6+6, BS: 3+, S: 7, AP: -2, D: 1, abilities: [hazardous, psychic, sustained hits 2]}
      witchfire: {range: 24, A: D3+3, BS: 3+, S: 7, AP: -1, D: 1, abilities: [psychic, sustained hits 2]}
  Staff of the Stormcaller: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [psychic, sustained hits 2]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
