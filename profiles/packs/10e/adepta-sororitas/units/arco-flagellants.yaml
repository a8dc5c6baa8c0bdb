# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Arco-flagellants:
    faction: Adepta Sororitas
    points: 45
    keywords: [adepta sororitas, arco flagellants, imperium, infantry, penitent]
    toughness: 3
    wounds: 2
    leadership: 8+
    models:
    - name: Arco-flagellant
      count: 3
      abilities: [invulnerable 6+]
      weapons: [Arco-flails]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Extremis Trigger Word: ['attacks 6: melee and weapon arco-flails and if used', 'hazardous: melee and weapon arco-flails and if used']
    sizes:
    - {models: [3], points: 45}
    - {models: [10], points: 140}
weapons:
  Arco-flails: {range: melee, A: 4, WS: 4+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adepta Sororitas]
  digests: {Extremis Trigger Word: 0e11c69f1c, (models): feaf7338a0, (options): d9fc2617e5}
