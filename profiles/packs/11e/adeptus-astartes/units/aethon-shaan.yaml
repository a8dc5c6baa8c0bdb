# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Aethon Shaan:
    faction: Raven Guard
    points: 105
    keywords: [adeptus astartes, aethon shaan, chapter master, character, epic hero, explosives, fly, imperium, infantry, jump pack, raven guard, smoke, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Claws of Severax]
    rules:
      Stealth: [stealth]
      Master of Shadows:
        unit: [reroll charge]
        friendly: ['reroll charge: own unit adeptus astartes and own unit infantry']
      Lone Operative: [lone operative]
weapons:
  Claws of Severax: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2, abilities: ['sustained hits 2: non-monster/vehicle', twin-linked]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Raven Guard]
