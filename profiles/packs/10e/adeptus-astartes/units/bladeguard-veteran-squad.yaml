# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bladeguard Veteran Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, bladeguard veteran squad, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Bladeguard Veteran
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
    - name: Bladeguard Veteran Sergeant
      abilities: [invulnerable 4+]
      weapons: [Heavy bolt pistol, Master-crafted power weapon]
    rules:
      Bladeguard (Swords):
        free_choice: unit
        unit: ['reroll hits of 1: melee and if chosen']
      Bladeguard (Shields):
        free_choice: unit
        unit: ['reroll invulnerable saves of 1: melee and if chosen']
    sizes:
    - {models: [2, 1], points: 80}
    - {models: [5, 1], points: 170}
    options:
    - model: [Bladeguard Veteran Sergeant]
      replace: [Heavy bolt pistol]
      with:
      - [Neo-volkite pistol]
      - [Plasma pistol]
weapons:
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
  Neo-volkite pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: 0, D: 2, abilities: [pistol, devastating wounds]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Bladeguard: c6dda60cbf, (models): ee486ffef2, (options): 6194415ebe}
