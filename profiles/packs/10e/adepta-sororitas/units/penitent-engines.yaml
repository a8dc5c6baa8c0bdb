# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Penitent Engines:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, imperium, penitent, penitent engines, vehicle, walker]
    toughness: 6
    save: 4+
    wounds: 5
    leadership: 7+
    models:
    - name: Penitent Engine
      abilities: [invulnerable 6+]
      weapons: [Penitent flamers, Twin penitent buzz-blades]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
    sizes:
    - {models: [1], points: 75}
    - {models: [2], points: 150}
    options:
    - replace: [Twin penitent buzz-blades]
      with:
      - [Twin penitent flail]
      - [Penitent Flail, Penitent buzz-blade]
weapons:
  Penitent buzz-blade: {range: melee, A: 4, WS: 4+, S: 10, AP: -3, D: 2, abilities: [sustained hits 1]}
  Penitent Flail: {range: melee, A: 8, WS: 4+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
  Penitent flamers: {range: 12, A: 2D6, S: 5, AP: 0, D: 1, abilities: [assault, ignores cover, torrent, twin-linked]}
  Twin penitent buzz-blades: {range: melee, A: 4, WS: 4+, S: 10, AP: -3, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin penitent flail: {range: melee, A: 8, WS: 4+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Endless Suffering: 9a9f01f5dc, (models): 9cd857b344, (options): 7f91a90121}
