# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Breaka Boyz:
    faction: Orks
    points: 135
    keywords: [breaka boyz, grenades, infantry, orks]
    toughness: 5
    save: 4+
    wounds: 3
    leadership: 7+
    models:
    - name: Breaka Boy
      count: 5
      weapons: [Smash Hammer]
    - name: Nob
      weapons: [Choppa, Rokkit Pistol, Smash Hammer]
    rules:
      Bomb Squigs: ['D3 mortal wounds on 3+: within 12 and if used']
      Trophy Hunters: [+1 to charge]
    options:
    - model: [Breaka Boy]
      replace: [Smash Hammer]
      with:
      - [Knucklebustas]
      - [Tankhammer]
      limits:
      - {of: [Tankhammer], up_to: 1}
      - {of: [Knucklebustas], up_to: 1}
weapons:
  Choppa: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Knucklebustas: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1, abilities: [anti-monster 4+, anti-vehicle 4+, twin-linked]}
  Rokkit Pistol: {range: 12, A: 1, BS: 5+, S: 9, AP: -2, D: 3, abilities: [pistol]}
  Smash Hammer:
    modes:
      standard: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+]}
      hunter: {range: melee, A: 2, WS: 3+, S: 14, AP: -3, D: 6, abilities: ['hunter: monster/vehicle']}
  Tankhammer: {range: melee, A: 2, WS: 3+, S: 7, AP: -2, D: 3, abilities: [devastating wounds, hazardous]}
pack:
  faction_keywords: [Orks]
  wargear:
    Bomb Squig: {}
