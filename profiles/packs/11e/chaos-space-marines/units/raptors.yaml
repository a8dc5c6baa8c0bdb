# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Raptors:
    faction: Chaos Space Marines
    points: 115
    keywords: [chaos, fly, grenades, heretic astartes, infantry, jump pack, raptors]
    toughness: 5
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Raptor
      count: 4
      weapons: [Astartes chainsword, Bolt pistol]
    - name: Raptor Champion
      weapons: [Astartes chainsword, Bolt pistol]
    sizes:
    - {models: [4, 1], points: 115}
    - {models: [9, 1], points: 225}
    options:
    - model: [Raptor]
      replace: [Astartes chainsword]
      with:
      - [Mutations]
      per: 5
    - model: [Raptor]
      replace: [Astartes chainsword]
      with:
      - [Heavy melee weapon]
      up_to: 2
      per: 5
    - model: [Raptor]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
      up_to: 2
      per: 5
    - model: [Raptor Champion]
      replace: [Bolt pistol]
      with:
      - [Plasma pistol]
    - model: [Raptor Champion]
      replace: [Astartes chainsword]
      with:
      - [Accursed weapon]
      - [Heavy melee weapon]
    - model: [Raptor]
      replace: [Astartes chainsword]
      with:
      - [Flamer, Close combat weapon]
      - [Meltagun, Close combat weapon]
      - [Plasma gun, Close combat weapon]
      up_to: 2
      per: 5
      limits:
      - {of: [Flamer], up_to: 1, per: 5}
      - {of: [Meltagun], up_to: 1, per: 5}
      - {of: [Plasma gun], up_to: 1, per: 5}
weapons:
  Accursed weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Heavy melee weapon: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Mutations: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
  Plasma gun:
    modes:
      standard: {range: 24, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [rapid fire 1]}
      supercharge: {range: 24, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, rapid fire 1]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Fearsome: ad9be0302c, Terrifying Assault: 4d25374823, (models): d4d19a8f17, (options): 19cbb7faca}
