# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skitarii Vanguard:
    faction: Adeptus Mechanicus
    points: 95
    keywords: [adeptus mechanicus, battleline, imperium, infantry, skitarii, skitarii vanguard, vanguard]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Skitarii Vanguard
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Radium carbine, Close combat weapon]
    - name: Skitarii Vanguard Alpha
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Radium carbine]
    options:
    - model: [Skitarii Vanguard]
      replace: [Radium carbine]
      with:
      - [Transuranic arquebus]
      up_to: 1
    - model: [Skitarii Vanguard]
      replace: [Radium carbine]
      with:
      - [Plasma caliver]
      up_to: 1
    - model: [Skitarii Vanguard]
      replace: [Radium carbine]
      with:
      - [Arc rifle]
      up_to: 1
    - model: [Skitarii Vanguard Alpha]
      replace: [Radium carbine]
      with:
      - [Mechanicus pistol]
    - model: [Skitarii Vanguard Alpha]
      with:
      - [Alpha combat weapon]
    - model: [Skitarii Vanguard]
      replace: [Radium carbine]
      with:
      - {weapons: [Radium carbine], rules: {Omnispex: {source: wargear, unit: ['ignores cover: ranged']}}}
      up_to: 1
weapons:
  Alpha combat weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: -1, D: 1}
  Arc rifle: {range: 30, A: 1, BS: 4+, S: 8, AP: -1, D: D3, abilities: [anti-vehicle 4+, devastating wounds, rapid fire 1]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Mechanicus pistol: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Plasma caliver:
    modes:
      standard: {range: 30, A: 2, BS: 4+, S: 7, AP: -2, D: 1}
      supercharge: {range: 30, A: 2, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous]}
  Radium carbine: {range: 18, A: 3, BS: 4+, S: 3, AP: 0, D: 1, abilities: [anti-infantry 4+]}
  Transuranic arquebus: {range: 36, A: 1, BS: 4+, S: 7, AP: -2, D: D3, abilities: [heavy, precision]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Enhanced data-tether: {}
    Omnispex: {rules: {Omnispex: ['ignores cover: ranged']}}
  digests: {Rad-saturation: e4107e636d, Enhanced data-tether: 707955e24d, Omnispex: 022d3ee8b3, (models): 0b75f9b387, (options): 32f710e03a}
