# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Autarch Wayleaper:
    faction: Aeldari
    points: 70
    keywords: [aeldari, asuryani, autarch wayleaper, character, fly, grenades, infantry, jump pack, ynnari]
    toughness: 3
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Shuriken pistol, Star glaive]
    options:
    - replace: [Star glaive]
      with:
      - [Scorpion chainsword]
      - [Banshee blade]
    - replace: [Shuriken pistol]
      with:
      - [Reaper launcher]
      - [Dragon fusion pistol]
      - [Death spinner]
      - [Dragon fusion gun]
    can_lead: [Swooping Hawks, Warp Spiders]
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
  digests: {Indomitable Strength of Will: 4b60988b8f, Path of Command: c9d05f26d4, (models): d446248950, (options): 13f42e9a40, (attachments): 5bffa8cb36}
