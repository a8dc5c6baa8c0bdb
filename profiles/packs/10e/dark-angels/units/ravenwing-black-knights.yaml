# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ravenwing Black Knights:
    faction: Dark Angels
    points: 80
    keywords: [adeptus astartes, dark angels, grenades, imperium, mounted, ravenwing, ravenwing black knights]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Ravenwing Black Knight
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Black Knight combat weapon]
    - name: Ravenwing Huntmaster
      abilities: [invulnerable 5+]
      weapons: [Bolt pistol, Plasma talon, Black Knight combat weapon]
    rules:
      Knights of Caliban: ['anti-monster 4+: melee and charged', 'anti-vehicle 4+: melee and charged']
    sizes:
    - {models: [2, 1], points: 80}
    - {models: [5, 1], points: 160}
    options:
    - replace: [Plasma talon]
      with:
      - [Astartes grenade launcher]
      per: 3
weapons:
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Black Knight combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: -2, D: 1, abilities: [devastating wounds]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Plasma talon:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Knights of Caliban: 17a536a3fd, Attached Unit: ec436a06f9, (models): 9d5b080873, (options): d11a33a7dd}
