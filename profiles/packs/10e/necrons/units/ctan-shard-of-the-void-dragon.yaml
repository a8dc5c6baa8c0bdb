# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  C’tan Shard of the Void Dragon:
    faction: Necrons
    points: 330
    keywords: [c'tan shard of the void dragon, character, epic hero, fly, monster, necrons]
    toughness: 11
    save: 3+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Spear of the Void Dragon, Voltaic storm, Canoptek tail blades]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 5+: [feel no pain 5+]
      Matter Absorption:
        unit: ['D3 mortal wounds on 2+ draining: ranged and within 12 and vehicle and non-overwatch']
      Necrodermis: ['-1 damage taken: allocated']
weapons:
  Canoptek tail blades: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 1, abilities: [extra attacks]}
  Spear of the Void Dragon:
    modes:
      ranged: {range: 12, A: D3, BS: 2+, S: 8, AP: -3, D: D6+2, abilities: [anti-vehicle 2+]}
      sweep: {range: melee, A: 10, WS: 2+, S: 8, AP: -1, D: 2}
      strike: {range: melee, A: 5, WS: 2+, S: 12, AP: -4, D: D6+2, abilities: [anti-vehicle 2+]}
  Voltaic storm: {range: 18, A: D6+3, BS: 2+, S: 7, AP: -1, D: 2, abilities: [blast, sustained hits 2]}
pack:
  faction_keywords: [Necrons]
  digests: {Matter Absorption: 3660f9ed45, Necrodermis: 29e2f17b1b, Enslaved Star God: 5c0bbe92ff, (models): f016cbedd7, (options): ffe0e00091}
