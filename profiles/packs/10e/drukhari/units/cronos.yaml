# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cronos:
    faction: Drukhari
    points: 55
    keywords: [aeldari, cronos, drukhari, fly, haemonculus covens, monster]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Spirit-leech tentacles, Spirit syphon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Pain Parasite: ['heal 3 wounds of one model after a kill: if empowered']
    sizes:
    - {models: [1], points: 55}
    - {models: [2], points: 110}
    options:
    - with:
      - [Spirit vortex]
weapons:
  Spirit-leech tentacles: {range: melee, A: 6, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 2+]}
  Spirit syphon: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Spirit vortex: {range: 18, A: D6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast, ignores cover]}
pack:
  faction_keywords: [Drukhari]
  digests: {Pain Parasite: cb81e856f9, Pain Engine: d953ca6348, (models): 7e8652a5b9, (options): a983a7b878}
