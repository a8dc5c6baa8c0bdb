# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mawloc:
    faction: Tyranids
    points: 130
    keywords: [burrower, great devourer, mawloc, monster, tyranids, vanguard invader]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 8+
    weapons: [Mawloc scything talons, Distensible jaw]
    rules:
      Terror From The Deep: ['D3 mortal wounds on 2-4 or 3 on 5+: within 12 and if it has just arrived']
      Damaged:
        bearer: [damaged 5]
weapons:
  Distensible jaw: {range: melee, A: 1, WS: 3+, S: 5, AP: 0, D: 3, abilities: [anti-infantry 4+, devastating wounds, extra attacks]}
  Mawloc scything talons: {range: melee, A: 16, WS: 3+, S: 8, AP: -2, D: 1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Terror From The Deep: 1472fe4b90, Damaged: bd4c4f4b01, (models): 416b4cd62b, (options): 5eee0606f8}
