# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Crusader:
    faction: Imperial Knights
    points: 395
    keywords: [character, imperial knights, imperium, knight crusader, questoris, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 26
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Thermal cannon, Heavy flamer, Titanic feet, Meltagun, Avenger gatling cannon]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Crusader's Duty:
        friendly: ['+1 to hit: ranged and own armiger']
      Punishing Salvoes: ['sustained hits 1: ranged and stationary']
      Damaged: [damaged 9]
    options:
    - with:
      - [Stormspear rocket pod]
      - [Twin Icarus autocannon]
      - [Ironstorm missile pod]
    - replace: [Meltagun]
      with:
      - [Questoris heavy stubber]
    - replace: [Meltagun, Thermal cannon]
      with:
      - {weapons: [2x Questoris heavy stubber, Rapid-fire battle cannon], points: 15}
    - replace: [Thermal cannon]
      with:
      - {weapons: [Questoris heavy stubber, Rapid-fire battle cannon], points: 15}
weapons:
  Avenger gatling cannon: {range: 36, A: 18, BS: 3+, S: 6, AP: -2, D: 2}
  Heavy flamer: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Ironstorm missile pod: {range: 48, A: D6+1, BS: 3+, S: 5, AP: 0, D: 1, abilities: [blast, indirect fire]}
  Meltagun: {range: 12, A: 1, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Questoris heavy stubber: {range: 36, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3]}
  Rapid-fire battle cannon: {range: 72, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast, rapid fire D6+3]}
  Stormspear rocket pod: {range: 48, A: 3, BS: 3+, S: 8, AP: -2, D: D6}
  Thermal cannon: {range: 24, A: 2D3, BS: 3+, S: 12, AP: -4, D: D6, abilities: [blast, melta 6]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
  Twin Icarus autocannon: {range: 48, A: 3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, twin-linked]}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 20}
  digests: {Crusader’s Duty: 25591bbaad, Punishing Salvoes: c46ff5cb3e, Damaged: 3b0c0c5ddf, (models): fd591fd1a1, (options): 5b6139d62c}
