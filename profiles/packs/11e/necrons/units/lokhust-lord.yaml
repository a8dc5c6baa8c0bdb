# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lokhust Lord:
    faction: Necrons
    points: 80
    keywords: [character, destroyer cult, fly, lokhust lord, mounted, necrons]
    toughness: 6
    save: 3+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Staff of light]
    rules:
      Destroyer Cult:
        leading: ['successful hits critical on 5+: ranged']
      Driven by Hatred: ['reroll hits: enemy below half', 'reroll wounds: enemy below half']
    options:
    - with:
      - {rules: {Nanoscarab Amulet: {source: wargear, bearer: [feel no pain 5+]}}}
      - {rules: {Resurrection orb: {source: wargear, unit: ['heal D6 wounds: if used']}}}
    - replace: [Staff of light]
      with:
      - [Lord’s blade]
    can_lead: [Lokhust Destroyers, Lokhust Heavy Destroyers]
weapons:
  Lord’s blade: {range: melee, A: 4, WS: 2+, S: 8, AP: -3, D: 2, abilities: [devastating wounds]}
  Staff of light:
    modes:
      ranged: {range: 18, A: 3, BS: 2+, S: 5, AP: -2, D: 1}
      melee: {range: melee, A: 4, WS: 2+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Necrons]
  wargear:
    Resurrection orb: {rules: {Resurrection orb: ['heal D6 wounds: if used']}}
    Nanoscarab Amulet: {rules: {Nanoscarab Amulet: {bearer: [feel no pain 5+]}}}
  digests: {Destroyer Cult: 6a5b1f1faf, Driven by Hatred: 4cb5dc3a5b, Resurrection Orb: 3abdef9527, Nanoscarab Amulet: 005de13cc2, (models): 6ac8ec17ad, (options): e8f7aec642, (attachments): 4db218f661}
