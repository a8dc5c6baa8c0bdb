# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fortis Kill Team:
    faction: Deathwatch
    points: 195
    keywords: [adeptus astartes, deathwatch, fortis kill team, grenades, imperium, infantry, kill team, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Intercessor with plasma incinerator
      count: 0
      weapons: [Bolt pistol, Plasma incinerator, Close combat weapon]
    - name: Kill Team Intercessor with heavy bolt pistol
      count: 0
      weapons: [Heavy bolt pistol, Astartes chainsword]
    - name: Kill Team Intercessor with pyreblaster
      count: 0
      weapons: [Bolt pistol, Pyreblaster, Close combat weapon]
    - name: Kill Team Intercessor with superfrag rocket launcher
      count: 0
      weapons: [Bolt pistol, Castellan launcher, Superfrag rocket launcher, Close combat weapon]
    - name: Kill Team Intercessor
      count: 9
      weapons: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
    - name: Kill Team Sergeant
      weapons: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
    rules:
      Fortis Doctrines: ['+1 to hit: enemy below full', '+1 to wound: enemy half or less']
    sizes:
    - {models: [0, 0, 0, 0, 9, 1], points: 195}
    options:
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
      with:
      - [Bolt pistol, Plasma incinerator, Close combat weapon]
      up_to: 4
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
      with:
      - [Heavy bolt pistol, Astartes chainsword]
      up_to: 4
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
      with:
      - [Bolt pistol, Pyreblaster, Close combat weapon]
      up_to: 4
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
      with:
      - [Bolt pistol, Castellan launcher, Superfrag rocket launcher, Close combat weapon]
      up_to: 2
    - model: [Kill Team Intercessor]
      replace: [Superfrag rocket launcher]
      with:
      - [Superkrak rocket launcher]
    - model: [Kill Team Intercessor]
      replace: [Superfrag rocket launcher]
      with:
      - [Vengor launcher]
      up_to: 1
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Plasma incinerator]
      with:
      - [Plasma pistol, Plasma incinerator]
      up_to: 1
    - model: [Kill Team Sergeant]
      replace: [Close combat weapon]
      with:
      - [Astartes chainsword]
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
    - model: [Kill Team Sergeant]
      replace: [Deathwatch bolt rifle]
      with:
      - [Astartes chainsword]
      - [Hand flamer]
      - [Plasma pistol]
      - [Power weapon]
    - model: [Kill Team Intercessor, Kill Team Sergeant]
      replace: [Deathwatch bolt rifle]
      with:
      - [Astartes grenade launcher, Deathwatch bolt rifle]
      per: 5
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Castellan launcher: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Deathwatch bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [assault, heavy, lethal hits]}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, rapid fire 1]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [assault, hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Pyreblaster: {range: 12, A: 3, S: 5, AP: -1, D: 1, abilities: [blast 1, torrent]}
  Superfrag rocket launcher: {range: 48, A: 4, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast 1, heavy]}
  Superkrak rocket launcher: {range: 48, A: 1, BS: 3+, S: 10, AP: -2, D: D3+3, abilities: [heavy]}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
  Vengor launcher: {range: 48, A: 4, BS: 3+, S: 7, AP: -1, D: 2, abilities: [blast 1, heavy, indirect fire]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Knives and Fists: {weapons: [Close combat weapon]}
