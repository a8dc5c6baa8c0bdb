# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Annihilator:
    faction: World Eaters
    points: 130
    keywords: [chaos, chaos predator annihilator, frame, khorne, predator annihilator, smoke, vehicle, world eaters]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Predator twin lascannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Blood-hungry Annihilator:
        bearer: ['reroll wounds: ranged and monster/vehicle and within 18 and if the target is the closest', 'reroll damage: ranged and monster/vehicle and within 18 and if the target is the closest']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [2x Lascannon]
      - [2x Heavy bolter]
    - with:
      - [Havoc launcher]
    - with:
      - [Combi-weapon]
      - [Combi-bolter]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 3+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 4+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Predator twin lascannon: {range: 48, A: 1, BS: 4+, S: 14, AP: -3, D: D6+1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 10}
  digests: {Blood-hungry Annihilator: c033b58f15, Damaged: e89ea3e0d8, (models): d871f5df1d, (options): e41b376285}
