# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Land Raider:
    faction: Adeptus Astartes
    points: 245
    keywords: [adeptus astartes, deathwing, frame, imperium, land raider, smoke, transport, vehicle]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 6+
    weapons: [2x Godhammer lascannon, Twin Heavy Bolter, Armoured tracks]
    rules:
      Damaged:
        bearer: [damaged 6]
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Power of the Machine Spirit: ['reroll one hit: ranged', 'reroll one wound: ranged']
    options:
    - with:
      - [Hunter-killer Missile]
    - with:
      - [Multi-melta]
    - with:
      - [Storm Bolter]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Godhammer lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D3+3}
  Hunter-killer Missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
  Storm Bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Twin Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 2, later: 20}
