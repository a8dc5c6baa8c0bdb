# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lazarus:
    faction: Dark Angels
    points: 80
    keywords: [adeptus astartes, captain, character, dark angels, deathwing, epic hero, explosives, imperium, infantry, lazarus, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Enmity’s Edge]
    rules:
      Intractable Will:
        unit: [fight on death 4+]
      The Spiritshield Helm:
        unit: ['feel no pain 3+: psychic/mortal wounds']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Infernus Squad, Inner Circle Companions, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Enmity’s Edge: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [anti-psyker 2+]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
