# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Haemonculus:
    faction: Drukhari
    points: 50
    keywords: [aeldari, character, drukhari, haemonculus, haemonculus covens, infantry]
    toughness: 4
    save: 5+
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 6+]
    weapons: [Haemonculus tools and scissorhands, Stinger pistol]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Fleshcraft:
        unit: ['revive D3+1 models: if it is empowered']
    can_lead: [Wracks]
weapons:
  Haemonculus tools and scissorhands: {range: melee, A: 5, WS: 2+, S: 3, AP: -1, D: D3, abilities: [anti-infantry 2+, precision]}
  Stinger pistol: {range: 12, A: 1, BS: 2+, S: 2, AP: -1, D: D3, abilities: [anti-infantry 2+, pistol, precision]}
pack:
  faction_keywords: [Drukhari]
  digests: {Fleshcraft: 4cacf36ca5, Fear Incarnate: e694b053aa, Pain Adept: d132c6bff9, (models): 0eca8f070b, (options): 5e5b4cf17f, (attachments): 62e824816e}
