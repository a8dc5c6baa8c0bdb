# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Emperor’s Champion:
    faction: Black Templars
    points: 100
    keywords: [adeptus astartes, black templars, character, emperor's champion, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Black Sword]
    rules:
      Lone Operative: [lone operative]
      Armour of Faith: [first failed save does 0 damage]
      Sigismund’s Heir:
        bearer: ['devastating wounds: melee and character and if used']
        unit: ['+2 to charge: character']
    can_lead: [Assault Intercessor Squad, Crusader Squad, Intercessor Squad, Sternguard Veteran Squad, Sword Brethren Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Black Sword:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3, abilities: [precision, anti-character 5+]}
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Black Templars]
  digests: {Armour of Faith: fb081acfd3, Sigismund’s Heir: 8da711d497, Chosen of the Emperor: 7ab6ee185e, (models): 9344dae66d, (options): 742d1e67a9, (attachments): d763265838}
