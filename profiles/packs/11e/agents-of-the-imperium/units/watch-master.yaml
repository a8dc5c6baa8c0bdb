# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Watch Master:
    faction: Agents of the Imperium
    points: 105
    keywords: [agents of the imperium, character, explosives, imperium, infantry, ordo xenos, watch master]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vigil spear]
    rules:
      Watch Master: ['reroll hits of 1: character', 'reroll wounds of 1: character']
      Purgatus Quarry:
        unit: ['reroll wounds of 1: if the target is marked']
    can_lead: [Aquila Kill Team, Deathwatch Kill Team, Deathwatch Terminator Squad, Fortis Kill Team, Indomitor Kill Team, Spectrus Kill Team]
weapons:
  Vigil spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2}
      melee: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2, abilities: [lance]}
pack:
  faction_keywords: [Agents of the Imperium]
  digests: {Rites of Battle: 248606713b, (models): 50c77a2a3e, (options): dad5161b98, (attachments): 94d52d32da}
