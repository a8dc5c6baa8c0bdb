# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ravenwing Black Knights:
    faction: Dark Angels
    points: 75
    keywords: [adeptus astartes, dark angels, grenades, imperium, mounted, ravenwing, ravenwing black knights]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Ravenwing Black Knight
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Black Knight combat weapon, Bolt pistol, Plasma talon]
    - name: Ravenwing Huntmaster
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Black Knight combat weapon]
    rules:
      Knights of Caliban: ['anti-monster 4+: melee and charged', 'anti-vehicle 4+: melee and charged']
    sizes:
    - {models: [2, 1], points: 75}
    - {models: [5, 1], points: 150}
    options:
    - model: [Ravenwing Huntmaster]
      replace: [Plasma talon]
      with:
      - [Astartes grenade launcher]
      limits:
      - {of: [Astartes grenade launcher], up_to: 1, per: 3}
    - model: [Ravenwing Black Knight]
      replace: [Plasma talon]
      with:
      - [Astartes grenade launcher]
      limits:
      - {of: [Astartes grenade launcher], up_to: 1, per: 3}
weapons:
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Black Knight combat weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma talon:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    Corvus Hammers: {weapons: [Black Knight combat weapon]}
