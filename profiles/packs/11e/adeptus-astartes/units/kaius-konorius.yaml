# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kaius Konorius:
    faction: Ultramarines
    keywords: [adeptus astartes, character, epic hero, explosives, infantry, kaius konorius, tacticus, ultramarines]
    toughness: 5
    save: 2+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    rules:
      Veteran Bodyguard:
        leading: ['feel no pain 4+: own character and non-own kaius konorius']
      Calgar's Champion: ['reroll hits of 1: character', 'reroll wounds of 1: character']
pack:
  faction_keywords: [Adeptus Astartes, Ultramarines]
  wargear:
    Severance and rebuke: {}
