# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Daemon Prince of Nurgle:
    faction: Death Guard
    points: 185
    keywords: [chaos, character, daemon, daemon prince, daemon prince of nurgle, death guard, monster, nurgle]
    toughness: 12
    save: 2+
    wounds: 10
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellforged weapons, Infernal cannon]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Miasma of Pestilence:
        unit: ['in cover: ranged and own unit death guard']
        friendly: ['in cover: ranged and own unit death guard']
      Death Guard Defenders: ['lone operative: if friendly infantry is near']
weapons:
  Hellforged weapons:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 6, AP: -1, D: 1, abilities: [lethal hits]}
      strike: {range: melee, A: 7, WS: 2+, S: 8, AP: -2, D: 3, abilities: [lethal hits]}
  Infernal cannon: {range: 24, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [lethal hits]}
pack:
  faction_keywords: [Death Guard]
  digests: {Death Guard Defenders: 700e695df5, Fevered Strategist: 8adfec845f, Miasma of Pestilence: b7e04b44ab, (models): 3fa5f8222a, (options): 00fbaf630e}
