# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Watch Master:
    faction: Agents of the Imperium
    points: 95
    keywords: [agents of the imperium, character, deathwatch, grenades, imperium, infantry, ordo xenos, watch master]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vigil spear]
    rules:
      Strategic Knowledge:
        leading: ['assault: ranged']
    can_lead: [Deathwatch Kill Team, Aquila Kill Team]
weapons:
  Vigil spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2}
      melee: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: D3, abilities: [lance]}
pack:
  faction_keywords: [Agents of the Imperium]
  surcharges: {as_ally: [10]}
  digests: {Strategic Knowledge: 14f900e8c2, Rites of Battle: e2751fe333, (models): 50c77a2a3e, (options): dad5161b98, (attachments): 27c0ad1b54}
