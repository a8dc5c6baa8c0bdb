# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kaius Konorius:
    faction: Ultramarines
    points: 100
    keywords: [adeptus astartes, character, epic hero, explosives, imperium, infantry, kaius konorius, tacticus, ultramarines]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Heavy Bolt Pistol, Severance and Rebuke]
    rules:
      Veteran Bodyguard:
        leading: ['feel no pain 4+: own character and non-own kaius konorius']
      Calgar's Champion: ['reroll hits of 1: character', 'reroll wounds of 1: character']
    can_support: [Assault Intercessor Squad, Bladeguard Veteran Squad, Sternguard Veteran Squad, Victrix Honour Guard]
weapons:
  Heavy Bolt Pistol: {range: 18, A: 1, BS: 2+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Severance and Rebuke:
    modes:
      strike: {range: melee, A: 5, WS: 2+, S: 10, AP: -3, D: 3, abilities: [precision]}
      sweep: {range: melee, A: 6, WS: 2+, S: 6, AP: -3, D: 2, abilities: [cleave 2]}
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
