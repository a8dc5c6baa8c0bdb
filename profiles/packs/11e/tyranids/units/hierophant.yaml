# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hierophant:
    faction: Tyranids
    points: 810
    keywords: [frame, great devourer, hierophant, monster, titanic, towering, transport, tyranids]
    toughness: 14
    save: 2+
    wounds: 30
    leadership: 8+
    abilities: [invulnerable 5+]
    weapons: [Titanic scything talons, 2x Dire bio-cannon, Bio-plasma torrent, Lashwhip pods]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Apex-beast:
        bearer: ['+1 to hit: if the target is battle-shocked']
      Damaged:
        bearer: [damaged 10]
weapons:
  Bio-plasma torrent: {range: 12, A: 3D6, S: 7, AP: -2, D: 1, abilities: [assault, torrent]}
  Dire bio-cannon: {range: 48, A: D6+6, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast]}
  Lashwhip pods: {range: melee, A: 10, WS: 3+, S: 5, AP: -1, D: 1, abilities: [extra attacks]}
  Titanic scything talons: {range: melee, A: 8, WS: 3+, S: 20, AP: -2, D: D6+1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  surcharges: {from_copy: 2, later: 100}
  digests: {Apex-beast: 20946413d4, Stalking Forward: a36322d22a, Damaged: 68df619535, (models): 525a4ece73, (options): d08c75f7de}
