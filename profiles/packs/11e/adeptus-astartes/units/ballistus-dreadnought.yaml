# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ballistus Dreadnought:
    faction: Adeptus Astartes
    points: 150
    keywords: [adeptus astartes, ballistus dreadnought, deathwing, dreadnought, imperium, vehicle, walker]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    weapons: [Armoured feet, Ballistus lascannon, Ballistus missile launcher, Storm Bolters]
    rules:
      Damaged:
        bearer: [damaged 4]
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Ballistus Strike: ['sustained hits 1: ranged and within 24']
weapons:
  Armoured feet: {range: melee, A: 5, WS: 3+, S: 7, AP: 0, D: 1}
  Ballistus lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D3+3}
  Ballistus missile launcher:
    modes:
      frag: {range: 48, A: D6+6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast 2]}
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D3+3}
  Storm Bolters: {range: 24, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 4]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 20}
