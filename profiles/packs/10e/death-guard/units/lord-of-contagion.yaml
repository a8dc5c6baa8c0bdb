# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lord of Contagion:
    faction: Death Guard
    points: 120
    keywords: [chaos, character, death guard, grenades, infantry, lord of contagion, nurgle, terminator]
    toughness: 7
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Manreaper]
    rules:
      Vector of Disease:
        leading: ['sustained hits 1: melee', 'lance: melee']
      Unholy Resilience: [gets back up on 2+, gets back up with 3 wounds]
    can_lead: [Blightlord Terminators, Deathshroud Terminators]
weapons:
  Manreaper:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 5, WS: 2+, S: 9, AP: -2, D: 3, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Vector of Disease: fe3b020e48, Unholy Resilience: e0e35f63fe, (models): dd8cb3d3ac, (options): b2ca33e35a, (attachments): b1f28e79c9}
