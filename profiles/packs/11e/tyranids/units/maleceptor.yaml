# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Maleceptor:
    faction: Tyranids
    points: 180
    keywords: [great devourer, maleceptor, monster, psyker, synapse, tyranids]
    toughness: 11
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Massive scything talons, Psychic overload]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Encephalic Diffusion:
        enemy: ['-1 to hit: within 6', '-1 to hit: non-within 6 and if it is within 6 inches', '-1 to wound: own below half and within 6', '-1 to wound: own below half and non-within 6 and if it is within 6 inches']
      Damaged:
        bearer: [damaged 5]
weapons:
  Massive scything talons:
    modes:
      sweep: {range: melee, A: 6, WS: 3+, S: 7, AP: -1, D: 2}
      strike: {range: melee, A: 3, WS: 3+, S: 9, AP: -2, D: D6+1}
  Psychic overload: {range: 18, A: D6+3, BS: 3+, S: 10, AP: -2, D: 3, abilities: [blast, psychic]}
pack:
  faction_keywords: [Tyranids]
  surcharges: {from_copy: 3, later: 10}
  digests: {Encephalic Diffusion: 75dc6e82ce, Damaged: bd4c4f4b01, (models): 3bc4862063, (options): 8304c4e700}
