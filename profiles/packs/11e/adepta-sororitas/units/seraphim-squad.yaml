# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Seraphim Squad:
    faction: Adepta Sororitas
    points: 75
    keywords: [adepta sororitas, fly, grenades, imperium, infantry, jump pack, seraphim squad]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Seraphim
      count: 4
      abilities: [invulnerable 5+]
      weapons: [2x Bolt pistol, Close combat weapon]
    - name: Seraphim Superior
      abilities: [invulnerable 5+]
      weapons: [Close combat weapon, 2x Bolt pistol]
    sizes:
    - {models: [4, 1], points: 75}
    - {models: [9, 1], points: 150}
    options:
    - model: [Seraphim]
      replace: [Bolt pistol, Bolt pistol]
      with:
      - [2x Inferno pistol]
      - [2x Ministorum hand flamer]
      up_to: 2
      per: 5
    - model: [Seraphim Superior]
      replace: [Bolt pistol, Bolt pistol]
      with:
      - [Bolt pistol, Chainsword]
      - [Bolt pistol, Plasma pistol]
      - [Bolt pistol, Power weapon]
      - [Plasma pistol, Chainsword]
      - [Plasma pistol, Power weapon]
weapons:
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 3, AP: 0, D: 1}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 10}
  digests: {Angelic Ascent: 285ae27cb8, (models): de8a090b98, (options): 1610fbaf6f}
