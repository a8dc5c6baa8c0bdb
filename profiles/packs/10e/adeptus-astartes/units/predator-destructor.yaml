# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Predator Destructor:
    faction: Adeptus Astartes
    points: 140
    keywords: [adeptus astartes, imperium, predator destructor, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Predator autocannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Destructor:
        bearer: ['+1 ap: ranged and infantry']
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
  Predator autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Destructor: 8b849eddc3, One Shot: b4fcb74464, Damaged: e89ea3e0d8, (models): 9572b44c22, (options): 33eb6cf712}
