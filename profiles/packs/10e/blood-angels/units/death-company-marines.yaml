# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Death Company Marines:
    faction: Blood Angels
    points: 85
    keywords: [adeptus astartes, blood angels, death company, death company marines, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Death Company Marine
      count: 5
      weapons: [Heavy bolt pistol, Astartes chainsword]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Black Rage:
        bearer: ['reroll hits: melee']
      An Honourable Death in Combat: ['sustained hits 1: own below full', 'sustained hits 2: own below half']
    sizes:
    - {models: [5], points: 85}
    - {models: [10], points: 160}
    options:
    - replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
      up_to: 1
    - replace: [Astartes chainsword]
      with:
      - [Eviscerator]
      per: 5
    - replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Inferno pistol]
      - [Plasma pistol]
      up_to: 1
weapons:
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Eviscerator: {range: melee, A: 3, WS: 4+, S: 7, AP: -2, D: 2, abilities: [sustained hits 1]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [pistol, melta 2]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Blood Angels]
  digests: {Black Rage: 301829c2a8, An Honourable Death in Combat: d003d41dc3, Attached Unit: 9413c5d8ae, (models): 177dc2193a, (options): 8efddc7d6c}
