# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Hellblaster Squad:
    faction: Adeptus Astartes
    points: 115
    keywords: [adeptus astartes, explosives, hellblaster squad, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Hellblaster
      count: 4
      weapons: [Bolt Pistol, Ceramite Fists, Plasma Incinerator]
    - name: Hellblaster Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Plasma Incinerator]
    rules:
      Rites of Thermal Appeasement: ['+1 to hazard rolls: weapon plasma incinerator/weapon plasma pistol']
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 230}
    options:
    - model: [Hellblaster Sergeant]
      replace: [Bolt Pistol]
      with:
      - [Plasma pistol]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Plasma Incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, rapid fire 1]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [assault, hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
pack:
  faction_keywords: [Adeptus Astartes]
  surcharges: {from_copy: 3, later: 15}
