# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lucius the Eternal:
    faction: Emperor’s Children
    points: 130
    keywords: [chaos, character, emperor's children, epic hero, infantry, lucius the eternal, slaanesh]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Blade of the Laer, Lash of Torment]
    rules:
      Lone Operative: [lone operative]
      Feel No Pain 5+: [feel no pain 5+]
      A Challenge Worthy of Skill: ['reroll hits: character/monster/walker', 'reroll wounds: character/monster/walker']
      Duellist's Hubris: ['fights first: non-led']
    can_lead: [Flawless Blades]
weapons:
  Blade of the Laer: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3, abilities: [precision]}
  Lash of Torment: {range: melee, A: 10, WS: 2+, S: 4, AP: -1, D: 1, abilities: [sustained hits 1]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {A Challenge Worthy of Skill: 85037519d7, Duellist’s Hubris: c9b6c8be6c, (models): b6214b83fd, (options): aa18289755, (attachments): 9275a1f3c3}
