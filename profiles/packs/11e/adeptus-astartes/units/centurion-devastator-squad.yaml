# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Centurion Devastator Squad:
    faction: Adeptus Astartes
    points: 175
    keywords: [adeptus astartes, centurion, centurion devastator squad, imperium, infantry]
    toughness: 7
    save: 2+
    wounds: 4
    leadership: 6+
    models:
    - name: Devastator Centurion
      count: 2
      weapons: [Centurion bolters, Grav-cannon, Centurion fists]
    - name: Devastator Centurion Sergeant
      weapons: [Grav-cannon, Centurion bolters, Centurion fists]
    rules:
      Decimator Protocols: ['reroll hits of 1: ranged', 'reroll hits: ranged and if the target is on an objective']
    sizes:
    - {models: [2, 1], points: 175}
    - {models: [5, 1], points: 350}
    options:
    - replace: [Centurion bolters]
      with:
      - [Centurion missile launcher]
    - replace: [Grav-cannon]
      with:
      - [Twin heavy bolter]
      - [Twin lascannon]
weapons:
  Centurion bolters: {range: 24, A: 3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 3, twin-linked]}
  Centurion fists: {range: melee, A: 3, WS: 4+, S: 5, AP: -1, D: 2}
  Centurion missile launcher: {range: 36, A: 2, BS: 3+, S: 9, AP: -2, D: 3, abilities: [blast 1]}
  Grav-cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 3, abilities: [anti-vehicle 2+]}
  Twin heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 2, sustained hits 1, twin-linked]}
  Twin lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D3+3, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
