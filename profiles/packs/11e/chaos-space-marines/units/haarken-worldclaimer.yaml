# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Haarken Worldclaimer:
    faction: Chaos Space Marines
    points: 95
    keywords: [chaos, chaos undivided, character, epic hero, fly, haarken worldclaimer, heretic astartes, infantry, jump pack]
    toughness: 5
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Helspear, Herald’s Talon]
    rules:
      Head Taker:
        unit: ['1 mortal wound on 4+ per model: melee and led and charged']
    can_lead: [Raptors]
weapons:
  Helspear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 8, AP: -3, D: 3, abilities: [assault, sustained hits D3]}
      melee: {range: melee, A: 1, WS: 2+, S: 8, AP: -3, D: 3, abilities: [extra attacks, lance, sustained hits D3]}
  Herald’s Talon: {range: melee, A: 6, WS: 2+, S: 5, AP: -2, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Head Taker: f3d8dcbeec, Herald of the Apocalypse: 36e713e313, (models): 3246a532b1, (options): 88e7834ff6, (attachments): 053b531527}
