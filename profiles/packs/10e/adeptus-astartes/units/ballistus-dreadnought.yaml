# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ballistus Dreadnought:
    faction: Adeptus Astartes
    points: 150
    keywords: [adeptus astartes, ballistus dreadnought, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Ballistus missile launcher, Ballistus lascannon, Twin storm bolter, Armoured feet]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ballistus Strike:
        bearer: ['reroll hits: ranged and non-enemy below half']
      Damaged:
        bearer: [damaged 4]
weapons:
  Armoured feet: {range: melee, A: 5, WS: 3+, S: 7, AP: 0, D: 1}
  Ballistus lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Ballistus missile launcher:
    modes:
      frag: {range: 48, A: 2D6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast]}
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D6}
  Twin storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [twin-linked, rapid fire 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Ballistus Strike: 5bdabe87f2, Damaged: e89ea3e0d8, (models): ede0d30360, (options): 0fb664690b}
