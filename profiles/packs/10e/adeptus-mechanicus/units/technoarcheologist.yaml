# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Technoarcheologist:
    faction: Adeptus Mechanicus
    points: 45
    keywords: [adeptus mechanicus, character, cult mechanicus, imperium, infantry, tech priest, technoarcheologist]
    toughness: 4
    save: 3+
    wounds: 3
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Mechanicus pistol, Servo-arc claw]
    can_lead: [Corpuscarii Electro-Priests, Fulgurite Electro-Priests, Kataphron Breachers, Kataphron Destroyers, Skitarii Rangers, Skitarii Vanguard, Hastarii Exterminators, Servitor Battleclade, Hastarii Fusiliers]
weapons:
  Mechanicus pistol: {range: 12, A: 1, BS: 3+, S: 6, AP: -1, D: 1, abilities: [devastating wounds, pistol]}
  Servo-arc claw: {range: melee, A: 3, WS: 4+, S: 8, AP: -2, D: 2, abilities: [anti-vehicle 4+, devastating wounds]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  digests: {Seekers of Divine Arcana: c178424df2, Cogitative Instincts: c0833f152c, (models): f143d5287e, (options): 32ce6a780e, (attachments): e1aa6a8c27}
