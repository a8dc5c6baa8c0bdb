# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tankbustas:
    faction: Orks
    points: 140
    keywords: [grenades, infantry, orks, tankbustas]
    toughness: 5
    save: 4+
    wounds: 2
    leadership: 7+
    models:
    - name: Tankbusta
      count: 5
      weapons: [Rokkit launcha, Close combat weapon]
    - name: Boss Nob
      weapons: [2x Rokkit pistol, Choppa]
    rules:
      Tank Hunters: ['+1 to hit: ranged and monster/vehicle', '+1 to wound: ranged and monster/vehicle']
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
    options:
    - model: [Tankbusta]
      with:
      - {rules: {Pulsa Rokkit: {source: wargear, unit: ['+1 strength: ranged and if used', '+1 ap: ranged and if used']}}}
      - [Rokkit launcha]
      up_to: 1
    - model: [Boss Nob]
      replace: [Rokkit pistol]
      with:
      - [Smash hammer]
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Rokkit launcha: {range: 24, A: D3, BS: 5+, S: 9, AP: -2, D: 3, abilities: [blast]}
  Rokkit pistol: {range: 12, A: 1, BS: 5+, S: 9, AP: -2, D: 3, abilities: [pistol]}
  Smash hammer: {range: melee, A: 2, WS: 3+, S: 6, AP: -2, D: 3, abilities: [anti-vehicle 4+, anti-monster 4+]}
pack:
  faction_keywords: [Orks]
  wargear:
    Pulsa Rokkit: {rules: {Pulsa Rokkit: ['+1 strength: ranged and if used', '+1 ap: ranged and if used']}}
  digests: {Tank Hunters: 758cb1ab04, Bomb Squigs: f9dfd6c66e, Attached Unit: b025757e3e, Pulsa Rokkit: 67234c1927, (models): 4d889352ee, (options): 6583cd5cfc}
