# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Talos:
    faction: Drukhari
    points: 70
    keywords: [aeldari, drukhari, fly, haemonculus covens, monster, talos]
    toughness: 7
    save: 3+
    wounds: 7
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [2x Macro-scalpel, Twin splinter cannon]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Mindless Killing Machines: ['fight on death 2+: if it is empowered']
      Devoted to Pain: ['twin-linked: weapon macro-scalpel and carries 2x macro-scalpel']
    sizes:
    - {models: [1], points: 70}
    - {models: [2], points: 140}
    options:
    - replace: [Macro-scalpel, Macro-scalpel]
      with:
      - [Chain flails, Twin liquifier gun]
      - [Talos ichor injector, Chain flails]
      - [Twin liquifier gun, Talos gauntlet]
      - [Talos gauntlet, Talos ichor injector]
    - replace: [Macro-scalpel]
      with:
      - [Talos ichor injector]
      - [Twin liquifier gun]
      - [Chain flails]
      - [Talos gauntlet]
    - replace: [Twin splinter cannon]
      with:
      - {weapons: [Twin haywire blaster], points: 5}
      - [Stinger pod]
      - [Twin heat lance]
weapons:
  Chain flails: {range: melee, A: 8, WS: 3+, S: 6, AP: -1, D: 1}
  Macro-scalpel: {range: melee, A: 5, WS: 3+, S: 7, AP: -2, D: 2}
  Stinger pod: {range: 24, A: 2D6, BS: 3+, S: 5, AP: 0, D: 1}
  Talos gauntlet: {range: melee, A: 5, WS: 4+, S: 9, AP: -2, D: 3}
  Talos ichor injector: {range: melee, A: 1, WS: 2+, S: 8, AP: -2, D: D6, abilities: [extra attacks]}
  Twin haywire blaster: {range: 24, A: 2, BS: 3+, S: 3, AP: -1, D: 3, abilities: [anti-vehicle 4+, devastating wounds, twin-linked]}
  Twin heat lance: {range: 18, A: 1, BS: 3+, S: 14, AP: -4, D: D6, abilities: [assault, melta 3, twin-linked]}
  Twin liquifier gun: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [anti-infantry 3+, torrent, twin-linked]}
  Twin splinter cannon: {range: 36, A: 3, BS: 3+, S: 3, AP: -1, D: 2, abilities: [anti-infantry 3+, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 3, later: 10}
  digests: {Mindless Killing Machines: ebc9234719, Devoted to Pain: b69137ed2b, Torture Device: e2b5a71464, (models): 17412d1584, (options): 9c36148f58}
