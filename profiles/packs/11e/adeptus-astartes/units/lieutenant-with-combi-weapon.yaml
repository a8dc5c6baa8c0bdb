# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lieutenant with Combi-weapon:
    faction: Adeptus Astartes
    points: 85
    keywords: [adeptus astartes, character, explosives, imperium, infantry, lieutenant with combi weapon, phobos, smoke]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    weapons: [Combi-weapon, Paired combat blades]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Stealth: [stealth]
      Lone Operative: [lone operative]
weapons:
  Combi-weapon:
    modes:
      bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 1]}
      flamer: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [assault, blast 1, torrent]}
  Paired combat blades: {range: melee, A: 6, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
