# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ezekiel:
    faction: Dark Angels
    points: 75
    keywords: [adeptus astartes, character, dark angels, deathwing, epic hero, ezekiel, grenades, imperium, infantry, librarian, psyker]
    toughness: 4
    save: 2+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [The Deliverer, Mind Wipe, Traitor’s Bane]
    rules:
      Psychic Hood:
        leading: ['feel no pain 4+: psychic']
      Book of Salvation:
        source: wargear
        leading: ['+1 attacks: melee']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Mind Wipe:
    modes:
      witchfire: {range: 12, A: 1, BS: 2+, S: 6, AP: -2, D: D6, abilities: [psychic, precision, devastating wounds]}
      focused witchfire: {range: 12, A: 1, BS: 2+, S: 6, AP: -2, D: D6, abilities: [psychic, precision, hazardous, devastating wounds, anti-character 4+]}
  The Deliverer: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 2, abilities: [pistol, precision]}
  Traitor’s Bane: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: D3, abilities: [psychic, anti-chaos 2+]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Book of Salvation: {rules: {Book of Salvation: {leading: ['+1 attacks: melee']}}}
  digests: {Psychic Hood: 7cb6098a30, Engulfing Fear: f2710822f2, Book of Salvation: 8f658c9b3f, (models): 52b9dbfdd1, (options): 9d19af2403, (attachments): 642978990e}
