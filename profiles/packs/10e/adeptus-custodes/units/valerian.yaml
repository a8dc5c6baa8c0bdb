# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Valerian:
    faction: Adeptus Custodes
    points: 110
    keywords: [adeptus custodes, character, epic hero, imperium, infantry, shield captain, valerian]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Gnosis]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Golden Laurels:
        leading: ['-1 ap taken: melee']
      Hero of Lion's Gate: ['change one hit or wound to 6: if used', 'change one save to 6: if used']
    can_lead: [Custodian Guard, Custodian Wardens, Sagittarum Custodians, Custodian Guard with Adrasite and Pyrithite Spears]
weapons:
  Gnosis:
    modes:
      ranged: {range: 24, A: 3, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 7, WS: 2+, S: 8, AP: -3, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Golden Laurels: f5f416be5d, Hero of Lion’s Gate: 57aaa93707, (models): 060f443532, (options): 45903872fb, (attachments): 0365a2ab75}
