# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Aethon Shaan:
    faction: Raven Guard
    points: 110
    keywords: [adeptus astartes, aethon shaan, chapter master, character, epic hero, fly, imperium, infantry, jump pack, raven guard, tacticus]
    toughness: 4
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Claws of Severax]
    rules:
      Lone Operative: [lone operative]
      Stealth: [stealth]
      Master of Shadows:
        unit: ['reroll charge: within 12 and if the target is marked']
        friendly: ['reroll charge: own unit adeptus astartes and if the target is marked']
weapons:
  Claws of Severax: {range: melee, A: 7, WS: 2+, S: 5, AP: -2, D: 2, abilities: [sustained hits 2, twin-linked]}
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 4, AP: -1, D: 1, abilities: [pistol]}
pack:
  faction_keywords: [Adeptus Astartes, Raven Guard]
  digests: {Master of Shadows: 26cfedf526, Blackwing Mantle: e999a75048, Chapter Master of the Raven Guard: 67bf3c957d, (models): 082ad67551, (options): f8d78a1528}
