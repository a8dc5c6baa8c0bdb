# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Mortarion:
    faction: Death Guard
    points: 380
    keywords: [chaos, character, daemon, death guard, epic hero, fly, grenades, monster, mortarion, nurgle, primarch, psyker]
    toughness: 12
    save: 2+
    wounds: 16
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Rotwind, Lantern, Silence]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 5+: [feel no pain 5+]
      Lord of the Death Guard (Boon of Death):
        unit: ['fight on death 2+: own unit death guard and if used']
        friendly: ['fight on death 2+: own unit death guard and if used']
      Host of Plagues (Plain):
        unit: ['D3 mortal wounds on 3+: within 6 and if used']
      Host of Plagues (Target afflicted):
        unit: ['D3 mortal wounds on 2+: within 6 and if used on an afflicted target']
      Damaged: [damaged 6]
weapons:
  Lantern: {range: 24, A: 1, BS: 2+, S: 10, AP: -3, D: 3, abilities: [pistol, sustained hits D3]}
  Rotwind: {range: 24, A: D6+3, BS: 2+, S: 7, AP: -2, D: 1, abilities: [blast, devastating wounds, lethal hits, psychic]}
  Silence:
    modes:
      sweep: {range: melee, A: 15, WS: 2+, S: 8, AP: -2, D: 2, abilities: [lethal hits, sustained hits 1]}
      strike: {range: melee, A: 5, WS: 2+, S: 14, AP: -3, D: D6+1, abilities: [devastating wounds, lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Lord of the Death Guard: 9953ca6328, Host of Plagues: f0156e0239, Supreme Commander: 35f9af666c, Damaged: cafdb94a26, (models): 86e84e167d, (options): 169a2116c8}
