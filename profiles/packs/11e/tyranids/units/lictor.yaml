# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lictor:
    faction: Tyranids
    points: 60
    keywords: [great devourer, infantry, lictor, tyranids, vanguard invader]
    toughness: 6
    save: 4+
    wounds: 6
    leadership: 7+
    weapons: [Lictor claws and talons]
    rules:
      Lone Operative:
        bearer: [lone operative]
      Fights First:
        bearer: [fights first]
      Stealth:
        bearer: [stealth]
weapons:
  Lictor claws and talons: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Feeder Tendrils: 988cd36a93, Pheromone Trail: fbfc7d2c3c, (models): d9786b8c65, (options): cc69fd91bb}
