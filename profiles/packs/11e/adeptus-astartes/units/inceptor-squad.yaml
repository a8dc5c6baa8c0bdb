# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Inceptor Squad:
    faction: Adeptus Astartes
    points: 130
    keywords: [adeptus astartes, fly, gravis, imperium, inceptor squad, infantry, jump pack]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Inceptor
      count: 2
      weapons: [Assault Bolters, Ceramite Fists]
    - name: Inceptor Sergeant
      weapons: [Assault Bolters, Ceramite Fists]
    rules:
      Meteoric Descent: ['+1 to hit: ranged and if it has just arrived']
    sizes:
    - {models: [2, 1], points: 130}
    - {models: [5, 1], points: 260}
    options:
    - replace: [Assault Bolters]
      with:
      - [Plasma Exterminators]
      all: true
weapons:
  Assault Bolters: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, pistol, sustained hits 2, twin-linked]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Plasma Exterminators:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, pistol, twin-linked]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 3, abilities: [assault, pistol, hazardous, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 20}
