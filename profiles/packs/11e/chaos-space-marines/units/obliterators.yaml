# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Obliterators:
    faction: Chaos Space Marines
    points: 160
    keywords: [chaos, daemon, heretic astartes, infantry, obliterators]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Obliterator
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Fleshmetal guns, Crushing fists]
    rules:
      Warp Rift Firepower: ['indirect fire: ranged and if used']
weapons:
  Crushing fists: {range: melee, A: 4, WS: 3+, S: 9, AP: -2, D: 2}
  Fleshmetal guns:
    modes:
      warp hail: {range: 24, A: D6+3, BS: 3+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
      ruinous salvo: {range: 24, A: D6, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast]}
      focused malice: {range: 18, A: D3, BS: 3+, S: 12, AP: -3, D: 4, abilities: [melta 2]}
pack:
  faction_keywords: [Heretic Astartes]
  surcharges: {from_copy: 3, later: 10}
  digests: {Warp Rift Firepower: 85d6d4eb4f, (models): d075934916, (options): 0725089118}
