# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Librarian in Terminator Armour:
    faction: Adeptus Astartes
    points: 75
    keywords: [adeptus astartes, character, imperium, infantry, librarian, librarian in terminator armour, psyker, terminator]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Smite, Force weapon]
    rules:
      Psychic Hood:
        leading: ['feel no pain 4+: psychic']
      Veil of Time:
        leading: [sustained hits 1]
    options:
    - with:
      - [Combi-weapon]
      - [Storm bolter]
    can_lead: [Terminator Assault Squad, Terminator Squad, Deathwing Terminator Squad, Deathwing Knights, Deathwatch Terminator Squad]
weapons:
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Force weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: D3, abilities: [psychic]}
  Smite:
    modes:
      focused witchfire: {range: 24, A: D6, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
      witchfire: {range: 24, A: D6, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Psychic Hood: 7cb6098a30, Veil of Time: 83aba6a8b0, (models): 44039893d9, (options): cbdc34540c, (attachments): 62f2e1e93b}
