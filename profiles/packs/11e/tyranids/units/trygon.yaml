# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Trygon:
    faction: Tyranids
    points: 135
    keywords: [burrower, great devourer, monster, trygon, tyranids, vanguard invader]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 8+
    weapons: [Trygon scything talons, Bio-electric pulse]
    rules:
      Damaged:
        bearer: [damaged 5]
weapons:
  Bio-electric pulse: {range: 12, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 2]}
  Trygon scything talons: {range: melee, A: 12, WS: 3+, S: 9, AP: -2, D: 3}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Subterranean Tunnels: 49a3e4050c, Damaged: bd4c4f4b01, (models): af382c95cb, (options): 465fb0a52c}
