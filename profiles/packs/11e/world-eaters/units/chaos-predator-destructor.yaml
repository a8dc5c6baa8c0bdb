# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Destructor:
    faction: World Eaters
    points: 130
    keywords: [chaos, chaos predator destructor, frame, khorne, predator destructor, smoke, vehicle, world eaters]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Punishing Suppression:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Combi-bolter]
      - [Combi-weapon]
    - with:
      - [Havoc launcher]
    - with:
      - [2x Heavy bolter]
      - [2x Lascannon]
weapons:
  Armoured tracks: {range: melee, A: 6, WS: 3+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 4+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 4+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1}
  Predator autocannon: {range: 48, A: 4, BS: 4+, S: 9, AP: -1, D: 3, abilities: [rapid fire 6]}
pack:
  faction_keywords: [World Eaters]
  surcharges: {from_copy: 3, later: 10}
  digests: {Punishing Suppression: 608d13a1ca, Damaged: e89ea3e0d8, (models): ac435b5dbf, (options): 26e5b2a51c}
