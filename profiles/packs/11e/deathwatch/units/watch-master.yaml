# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Watch Master:
    faction: Deathwatch
    points: 105
    keywords: [adeptus astartes, captain, character, deathwatch, explosives, imperium, infantry, kill team, watch master]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vigil spear]
    rules:
      Strategic Knowledge:
        unit: ['assault: ranged']
      Watch Master: ['reroll hits of 1: character', 'reroll wounds of 1: character']
      Purgatus Quarry:
        unit: ['reroll wounds of 1: if the target is marked']
    can_lead: [Deathwatch Veterans, Decimus Kill Team, Fortis Kill Team]
weapons:
  Vigil spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2}
      melee: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lance]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
