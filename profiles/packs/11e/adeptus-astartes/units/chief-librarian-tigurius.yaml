# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Chief Librarian Tigurius:
    faction: Ultramarines
    points: 115
    keywords: [adeptus astartes, character, chief librarian tigurius, epic hero, explosives, imperium, infantry, psyker, tacticus, ultramarines]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Rod of Tigurius, Storm of the Emperor’s Wrath]
    rules:
      Hood of Hellfire:
        unit: ['feel no pain 4+: psychic/mortal wounds']
      Prescience:
        unit: ['+1 to save: if used']
      Telepathic Assault:
        unit: ['2D3 mortal wounds: ranged and within 24 and if used']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Desolation Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Rod of Tigurius: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [psychic]}
  Storm of the Emperor’s Wrath: {range: 18, A: D3+6, BS: 2+, S: 6, AP: -2, D: 2, abilities: [blast 1, psychic]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
