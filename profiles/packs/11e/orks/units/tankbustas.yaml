# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tankbustas:
    faction: Orks
    points: 145
    keywords: [grenades, infantry, orks, tankbustas]
    toughness: 5
    save: 4+
    leadership: 7+
    models:
    - name: Tankbusta
      count: 5
      wounds: 2
      weapons: [Busta Rokkit Launcha, Close combat weapon]
    - name: Boss Nob
      wounds: 3
      weapons: [2x Rokkit Pistol, Choppa]
    rules:
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
    options:
    - model: [Boss Nob]
      replace: [Rokkit Pistol]
      with:
      - [Smash Hammer]
    - model: [Tankbusta]
      with:
      - [Busta Rokkit Launcha]
      - {rules: {Pulsa Rokkit: {source: wargear, unit: ['+1 ap: ranged and monster/vehicle and if used', 'lethal hits: ranged and monster/vehicle and if used']}}}
      up_to: 1
weapons:
  Busta Rokkit Launcha:
    modes:
      standard: {range: 24, A: 3, BS: 4+, S: 9, AP: -2, D: 3}
      hunter: {range: 24, A: 3, BS: 4+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
  Choppa: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Rokkit Pistol: {range: 12, A: 1, BS: 5+, S: 9, AP: -2, D: 3, abilities: [pistol]}
  Smash Hammer:
    modes:
      standard: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
      hunter: {range: melee, A: 2, WS: 3+, S: 14, AP: -3, D: 6, abilities: ['hunter: monster/vehicle']}
pack:
  faction_keywords: [Orks]
  wargear:
    Pulsa Rokkit: {rules: {Pulsa Rokkit: ['+1 ap: ranged and monster/vehicle and if used', 'lethal hits: ranged and monster/vehicle and if used']}}
    Bomb Squig: {}
