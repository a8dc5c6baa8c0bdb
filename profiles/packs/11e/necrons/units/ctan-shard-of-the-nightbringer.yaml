# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  C’tan Shard of the Nightbringer:
    faction: Necrons
    points: 360
    keywords: [c'tan shard of the nightbringer, character, epic hero, fly, monster, necrons]
    toughness: 11
    save: 3+
    wounds: 16
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gaze of death, Scythe of the Nightbringer]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Feel No Pain 5+: [feel no pain 5+]
      Drain Life:
        unit: ['D3 mortal wounds on 4+ afterwards: melee']
      Necrodermis: ['-1 damage taken: allocated']
weapons:
  Gaze of death: {range: 18, A: D3, BS: 2+, S: 12, AP: -3, D: D6+3}
  Scythe of the Nightbringer:
    modes:
      sweep: {range: melee, A: 14, WS: 2+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 6, WS: 2+, S: 14, AP: -4, D: D6+2, abilities: [devastating wounds]}
pack:
  faction_keywords: [Necrons]
  digests: {Drain Life: f9acb26534, Necrodermis: 29e2f17b1b, Enslaved Star God: 5c0bbe92ff, (models): 3737f84c13, (options): cdab905ecd}
