# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Lord Invocatus:
    faction: World Eaters
    points: 100
    keywords: [chaos, character, epic hero, khorne, lord invocatus, mounted, world eaters]
    toughness: 6
    save: 3+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Bolt pistol, Coward’s Bane, Bladed horn]
    rules:
      Bloody Stampede:
        unit: ['1 mortal wound on 2-3 or D3 on 4-5 or D3+3 on 6: melee and charged']
    can_lead: [Eightbound, Exalted Eightbound, Khorne Berzerkers]
weapons:
  Bladed horn: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [extra attacks, lance]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Coward’s Bane: {range: melee, A: 7, WS: 2+, S: 6, AP: -2, D: 2, abilities: [devastating wounds]}
pack:
  faction_keywords: [World Eaters]
  digests: {Fire Riders: ac11b20f37, Bloody Stampede: '8322396797', (models): 2b6820cb6a, (options): ace3b76f41, (attachments): 63b42ba43b}
