# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ynnari Wyches:
    faction: Aeldari
    points: 90
    keywords: [aeldari, battleline, grenades, infantry, wyches, ynnari, ynnari wyches]
    toughness: 3
    save: 6+
    wounds: 1
    leadership: 6+
    models:
    - name: Wych
      count: 9
      abilities: [invulnerable 6+, 'invulnerable 4+: melee']
      weapons: [Splinter pistol, Hekatarii blade]
    - name: Hekatrix
      abilities: [invulnerable 6+, 'invulnerable 4+: melee']
      weapons: [Hekatarii blade, Splinter pistol]
    options:
    - model: [Hekatrix]
      replace: [Splinter pistol]
      with:
      - [Blast pistol]
weapons:
  Blast pistol: {range: 6, A: 1, BS: 3+, S: 8, AP: -4, D: D3, abilities: [pistol]}
  Hekatarii blade: {range: melee, A: 3, WS: 3+, S: 3, AP: -1, D: 1}
  Splinter pistol: {range: 12, A: 1, BS: 3+, S: 2, AP: 0, D: 1, abilities: [anti-infantry 3+, assault, pistol]}
pack:
  faction_keywords: [Ynnari]
  digests: {No Escape: 67b360c3c2, (models): 83648beef2, (options): 8c7b6bf771}
