# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathshroud Terminators:
    faction: Death Guard
    points: 150
    keywords: [chaos, death guard, deathshroud terminators, infantry, nurgle, terminator]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Deathshroud Terminator
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Plaguespurt gauntlet, Manreaper]
    - name: Deathshroud Champion
      abilities: [invulnerable 4+]
      weapons: [Plaguespurt gauntlet, Manreaper]
    rules:
      Silent Bodyguard: ['feel no pain 4+: led and own character']
    sizes:
    - {models: [2, 1], points: 150}
    - {models: [5, 1], points: 305}
    options:
    - model: [Deathshroud Champion]
      with:
      - [Plaguespurt gauntlet]
weapons:
  Manreaper:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 2, abilities: [lethal hits]}
  Plaguespurt gauntlet: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [anti-infantry 4+, ignores cover, pistol, torrent]}
pack:
  faction_keywords: [Death Guard]
  wargear:
    Icon of Despair: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Silent Bodyguard: 00cbce6889, Death Approaches: 136434b2ec, Icon of Despair: cdb0b45380, (models): 07f522808a, (options): 0319878b34}
