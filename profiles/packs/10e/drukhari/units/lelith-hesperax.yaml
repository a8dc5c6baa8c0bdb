# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Lelith Hesperax:
    faction: Drukhari
    points: 85
    keywords: [aeldari, character, drukhari, epic hero, infantry, lelith hesperax, succubus, wych cult]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lelith’s blades]
    rules:
      Fights First: [fights first]
      Brides of Death:
        unit: ['+1 strength: melee and if it is empowered', '+1 ap: melee and if it is empowered']
      Blur of Blades:
        leading: [fights first]
      Thrilling Spectacle: ['invulnerable 3+: melee and if used', 'attacks 12: melee and if used']
    can_lead: [Wyches]
weapons:
  Lelith’s blades: {range: melee, A: 8, WS: 2+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 2+, precision, sustained hits 2]}
pack:
  faction_keywords: [Drukhari]
  digests: {Brides of Death: 20ee4a6e31, Blur of Blades: d9e00539bb, Thrilling Spectacle: b40649a21e, (models): 49bdf3ad33, (options): 7da52f5f20, (attachments): c1bf28615a}
