# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Valerian:
    faction: Adeptus Custodes
    points: 130
    keywords: [adeptus custodes, character, epic hero, imperium, infantry, shield captain, valerian]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Gnosis]
    rules:
      Feel No Pain 6+: [feel no pain 6+]
      Golden Laurels:
        unit: [-1 ap taken]
      Hero of Lion's Gate: ['change one hit or wound to 6: if used', 'change one save to 6: if used']
    can_lead: [Custodian Guard Sodality, Custodian Guard Sodality with Adrasite Spears, Custodian Guard Sodality with Pyrithite Spears, Custodian Wardens, Sagittarum Custodians Sodality, Sentinel Guard Sodality]
weapons:
  Gnosis:
    modes:
      ranged: {range: 24, A: 3, BS: 2+, S: 6, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 7, WS: 2+, S: 8, AP: -3, D: 3}
pack:
  faction_keywords: [Adeptus Custodes]
