# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Blade Champion:
    faction: Adeptus Custodes
    points: 120
    keywords: [adeptus custodes, blade champion, character, imperium, infantry]
    toughness: 6
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Vaultswords]
    rules:
      Swift Onslaught:
        leading: [reroll charge]
    can_lead: [Custodian Guard, Custodian Wardens, Sagittarum Custodians, Custodian Guard with Adrasite and Pyrithite Spears]
weapons:
  Vaultswords:
    modes:
      hurricanis: {range: melee, A: 9, WS: 2+, S: 5, AP: -1, D: 1, abilities: [sustained hits 1]}
      behemor: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [precision]}
      victus: {range: melee, A: 5, WS: 2+, S: 6, AP: -3, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Swift Onslaught: a9a6e3dcdd, Martial Inspiration: 6535d815b5, (models): 8796c66b28, (options): fb0bd9eb4d, (attachments): 0365a2ab75}
