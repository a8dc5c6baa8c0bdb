# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sisters of Battle Squad:
    faction: Agents of the Imperium
    points: 100
    keywords: [agents of the imperium, grenades, imperium, infantry, ordo hereticus, requisitioned, sisters of battle squad]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Battle Sister
      count: 9
      abilities: [invulnerable 6+]
      weapons: [Close combat weapon, Boltgun, Bolt pistol]
    - name: Sister Superior
      abilities: [invulnerable 6+]
      weapons: [Bolt pistol, Boltgun, Close combat weapon]
    options:
    - model: [Battle Sister]
      replace: [Boltgun]
      with:
      - [Artificer-crafted storm bolter]
      - [Heavy bolter]
      - [Meltagun]
      - [Ministorum flamer]
      - [Ministorum heavy flamer]
      - [Multi-melta]
      up_to: 1
    - model: [Battle Sister]
      replace: [Boltgun]
      with:
      - [Artificer-crafted storm bolter]
      - [Meltagun]
      - [Ministorum flamer]
      up_to: 1
    - model: [Sister Superior]
      with:
      - [Chainsword]
      - [Power weapon]
    - model: [Sister Superior]
      replace: [Boltgun]
      with:
      - [Bolt pistol]
      - [Combi-weapon]
      - [Condemnor boltgun]
      - [Inferno pistol]
      - [Ministorum hand flamer]
      - [Plasma pistol]
weapons:
  Artificer-crafted storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 2, abilities: [rapid fire 2]}
  Boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1]}
  Bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 3, WS: 4+, S: 3, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: -1, D: 1}
  Combi-weapon: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  Condemnor boltgun: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [anti-psyker 2+, devastating wounds, precision, rapid fire 1]}
  Heavy bolter: {range: 36, A: 3, BS: 4+, S: 5, AP: -1, D: 2, abilities: [heavy, sustained hits 1]}
  Inferno pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [melta 2, pistol]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Ministorum flamer: {range: 12, A: D6, S: 5, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Ministorum hand flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Ministorum heavy flamer: {range: 12, A: D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Multi-melta: {range: 18, A: 2, BS: 4+, S: 9, AP: -4, D: D6, abilities: [heavy, melta 2]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Simulacrum imperialis: {}
  surcharges: {as_ally: [10]}
  digests: {Defenders of the Faith: 3e9bcafd2e, Incensor Cherub: a39de17d76, Simulacrum Imperialis: 2bb004fc8c, (models): 5072f4e855, (options): 6df19891c7}
