# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Trajann Valoris:
    faction: Adeptus Custodes
    points: 265
    keywords: [adeptus custodes, character, epic hero, imperium, infantry, trajann valoris]
    toughness: 7
    save: 2+
    wounds: 10
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Watcher’s Axe, Eagle’s Scream]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Captain-General:
        unit: [reroll hits of 1, reroll wounds of 1]
        friendly: ['reroll hits of 1: own unit adeptus custodes and non-own unit monster/own unit vehicle', 'reroll wounds of 1: own unit adeptus custodes and non-own unit monster/own unit vehicle']
      Moment Shackle (Attacks): ['+3 attacks: melee and weapon watcher''s axe and if chosen']
      Moment Shackle (Invulnerable 3+): ['invulnerable 3+: if chosen']
    can_lead: [Allarus Custodians, Aquilon Terminators with Solarite Power Gauntlets, Aquilon Terminators with Solarite Power Talons, Custodian Guard Sodality, Custodian Guard Sodality with Adrasite Spears, Custodian Guard Sodality with Pyrithite Spears, Custodian Wardens, Sagittarum Custodians Sodality, Sentinel Guard Sodality]
weapons:
  Eagle’s Scream: {range: 24, A: 2, BS: 2+, S: 6, AP: -2, D: 2, abilities: [assault, rapid fire 2]}
  Watcher’s Axe: {range: melee, A: 6, WS: 2+, S: 12, AP: -3, D: 4, abilities: [cleave 1]}
pack:
  faction_keywords: [Adeptus Custodes]
