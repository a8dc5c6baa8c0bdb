# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Zoanthropes:
    faction: Tyranids
    points: 90
    keywords: [fly, great devourer, infantry, psyker, synapse, tyranids, zoanthropes]
    toughness: 5
    save: 5+
    wounds: 3
    leadership: 7+
    models:
    - name: Zoanthrope
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Chitinous claws and teeth, Warp Blast]
    - name: Neurothrope
      abilities: [invulnerable 4+]
      weapons: [Warp Blast, Chitinous claws and teeth]
    rules:
      Spirit Leech: ['D3 psychic mortal wounds draining: within 6 and unit includes neurothrope and if the target fails a battle-shock test nearby']
      Warp Field:
        unit: ['invulnerable 6+: own unit tyranids']
        friendly: ['invulnerable 6+: own unit tyranids']
    sizes:
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 190}
weapons:
  Chitinous claws and teeth: {range: melee, A: 2, WS: 5+, S: 3, AP: 0, D: 1}
  Warp Blast:
    modes:
      witchfire: {range: 24, A: D3, BS: 3+, S: 7, AP: -2, D: D3, abilities: [blast, psychic]}
      focused witchfire: {range: 24, A: 1, BS: 3+, S: 12, AP: -3, D: D6+1, abilities: [lethal hits, psychic]}
pack:
  faction_keywords: [Tyranids]
  digests: {Spirit Leech: edc5d84bb2, Warp Field: a1cfc40cf3, (models): 099250a651, (options): c32342a892}
