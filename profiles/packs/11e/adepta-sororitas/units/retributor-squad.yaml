# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Retributor Squad:
    faction: Adepta Sororitas
    points: 105
    keywords: [adepta sororitas, grenades, imperium, infantry, retributor squad]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Retributor
      count: 4
      abilities: [invulnerable 6+]
      weapons: [Bolt pistol, Close combat weapon, Heavy bolter]
    - name: Retributor Superior
      abilities: [invulnerable 6+]
      weapons: [Boltgun, Bolt pistol, Close combat weapon]
    rules:
      Storm of Retribution: ['reroll hits of 1: ranged', 'reroll wounds of 1: ranged', '+1 to hit: ranged and if the target has destroyed a friendly unit', '+1 to wound: ranged and if the target has destroyed a friendly unit']
    options:
    - model: [Retributor Superior]
      replace: [Boltgun]
      with:
      - [Condemnor boltgun]
      - [Combi-weapon]
      - [Ministorum hand flamer]
      - [Inferno pistol]
      - [Bolt pistol]
      - [Plasma pistol]
    - model: [Retributor]
      replace: [Heavy bolter]
      with:
      - [Ministorum heavy flamer]
      - {weapons: [Multi-melta], points: 5}
    - model: [Retributor Superior]
      with:
      - [Power weapon]
      - [Chainsword]
weapons:
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Condemnor boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 2+, devastating wounds, precision, rapid fire 1]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Ministorum heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [heavy, melta 2]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Adepta Sororitas]
  surcharges: {from_copy: 3, later: 10}
  digests: {Cherubs: '4062785919', Storm of Retribution: 4ab6c1c965, (models): 097a4fb40b, (options): ad8d37d8e1}
