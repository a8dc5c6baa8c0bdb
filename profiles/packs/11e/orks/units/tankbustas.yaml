# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Tankbustas:
    faction: Orks
    points: 160
    keywords: [explosives, infantry, orks, tankbustas]
    toughness: 5
    save: 4+
    leadership: 7+
    models:
    - name: Tankbusta
      count: 5
      wounds: 2
      weapons: [Busta Rokkit Launcha, Gitstikka]
    - name: Nob
      wounds: 3
      weapons: [Choppa, 2x Rokkit Pistol]
    rules:
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
    options:
    - model: [Nob]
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
      standard: {range: 24, A: 2, BS: 4+, S: 10, AP: -2, D: 3}
      hunter: {range: 24, A: 3, BS: 4+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Gitstikka: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Rokkit Pistol: {range: 12, A: 1, BS: 4+, S: 10, AP: -2, D: 3, abilities: [pistol]}
  Smash Hammer:
    modes:
      standard: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2}
      hunter: {range: melee, A: 3, WS: 3+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
pack:
  faction_keywords: [Orks]
  wargear:
    Pulsa Rokkit: {rules: {Pulsa Rokkit: ['+1 ap: ranged and monster/vehicle and if used', 'lethal hits: ranged and monster/vehicle and if used']}}
    Bomb Squig: {}
    Close combat weapon: {weapons: [Gitstikka]}
  surcharges: {from_copy: 3, later: 10}
