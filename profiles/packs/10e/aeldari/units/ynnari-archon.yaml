# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ynnari Archon:
    faction: Aeldari
    points: 85
    keywords: [aeldari, archon, character, infantry, ynnari, ynnari archon]
    toughness: 3
    save: 4+
    wounds: 4
    leadership: 6+
    models:
    - name: Archon
      weapons: [Splinter pistol, Huskblade]
    rules:
      Overlord:
        leading: [reroll wounds of 1, 'reroll wounds: own below full']
      Shadow Field:
        source: wargear
        bearer: [invulnerable 2+ until failed]
    options:
    - replace: [Splinter pistol]
      with:
      - [Blast pistol]
    can_lead: [Ynnari Incubi, Ynnari Kabalite Warriors]
weapons:
  Blast pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Huskblade: {range: melee, A: 5, WS: 2+, S: 3, AP: -2, D: 2, abilities: [anti-infantry 3+]}
  Splinter pistol: {range: 12, A: 1, BS: 2+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Ynnari]
  wargear:
    Shadow Field: {rules: {Shadow Field: {bearer: [invulnerable 2+ until failed]}}}
  digests: {Overlord: a1fac0df87, Reborn Mastermind: c9d05f26d4, Shadow Field: 005807ffe3, (models): 36ea387e6f, (options): 20946c3ffe, (attachments): 376987f168}
