# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Intercessor Squad:
    faction: Adeptus Astartes
    points: 80
    keywords: [adeptus astartes, battleline, grenades, imperium, infantry, intercessor squad, tacticus]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Intercessor
      count: 4
      weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    - name: Intercessor Sergeant
      weapons: [Bolt pistol, Bolt rifle, Close combat weapon]
    rules:
      Target Elimination: ['+2 attacks: weapon bolt rifle', 'cannot split fire: ranged']
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
    options:
    - model: [Intercessor Sergeant]
      replace: [Close combat weapon]
      with:
      - [Astartes chainsword]
      - [Power fist]
      - [Power weapon]
      - [Thunder hammer]
    - model: [Intercessor Sergeant]
      replace: [Bolt rifle]
      with:
      - [Astartes chainsword]
      - [Hand flamer]
      - [Plasma pistol]
      - [Power weapon]
    - replace: [Bolt rifle]
      with:
      - [Bolt rifle, Astartes grenade launcher]
      per: 5
weapons:
  Astartes chainsword: {range: melee, A: 5, WS: 3+, S: 4, AP: -1, D: 1}
  Astartes grenade launcher:
    modes:
      krak: {range: 24, A: 1, BS: 3+, S: 9, AP: -2, D: D3}
      frag: {range: 24, A: D3, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Bolt rifle: {range: 24, A: 2, BS: 3+, S: 4, AP: -1, D: 1, abilities: [heavy, assault]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [pistol, hazardous]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Thunder hammer: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes]
  digests: {Objective Secured: 3e9bcafd2e, Target Elimination: af14be4a4e, (models): 017f2518a0, (options): 4d164e9491}
