# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ravenwing Black Knights:
    faction: Dark Angels
    points: 85
    keywords: [adeptus astartes, dark angels, explosives, imperium, mounted, ravenwing, ravenwing black knights]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Ravenwing Black Knight
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Corvus Hammers, Bolt pistol, Plasma talon]
    - name: Ravenwing Huntmaster
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Corvus Hammers]
    rules:
      Knights of Caliban: ['anti-monster 4+: melee and charged', 'anti-vehicle 4+: melee and charged']
    sizes:
    - {models: [2, 1], points: 85}
    - {models: [5, 1], points: 170}
    options:
    - replace: [Plasma talon]
      with:
      - [Grenade Launcher]
      per: 3
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Corvus Hammers: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
  Grenade Launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Plasma talon:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Astartes grenade launcher: {weapons: [Grenade Launcher]}
    Black Knight combat weapon: {weapons: [Corvus Hammers]}
  surcharges: {from_copy: 3, later: 10}
