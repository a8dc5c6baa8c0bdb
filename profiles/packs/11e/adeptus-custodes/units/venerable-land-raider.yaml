# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Venerable Land Raider:
    faction: Adeptus Custodes
    points: 230
    keywords: [adeptus custodes, frame, imperium, smoke, transport, vehicle, venerable land raider]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 7+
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
      - [Hunter-killer missile]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Godhammer lascannon: {range: 48, A: 2, BS: 2+, S: 12, AP: -3, D: D3+3}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin heavy bolter: {range: 36, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  without: [Martial Ka'tah]
