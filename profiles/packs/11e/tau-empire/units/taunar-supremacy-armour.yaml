# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ta’unar Supremacy Armour:
    faction: T’au Empire
    points: 790
    keywords: [frame, t'au empire, ta'unar supremacy armour, titanic, towering, vehicle, walker]
    toughness: 13
    save: 2+
    wounds: 30
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [3x Pulse ordnance driver, 4x Smart missile system, Fusion eradicator, Tri-axis ion cannon, 4x Burst cannon, Crushing feet]
    rules:
      Deadly Demise D6+3:
        bearer: [deadly demise D6+3]
      Coordinated Strike:
        bearer: ['reroll hits of 1: if the target is spotted and it is guided']
      Damaged:
        bearer: [damaged 10]
    options:
    - replace: [Pulse ordnance driver, Pulse ordnance driver, Pulse ordnance driver]
      with:
      - [2x Nexus missile launcher]
      - [Heavy rail cannon array, Fragmentation cluster shell launcher]
    - replace: [Fusion eradicator]
      with:
      - [Tri-axis ion cannon]
    - replace: [Tri-axis ion cannon]
      with:
      - [Fusion eradicator]
weapons:
  Burst cannon: {range: 18, A: 4, BS: 4+, S: 5, AP: 0, D: 1}
  Crushing feet: {range: melee, A: 6, WS: 5+, S: 8, AP: -1, D: 2}
  Fragmentation cluster shell launcher: {range: 24, A: 2D6+6, BS: 4+, S: 6, AP: -1, D: 1, abilities: [blast]}
  Fusion eradicator: {range: 24, A: 5, BS: 4+, S: 10, AP: -4, D: D6, abilities: [melta 3]}
  Heavy rail cannon array: {range: 120, A: 2, BS: 4+, S: 26, AP: -5, D: 16, abilities: [devastating wounds, heavy]}
  Nexus missile launcher: {range: 36, A: 8, BS: 4+, S: 8, AP: -3, D: 2}
  Pulse ordnance driver: {range: 60, A: 8, BS: 4+, S: 5, AP: -1, D: 3, abilities: [anti-infantry 2+]}
  Smart missile system: {range: 30, A: 3, BS: 4+, S: 5, AP: 0, D: 1, abilities: [indirect fire]}
  Tri-axis ion cannon:
    modes:
      standard: {range: 36, A: D6+3, BS: 4+, S: 8, AP: -2, D: 2, abilities: [blast]}
      supercharge: {range: 36, A: D6+3, BS: 4+, S: 9, AP: -3, D: 3, abilities: [blast, hazardous]}
pack:
  faction_keywords: [T’au Empire]
  surcharges: {from_copy: 2, later: 100}
  digests: {Coordinated Strike: 96e14052d0, Damaged: f40e2fafac, (models): ea50ada600, (options): 822ff59f47}
