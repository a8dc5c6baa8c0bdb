# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ynnari Succubus:
    faction: Aeldari
    points: 45
    keywords: [aeldari, character, infantry, succubus, ynnari, ynnari succubus]
    toughness: 3
    save: 6+
    wounds: 4
    leadership: 6+
    models:
    - name: Succubus
      abilities: [invulnerable 4+]
      weapons: [Succubus weapons]
    rules:
      Storm of Blades:
        leading: ['sustained hits 1: melee']
      Empowered by Death:
        unit: ['fights first: own below full']
    options:
    - with:
      - [Splinter pistol]
      - [Blast pistol]
    can_lead: [Ynnari Wyches]
weapons:
  Blast pistol: {range: 6, A: 1, BS: 2+, S: 8, AP: -3, D: D3, abilities: [pistol]}
  Splinter pistol: {range: 12, A: 1, BS: 2+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
  Succubus weapons: {range: melee, A: 6, WS: 2+, S: 3, AP: -2, D: 1, abilities: [anti-infantry 3+]}
pack:
  faction_keywords: [Ynnari]
  digests: {Storm of Blades: 1bd217a390, Empowered by Death: bfe354754a, (models): a6bbffa808, (options): 5749439f57, (attachments): eafbda28c5}
