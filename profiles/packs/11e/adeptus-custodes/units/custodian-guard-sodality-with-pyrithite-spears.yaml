# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Custodian Guard Sodality with Pyrithite Spears:
    faction: Adeptus Custodes
    points: 215
    keywords: [adeptus custodes, custodian guard sodality with pyrithite spears, imperium, infantry, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Custodian Guard
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Pyrithite spear]
    rules:
      No Foe Shall Stand: ['lethal hits: ranged and if used', 'ignores cover: ranged and if used']
weapons:
  Pyrithite spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [melta 2]}
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
