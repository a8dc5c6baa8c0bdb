# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Avatar of Khaine:
    faction: Aeldari
    points: 280
    keywords: [aeldari, asuryani, avatar of khaine, character, daemon, epic hero, monster]
    toughness: 11
    save: 2+
    wounds: 14
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [The Wailing Doom]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Molten Form: ['half damage taken: allocated']
      The Bloody-Handed:
        unit: ['+1 to charge: own unit aeldari']
        friendly: ['+1 to charge: own unit aeldari']
      Damaged: [damaged 5]
weapons:
  The Wailing Doom:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 16, AP: -4, D: D6+2, abilities: [sustained hits D3]}
      sweep: {range: melee, A: 12, WS: 2+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 6, WS: 2+, S: 16, AP: -4, D: D6+2}
pack:
  faction_keywords: [Asuryani]
  digests: {Molten Form: 9037dcd93f, The Bloody-Handed: 3a9868acf5, Damaged: bd4c4f4b01, (models): 64cd5d8ccb, (options): 846c2461eb}
