# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hellblaster Squad:
    faction: Adeptus Astartes
    points: 110
    keywords: [adeptus astartes, grenades, hellblaster squad, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Hellblaster
      count: 4
      weapons: [Bolt pistol, Plasma incinerator, Close combat weapon]
    - name: Hellblaster Sergeant
      weapons: [Bolt pistol, Plasma incinerator, Close combat weapon]
    rules:
      For the Chapter!:
        bearer: [shoot on death 3+]
    sizes:
    - {models: [4, 1], points: 110}
    - {models: [9, 1], points: 220}
    options:
    - model: [Hellblaster Sergeant]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Plasma incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [heavy, assault]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, heavy, assault]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {For the Chapter!: a6bbf24b31, (models): 4253c64df7, (options): d1ac561c71}
