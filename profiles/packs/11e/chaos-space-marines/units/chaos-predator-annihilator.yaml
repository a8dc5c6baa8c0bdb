# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Annihilator:
    faction: Chaos Space Marines
    points: 140
    keywords: [chaos, chaos predator annihilator, frame, heretic astartes, predator annihilator, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Predator twin lascannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Annihilator:
        bearer: ['reroll damage: ranged and monster/vehicle']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [2x Heavy bolter]
      - [2x Lascannon]
    - with:
      - [Combi-weapon]
      - [Combi-bolter]
    - with:
      - [Havoc launcher]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator twin lascannon: {range: 48, A: 1, BS: 3+, S: 14, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Annihilator: 9bbc2c130b, Damaged: e89ea3e0d8, (models): d871f5df1d, (options): e41b376285}
