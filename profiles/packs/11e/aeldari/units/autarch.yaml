# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Autarch:
    faction: Aeldari
    points: 70
    keywords: [aeldari, asuryani, autarch, character, grenades, infantry, ynnari]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Star glaive, Shuriken pistol]
    rules:
      Aspect Training: ['fights first: led and own unit howling banshees', 'stealth: led and own unit striking scorpions']
    options:
    - replace: [Star glaive]
      with:
      - [Banshee blade]
      - [Scorpion chainsword]
    - replace: [Shuriken pistol]
      with:
      - [Dragon fusion gun]
      - [Death spinner]
      - [Dragon fusion pistol]
      - [Reaper launcher]
    can_lead: [Dark Reapers, Dire Avengers, Fire Dragons, Guardian Defenders, Howling Banshees, Storm Guardians, Striking Scorpions]
weapons:
  Banshee blade: {range: melee, A: 5, WS: 2+, S: 4, AP: -2, D: 2, abilities: [anti-infantry 3+]}
  Death spinner: {range: 12, A: D6, S: 4, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Dragon fusion gun: {range: 12, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [assault, melta 3]}
  Dragon fusion pistol: {range: 6, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [assault, melta 3, pistol]}
  Reaper launcher:
    modes:
      starshot: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [heavy, ignores cover]}
      starswarm: {range: 48, A: 2, BS: 3+, S: 4, AP: -2, D: 1, abilities: [heavy, ignores cover]}
  Scorpion chainsword: {range: melee, A: 7, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
  Shuriken pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [assault, pistol]}
  Star glaive: {range: melee, A: 4, WS: 2+, S: 6, AP: -3, D: 3}
pack:
  faction_keywords: [Asuryani]
  digests: {Superlative Strategist: 14555bed53, Path of Command: c9d05f26d4, Aspect Training: 3eb84a6290, (models): 0013a2f850, (options): eb5b2cbe1f, (attachments): 967a957aea}
