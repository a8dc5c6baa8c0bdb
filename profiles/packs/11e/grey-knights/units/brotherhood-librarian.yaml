# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brotherhood Librarian:
    faction: Grey Knights
    points: 95
    keywords: [brotherhood librarian, character, grey knights, imperium, infantry, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vortex of Doom, Nemesis force weapon]
    rules:
      Sanctic Hood:
        leading: ['feel no pain 4+: psychic']
      Haloed in Soulfire:
        leading: [lone operative 18]
    options:
    - with:
      - [Storm bolter]
      - [Combi-weapon]
    can_lead: [Brotherhood Terminator Squad, Paladin Squad]
weapons:
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Nemesis force weapon: {range: melee, A: 4, WS: 2+, S: 6, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Vortex of Doom: {range: 18, A: D6+3, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast, psychic]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 2, later: 10}
  digests: {Sanctic Hood: 7cb6098a30, Haloed in Soulfire: a4c775dd60, (models): f29576f80b, (options): fbcf092eea, (attachments): a675748829}
