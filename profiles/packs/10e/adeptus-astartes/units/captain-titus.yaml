# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Captain Titus:
    faction: Ultramarines
    points: 90
    keywords: [adeptus astartes, captain, captain titus, character, epic hero, grenades, imperium, infantry, tacticus, titus, ultramarines]
    toughness: 4
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Master-crafted bolter, Master-crafted chainsword]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Press the Attack:
        unit: [sustained hits 1]
      Honour of Ultramar: [fight on death 2+, survives with D3 wounds on a kill]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Hellblaster Squad, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad, Wardens of Ultramar, Sword Brethren Squad, Crusader Squad, Inner Circle Companions, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Master-crafted bolter: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [heavy, assault]}
  Master-crafted chainsword: {range: melee, A: 8, WS: 2+, S: 5, AP: -1, D: 2, abilities: [anti-infantry 2+]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  digests: {Leader: 36ffaa7c9b, Press the Attack: 2f6b81f7c8, Honour of Ultramar: a6ee8a3968, DEMETRIAN TITUS: 9f8a227db4, (models): 59cacf427f, (options): 015c3fd4e1, (attachments): 38aa7875dd}
