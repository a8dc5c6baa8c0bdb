# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Whirlwind:
    faction: Adeptus Astartes
    points: 190
    keywords: [adeptus astartes, imperium, smoke, vehicle, whirlwind]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Whirlwind vengeance launcher, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Whirlwind vengeance launcher: {range: 72, A: D6+3, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast, indirect fire]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Pinning Bombardment: f33fd93c27, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): 3306947a2d, (options): 12282d8ff8}
