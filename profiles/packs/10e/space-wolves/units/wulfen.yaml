# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Wulfen:
    faction: Space Wolves
    points: 85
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
        bearer: ['reroll hits of 1: melee']
    sizes:
    - {models: [5], points: 85}
    - {models: [10], points: 170}
    options:
    - replace: [Death Totem]
      with:
      - [Stormfrag auto-launcher]
weapons:
  Stormfrag auto-launcher: {range: 12, A: D3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast, assault]}
  Wulfen weapons: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  wargear:
    Death Totem: {rules: {Death Totem: {bearer: ['reroll hits of 1: melee']}}}
  digests: {Savage Frenzy: c86d7c0658, Death Totem: 0f35eaa874, (models): ffaf3ea8ef, (options): ebc19884b6}
