# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sammael:
    faction: Dark Angels
    points: 120
    keywords: [adeptus astartes, captain, character, dark angels, epic hero, explosives, fly, frame, imperium, mounted, ravenwing, sammael]
    toughness: 6
    save: 3+
    wounds: 7
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Twin storm bolter, Bolt Pistol, The Raven Sword, Master-crafted plasma cannon]
    can_lead: [Outrider Squad, Ravenwing Black Knights]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Master-crafted plasma cannon: {range: 36, A: 3, BS: 2+, S: 8, AP: -3, D: 3, abilities: [blast 1]}
  The Raven Sword: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [sustained hits 2]}
  Twin storm bolter: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 1, abilities: [rapid fire 2, twin-linked]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
