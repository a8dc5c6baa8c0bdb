# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Vashtorr the Arkifane:
    faction: Chaos Space Marines
    points: 220
    keywords: [chaos, character, daemon, epic hero, fly, heretic astartes, monster, vashtorr the arkifane]
    toughness: 10
    save: 2+
    wounds: 14
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vashtorr’s claw, Vashtorr’s hammer]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Unholy Mechanisms:
        unit: ['+2 strength: own unit daemon and own unit vehicle']
        friendly: ['+2 strength: own unit daemon and own unit vehicle']
      Reorder Reality: ['-1 to be hit: melee/within 18']
      Reorder Reality (Hazardous):
        enemy: ['hazardous: ranged and within 18 and if it attacks this model']
      Damaged: [damaged 4]
      Indentured Daemon Engines: ['lone operative: if a daemon vehicle is near']
weapons:
  Vashtorr’s claw: {range: 12, A: D6, S: 5, AP: -2, D: 1, abilities: [anti-vehicle 4+, torrent]}
  Vashtorr’s hammer:
    modes:
      sweep: {range: melee, A: 12, WS: 2+, S: 8, AP: -1, D: 2, abilities: [anti-vehicle 4+, devastating wounds]}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -3, D: 3, abilities: [anti-vehicle 4+, devastating wounds]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Unholy Mechanisms: f60d5f646a, Reorder Reality: 496ea91256, Indentured Daemon Engines: 088cb925b5, Damaged: e89ea3e0d8, (models): f2369d9720, (options): 6a8ab57ac1}
