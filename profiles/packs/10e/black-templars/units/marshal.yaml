# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Marshal:
    faction: Black Templars
    points: 80
    keywords: [adeptus astartes, black templars, captain, character, grenades, imperium, infantry, marshal, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Plasma pistol, Master-crafted power weapon]
    rules:
      Inspirational Exemplar:
        leading: ['critical hits 5+: melee']
      Pious Fervour: ['+1 attacks: weapon master-crafted power weapon']
      Pious Fervour (Two units): ['+1 attacks: weapon master-crafted power weapon and if chosen']
      Pious Fervour (Three units): ['+2 attacks: weapon master-crafted power weapon and if chosen']
    options:
    - replace: [Plasma pistol]
      with:
      - [Combi-weapon]
    can_lead: [Assault Intercessor Squad, Crusader Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Sword Brethren Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Combi-weapon: {range: 24, A: 1, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 1, devastating wounds, anti-infantry 4+]}
  Master-crafted power weapon: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2, abilities: [lethal hits]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 2+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Inspirational Exemplar: f851420d63, Pious Fervour: 71f614cc70, (models): f458f96b41, (options): de76961203, (attachments): 03eee1f3ce}
