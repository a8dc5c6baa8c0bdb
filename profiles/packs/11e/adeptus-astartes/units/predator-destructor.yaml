# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Predator Destructor:
    faction: Adeptus Astartes
    points: 140
    keywords: [adeptus astartes, frame, imperium, predator destructor, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator autocannon, 2x Lascannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Destructor: ['+1 ap: ranged and infantry']
    options:
    - replace: [Lascannon, Lascannon]
      with:
      - [2x Heavy bolter]
    - with:
      - [Hunter-killer missile]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1]}
  Hunter-killer missile: {range: 48, A: 1, BS: 2+, S: 14, AP: -3, D: D3+3, abilities: [one shot]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3}
  Predator autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2]}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 10}
