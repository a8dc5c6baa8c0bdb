# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Repentia Squad:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, grenades, imperium, infantry, penitent, repentia squad]
    toughness: 3
    wounds: 1
    models:
    - name: Sister Repentia
      count: 4
      leadership: 8+
      abilities: [invulnerable 6+]
      weapons: [Penitent eviscerator]
    - name: Repentia Superior
      save: 3+
      leadership: 7+
      abilities: [invulnerable 6+]
      weapons: [Bolt pistol, Neural whips]
      rules:
        Overseer of Redemption:
          unit: ['reroll hits: melee and weapon penitent eviscerator', 'reroll wounds: melee and weapon penitent eviscerator']
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 160}
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Neural whips: {range: melee, A: 4, WS: 3+, S: 3, AP: -1, D: 1, abilities: [anti-infantry 4+]}
  Penitent eviscerator: {range: melee, A: 2, WS: 4+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Overseer of Redemption: 560830a693, (models): 55ff41ba24, (options): 1030d62d2a}
