# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Dominion Squad:
    faction: Adepta Sororitas
    points: 90
    keywords: [adepta sororitas, dominion squad, grenades, imperium, infantry]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Dominion
      count: 9
      abilities: [invulnerable 6+]
      weapons: [Boltgun, Bolt pistol, Close combat weapon]
    - name: Dominion Superior
      abilities: [invulnerable 6+]
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    options:
    - model: [Dominion Superior]
      replace: [Boltgun]
      with:
      - [Combi-weapon]
      - [Condemnor boltgun]
      - [Plasma pistol]
      - [Ministorum hand flamer]
      - [Inferno pistol]
      - [Bolt pistol]
    - model: [Dominion Superior]
      with:
      - [Chainsword]
      - [Power weapon]
    - model: [Dominion]
      replace: [Boltgun]
      with:
      - {weapons: [Meltagun], points: 5}
      - [Artificer-crafted storm bolter]
      - [Ministorum flamer]
      up_to: 4
      limits:
      - {of: [Artificer-crafted storm bolter, Meltagun, Ministorum flamer], up_to: 4}
weapons:
  Artificer-crafted storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 2, abilities: [assault, rapid fire 2]}
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [assault, rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Condemnor boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 2+, devastating wounds, precision, rapid fire 1]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [assault, melta 2]}
  Ministorum flamer: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [assault, ignores cover, torrent]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  wargear:
    Simulacrum imperialis: {}
  surcharges: {from_copy: 3, later: 10}
  digests: {Cherub: 2ae0ececc0, Righteous Awareness: 9ebcf14211, Holy Vanguard: d550481e4a, Simulacrum Imperialis: d0a7d8fc68, (models): 353e4652e9, (options): 391cf9b4dc}
