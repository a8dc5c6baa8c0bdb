# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Emperor’s Champion:
    faction: Black Templars
    points: 100
    keywords: [adeptus astartes, black templars, character, emperor's champion, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    models:
    - name: Emperor's Champion
      abilities: [invulnerable 4+]
      weapons: [Black Sword, Bolt Pistol]
    rules:
      Armour of Faith: ['-1 damage taken: allocated']
      Sigismund's Heir:
        unit: [+1 to charge]
      Lone Operative: [lone operative]
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sword Brethren Squad, Sternguard Veteran Squad]
weapons:
  Black Sword:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3, abilities: [anti-character 5+, devastating wounds, precision]}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
