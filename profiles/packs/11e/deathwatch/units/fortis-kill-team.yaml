# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Fortis Kill Team:
    faction: Deathwatch
    points: 210
    keywords: [adeptus astartes, deathwatch, explosives, fortis kill team, imperium, infantry, kill team, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Intercessor with Chainsword
      count: 2
      weapons: [Chainsword, Heavy bolt pistol]
    - name: Kill Team Intercessor with Bolt Rifle
      count: 2
      weapons: [Bolt pistol, Deathwatch bolt rifle, Knives and Fists]
    - name: Kill Team Intercessor with Pyreblaster
      count: 2
      weapons: [Bolt pistol, Pyreblaster, Knives and Fists]
    - name: Kill Team Intercessor with Castellan Launcher
      weapons: [Castellan launcher, Knives and Fists, Superfrag rocket launcher]
    - name: Kill Team Intercessor with Plasma Incinerator
      count: 2
      weapons: [Bolt pistol, Plasma incinerator, Knives and Fists]
    - name: Kill Team Sergeant
      weapons: [Bolt pistol, Deathwatch bolt rifle, Knives and Fists]
    rules:
      Fortis Doctrines: ['+1 to hit: enemy below full', '+1 to wound: enemy half or less']
    options:
    - model: [Kill Team Sergeant]
      replace: [Knives and Fists]
      with:
      - [Chainsword]
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
    - model: [Kill Team Sergeant]
      replace: [Deathwatch bolt rifle]
      with:
      - [Chainsword]
      - [Hand flamer]
      - [Plasma pistol]
      - [Power weapon]
    - model: [Kill Team Intercessor with Castellan Launcher]
      replace: [Superfrag rocket launcher]
      with:
      - [Superkrak rocket launcher]
      - [Vengor launcher]
    - replace: [Deathwatch bolt rifle]
      with:
      - [Deathwatch bolt rifle, Grenade Launcher]
      per: 5
    - model: [Kill Team Intercessor with Plasma Incinerator]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      up_to: 1
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Castellan launcher: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [heavy]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Deathwatch bolt rifle: {range: 24, A: 2, BS: 3+, S: 5, AP: -2, D: 1, abilities: [assault, heavy, lethal hits]}
  Grenade Launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Knives and Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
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
    Astartes chainsword: {weapons: [Chainsword]}
    Astartes grenade launcher: {weapons: [Grenade Launcher]}
    Close combat weapon: {weapons: [Knives and Fists]}
  surcharges: {from_copy: 3, later: 15}
