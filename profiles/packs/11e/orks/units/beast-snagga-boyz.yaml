# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Beast Snagga Boyz:
    faction: Orks
    points: 80
    keywords: [battleline, beast snagga, beast snagga boyz, infantry, mob, orks]
    toughness: 5
    save: 5+
    leadership: 7+
    models:
    - name: Beast Snagga Boy
      count: 9
      wounds: 1
      abilities: [invulnerable 6+]
      weapons: [Slugga, Choppa]
    - name: Nob
      wounds: 3
      abilities: [invulnerable 6+]
      weapons: [Power Snappa, Slugga]
    sizes:
    - {models: [9, 1], points: 80}
    - {models: [18, 2], points: 160}
    options:
    - model: [Beast Snagga Boy]
      with:
      - [Thump Gun]
      per: 10
weapons:
  Choppa:
    modes:
      standard: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
      hunter: {range: melee, A: 3, WS: 3+, S: 6, AP: -2, D: 1, abilities: ['hunter: monster/vehicle']}
  Power Snappa: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2, abilities: [anti-monster/vehicle 4+]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
  Thump Gun: {range: 18, A: 3, BS: 5+, S: 6, AP: 0, D: 2, abilities: [anti-monster/vehicle 4+]}
pack:
  faction_keywords: [Orks]
  surcharges: {from_copy: 4, later: 10}
