# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Blade Champion:
    faction: Adeptus Custodes
    points: 175
    keywords: [adeptus custodes, blade champion, character, imperium, infantry]
    toughness: 7
    save: 2+
    wounds: 7
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Vaultswords]
    rules:
      Swift Onslaught:
        unit: [reroll charge]
      Sword of the Throne: ['+1 to wound: if the target is marked']
    can_lead: [Custodian Guard Sodality, Custodian Wardens, Sentinel Guard Sodality]
weapons:
  Vaultswords:
    modes:
      hurricanis: {range: melee, A: 10, WS: 2+, S: 6, AP: -2, D: 1, abilities: [cleave 1, sustained hits 1]}
      behemor: {range: melee, A: 5, WS: 2+, S: 10, AP: -3, D: 3, abilities: [devastating wounds]}
      victus: {range: melee, A: 8, WS: 2+, S: 8, AP: -3, D: 2, abilities: [precision]}
pack:
  faction_keywords: [Adeptus Custodes]
  surcharges: {from_copy: 3, later: 20}
