# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Ragnar Blackmane:
    faction: Space Wolves
    points: 100
    keywords: [adeptus astartes, captain, character, epic hero, explosives, imperium, infantry, ragnar blackmane, space wolves, tacticus]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt Pistol, Frostfang]
    rules:
      Battle-lust: ['+2 attacks: melee and charged']
      War Howl:
        leading: ['+1 strength: melee and own unit blood claws', 'sustained hits 1: melee and own unit blood claws']
    can_lead: [Blood Claws, Wolf Guard Headtakers]
weapons:
  Bolt Pistol: {range: 12, A: 1, BS: 2+, S: 5, AP: -1, D: 1}
  Frostfang: {range: melee, A: 8, WS: 2+, S: 6, AP: -3, D: 2, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
