# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Inquisitor Coteaz:
    faction: Agents of the Imperium
    points: 75
    keywords: [agents of the imperium, character, coteaz, epic hero, imperium, infantry, inquisitor, inquisitor coteaz, ordo malleus, psyker]
    toughness: 3
    save: 2+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Psychic Blast, Nemesis daemon hammer]
    rules:
      Malefic Wardings:
        leading: [invulnerable 6+, 'invulnerable 4+: psychic/daemon']
      Glovodan Psyber-eagle:
        source: wargear
        friendly: ['ignores cover: if the target is marked']
    can_lead:
    - Exaction Squad
    - Grey Knights Terminator Squad
    - {keywords: [battleline, imperium, infantry]}
    - Imperial Navy Breachers
    - Inquisitorial Agents
    - Subductor Squad
    - Vigilant Squad
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Nemesis daemon hammer: {range: melee, A: 3, WS: 3+, S: 9, AP: -3, D: 3, abilities: [psychic]}
  Psychic Blast: {range: 18, A: D6, BS: 3+, S: 3, AP: -1, D: 1, abilities: [anti-daemon 4+, anti-infantry 5+, devastating wounds, psychic]}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Glovodan Psyber‐eagle: {rules: {Glovodan Psyber-eagle: {friendly: ['ignores cover: if the target is marked']}}}
  surcharges: {as_ally: [20]}
  digests: {Authority of the Inquisition: 50df3105ce, Malefic Wardings: ef5fc90d52, Spy Network: f048808b63, Glovodan Psyber‐eagle: 1e67e59462, (models): 80a3e4b799, (options): dc5c383412, (attachments): d87ad367de}
