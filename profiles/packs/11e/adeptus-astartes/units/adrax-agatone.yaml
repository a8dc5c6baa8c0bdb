# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Adrax Agatone:
    faction: Salamanders
    points: 90
    keywords: [adeptus astartes, adrax agatone, captain, character, epic hero, explosives, imperium, infantry, salamanders, tacticus]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Drakkis, Malleus Noctum]
    rules:
      Unto the Anvil:
        unit: ['reroll wounds of 1: melee', 'reroll wounds: melee and if the assault doctrine is on']
    can_lead: [Assault Intercessor Squad, Bladeguard Veteran Squad, Company Heroes, Infernus Squad, Intercessor Squad, Sternguard Veteran Squad]
weapons:
  Drakkis: {range: 12, A: D6+3, S: 5, AP: -1, D: 1, abilities: [pistol, torrent]}
  Malleus Noctum: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: 3, abilities: [devastating wounds]}
pack:
  faction_keywords: [Adeptus Astartes, Salamanders]
