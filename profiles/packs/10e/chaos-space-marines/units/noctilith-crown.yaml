# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Noctilith Crown:
    faction: Chaos Space Marines
    points: 125
    keywords: [chaos, fortification, heretic astartes, noctilith crown]
    toughness: 11
    save: 3+
    wounds: 14
    leadership: 6+
    weapons: [Lashing warp energies]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Malign Cover:
        friendly: ['in cover: ranged and if it is screened']
      Fortification:
        enemy: ['-1 to be hit: ranged and non-weapon with pistol and if it is in combat only with fortifications']
weapons:
  Lashing warp energies: {range: 6, A: 8, BS: 4+, S: 8, AP: -1, D: 2}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Malevolent Locus: d05582579b, Malign Cover: 939d454e25, Fortification: 389c760a5b, (models): d3c18fa852, (options): f1cd52d5a7}
