# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wulfen:
    faction: Space Wolves
    points: 90
    keywords: [adeptus astartes, imperium, infantry, space wolves, wulfen]
    toughness: 6
    save: 4+
    wounds: 2
    leadership: 7+
    models: 5
    weapons: [Wulfen weapons]
    rules:
      Death Totem:
        source: wargear
        unit: ['reroll hits of 1: melee']
    sizes:
    - {models: [5], points: 90}
    - {models: [10], points: 180}
    options:
    - replace: [Death Totem]
      with:
      - [Stormfrag auto-launcher]
weapons:
  Stormfrag auto-launcher: {range: 12, A: 2, BS: 4+, S: 4, AP: -1, D: 1, abilities: [assault, blast 1]}
  Wulfen weapons: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Death Totem: {rules: {Death Totem: ['reroll hits of 1: melee']}}
  surcharges: {from_copy: 3, later: 15}
