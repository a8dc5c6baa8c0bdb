# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skitarii Rangers:
    faction: Adeptus Mechanicus
    points: 85
    keywords: [adeptus mechanicus, battleline, imperium, infantry, rangers, skitarii, skitarii rangers]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Skitarii Ranger
      count: 9
      abilities: [invulnerable 5+]
      weapons: [Galvanic rifle, Close combat weapon]
    - name: Skitarii Ranger Alpha
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, Galvanic rifle]
    options:
    - model: [Skitarii Ranger]
      replace: [Galvanic rifle]
      with:
      - [Transuranic arquebus]
      up_to: 1
    - model: [Skitarii Ranger]
      replace: [Galvanic rifle]
      with:
      - [Plasma caliver]
      up_to: 1
    - model: [Skitarii Ranger]
      replace: [Galvanic rifle]
      with:
      - [Arc rifle]
      up_to: 1
    - model: [Skitarii Ranger Alpha]
      replace: [Galvanic rifle]
      with:
      - [Mechanicus pistol]
    - model: [Skitarii Ranger Alpha]
      with:
      - [Alpha combat weapon]
    - model: [Skitarii Ranger]
      replace: [Galvanic rifle]
      with:
      - {weapons: [Galvanic rifle], rules: {Omnispex: {source: wargear, unit: ['ignores cover: ranged']}}}
      up_to: 1
weapons:
  Alpha combat weapon: {range: melee, A: 2, WS: 4+, S: 5, AP: -1, D: 1}
  Arc rifle: {range: 30, A: 1, BS: 4+, S: 8, AP: -1, D: D3, abilities: [anti-vehicle 4+, devastating wounds, rapid fire 1]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Galvanic rifle: {range: 30, A: 2, BS: 4+, S: 4, AP: 0, D: 1}
  Mechanicus pistol: {range: 12, A: 1, BS: 4+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Plasma caliver:
    modes:
      standard: {range: 30, A: 2, BS: 4+, S: 7, AP: -2, D: 1}
      supercharge: {range: 30, A: 2, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous]}
  Transuranic arquebus: {range: 36, A: 1, BS: 4+, S: 7, AP: -2, D: D3, abilities: [heavy, precision]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Enhanced data-tether: {}
    Omnispex: {rules: {Omnispex: ['ignores cover: ranged']}}
  digests: {Objective Scouted: 3e9bcafd2e, Enhanced data-tether: 707955e24d, Omnispex: 022d3ee8b3, (models): 7c8d14d800, (options): 06bca0ef89}
