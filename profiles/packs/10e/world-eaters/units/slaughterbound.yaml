# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Slaughterbound:
    faction: World Eaters
    points: 100
    keywords: [chaos, character, daemon, infantry, khorne, possessed, slaughterbound, world eaters]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Lacerator and daemonic claw]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Possessed Lord: ['+3 attacks: melee and if used', 'devastating wounds: melee and if used']
      Rage Eternal:
        leading: [revive 1 model]
    can_lead: [Eightbound, Exalted Eightbound]
weapons:
  Lacerator and daemonic claw: {range: melee, A: 6, WS: 2+, S: 10, AP: -2, D: 2}
pack:
  faction_keywords: [World Eaters]
  digests: {Rage Eternal: dd2e7d78d9, Possessed Lord: b09f9a9e8b, Lord of the Eightbound: 5fd1990fa9, (models): f99c2730fb, (options): 738476fd9a, (attachments): c5c8c17b76}
