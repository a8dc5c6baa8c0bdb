# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Daemon Prince of Khorne with Wings:
    faction: World Eaters
    points: 180
    keywords: [chaos, character, daemon, daemon prince, daemon prince of khorne with wings, fly, khorne, monster, world eaters]
    toughness: 9
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Infernal cannon, Hellforged weapons]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Swooping Predator:
        unit: ['6x 1 mortal wound on 4+: if used']
weapons:
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 6, AP: -1, D: 1}
      strike: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 3}
  Infernal cannon: {range: 24, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [rapid fire 1]}
pack:
  faction_keywords: [World Eaters]
  digests: {Bloodied Terror: 17c515960a, Swooping Predator: fbe7bd2da4, (models): 065c40c9d0, (options): 5b4ebae9f4}
