# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Custodian Guard Sodality with Adrasite Spears:
    faction: Adeptus Custodes
    points: 200
    keywords: [adeptus custodes, custodian guard sodality with adrasite spears, imperium, infantry, trusted sentinel]
    toughness: 7
    save: 2+
    wounds: 5
    leadership: 5+
    models:
    - name: Custodian Guard
      count: 3
      abilities: [invulnerable 4+]
      weapons: [Adrasite spear]
    rules:
      Stand Vigil: [reroll wounds of 1, 'reroll wounds: if it is on an objective']
weapons:
  Adrasite spear:
    modes:
      ranged: {range: 18, A: 2, BS: 2+, S: 8, AP: -2, D: 3}
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
  Pyrithite spear:
    modes:
      ranged: {range: 12, A: 1, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [melta 2]}
      melee: {range: melee, A: 6, WS: 2+, S: 8, AP: -2, D: 2}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Custodian Guard with Adrasite and Pyrithite Spears]
  wargear:
    Pyrithite spear: {weapons: [Pyrithite spear]}
