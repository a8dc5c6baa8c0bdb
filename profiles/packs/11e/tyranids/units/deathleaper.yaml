# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Deathleaper:
    faction: Tyranids
    points: 80
    keywords: [character, deathleaper, epic hero, great devourer, infantry, tyranids, vanguard invader]
    toughness: 6
    save: 3+
    wounds: 7
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Lictor claws and talons]
    rules:
      Lone Operative: [lone operative]
      Fights First: [fights first]
      Stealth: [stealth]
weapons:
  Lictor claws and talons: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Feeder Tendrils: 988cd36a93, Fear of the Unseen: e694b053aa, Hunter Organism: 5c0bbe92ff, (models): 325559e496, (options): d21937cf63}
