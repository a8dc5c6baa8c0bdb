# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Predator Annihilator:
    faction: Thousand Sons
    points: 140
    keywords: [chaos, chaos predator annihilator, frame, predator annihilator, smoke, thousand sons, tzeentch, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator twin lascannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ensorcelled Annihilation:
        bearer: ['reroll hits: ranged and monster/vehicle and if the target was hit by a psychic attack', 'reroll damage: ranged and monster/vehicle and if the target was hit by a psychic attack']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Havoc launcher]
    - with:
      - [2x Lascannon]
      - [2x Inferno heavy bolter]
    - with:
      - [Inferno combi-weapon]
      - [Inferno combi-bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Inferno combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [rapid fire 2]}
  Inferno combi-weapon: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Inferno heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -2, D: 2, abilities: [sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator twin lascannon: {range: 48, A: 1, BS: 3+, S: 14, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 10}
  digests: {Ensorcelled Annihilation: b4d014da55, Damaged: e89ea3e0d8, (models): d871f5df1d, (options): f1d5b2f839}
