# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Stormraven Gunship:
    faction: Adeptus Astartes
    points: 280
    keywords: [adeptus astartes, fly, imperium, ravenwing, stormraven gunship, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 6+
    weapons: [Typhoon missile launcher, Twin assault cannon, Armoured hull, 2x Stormstrike missile launcher]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 5]
      Armoured Resilience: [-1 damage taken]
    options:
    - with:
      - [Hurricane bolter]
      - [2x Hurricane bolter]
    - replace: [Typhoon missile launcher]
      with:
      - [Twin heavy bolter]
      - [Twin multi-melta]
    - replace: [Twin assault cannon]
      with:
      - [Twin heavy plasma cannon]
      - [Twin lascannon]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 6, twin-linked]}
  Stormstrike missile launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: 3}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: -2, D: 1, abilities: [sustained hits 1, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin heavy plasma cannon:
    modes:
      standard: {range: 36, A: 3, BS: 3+, S: 9, AP: -2, D: 2, abilities: [blast 1, heavy, twin-linked]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast 1, hazardous, heavy, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3, twin-linked]}
  Typhoon missile launcher:
    modes:
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D3+3}
      frag: {range: 48, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 2]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 2, later: 20}
