# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cerastus Knight Atrapos:
    faction: Imperial Knights
    points: 420
    keywords: [cerastus, cerastus knight atrapos, character, imperial knights, imperium, knight atrapos, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Atrapos lascutter, Graviton singularity cannon]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Atrapos' Duty:
        friendly: ['reroll hits: own armiger and titanic/towering', 'reroll wounds: own armiger and titanic/towering']
      Macro-extinction Protocols: ['+1 to hit: monster/vehicle', '+1 to wound: monster/vehicle and titanic/towering']
      Damaged: [damaged 10]
weapons:
  Atrapos lascutter:
    modes:
      low intensity: {range: 36, A: 2D6, BS: 3+, S: 7, AP: -1, D: 2, abilities: [sustained hits 1]}
      high intensity: {range: 24, A: D6, BS: 3+, S: 14, AP: -3, D: 4, abilities: [sustained hits 1]}
      low intensity 2: {range: melee, A: 12, WS: 3+, S: 7, AP: -1, D: 2, abilities: [sustained hits 1]}
      high intensity 2: {range: melee, A: 6, WS: 3+, S: 14, AP: -3, D: 4, abilities: [sustained hits 1]}
  Graviton singularity cannon:
    modes:
      contained: {range: 24, A: D3, BS: 3+, S: 16, AP: -4, D: D6+1, abilities: [blast]}
      singularity: {range: 24, A: D3, BS: 3+, S: 16, AP: -4, D: D6+1, abilities: [blast, devastating wounds, hazardous]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 20}
  digests: {Atrapos’ Duty: c2ccaae2b1, Macro-extinction Protocols: 31d995cab4, Damaged: f40e2fafac, (models): 793df85348, (options): aa6f59cbdd}
