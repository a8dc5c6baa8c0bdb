# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Skarbrand:
    faction: Chaos Daemons
    points: 305
    keywords: [chaos, character, daemon, epic hero, khorne, legiones daemonica, monster, skarbrand]
    toughness: 11
    save: 3+
    wounds: 20
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bellow of endless fury, Slaughter and Carnage]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Rage Embodied:
        unit: ['+1 attacks: melee and own unit khorne and own unit legiones daemonica']
        friendly: ['+1 attacks: melee and own unit khorne and own unit legiones daemonica']
      Damaged: ['+2 attacks: weapon slaughter & carnage and damaged 7']
weapons:
  Bellow of endless fury: {range: 12, A: 2D6, S: 8, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Slaughter and Carnage:
    modes:
      sweep: {range: melee, A: 16, WS: 2+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 8, WS: 2+, S: 16, AP: -4, D: 6}
pack:
  faction_keywords: [Legiones Daemonica]
  digests: {Greater Daemon of Khorne: c990c1dc8a, Rage Embodied: b9057ec43d, Murderlust: 9a9f01f5dc, Damaged: 1c356306ac, (models): d1bb4359be, (options): 52c8b60b70}
