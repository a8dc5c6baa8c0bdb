# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shadowseer:
    faction: Aeldari
    points: 60
    keywords: [aeldari, character, grenades, harlequins, infantry, psyker, shadowseer]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shuriken pistol, Miststave]
    rules:
      Stealth: [stealth]
      Treacherous Illusion:
        enemy: ['hazardous: melee and within 1']
      Fog of Dreams:
        leading: [lone operative 18]
    options:
    - replace: [Shuriken pistol]
      with:
      - [Neuro disruptor]
    can_lead: [Troupe]
weapons:
  Miststave: {range: melee, A: 4, WS: 2+, S: 5, AP: -1, D: D3, abilities: [psychic]}
  Neuro disruptor: {range: 12, A: 1, BS: 2+, S: 4, AP: -2, D: 1, abilities: [anti-infantry 2+, assault, pistol]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [Harlequins]
  wargear:
    Flip Belt: {}
  digests: {Fog of Dreams: 43d8ebe4a9, Treacherous Illusion: bb2c00b12c, Travelling Players: 2a7b700f7a, Flip Belt: 4b2c819301, (models): 7acbd312bf, (options): 98136687c1, (attachments): 90bd1bb802}
