# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Toxicrene:
    faction: Tyranids
    points: 150
    keywords: [great devourer, monster, toxicrene, tyranids]
    toughness: 11
    save: 3+
    wounds: 14
    leadership: 8+
    weapons: [Massive toxic lashes]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Hypertoxic Miasma: ['1 mortal wound on 2-3 or D3 on 4-5 or D6 on 6: within 6 and if used']
weapons:
  Massive toxic lashes:
    modes:
      ranged: {range: 9, A: 2D6, BS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-infantry 2+]}
      melee: {range: melee, A: 12, WS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-infantry 2+]}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Grasping Tendrils: 5b409155a6, Hypertoxic Miasma: 181d7d755c, (models): 37256ddfd8, (options): a6917ca7c1}
