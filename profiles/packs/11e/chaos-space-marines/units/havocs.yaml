# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Havocs:
    faction: Chaos Space Marines
    points: 135
    keywords: [chaos, havocs, heretic astartes, infantry]
    toughness: 5
    save: 3+
    wounds: 3
    leadership: 6+
    models:
    - name: Havoc
      count: 2
      weapons: [Havoc autocannon, Close combat weapon]
    - name: Havoc
      count: 2
      weapons: [Havoc lascannon, Close combat weapon]
    - name: Havoc Champion
      weapons: [Flamer, Astartes chainsword]
    rules:
      Stabilisation Talons: ['ignore hit modifiers: ranged']
    options:
    - model: [Havoc]
      replace: [Havoc autocannon]
      with:
      - [Havoc heavy bolter]
      - [Havoc lascannon]
      - [Havoc missile launcher]
      - [Havoc reaper chaincannon]
    - model: [Havoc]
      replace: [Havoc lascannon]
      with:
      - [Havoc autocannon]
      - [Havoc heavy bolter]
      - [Havoc missile launcher]
      - [Havoc reaper chaincannon]
    - model: [Havoc Champion]
      replace: [Flamer]
      with:
      - [Boltgun]
      - [Meltagun]
      - [Plasma gun]
      - [Plasma pistol]
      - [Accursed weapon]
      - [Power fist]
    - model: [Havoc Champion]
      replace: [Astartes chainsword]
      with:
      - [Accursed weapon]
      - [Power fist]
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 5, WS: 3+, S: 5, AP: -1, D: 1}
  Boltgun: {range: 24, A: 2, BS: 3+, S: 5, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Havoc autocannon: {range: 48, A: 2, BS: 3+, S: 9, AP: -1, D: 3}
  Havoc heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Havoc lascannon: {range: 48, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1}
  Havoc missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Havoc reaper chaincannon: {range: 24, A: 8, BS: 3+, S: 5, AP: 0, D: 1}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Stabilisation Talons: d099a937e7, (models): 8ca24b6fb6, (options): 66e34e1cec}
