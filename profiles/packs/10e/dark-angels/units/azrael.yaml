# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Azrael:
    faction: Dark Angels
    points: 125
    keywords: [adeptus astartes, azrael, chapter master, character, dark angels, deathwing, epic hero, grenades, imperium, infantry, tacticus]
    toughness: 4
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Lion’s Wrath, The Sword of Secrets]
    rules:
      Supreme Grand Master:
        leading: [sustained hits 1]
      The Lion Helm:
        source: wargear
        unit: [invulnerable 4+, 'feel no pain 4+: mortal wounds and if used']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Hellblaster Squad, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad, Tactical Squad, Sword Brethren Squad, Crusader Squad, Deathwatch Veterans, Fortis Kill Team, Decimus Kill Team]
weapons:
  Lion’s Wrath: {range: 24, A: 2, BS: 2+, S: 8, AP: -3, D: 2, abilities: [anti-infantry 4+, devastating wounds, rapid fire 1]}
  The Sword of Secrets: {range: melee, A: 6, WS: 2+, S: 6, AP: -4, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  wargear:
    The Lion Helm: {rules: {The Lion Helm: [invulnerable 4+, 'feel no pain 4+: mortal wounds and if used']}}
  digests: {Supreme Grand Master: 83aba6a8b0, Masterful Tactician: 6db968973a, The Lion Helm: 25cb68d621, (models): 8156e4b30f, (options): 3b38a1467f, (attachments): 642978990e}
