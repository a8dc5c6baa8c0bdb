# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bladeguard Ancient:
    faction: Adeptus Astartes
    points: 70
    keywords: [adeptus astartes, ancient, bladeguard ancient, character, deathwing, explosives, imperium, infantry, tacticus]
    toughness: 5
    save: 3+
    wounds: 4
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Relics of Battle]
    rules:
      Deeds of Legend:
        unit: ['+1 attacks: melee and if it is on an objective']
    can_support: [Bladeguard Veteran Squad]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Relics of Battle: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Astartes]
