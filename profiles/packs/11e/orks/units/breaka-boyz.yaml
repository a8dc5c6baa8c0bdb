# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Breaka Boyz:
    faction: Orks
    points: 120
    keywords: [breaka boyz, explosives, infantry, orks]
    toughness: 5
    save: 4+
    leadership: 7+
    models:
    - name: Breaka Boy
      count: 5
      wounds: 2
      weapons: [Smash Hammer]
    - name: Nob
      wounds: 3
      weapons: [Choppa, Rokkit Pistol, Smash Hammer]
    rules:
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
      Trophy Hunters: [+1 to charge]
    options:
    - model: [Nob]
      replace: [Smash Hammer]
      with:
      - [Rokkit Pistol]
    - model: [Breaka Boy]
      replace: [Smash Hammer]
      with:
      - [Knucklebustas]
      up_to: 1
    - model: [Breaka Boy]
      replace: [Smash Hammer]
      with:
      - [Tankhammer]
      up_to: 1
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Knucklebustas: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2, abilities: [anti-monster/vehicle 4+]}
  Rokkit Pistol: {range: 12, A: 1, BS: 5+, S: 10, AP: -2, D: 3, abilities: [pistol]}
  Smash Hammer:
    modes:
      standard: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2}
      hunter: {range: melee, A: 3, WS: 3+, S: 12, AP: -2, D: 3, abilities: ['hunter: monster/vehicle']}
  Tankhammer: {range: melee, A: 3, WS: 4+, S: 12, AP: -2, D: 3, abilities: [devastating wounds, hazardous]}
pack:
  faction_keywords: [Orks]
  wargear:
    Bomb Squig: {}
  surcharges: {from_copy: 3, later: 10}
