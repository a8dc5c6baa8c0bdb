# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Daemon Prince of Nurgle with Wings:
    faction: Death Guard
    points: 160
    keywords: [chaos, character, daemon, daemon prince of nurgle with wings, daemon prince with wings, death guard, fly, monster, nurgle]
    toughness: 11
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
weapons:
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 7, WS: 2+, S: 8, AP: -2, D: 3, abilities: [lethal hits]}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 7, AP: -1, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Horrifying Visage: cd5b4d4fd1, Enfeebling Miasma: e3a0c633ef, (models): 0ac63c78dd, (options): 194fcd536a}
