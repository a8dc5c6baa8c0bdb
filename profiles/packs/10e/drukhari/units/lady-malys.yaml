# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lady Malys:
    faction: Drukhari
    points: 100
    keywords: [aeldari, archon, character, drukhari, epic hero, infantry, kabal, lady malys]
    toughness: 3
    save: 4+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lady’s Blade, Razor fan]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Archon of the Poisoned Tongue (Sustained hits 1):
        unit: ['sustained hits 1: if it is empowered']
      Archon of the Poisoned Tongue (Lethal hits):
        unit: ['lethal hits: if it is empowered']
    can_lead: [Hand of the Archon, Incubi, Kabalite Warriors]
weapons:
  Lady’s Blade: {range: melee, A: 6, WS: 2+, S: 5, AP: -3, D: 3, abilities: [devastating wounds, hazardous]}
  Razor fan: {range: melee, A: 6, WS: 2+, S: 3, AP: 0, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Drukhari]
  digests: {Archon of the Poisoned Tongue: 1c8286de9d, Precognisant: d5bd7a987d, Mind like a Steel Trap: 1d5e1cd74c, (models): cbdc74f840, (options): 69bb2cc3af, (attachments): 093ab868b3}
