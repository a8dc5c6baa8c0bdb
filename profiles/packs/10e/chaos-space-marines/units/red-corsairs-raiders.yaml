# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Red Corsairs Raiders:
    faction: Chaos Space Marines
    points: 110
    keywords: [chaos, grenades, heretic astartes, infantry, red corsairs raiders]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Red Corsairs Raider
      count: 4
      weapons: [Boltgun, Bolt pistol, Reaver’s blade]
    - name: Red Corsairs Raider Champion
      weapons: [Boltgun, Bolt pistol, Reaver’s blade]
    sizes:
    - {models: [4, 1], points: 110}
    - {models: [9, 1], points: 220}
    options:
    - model: [Red Corsairs Raider]
      replace: [Boltgun]
      with:
      - [Meltagun]
      per: 5
    - model: [Red Corsairs Raider]
      replace: [Reaver’s blade]
      with:
      - [Power fist]
      per: 5
    - model: [Red Corsairs Raider Champion]
      replace: [Bolt pistol]
      with:
      - [Hand flamer]
weapons:
  Boltgun: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Reaver’s blade: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Trophy Takers: 2e8117cc40, Attached Unit: d8dd020fc2, (models): da9965ce1a, (options): 46a0bd8a5e}
