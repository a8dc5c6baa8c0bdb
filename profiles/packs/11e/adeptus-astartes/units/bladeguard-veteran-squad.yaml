# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bladeguard Veteran Squad:
    faction: Adeptus Astartes
    points: 90
    keywords: [adeptus astartes, bladeguard veteran squad, deathwing, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Bladeguard Veteran
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Heavy Bolt Pistol, Master-crafted Power Sword]
    - name: Bladeguard Veteran Sergeant
      abilities: [invulnerable 4+]
      weapons: [Heavy Bolt Pistol, Master-crafted Power Sword]
    rules:
      Bladeguard (Attack):
        free_choice: unit
        unit: ['+1 to hit: melee and if chosen']
      Bladeguard (Defence):
        free_choice: unit
        unit: ['-1 to be hit: melee and if chosen']
    sizes:
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 180}
    options:
    - model: [Bladeguard Veteran Sergeant]
      replace: [Heavy Bolt Pistol]
      with:
      - [Neo-volkite pistol]
      - [Plasma pistol]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted Power Sword: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Master-crafted power weapon: {weapons: [Master-crafted Power Sword]}
  surcharges: {from_copy: 3, later: 20}
