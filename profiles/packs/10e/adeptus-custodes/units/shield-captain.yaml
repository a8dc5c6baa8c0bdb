# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shield-Captain:
    faction: Adeptus Custodes
    points: 120
    keywords: [adeptus custodes, character, imperium, infantry, shield captain]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Guardian spear]
    options:
    - replace: [Guardian spear]
      with:
      - [Castellan axe]
      - {weapons: [Pyrithite spear], rules: {Praesidium Shield: {source: wargear, bearer: [+1 wounds]}}}
      - [Sentinel blade]
      - {weapons: [Sentinel blade], rules: {Praesidium Shield: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Custodian Guard, Custodian Wardens, Sagittarum Custodians, Custodian Guard with Adrasite and Pyrithite Spears]
weapons:
  Castellan axe:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 6, WS: 2+, S: 9, AP: -1, D: 3}
  Guardian spear:
    modes:
      ranged: {range: 24, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault]}
      melee: {range: melee, A: 7, WS: 2+, S: 7, AP: -2, D: 2}
  Pyrithite spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
      melee: {range: melee, A: 7, WS: 2+, S: 7, AP: -2, D: 2}
  Sentinel blade:
    modes:
      ranged: {range: 12, A: 2, BS: 2+, S: 4, AP: -1, D: 2, abilities: [assault, pistol]}
      melee: {range: melee, A: 7, WS: 2+, S: 6, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Praesidium Shield: {rules: {Praesidium Shield: {bearer: [+1 wounds]}}}
  digests: {Master of the Stances: f8c980a246, Strategic Mastery: e2751fe333, Praesidium Shield: 372eae5ca9, (models): 3725a33326, (options): 0cdab62515, (attachments): 0365a2ab75}
