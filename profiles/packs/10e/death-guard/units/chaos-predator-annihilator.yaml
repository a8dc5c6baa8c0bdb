# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chaos Predator Annihilator:
    faction: Death Guard
    points: 135
    keywords: [chaos, chaos predator annihilator, death guard, nurgle, predator annihilator, smoke, vehicle]
    toughness: 10
    save: 3+
    wounds: 11
    leadership: 6+
    weapons: [Armoured tracks, Predator twin lascannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Damaged:
        bearer: [damaged 4]
      Metalophagic Infection:
        bearer: ['D3 mortal wounds on 5+ after a hit: ranged and monster/vehicle and non-overwatch and non-if the target is afflicted', 'D3 mortal wounds on 4+ after a hit: ranged and monster/vehicle and non-overwatch and if the target is afflicted']
    options:
    - with:
      - [Combi-weapon]
      - [Combi-bolter]
    - with:
      - [Havoc launcher]
    - with:
      - [2x Lascannon]
      - [2x Heavy bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Havoc launcher: {range: 48, A: D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [lethal hits, sustained hits 1]}
  Lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Predator twin lascannon: {range: 48, A: 1, BS: 3+, S: 14, AP: -3, D: D6+1, abilities: [twin-linked]}
pack:
  faction_keywords: [Death Guard]
  digests: {Metalophagic Infection: 9437afb947, Damaged: e89ea3e0d8, (models): d871f5df1d, (options): 5cdfeca95f}
