# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Predator Annihilator:
    faction: Adeptus Astartes
    points: 135
    keywords: [adeptus astartes, imperium, predator annihilator, smoke, vehicle]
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
      - [Storm bolter]
    - with:
      - [Hunter-killer missile]
    - with:
      - [2x Heavy bolter]
      - [2x Lascannon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D6, abilities: [one shot]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator twin lascannon: {range: 48, A: 1, BS: 3+, S: 14, AP: -3, D: D6+1, abilities: [twin-linked]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Annihilator: 9bbc2c130b, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): 4beb3eba3b, (options): 6b05465834}
