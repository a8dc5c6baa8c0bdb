# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Mandrakes:
    faction: Drukhari
    points: 80
    keywords: [aeldari, blades for hire, drukhari, infantry, mandrakes]
    toughness: 3
    wounds: 1
    leadership: 7+
    models:
    - name: Mandrake
      count: 4
      abilities: [invulnerable 5+]
      weapons: [Baleblast, Glimmersteel blade]
    - name: Nightfiend
      abilities: [invulnerable 5+]
      weapons: [Baleblast, Glimmersteel blade]
    rules:
      Stealth:
        bearer: [stealth]
      Shade Weavers: [lone operative 18]
    sizes:
    - {models: [4, 1], points: 80}
    - {models: [9, 1], points: 160}
weapons:
  Baleblast: {range: 18, A: 2, BS: 3+, S: 5, AP: -1, D: 1, abilities: [assault, devastating wounds, ignores cover]}
  Glimmersteel blade: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 1, abilities: [devastating wounds]}
pack:
  faction_keywords: [Drukhari]
  surcharges: {from_copy: 3, later: 10}
  digests: {Fade Away: '4161899734', Shade Weavers: 54e6b28c39, (models): d8dcd6aacf, (options): c9fcc24356}
