# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Grand Master:
    faction: Grey Knights
    points: 100
    keywords: [character, grand master, grenades, grey knights, imperium, infantry, psyker, terminator]
    toughness: 6
    save: 2+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Nemesis force weapon, Storm bolter]
    rules:
      Might of Titan: ['+3 attacks: melee and if used', '+3 strength: melee and if used']
    options:
    - replace: [Storm bolter]
      with:
      - [Incinerator]
      - [Psilencer]
      - [Psycannon]
    can_lead: [Brotherhood Terminator Squad, Paladin Squad]
weapons:
  Incinerator: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Nemesis force weapon: {range: melee, A: 5, WS: 2+, S: 6, AP: -2, D: 2, abilities: [psychic]}
  Psilencer: {range: 24, A: 6, BS: 2+, S: 5, AP: 0, D: 1, abilities: [precision, psychic, sustained hits 1]}
  Psycannon: {range: 24, A: 3, BS: 2+, S: 8, AP: -1, D: 2, abilities: [psychic]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Grey Knights]
  digests: {Warrior Strategist: 9be421dc5a, Might of Titan: 7eb742a3a1, (models): 8a0c5ed02d, (options): 10e04cf191, (attachments): a675748829}
