# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Bikers:
    faction: Chaos Space Marines
    points: 80
    keywords: [chaos, chaos bikers, grenades, heretic astartes, mounted]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Chaos Biker
      count: 2
      weapons: [Combi-bolter, Close combat weapon, Bolt pistol]
    - name: Biker Champion
      weapons: [Bolt pistol, Combi-bolter, Close combat weapon]
    rules:
      Rapid Assault: ['+1 strength: melee and charged']
    sizes:
    - {models: [2, 1], points: 80}
    - {models: [5, 1], points: 150}
    options:
    - model: [Chaos Biker]
      with:
      - [Meltagun]
      - [Flamer]
      - [Plasma gun]
      limits:
      - {of: [Combi-weapon, Flamer, Meltagun, Plasma gun], up_to: 2}
    - model: [Chaos Biker]
      replace: [Combi-bolter]
      with:
      - [Combi-weapon]
      up_to: 2
      limits:
      - {of: [Combi-weapon, Flamer, Meltagun, Plasma gun], up_to: 2}
    - model: [Biker Champion]
      replace: [Bolt pistol]
      with:
      - [Power fist]
      - [Astartes chainsword]
      - [Accursed weapon]
      - [Plasma pistol]
    - model: [Chaos Biker]
      replace: [Bolt pistol]
      with:
      - [Astartes chainsword]
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Combi-bolter: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2]}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Chaos icon: {}
  digests: {Rapid Assault: d064ceb83c, Chaos Icon: db410b55d8, (models): d4fa679dcd, (options): 37b30548ea}
