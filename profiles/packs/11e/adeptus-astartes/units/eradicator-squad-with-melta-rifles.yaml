# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Eradicator Squad with Melta Rifles:
    faction: Adeptus Astartes
    points: 100
    keywords: [adeptus astartes, eradicator squad, eradicator squad with melta rifles, explosives, gravis, imperium, infantry]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Eradicator
      count: 2
      weapons: [Bolt Pistol, Ceramite Fists, Melta Rifle]
    - name: Eradicator Sergeant
      weapons: [Bolt Pistol, Ceramite Fists, Melta Rifle]
    rules:
      Total Obliteration: ['reroll damage: ranged']
    sizes:
    - {models: [2, 1], points: 100}
    - {models: [5, 1], points: 200}
    options:
    - model: [Eradicator]
      replace: [Melta Rifle]
      with:
      - [Multi-melta]
      per: 3
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Melta Rifle:
    modes:
      hunter: {range: 18, A: 1, BS: 2+, S: 12, AP: -3, D: D3+2, abilities: [melta 2, 'hunter: monster/vehicle']}
      standard: {range: 18, A: 1, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 2]}
  Multi-melta:
    modes:
      hunter: {range: 18, A: 2, BS: 2+, S: 12, AP: -3, D: D3+2, abilities: [melta 3, 'hunter: monster/vehicle']}
      standard: {range: 18, A: 2, BS: 3+, S: 10, AP: -3, D: D3+2, abilities: [melta 3]}
pack:
  faction_keywords: [Adeptus Astartes]
  aliases: [Eradicator Squad]
  surcharges: {from_copy: 3, later: 20}
