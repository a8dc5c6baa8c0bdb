# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Eradicator Squad with Heavy Bolters:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, eradicator squad with heavy bolters, explosives, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Eradicator
      count: 2
      weapons: [Bolt Pistol, Ceramite Fists, Heavy Bolter]
    - name: Eradicator Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Heavy Bolter]
    rules:
      Overlapping Destruction: ['blast 1: ranged and weapon heavy bolter and if the target is marked']
    sizes:
    - {models: [2, 1], points: 100}
    - {models: [5, 1], points: 215}
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Heavy Bolter: {range: 36, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 2, sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 30}
