# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Marines:
    faction: Blood Angels
    points: 90
    keywords: [adeptus astartes, blood angels, death company, death company marines, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Death Company Marine
      count: 5
      weapons: [Heavy bolt pistol, Chainsword]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      An Honourable Death in Combat: ['sustained hits 1: own below full', 'sustained hits 2: own below half']
      Black Rage: ['reroll hits of 1: melee']
    sizes:
    - {models: [5], points: 90}
    - {models: [10], points: 170}
    options:
    - replace: [Chainsword]
      with:
      - [Bolt Rifle, Combat Blade]
    - replace: [Chainsword]
      with:
      - [Eviscerator]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
      up_to: 1
    - replace: [Bolt Rifle]
      with:
      - [Bolt Rifle, Grenade Launcher]
      per: 5
    - replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
      up_to: 1
weapons:
  Bolt Rifle:
    modes:
      focused fire: {range: 24, A: 1, BS: 3+, S: 6, AP: -1, D: 2, abilities: [heavy, rapid fire 1]}
      saturation: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, rapid fire 1]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Combat Blade: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Eviscerator: {range: melee, A: 3, WS: 3+, S: 7, AP: -2, D: 2, abilities: [cleave 1]}
  Grenade Launcher:
    modes:
      frag: {range: 24, A: 4, BS: 3+, S: 4, AP: -1, D: 1, abilities: [blast 1]}
      krak: {range: 24, A: 2, BS: 3+, S: 10, AP: -2, D: 3, abilities: [rapid fire 1]}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 9, A: 1, BS: 3+, S: 8, AP: -3, D: D3+2, abilities: [melta 1, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
  surcharges: {from_copy: 3, later: 15}
