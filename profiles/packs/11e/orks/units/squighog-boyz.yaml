# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Squighog Boyz:
    faction: Orks
    points: 130
    keywords: [beast snagga, explosives, mobile, mounted, orks, squighog boyz]
    toughness: 6
    save: 4+
    leadership: 7+
    models:
    - name: Squighog Boy
      count: 3
      wounds: 3
      abilities: [invulnerable 6+]
      weapons: [Saddlegit’s Shiv, Squig’s Jaws, Stikka]
    - name: Nob on Smasha Squig
      wounds: 4
      abilities: [invulnerable 6+]
      weapons: [Slugga, Squig’s Jaws, Big Choppa]
    rules:
      Bomb Squig: ['D3 mortal wounds on 3+: within 12 and if used']
      Brutal Impact: ['+1 damage: charged']
    sizes:
    - {models: [3, 1], points: 130}
    - {models: [6, 2], points: 260}
weapons:
  Big Choppa: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-monster/vehicle 4+, cleave 2]}
  Saddlegit’s Shiv: {range: 9, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [assault]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol, 'lethal hits: non-monster/vehicle']}
  Squig’s Jaws: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 2, abilities: [extra attacks]}
  Stikka:
    modes:
      ranged: {range: 9, A: 1, BS: 5+, S: 5, AP: -1, D: 2, abilities: [anti-monster/vehicle 4+, assault]}
      melee: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 2, abilities: [anti-monster/vehicle 4+]}
pack:
  faction_keywords: [Orks]
  wargear:
    Bomb Squig: {}
  surcharges: {from_copy: 3, later: 30}
