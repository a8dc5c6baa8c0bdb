# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Stormraven Gunship:
    faction: Grey Knights
    points: 280
    keywords: [aircraft, fly, grey knights, imperium, stormraven gunship, transport, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 6+
    models:
    - name: Grey Knights Stormraven Gunship
      weapons: [2x Stormstrike missile launcher, Twin assault cannon, Typhoon missile launcher, Armoured hull]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Armoured Resilience:
        bearer: ['-1 damage taken: allocated']
      Damaged:
        bearer: [damaged 5]
      Hover: [can hover]
    options:
    - with:
      - [2x Hurricane bolter]
    - replace: [Typhoon missile launcher]
      with:
      - [Twin multi-melta]
      - [Twin heavy bolter]
    - replace: [Twin assault cannon]
      with:
      - [Twin lascannon]
      - [Twin heavy plasma cannon]
weapons:
  Armoured hull: {range: melee, A: 6, WS: 4+, S: 8, AP: 0, D: 1}
  Hurricane bolter: {range: 24, A: 6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 6, twin-linked]}
  Stormstrike missile launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -3, D: D6+2}
  Twin assault cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1, twin-linked]}
  Twin heavy plasma cannon:
    modes:
      standard: {range: 36, A: 3, BS: 3+, S: 7, AP: -2, D: 2, abilities: [blast, twin-linked]}
      supercharge: {range: 36, A: 3, BS: 3+, S: 8, AP: -3, D: 3, abilities: [blast, hazardous, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [twin-linked]}
  Twin multi-melta: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2, twin-linked]}
  Typhoon missile launcher:
    modes:
      krak: {range: 48, A: 2, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: 2D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Grey Knights]
  without: [Gate of Infinity]
  digests: {Armoured Resilience: 29e2f17b1b, Damaged: bd4c4f4b01, (models): b2a393a293, (options): 5cd713f54d}
