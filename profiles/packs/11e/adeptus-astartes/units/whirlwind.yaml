# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Whirlwind:
    faction: Adeptus Astartes
    points: 175
    keywords: [adeptus astartes, frame, imperium, smoke, vehicle, whirlwind]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Whirlwind vengeance launcher]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Whirlwind vengeance launcher: {range: 72, A: 6, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast 2, indirect fire]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 2, later: 20}
