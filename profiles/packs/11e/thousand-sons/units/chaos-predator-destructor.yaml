# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Destructor:
    faction: Thousand Sons
    points: 140
    keywords: [chaos, chaos predator destructor, frame, predator destructor, smoke, thousand sons, tzeentch, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator autocannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ensorcelled Destruction:
        bearer: ['+1 strength: ranged and non-monster/vehicle and if the target was hit by a psychic attack', '+1 ap: ranged and non-monster/vehicle and if the target was hit by a psychic attack']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Inferno combi-bolter]
      - [Inferno combi-weapon]
    - with:
      - [Havoc launcher]
    - with:
      - [2x Inferno heavy bolter]
      - [2x Lascannon]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Inferno heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [rapid fire 2]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 10}
  digests: {Ensorcelled Destruction: d5fc45fc07, Damaged: e89ea3e0d8, (models): ac435b5dbf, (options): fd423b9935}
