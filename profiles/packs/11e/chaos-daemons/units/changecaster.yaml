# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Changecaster:
    faction: Chaos Daemons
    points: 60
    keywords: [changecaster, chaos, character, daemon, infantry, legiones daemonica, psyker, shadow legion, tzeentch]
    toughness: 3
    save: 6+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 4+]
    weapons: [Herald combat weapon, Arcane Fireball]
    rules:
      Changecaster:
        leading: ['sustained hits 1: ranged']
    can_lead: [Blue Horrors, Pink Horrors]
weapons:
  Arcane Fireball:
    modes:
      witchfire: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: D3, abilities: [psychic]}
      focused witchfire: {range: 18, A: 3, BS: 3+, S: 6, AP: -2, D: D3, abilities: [devastating wounds, hazardous, psychic]}
  Herald combat weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -1, D: 1, abilities: [psychic]}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Changecaster: 2032e4dbf5, Storm of Mutating Sorcery: 6c5239c6c2, (models): 579c55bc18, (options): bd3e0d02ba, (attachments): ed67bc3394}
