# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord Solar Leontus:
    faction: Astra Militarum
    points: 120
    keywords: [astra militarum, character, epic hero, imperium, lord solar leontus, mounted, officer]
    toughness: 4
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Sol’s Righteous Gaze, Conquest, Konstantin’s hooves]
    can_lead: [Attilan Rough Riders, Cadian Shock Troops, Catachan Jungle Fighters, Death Korps of Krieg, Death Riders, Kasrkin, Krieg Combat Engineers]
weapons:
  Conquest: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
  Konstantin’s hooves: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1, abilities: [extra attacks]}
  Sol’s Righteous Gaze: {range: 12, A: 2, BS: 2+, S: 8, AP: -2, D: 2, abilities: [pistol]}
pack:
  faction_keywords: [Astra Militarum]
  digests: {The Lord Solar: 6db968973a, The Collegiate Astrolex: 7eb8651334, Orders: 6f24309ec8, Supreme Commander: 35f9af666c, (models): c68805216c, (options): 610d6ff699, (attachments): 496be1bbcc}
