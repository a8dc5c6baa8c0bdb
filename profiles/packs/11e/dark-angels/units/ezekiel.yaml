# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ezekiel:
    faction: Dark Angels
    points: 110
    keywords: [adeptus astartes, character, dark angels, deathwing, epic hero, explosives, ezekiel, imperium, infantry, librarian, psyker, tacticus]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Mind Wipe, The Deliverer, Traitor’s Bane]
    rules:
      Book of Salvation:
        unit: ['+1 attacks: melee']
      Psychic Hood:
        unit: ['feel no pain 4+: psychic/mortal wounds']
      Whispers of the Shadow Forest:
        unit: ['-1 to be hit: if used']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Mind Wipe:
    modes:
      witchfire: {range: 12, A: 1, BS: 2+, S: 6, AP: -2, D: D6, abilities: [devastating wounds, pistol, precision, psychic]}
      focused witchfire: {range: 12, A: 1, BS: 2+, S: 6, AP: -2, D: D3+3, abilities: [anti-character 4+, devastating wounds, hazardous, pistol, precision, psychic]}
  The Deliverer: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 2, abilities: [pistol, precision]}
  Traitor’s Bane: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 2, abilities: [precision, psychic]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Book of Salvation: {}
