# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Brother-Captain:
    faction: Grey Knights
    points: 100
    keywords: [brother captain, character, grenades, grey knights, imperium, infantry, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Nemesis force weapon, Storm bolter]
    rules:
      Hammerhand:
        leading: ['lethal hits: melee']
      Eye of Judgement: [reroll wounds]
    options:
    - replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psycannon]
      - [Psilencer]
    can_lead: [Brotherhood Terminator Squad, Paladin Squad]
weapons:
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 4, WS: 2+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 2+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 2+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Hammerhand: d337e4f01d, Eye of Judgement: 3d9a2baaad, (models): ed6a388d78, (options): 45af1dc3a3, (attachments): a675748829}
