# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Fortis Kill Team:
    faction: Deathwatch
    points: 180
    keywords: [adeptus astartes, deathwatch, fortis kill team, grenades, imperium, infantry, kill team, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Intercessor
      count: 9
      weapons: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
    - name: Kill Team Sergeant
      weapons: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
    rules:
      Fortis Doctrines: ['+1 to hit: enemy below full', '+1 to wound: enemy below half']
    options:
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
      - [Bolt pistol, Plasma incinerator, Close combat weapon]
      up_to: 4
    - model: [Kill Team Intercessor]
      replace: [Bolt pistol, Deathwatch bolt rifle, Close combat weapon]
      with:
      - [Bolt pistol, Castellan launcher, Superfrag rocket launcher, Close combat weapon]
      up_to: 2
    - replace: [Deathwatch bolt rifle]
      with:
      - [Deathwatch bolt rifle, Astartes grenade launcher]
      per: 5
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
      - [Plasma incinerator, Plasma pistol]
      up_to: 1
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Castellan launcher: {range: 36, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [indirect fire, blast]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Deathwatch bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [assault, heavy, lethal hits]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Plasma incinerator:
    modes:
      standard: {range: 24, A: 2, BS: 3+, S: 7, AP: -2, D: 1, abilities: [heavy, assault]}
      supercharge: {range: 24, A: 2, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, heavy, assault]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Pyreblaster: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [torrent, ignores cover]}
  Superfrag rocket launcher: {range: 48, A: D6+1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [heavy, blast]}
  Superkrak rocket launcher: {range: 48, A: 1, BS: 4+, S: 10, AP: -2, D: D6+1, abilities: [heavy]}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
  Vengor launcher: {range: 48, A: D6, BS: 2+, S: 7, AP: -1, D: 2, abilities: [indirect fire, blast]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  digests: {Fortis Doctrines: a520aa4a0a, Attached Unit: 798506a205, (models): 6dffa85fc4, (options): 8af5eb1f31}
