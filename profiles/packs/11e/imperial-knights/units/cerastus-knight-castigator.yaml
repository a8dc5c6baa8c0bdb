# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Cerastus Knight Castigator:
    faction: Imperial Knights
    points: 380
    keywords: [cerastus, cerastus knight castigator, character, imperial knights, imperium, knight castigator, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Tempest warblade, Castigator bolt cannon]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Castigator's Duty:
        friendly: ['sustained hits 1: ranged and own armiger', '+1 ap: ranged and own armiger']
      Storm of Bolts:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Damaged: [damaged 10]
weapons:
  Castigator bolt cannon: {range: 36, A: 18, BS: 3+, S: 6, AP: -2, D: 2, abilities: [twin-linked]}
  Tempest warblade:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Castigator’s Duty: 94206f3216, Storm of Bolts: a2df36c2a9, Damaged: f40e2fafac, (models): 1c937e8b99, (options): aaec4a848b}
