# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Flesh Hounds:
    faction: World Eaters
    points: 75
    keywords: [beast, blood legions, chaos, daemon, flesh hounds, khorne, summoned]
    toughness: 4
    wounds: 2
    leadership: 7+
    models:
    - name: Flesh Hound
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Gore-drenched fangs]
    - name: Gore Hound
      abilities: [invulnerable 5+]
      weapons: [Burning roar, Gore-drenched fangs]
    rules:
      Collar of Khorne:
        source: wargear
        bearer: ['feel no pain 3+: psychic']
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
weapons:
  Burning roar: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Gore-drenched fangs: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Blood Legions]
  without: [Blessings of Khorne]
  wargear:
    Collar of Khorne: {rules: {Collar of Khorne: {bearer: ['feel no pain 3+: psychic']}}}
