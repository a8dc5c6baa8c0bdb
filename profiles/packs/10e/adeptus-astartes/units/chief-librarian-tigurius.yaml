# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Chief Librarian Tigurius:
    faction: Ultramarines
    points: 75
    keywords: [adeptus astartes, character, chief librarian tigurius, epic hero, imperium, infantry, psyker, tacticus, ultramarines]
    toughness: 4
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Storm of the Emperor’s Wrath, Rod of Tigurius]
    rules:
      Hood of Hellfire:
        leading: ['feel no pain 4+: psychic/mortal wounds']
      Master of Prescience:
        leading: [-1 to be hit]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Desolation Squad, Devastator Squad, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Rod of Tigurius: {range: melee, A: 5, WS: 3+, S: 7, AP: -2, D: D3, abilities: [psychic]}
  Storm of the Emperor’s Wrath:
    modes:
      focused witchfire: {range: 18, A: 2D6, BS: 2+, S: 6, AP: -2, D: 2, abilities: [blast, hazardous, psychic]}
      witchfire: {range: 18, A: D6, BS: 2+, S: 6, AP: -2, D: 2, abilities: [blast, psychic]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Hood of Hellfire: febf471120, Master of Prescience: 77fd70ebd4, (models): 00bb68b360, (options): 7bfce89558, (attachments): 52a1af92ef}
