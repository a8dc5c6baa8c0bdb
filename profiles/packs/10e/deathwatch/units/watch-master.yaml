# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Watch Master:
    faction: Deathwatch
    points: 95
    keywords: [adeptus astartes, captain, character, deathwatch, grenades, imperium, infantry, watch master]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vigil spear]
    rules:
      Strategic Knowledge:
        leading: ['assault: ranged']
    can_lead: [Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Vigil spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
      melee: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: D3, abilities: [lance]}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  digests: {Strategic Knowledge: 14f900e8c2, Watch Master: 248606713b, (models): 50c77a2a3e, (options): dad5161b98, (attachments): 4237247faa}
