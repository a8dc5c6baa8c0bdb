# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Cerastus Knight Atrapos:
    faction: Chaos Knights
    points: 385
    keywords: [cerastus, chaos, chaos cerastus knight atrapos, chaos knights, character, knight atrapos, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Atrapos lascutter, Graviton singularity cannon]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Macro-extinction Protocols: ['+1 to hit: monster/vehicle', '+1 to wound: monster/vehicle and titanic/towering']
      Consumed with Hunger:
        unit: ['reroll hits: own war dog and titanic/towering']
        friendly: ['reroll hits: own war dog and titanic/towering']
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
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 30}
  digests: {Macro-extinction Protocols: 31d995cab4, Consumed with Hunger: 5f78aaf5fb, Damaged: f40e2fafac, (models): 25818bfc92, (options): 7737b0cd35}
