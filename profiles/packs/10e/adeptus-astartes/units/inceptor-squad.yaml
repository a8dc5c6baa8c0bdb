# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Inceptor Squad:
    faction: Adeptus Astartes
    points: 120
    keywords: [adeptus astartes, fly, gravis, imperium, inceptor squad, infantry, jump pack]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Inceptor
      count: 2
      weapons: [Assault bolters, Close combat weapon]
    - name: Inceptor Sergeant
      weapons: [Assault bolters, Close combat weapon]
    sizes:
    - {models: [2, 1], points: 120}
    - {models: [5, 1], points: 240}
    options:
    - replace: [Assault bolters]
      with:
      - [Plasma exterminators]
      all: true
weapons:
  Assault bolters: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, pistol, sustained hits 2, twin-linked]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Plasma exterminators:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, pistol, twin-linked]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 3, abilities: [assault, pistol, hazardous, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Meteoric Descent: 38908cd38c, (models): ad134e8740, (options): 3644158fa9}
