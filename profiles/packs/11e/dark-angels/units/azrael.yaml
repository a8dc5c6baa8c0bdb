# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Azrael:
    faction: Dark Angels
    points: 150
    keywords: [adeptus astartes, azrael, chapter master, character, dark angels, deathwing, epic hero, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lion’s Wrath, The Sword of Secrets]
    rules:
      Supreme Grand Master:
        unit: [sustained hits 1]
      Watcher in the Dark:
        unit: ['feel no pain 4+: mortal wounds and if used']
      The Lion Helm:
        source: wargear
        unit: [invulnerable 4+]
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Lion’s Wrath: {range: 24, A: 2, BS: 2+, S: 8, AP: -3, D: 2, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  The Sword of Secrets: {range: melee, A: 6, WS: 2+, S: 6, AP: -4, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    The Lion Helm: {rules: {The Lion Helm: [invulnerable 4+]}}
