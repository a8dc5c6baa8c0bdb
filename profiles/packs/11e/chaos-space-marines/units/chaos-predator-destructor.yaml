# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Destructor:
    faction: Chaos Space Marines
    points: 145
    keywords: [chaos, chaos predator destructor, frame, heretic astartes, predator destructor, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Destructor:
        bearer: ['+1 ap: ranged and infantry']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Havoc launcher]
    - with:
      - [2x Heavy bolter]
      - [2x Lascannon]
    - with:
      - [Combi-bolter]
      - [Combi-weapon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Destructor: 1643acf0f9, Damaged: e89ea3e0d8, (models): ac435b5dbf, (options): 26e5b2a51c}
