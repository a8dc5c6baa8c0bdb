# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Outrider Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, explosives, imperium, mounted, outrider squad, ravenwing]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 6+
    models:
    - name: Outrider
      count: 2
      weapons: [Chainsword, Heavy Bolt Pistol, Twin bolt rifle]
    - name: Outrider Sergeant
      weapons: [Chainsword, Heavy Bolt Pistol, Twin bolt rifle]
    rules:
      Full-throttle Assault: ['sustained hits 1: melee and charged', '+1 to hit: melee and charged and weapon thunder hammer', '+1 damage: melee and charged and non-weapon thunder hammer']
    sizes:
    - {models: [2, 1], points: 80}
    - {models: [5, 1], points: 160}
    options:
    - model: [Outrider Sergeant]
      replace: [Chainsword]
      with:
      - [Power Weapon]
      - [Thunder Hammer]
    - replace: [Heavy Bolt Pistol]
      with:
      - [Plasma Pistol]
      per: 3
weapons:
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma Pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power Weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder Hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Twin bolt rifle: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
