# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chaos Cerastus Knight Castigator:
    faction: Chaos Knights
    points: 370
    keywords: [cerastus, chaos, chaos cerastus knight castigator, chaos knights, character, knight castigator, titanic, towering, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 28
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Castigator bolt cannon, Tempest warblade]
    rules:
      Deadly Demise D6+2: [deadly demise D6+2]
      Storm of Bolts:
        enemy: ['-1 to hit: non-own unit monster/own unit vehicle']
      Offerings for the Dark Gods:
        unit: ['sustained hits 1: ranged and own war dog']
        friendly: ['sustained hits 1: ranged and own war dog']
      Damaged: [damaged 10]
weapons:
  Castigator bolt cannon: {range: 36, A: 18, BS: 3+, S: 6, AP: -2, D: 2, abilities: [twin-linked]}
  Tempest warblade:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 9, AP: -3, D: 2}
      strike: {range: melee, A: 4, WS: 3+, S: 14, AP: -4, D: 6}
pack:
  faction_keywords: [Chaos Knights]
  surcharges: {from_copy: 2, later: 15}
  digests: {Storm of Bolts: a2df36c2a9, Offerings for the Dark Gods: 9f0994c483, Damaged: f40e2fafac, (models): d79d546a4c, (options): 6ab07a63a5}
