# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Terminator Assault Squad:
    faction: Adeptus Astartes
    points: 170
    keywords: [adeptus astartes, deathwing, imperium, infantry, terminator, terminator assault squad]
    toughness: 6
    save: 2+
    wounds: 3
    leadership: 6+
    models:
    - name: Terminator
      count: 4
      abilities: [invulnerable 4+]
      weapons: [Twin lightning claws]
    - name: Terminator Sergeant
      abilities: [invulnerable 4+]
      weapons: [Twin lightning claws]
    rules:
      Terminatus Assault: ['sustained hits 1: charged and weapon twin lightning claws and non-monster/vehicle', 'sustained hits 1: charged and weapon thunder hammer and monster/vehicle']
    sizes:
    - {models: [4, 1], points: 170}
    - {models: [9, 1], points: 340}
    options:
    - replace: [Twin lightning claws]
      with:
      - {weapons: [Thunder Hammer], rules: {Storm Shield: {source: wargear, bearer: [+1 wounds]}}, points: 5}
weapons:
  Thunder Hammer: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin lightning claws: {range: melee, A: 6, WS: 3+, S: 5, AP: -2, D: 1, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Storm Shield: {rules: {Storm Shield: {bearer: [+1 wounds]}}}
  surcharges: {from_copy: 3, later: 40}
