# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Arjac Rockfist:
    faction: Space Wolves
    points: 105
    keywords: [adeptus astartes, arjac rockfist, character, epic hero, imperium, infantry, space wolves, terminator]
    toughness: 5
    save: 2+
    wounds: 6
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Foehammer]
    rules:
      Anvil of Endurance:
        leading: [fight on death 4+]
      Champion of the Kingsguard: ['reroll hits: melee and character', 'reroll wounds: melee and character']
    can_lead: [Wolf Guard Terminators]
weapons:
  Foehammer:
    modes:
      ranged: {range: 6, A: 1, BS: 2+, S: 8, AP: -2, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+, assault]}
      melee: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+, precision]}
pack:
  faction_keywords: [Adeptus Astartes, Space Wolves]
  digests: {Anvil of Endurance: 70a48e3eca, Champion of the Kingsguard: 7c1c984a45, (models): 7017bc08fb, (options): 03c4c91cfc, (attachments): 6eface39a8}
