# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Land Raider:
    faction: Adeptus Astartes
    points: 220
    keywords: [adeptus astartes, imperium, land raider, smoke, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [Twin heavy bolter, 2x Godhammer lascannon, Armoured tracks]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
    options:
    - with:
      - [Storm bolter]
    - with:
      - [Multi-melta]
    - with:
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Godhammer lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [twin-linked, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Assault Ramp: 586373c8b0, One Shot: b4fcb74464, Damaged: bd4c4f4b01, (models): c8a6c9d207, (options): e679fde8c2}
