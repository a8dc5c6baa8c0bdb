# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Death Company Marines with Bolt Rifles:
    faction: Blood Angels
    played_as: Death Company Marines
    points: 80
    keywords: [adeptus astartes, blood angels, death company, death company marines with bolt rifles, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Death Company Marine with Bolt Rifle
      count: 5
      weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage: ['reroll hits: melee']
      Visions of Heresy: [reroll charge]
    sizes:
    - {models: [5], points: 80}
    - {models: [10], points: 155}
    options:
    - replace: [Close combat weapon]
      with:
      - [Astartes chainsword]
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
      up_to: 1
    - replace: [Bolt rifle, Close combat weapon]
      with:
      - [Eviscerator]
      per: 5
    - replace: [Bolt rifle]
      with:
      - [Astartes chainsword]
      - [Hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
      up_to: 1
    - replace: [Bolt rifle]
      with:
      - [Astartes grenade launcher, Bolt rifle]
      per: 5
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [assault, heavy]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Eviscerator: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 2, abilities: [sustained hits 1]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
