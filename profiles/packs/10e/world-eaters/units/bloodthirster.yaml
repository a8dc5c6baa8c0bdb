# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Bloodthirster:
    faction: World Eaters
    points: 305
    keywords: [blood legions, bloodthirster, chaos, character, daemon, fly, khorne, monster, summoned]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Hellfire breath, Great axe of Khorne]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Daemon Lord of Khorne:
        unit: ['+1 to hit: melee and own unit blood legions']
        friendly: ['+1 to hit: melee and own unit blood legions']
      Relentless Carnage:
        unit: ['8x 1 mortal wound on 4+ afterwards: melee']
      Damaged: [damaged 6]
    options:
    - replace: [Great axe of Khorne]
      with:
      - [Lash of Khorne, Axe of Khorne]
      - [Bloodflail, Axe of Khorne]
weapons:
  Axe of Khorne:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 8, AP: -2, D: 1}
      strike: {range: melee, A: 8, WS: 2+, S: 14, AP: -4, D: D3+1}
  Bloodflail: {range: 12, A: 1, BS: 2+, S: 16, AP: -3, D: D6+1, abilities: [devastating wounds]}
  Great axe of Khorne:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 10, AP: -2, D: 2}
      strike: {range: melee, A: 7, WS: 2+, S: 16, AP: -4, D: D6+2}
  Hellfire breath: {range: 12, A: D6, S: 5, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Lash of Khorne: {range: 12, A: 6, BS: 2+, S: 8, AP: -1, D: 2}
pack:
  faction_keywords: [Blood Legions]
  without: [Blessings of Khorne]
