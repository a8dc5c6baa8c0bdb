# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Typhus:
    faction: Death Guard
    points: 100
    keywords: [chaos, character, death guard, epic hero, infantry, nurgle, psyker, terminator, typhus]
    toughness: 7
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lakrimae]
    rules:
      Destroyer Hive:
        leading: ['-1 to be hit: melee']
      Eater Plague:
        unit: ['D6 psychic mortal wounds on 2-5 or D3+3 on 6 unless hidden: ranged and within 18 and non-indirect and if used']
    can_lead: [Blightlord Terminators, Deathshroud Terminators, Poxwalkers]
weapons:
  Lakrimae:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 6, WS: 2+, S: 9, AP: -2, D: 3, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Destroyer Hive: a892713a40, Eater Plague: 996e97845a, (models): a580e97567, (options): c8cd2d34ef, (attachments): 6a341d235a}
