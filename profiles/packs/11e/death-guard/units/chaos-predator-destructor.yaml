# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Destructor:
    faction: Death Guard
    points: 140
    keywords: [chaos, chaos predator destructor, death guard, frame, nurgle, predator destructor, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Predator autocannon, Armoured tracks]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hail of Corrosive Disease:
        friendly: ['+1 ap: ranged and own unit death guard and non-monster/vehicle and if the target is marked']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Havoc launcher]
    - with:
      - [Combi-weapon]
      - [Combi-bolter]
    - with:
      - [2x Lascannon]
      - [2x Heavy bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [lethal hits, rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [lethal hits, rapid fire 2]}
pack:
  faction_keywords: [Death Guard]
  surcharges: {from_copy: 3, later: 10}
  digests: {Hail of Corrosive Disease: 9cfd5a2fbd, Damaged: e89ea3e0d8, (models): ac435b5dbf, (options): 49dec8359d}
