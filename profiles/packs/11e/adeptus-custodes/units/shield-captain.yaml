# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shield-Captain:
    faction: Adeptus Custodes
    points: 205
    keywords: [adeptus custodes, character, imperium, infantry, shield captain]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Pyrithite spear]
    rules:
      Praesidium Shield:
        source: wargear
        bearer: ['-1 damage taken: allocated']
    options:
    - replace: [Pyrithite spear]
      with:
      - [Eternity-pattern Paragon Blade]
    - replace: [Pyrithite spear, Praesidium Shield]
      with:
      - {weapons: [Castellan axe], points: -25}
      - {weapons: [Guardian spear], points: -25}
    can_lead: [Custodian Guard Sodality, Custodian Guard Sodality with Adrasite Spears, Custodian Guard Sodality with Pyrithite Spears, Custodian Wardens, Sagittarum Custodians Sodality, Sentinel Guard Sodality]
weapons:
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 4}
  Eternity-pattern Paragon Blade: {range: melee, A: 6, WS: 2+, S: 10, AP: -3, D: 3, abilities: [precision]}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 5, AP: -1, D: 2, abilities: [assault, rapid fire 2]}
      melee: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 2, abilities: [cleave 1]}
  Pyrithite spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [assault, melta 2]}
      melee: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 2, abilities: [cleave 1]}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Praesidium Shield: {rules: {Praesidium Shield: {bearer: ['-1 damage taken: allocated']}}}
  surcharges: {from_copy: 2, later: 20}
